"""Many callers' work, done in few calls to the store."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from hedgerun.runtime.process.tasks import Tasks

Item = TypeVar("Item")

_LARGEST_BATCH = 256
_BUSY_ITEMS = 4  # in one batch and behind it


class Batches(Generic[Item]):
    """Items that arrive while one batch is away form the next, and share its round trip and fsync.

    `send` answers with a result or an exception for each item. While items come thick and fast,
    batches are `spacing_seconds` apart, to carry more each. An item that comes alone goes at once.
    """

    def __init__(
        self, send: Callable[[list[Item]], Awaitable[Sequence[Any]]], spacing_seconds: float = 0
    ) -> None:
        self._send, self._spacing_seconds = send, spacing_seconds
        self._waiting: list[tuple[Item, asyncio.Future[Any]]] = []
        self._is_sending = False
        self._tasks = Tasks()

    @cached_property
    def _loop(self) -> asyncio.AbstractEventLoop:
        return asyncio.get_running_loop()  # a system call, so made once

    def add(self, item: Item) -> asyncio.Future[Any]:
        outcome: asyncio.Future[Any] = self._loop.create_future()
        self._waiting.append((item, outcome))
        if not self._is_sending:
            self._is_sending = True
            self._tasks.start(self._send_all())
        return outcome

    async def close(self) -> None:
        await self._tasks.cancel()
        for _, outcome in self._waiting:
            outcome.cancel()

    async def _send_all(self) -> None:
        try:
            while batch := self._waiting[:_LARGEST_BATCH]:
                started = self._loop.time()
                try:
                    results = await self._send([item for item, _ in batch])
                except Exception as fault:
                    # Those behind a failed batch would only wait as long again for the same answer.
                    batch = self._waiting[:]
                    results = [fault] * len(batch)
                del self._waiting[: len(batch)]
                for (_, outcome), result in zip(batch, results, strict=True):
                    if not outcome.done():
                        failed = isinstance(result, Exception)
                        (outcome.set_exception if failed else outcome.set_result)(result)
                if self._spacing_seconds and len(batch) + len(self._waiting) >= _BUSY_ITEMS:
                    await asyncio.sleep(started + self._spacing_seconds - self._loop.time())
        finally:
            self._is_sending = False
