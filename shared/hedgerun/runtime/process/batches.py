"""Many callers' work, done in few calls to the store."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import cached_property, partial
from typing import Any, Generic, TypeVar

import structlog

from hedgerun.runtime.process.tasks import Tasks

Item = TypeVar("Item")
Then = Callable[[Any], None]  # gets an item's result, or an exception

_LARGEST_BATCH = 256
_A_FEW = 4  # with fewer items in a batch and behind it, a wait would not make the next one larger

log = structlog.get_logger()


class Batches(Generic[Item]):
    """Items that arrive during one call go into the next, and share its round trip and fsync.

    `send` answers with a result or an exception for each item. `spacing` says how many seconds
    after the start of one batch the next may start. It is not asked while items are few.
    """

    def __init__(
        self,
        send: Callable[[list[Item]], Awaitable[Sequence[Any]]],
        spacing: Callable[[], float] | None = None,
    ) -> None:
        self._send, self._spacing = send, spacing
        self._waiting: list[tuple[Item, Then]] = []
        self._is_sending = False
        self._tasks = Tasks()

    @cached_property
    def _loop(self) -> asyncio.AbstractEventLoop:
        return asyncio.get_running_loop()  # a system call, so made once

    def add(self, item: Item) -> asyncio.Future[Any]:
        outcome: asyncio.Future[Any] = self._loop.create_future()
        self.add_then(item, partial(_settle, outcome))
        return outcome

    def add_then(self, item: Item, then: Then) -> None:
        """The same with a callback, which costs far less than a task that waits."""
        self._waiting.append((item, then))
        if not self._is_sending:
            self._is_sending = True
            self._tasks.start(self._send_all())

    async def close(self) -> None:
        await self._tasks.cancel()
        self._answer([asyncio.CancelledError()] * len(self._waiting))

    async def _send_all(self) -> None:
        try:
            while batch := self._waiting[:_LARGEST_BATCH]:
                started = self._loop.time()
                try:
                    results = await self._send([item for item, _ in batch])
                except Exception as fault:
                    # Those behind a failed batch would only wait as long again for the same answer.
                    results = [fault] * len(self._waiting)
                self._answer(results)
                if self._spacing and _A_FEW <= len(batch) + len(self._waiting) <= _LARGEST_BATCH:
                    await asyncio.sleep(started + self._spacing() - self._loop.time())
        finally:
            self._is_sending = False

    def _answer(self, results: Sequence[Any]) -> None:
        answered = self._waiting[: len(results)]
        del self._waiting[: len(results)]
        for (_, then), result in zip(answered, results, strict=True):
            try:
                then(result)
            except Exception:
                log.exception("a callback failed, and the rest of its batch goes on")


def _settle(outcome: asyncio.Future[Any], result: Any) -> None:
    if outcome.done():
        return
    if isinstance(result, asyncio.CancelledError):
        outcome.cancel()
    elif isinstance(result, Exception):
        outcome.set_exception(result)
    else:
        outcome.set_result(result)
