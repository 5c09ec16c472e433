"""The processes that think, so that thinking never holds up an event loop."""

import asyncio
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

import structlog

from hedgerun.bots.worker import thinker
from hedgerun.protocol.errors import UnavailableError
from hedgerun.storage.formats.stream_entries import BotJob
from hedgerun.storage.job_queues import Speed

_WARM_AT_START = {"quick": 1, "slow": 4}  # more are started as they are needed
# On a shared machine people's moves come first, and then the turns that are soon over.
_NICENESS = {"quick": 5, "slow": 10}

log = structlog.get_logger()


class Pool:
    """Each speed has its own, so that a quick turn never waits for a slow one to end."""

    def __init__(self, speed: Speed, size: int) -> None:
        self.speed, self.size = speed, size
        self._executor = self._new_executor()

    async def warm_up(self) -> None:
        """Start processes now: a new one takes longer to import than a turn does to think."""
        loop = asyncio.get_running_loop()
        count = min(self.size, _WARM_AT_START[self.speed])
        await asyncio.gather(*(loop.run_in_executor(self._executor, int) for _ in range(count)))

    async def choose(self, job: BotJob, seconds: float) -> str:
        executor = self._executor
        try:
            thinking = executor.submit(
                thinker.choose, job.variant, job.position, job.level, seconds
            )
            return await asyncio.wrap_future(thinking)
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
        return ProcessPoolExecutor(self.size, spawn, thinker.begin, (_NICENESS[self.speed],))
