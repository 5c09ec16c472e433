"""Sharing the cores, so that hints and analyses use only what live turns leave free."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager


class Cores:
    def __init__(self, count: int) -> None:
        self._free = count  # below 0 when more than that many think
        self._hints_waiting = 0
        self._changed = asyncio.Event()

    @contextmanager
    def at_once(self) -> Iterator[None]:
        """For a live turn, which waits for nothing."""
        self._free -= 1
        try:
            yield
        finally:
            self._free += 1
            self._changed.set()

    @asynccontextmanager
    async def when_free(self, *, is_a_hint: bool) -> AsyncIterator[None]:
        """Hints go before plies, because someone is waiting for each."""
        self._hints_waiting += is_a_hint
        try:
            while self._free <= 0 or (self._hints_waiting and not is_a_hint):
                self._changed.clear()
                await self._changed.wait()
        finally:
            if is_a_hint:
                self._hints_waiting -= 1
                self._changed.set()
        with self.at_once():
            yield
