"""Deadlines. Every node sweeps every partition, so no game waits on one process."""

import asyncio
from contextlib import suppress
from itertools import islice

import structlog

from hedgerun.core import clocks
from hedgerun.core.commands import Tick
from hedgerun.core.events import Moved
from hedgerun.game.metrics import GameMetrics
from hedgerun.game.referee.referee import Referee
from hedgerun.protocol.errors import ApiError, UnavailableError
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.process.tasks import Tasks, until_the_next

HEARTBEAT_MS = 250
_SHORTEST_SLEEP_MS = 10  # deadlines that fall this close together share a sweep and a commit
_TICKS_AT_ONCE = 256
_RETURNS_AT_ONCE = 512  # two batches of commits for each sweep
_UNREADABLE_RETRY_MS = 60_000

log = structlog.get_logger()


class Timers:
    def __init__(self, referee: Referee, metrics: GameMetrics) -> None:
        self._referee, self._partition, self._metrics = referee, referee.partition, metrics
        self._ticks, self._returns = Tasks(), Tasks()
        self._waits_ended_for = 0  # the end of the last outage after which all clocks run again

    async def sweep_and_sleep(self) -> None:
        sweep = await self._partition.sweep(_TICKS_AT_ONCE - len(self._ticks))
        self._metrics.live_games.labels(self._partition.number).set(sweep.live_games)
        self._metrics.bot_backlog.labels(self._partition.number).set(sweep.bot_backlog)
        self._referee.cache.follow_the_pulse()
        self._follow_an_outage()
        for game_id in sweep.due:
            self._ticks.start(self._tick(game_id))  # in the background: the heartbeat must go on
        sleep_ms = 1000 * until_the_next(HEARTBEAT_MS / 1000)
        if sweep.next_deadline_ms:
            sleep_ms = min(sleep_ms, sweep.next_deadline_ms - self._partition.clock.now_ms() + 1)
        await asyncio.sleep(max(sleep_ms, _SHORTEST_SLEEP_MS) / 1000)

    async def stop(self) -> None:
        await self._ticks.cancel()
        await self._returns.cancel()

    def _follow_an_outage(self) -> None:
        """End the waits of players who have a socket here, and show when the others' end."""
        resumed_ms = self._partition.resumed_ms
        if self._waits_ended_for == resumed_ms:
            return
        watched = self._referee.cache.watched()
        if self._partition.clock.now_ms() > resumed_ms + clocks.RETURN_MS:
            self._waits_ended_for = resumed_ms
            for cached in watched:
                cached.tell_of_an_outage()
        elif not self._returns:
            back = (cached for cached in watched if cached.has_awaited_player())
            for cached in islice(back, _RETURNS_AT_ONCE):
                self._returns.start(self._referee.end_the_wait(cached))

    async def _tick(self, game_id: str) -> None:
        # Without the store the deadline stays where it is, and a later sweep finds it.
        with suppress(UnavailableError):
            try:
                await self._fire(game_id)
            except UnreadableError as fault:
                log.error("a game cannot be read", game=game_id, cause=str(fault))
                await self._partition.postpone(game_id, _UNREADABLE_RETRY_MS)
            except ApiError as refusal:
                if refusal.code != "unknown_game":
                    raise
                log.error("a live game has gone from the store", game=game_id)
                await self._partition.drop_deadline(game_id)

    async def _fire(self, game_id: str) -> None:
        cached = await self._referee.read(game_id)
        if cached.is_archived:  # only its deadline was left in Redis
            await self._partition.drop_deadline(game_id)
            return
        deadline_ms = clocks.deadline_ms(clocks.after_outage(cached.game, self._partition.outages))
        events = await self._referee.submit(cached, Tick())
        if events and deadline_ms:
            late_ms = self._partition.clock.now_ms() - deadline_ms
            self._metrics.timer_lateness.observe(late_ms / 1000)
            if isinstance(events[0], Moved) and events[0].by == "bot":
                self._metrics.fallback_moves.inc()
