"""Background work that goes on after it has raised."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, Self

import structlog

from hedgerun.protocol.errors import UnavailableError

_RETRY_SECONDS = 0.2
log = structlog.get_logger()


class Tasks:
    """Tasks that are cancelled together. Unlike in a TaskGroup, one's fault stops no other."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._running)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.cancel()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._done)
        return task

    def repeat(self, work: Callable[[], Awaitable[object]], every_seconds: float = 0) -> None:
        """Run `work` again and again, whatever it raises."""
        self.start(_repeat(work, every_seconds))

    async def cancel(self) -> None:
        # A library may swallow one cancellation when it meets a timeout, so ask until all are done.
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=0.1)

    def _done(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (fault := task.exception()):
            log.error("a background task failed", exc_info=fault)


def until_the_next(period_seconds: float) -> float:
    """The seconds until the clock next shows a multiple of a period.

    Regular work that waits like this comes at the same moments. It then shares one waking of the
    process and one call to the store, which are most of what an idle server costs.
    """
    least = period_seconds / 10  # a timer that fires a little early must not come twice
    return period_seconds and least + -(time.monotonic() + least) % period_seconds


async def wait_for_wakeup(wakeup: asyncio.Event, seconds: float) -> None:
    """Wait until the event is set or the time is up, and then clear it."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await wakeup.wait()
    wakeup.clear()


async def _repeat(work: Callable[[], Awaitable[object]], every_seconds: float) -> None:
    while True:
        try:
            await work()
            await asyncio.sleep(until_the_next(every_seconds))
        except UnavailableError:  # the store has logged it
            await asyncio.sleep(_RETRY_SECONDS)
        except Exception:
            log.exception("a background loop failed, and goes on")
            await asyncio.sleep(1)
