"""This node's referee for each partition, found by a game's id."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from hedgerun.game.metrics import GameMetrics
from hedgerun.game.referee.cached_game import CachedGame
from hedgerun.game.referee.lost_games import LOOK_SECONDS, LostGames
from hedgerun.game.referee.referee import Referee
from hedgerun.game.referee.timers import Timers
from hedgerun.protocol.errors import UnavailableError, WritesRefusedError, unknown_game
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.storage.ids import partition_of
from hedgerun.storage.live.lobby.seatings import Seatings
from hedgerun.storage.live.partitions import Partitions


class GameNode:
    def __init__(
        self,
        partitions: Partitions,
        new_referee: Callable[[int], Referee],
        seatings: Seatings,
        metrics: GameMetrics,
    ) -> None:
        self._partitions, self._new_referee = partitions, new_referee
        self._seatings, self._metrics = seatings, metrics
        self._referees: list[Referee] = []
        self._timers: list[Timers] = []
        self._tasks = Tasks()

    async def start(self) -> None:
        self._partitions.follow(self._add)
        # The first answer sets the clock. A store that cannot be used stops the start, and one
        # that is only full does not: its games can be read.
        with suppress(WritesRefusedError):
            await asyncio.gather(*(referee.partition.sweep(0) for referee in self._referees))

    async def stop(self) -> None:
        await self._tasks.cancel()
        for timers, referee in zip(self._timers, self._referees, strict=True):
            await timers.stop()
            await referee.partition.close()
        # With its leases gone, this node's players show as away at once.
        with suppress(UnavailableError, TimeoutError):
            async with asyncio.timeout(1):
                for referee in self._referees:
                    await referee.partition.end_lease()

    async def referee_of(self, game_id: str) -> Referee:
        number = partition_of(game_id)
        if number is not None and number >= len(self._referees):
            await self._partitions.refresh()
        if number is None or number >= len(self._referees):
            raise unknown_game()
        return self._referees[number]

    def held(self, game_id: str) -> CachedGame | None:
        """This node's copy of a game, if it has one. Nothing is read."""
        number = partition_of(game_id)
        if number is None or number >= len(self._referees):
            return None
        return self._referees[number].cache.held(game_id)

    def _add(self, number: int) -> None:
        referee = self._new_referee(number)
        timers = Timers(referee, self._metrics)
        lost_games = LostGames(referee.cache, referee.partition, self._seatings)
        self._tasks.repeat(timers.sweep_and_sleep)
        self._tasks.repeat(referee.rollback_check.check_when_due)
        self._tasks.repeat(referee.cache.hear_other_nodes)
        self._tasks.repeat(referee.cache.reread_stale)
        self._tasks.repeat(lost_games.look, LOOK_SECONDS)
        self._referees.append(referee)
        self._timers.append(timers)
