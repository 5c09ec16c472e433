"""Sharing the cores, so that all other work uses only what turns against people leave free."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager


class Cores:
    def __init__(self, count: int) -> None:
        self._count = count
        self._free = count  # below 0 when more than that many think
        self._first_waiting = 0
        self._changed = asyncio.Event()

    @property
    def are_idle(self) -> bool:
        """Whether a core is free, and with several, whether half of them are."""
        return 2 * self._free >= self._count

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
    async def when_free(self, *, goes_first: bool) -> AsyncIterator[None]:
        """Hints and the ladder's turns go before plies, because someone is waiting for each."""
        self._first_waiting += goes_first
        try:
            while self._free <= 0 or (self._first_waiting and not goes_first):
                self._changed.clear()
                await self._changed.wait()
        finally:
            if goes_first:
                self._first_waiting -= 1
                self._changed.set()
        with self.at_once():
            yield
