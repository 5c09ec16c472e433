"""This node's referee for each partition, found by a game's id."""

import asyncio
import secrets
from contextlib import suppress

from hedgerun.game.metrics import GameMetrics
from hedgerun.game.partition import Partition
from hedgerun.game.referee import Referee
from hedgerun.game.rosters import Rosters
from hedgerun.game.timers import Timers
from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.context import Context
from hedgerun.runtime.ids import partition_of
from hedgerun.runtime.readers import unknown_game
from hedgerun.runtime.tasks import Tasks


class Referees:
    def __init__(self, context: Context, rosters: Rosters, metrics: GameMetrics) -> None:
        self._context, self._rosters, self._metrics = context, rosters, metrics
        self._node = secrets.token_hex(6)  # new at each boot
        self._referees: list[Referee] = []
        self._timers: list[Timers] = []
        self._tasks = Tasks()

    async def start(self) -> None:
        self._context.partitions.follow(self._add)
        # The first answer sets the clock, and a store that refuses writes stops the start.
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

    async def of(self, game_id: str) -> Referee:
        number = partition_of(game_id)
        if number is not None and number >= len(self._referees):
            await self._context.partitions.refresh()
        if number is None or number >= len(self._referees):
            raise unknown_game()
        return self._referees[number]

    def _add(self, number: int) -> None:
        context, tasks = self._context, self._tasks
        partition = Partition(context.store, number, self._node, self._metrics.commit_seconds)
        referee = Referee(partition, self._rosters, context, self._metrics)
        timers = Timers(referee, self._metrics)
        tasks.repeat(timers.sweep_and_sleep)
        tasks.repeat(referee.tables.hear_other_nodes)
        tasks.repeat(referee.tables.reread_stale)
        self._referees.append(referee)
        self._timers.append(timers)
