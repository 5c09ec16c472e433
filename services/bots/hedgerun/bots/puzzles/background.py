"""A server's own mining: of its public games when it is idle, and of a game for its players."""

import asyncio
from collections.abc import Callable

from prometheus_client import CollectorRegistry, Counter

from hedgerun.bots.puzzles import miner
from hedgerun.bots.worker.cores import Cores
from hedgerun.bots.worker.pool import Pool
from hedgerun.core.puzzles import Puzzle
from hedgerun.protocol.learning import MoveList
from hedgerun.storage.formats.analyses import MissedWinsJob
from hedgerun.storage.puzzles.collection import ARCHIVE, Collection
from hedgerun.storage.puzzles.missed_wins import MissedWins

# For one game. It ends a search that has no core to run on, so that a stop need not wait for it.
LONGEST_SECONDS = 10


class Background:
    """It has one process, at the lowest priority, and takes no core from hints or reviews."""

    def __init__(
        self,
        collection: Collection,
        missed_wins: MissedWins,
        pool: Pool,
        cores: Cores,
        registry: CollectorRegistry,
    ) -> None:
        self._collection, self._missed_wins, self._cores = collection, missed_wins, cores
        self._pool = pool
        self._mined = Counter(
            "hedgerun_puzzle_games_mined", "Public games searched for puzzles.", registry=registry
        )
        self._found = Counter(
            "hedgerun_puzzles_found", "New puzzles from those games.", registry=registry
        )

    async def take_missed_wins(self, job: MissedWinsJob, _now_ms: int) -> None:
        if await self._missed_wins.read(job.moves) is None:
            found = await self._search(miner.missed_wins, job.moves)
            await self._missed_wins.keep(job.moves, found)

    async def wait_and_mine(self, seconds: float) -> None:
        """Go on through the archive, until it ends or the computers have other work."""
        await asyncio.sleep(seconds)
        while self._cores.are_idle and (unmined := await self._collection.unmined()):
            found = []
            if game := unmined.game:
                found = await self._search(miner.puzzles_in, game)
                self._mined.inc()
            self._found.inc(await self._collection.keep(found, ARCHIVE, unmined.done))

    async def _search(self, search: Callable[..., list[Puzzle]], game: MoveList) -> list[Puzzle]:
        if not miner.may_have_puzzles(game.variant, game.moves):
            return []  # so most short games start no process
        return await self._pool.run(search, *game, LONGEST_SECONDS)
