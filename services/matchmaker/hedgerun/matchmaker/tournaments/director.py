"""Running every tournament: counting its results, pairing its players and ending it.

It keeps nothing but what SQL has. Any number of directors may run, and any may be killed.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import structlog

from hedgerun.core.game import Game
from hedgerun.core.results import places
from hedgerun.matchmaker.tournaments import progress
from hedgerun.matchmaker.tournaments.metrics import TournamentMetrics
from hedgerun.matchmaker.tournaments.pairing import formats
from hedgerun.matchmaker.tournaments.seating import Seater
from hedgerun.protocol.errors import ApiError
from hedgerun.runtime.process.tasks import Tasks, until_the_next, wait_for_wakeup
from hedgerun.storage.database.tournaments.lists import RESULTS_AT_ONCE, TournamentLists
from hedgerun.storage.database.tournaments.tournaments import Decision, Tournaments
from hedgerun.storage.formats.tournaments import Tournament
from hedgerun.storage.live.capacity import Capacity
from hedgerun.storage.live.lobby.lobby import Lobby

_BUSY_SECONDS, _IDLE_SECONDS = 0.25, 2  # between passes, with and without a tournament to run
_CHECK_SECONDS = 2

log = structlog.get_logger()


class Director:
    def __init__(
        self,
        tournaments: Tournaments,
        lists: TournamentLists,
        seater: Seater,
        lobby: Lobby,
        capacity: Capacity,
        new_game_id: Callable[[], str],
        metrics: TournamentMetrics,
    ) -> None:
        self._tournaments, self._lists, self._seater = tournaments, lists, seater
        self._lobby, self._capacity = lobby, capacity
        self._new_game_id, self._metrics = new_game_id, metrics
        # One pairing at a time, because each busy thread slows the event loop.
        self._pairing = asyncio.Lock()
        self._wakeup = asyncio.Event()
        self._is_needed = True
        self._advancing: set[str] = set()

    def start(self, tasks: Tasks) -> None:
        tasks.repeat(partial(self._wait_and_direct, tasks))
        tasks.repeat(self._check, _CHECK_SECONDS)

    def wake(self) -> None:
        self._is_needed = True
        self._wakeup.set()

    def settled(self, tournament: Tournament) -> Tournament:
        return progress.settled(tournament, self._lobby.clock.now_ms())

    async def change(self, tournament_id: str, decide: Decision) -> Tournament:
        """`decide` gets the tournament after all that is due by now has been applied."""
        return await self._tournaments.change(
            tournament_id, lambda one: self.settled(decide(self.settled(one)))
        )

    async def count_results(self) -> None:
        while results := await self._lists.results():
            outcomes = defaultdict(list)
            for game, *_ in results:
                outcomes[game.setup.terms.tournament or ""].append(_outcome(game))
            for tournament_id, own in outcomes.items():
                now_ms = self._lobby.clock.now_ms()
                await self.change(
                    tournament_id, partial(progress.counted, outcomes=own, now_ms=now_ms)
                )
            if len(results) < RESULTS_AT_ONCE:
                return

    async def pair(self, before: Tournament) -> Tournament:
        """Begin its next round, or an arena's next games. Nothing happens if it has moved on."""
        self._capacity.check()
        details, free = before.details, formats.free_entries(before)
        online = await self._lobby.reader().online([one.player for one in free if one.player])
        async with self._pairing:
            started, now_ms = time.perf_counter(), self._lobby.clock.now_ms()
            pairing = await asyncio.to_thread(formats.next_pairing, before, online, now_ms)
        if not pairing.people and details.status == "running":
            return before
        self._metrics.pairing.observe(time.perf_counter() - started)

        def decide(tournament: Tournament) -> Tournament:
            now_ms = self._lobby.clock.now_ms()
            return progress.paired(before, tournament, pairing, online, self._new_game_id, now_ms)

        after = await self.change(details.id, decide)
        self.wake()
        await self._seater.seat(after)
        return after

    async def _wait_and_direct(self, tasks: Tasks) -> None:
        seconds = _BUSY_SECONDS if self._is_needed else _IDLE_SECONDS
        await wait_for_wakeup(self._wakeup, until_the_next(seconds))
        try:
            await self.count_results()
        finally:  # a result that cannot be counted holds up no other tournament
            for tournament_id in await self._lists.due(self._lobby.clock.now_ms()):
                if tournament_id not in self._advancing:
                    self._advancing.add(tournament_id)
                    tasks.start(self._try_to_advance(tournament_id))

    async def _try_to_advance(self, tournament_id: str) -> None:
        """A tournament that fails holds up no other."""
        try:
            with suppress(ApiError):  # a store is away, and it stays due. Or it has been removed.
                await self._advance(tournament_id)
        except Exception:
            log.exception("a tournament cannot go on", tournament=tournament_id)
            await asyncio.sleep(_IDLE_SECONDS)
        finally:
            self._advancing.discard(tournament_id)

    async def _advance(self, tournament_id: str) -> None:
        tournament = await self._tournaments.read(tournament_id)
        if self.settled(tournament).details != tournament.details:
            tournament = await self.change(tournament_id, lambda one: one)
        due_ms = progress.next_pairing_ms(tournament)
        if due_ms is not None and due_ms <= self._lobby.clock.now_ms():
            await self.pair(tournament)

    async def _check(self) -> None:
        counts = await self._lists.count_unfinished()
        self._metrics.count(counts)
        self._is_needed = "running" in counts
        if self._is_needed:
            await self._seater.check_all()


def _outcome(game: Game) -> progress.Outcome:
    no_shows = tuple(index for index, seat in enumerate(game.seats) if seat.did_not_show)
    return progress.Outcome(game.setup.id, tuple(places(game)), no_shows)
