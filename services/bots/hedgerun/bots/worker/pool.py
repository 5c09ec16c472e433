"""The processes that think, so that thinking never holds up an event loop."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Literal, TypeVar

import structlog

from hedgerun.bots.worker import thinker
from hedgerun.protocol.errors import UnavailableError
from hedgerun.storage.live.job_queues import Speed

T = TypeVar("T")
Work = Literal[Speed, "analysis", "puzzles"]

_WARM_AT_START = {"quick": 1, "slow": 4, "analysis": 0, "puzzles": 0}  # more start as needed
# On a shared machine people's moves come first, and then the turns that are soon over.
_NICENESS = {"quick": 5, "slow": 10, "analysis": 19, "puzzles": 19}

log = structlog.get_logger()


class Pool:
    """Each kind of work has its own, so that a quick turn never waits for a slow one to end."""

    def __init__(self, work: Work, size: int) -> None:
        self._work, self.size = work, size
        self._executor = self._new_executor()

    async def warm_up(self) -> None:
        """Start processes now: a new one takes longer to import than a turn does to think."""
        loop = asyncio.get_running_loop()
        count = min(self.size, _WARM_AT_START[self._work])
        await asyncio.gather(*(loop.run_in_executor(self._executor, int) for _ in range(count)))

    async def run(self, think: Callable[..., T], *arguments: object) -> T:
        """`think` is a function of `thinker`, or of the miner."""
        executor = self._executor
        try:
            return await asyncio.wrap_future(executor.submit(think, *arguments))
        except BrokenProcessPool:
            if executor is self._executor:
                log.error("a thinking process died, and the pool starts again")
                self._executor = self._new_executor()
            raise UnavailableError from None  # no fault of the job's, which is claimed again

    async def stop(self) -> None:
        # Without the wait, the executor's own thread races with the interpreter's exit.
        await asyncio.to_thread(self._executor.shutdown, cancel_futures=True)

    def _new_executor(self) -> ProcessPoolExecutor:
        # A forked process would inherit the port, and hold it after its parent was killed.
        spawn = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self.size, spawn, thinker.begin, (_NICENESS[self._work],))
