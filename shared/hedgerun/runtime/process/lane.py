"""Runs work that can wait a little at a time, so that it does not delay moves."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")

# A unit of cost is about a quarter of a millisecond of the loop, so this is some 8 ms of work.
CAPACITY = 32
_HEAVIEST = CAPACITY // 2  # so that one slow request never has the whole lane
_REST_SECONDS = 0.002  # enough for the several turns of the loop that a store's answer takes
_HOLD_SECONDS = 0.05  # work that takes longer is waiting for something, and gives up its place
_SLICE_SECONDS = 0.002  # as long as a rest, so that all long work together has half of the loop

whose_turn = ContextVar("whose_turn", default="")


@dataclass(slots=True)
class _Turn:
    weight: int
    begun: asyncio.Future[None]
    ends_at: float = 0


class Lane:
    """Bounds the cost of all that is under way. Callers who have to wait take turns."""

    def __init__(self) -> None:
        self._under_way: list[_Turn] = []
        self._free = CAPACITY
        self._waiting: dict[str, deque[_Turn]] = {}  # the first caller is the next to be served
        self._rested_at = 0.0
        self._sliced_seconds = 0.0  # since the last rest
        self._slicing = asyncio.Lock()
        self._slicing_for: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, whose: str, cost: int) -> AsyncIterator[None]:
        """Wait for room. One caller's backlog puts only one of its turns before another's."""
        loop = asyncio.get_running_loop()
        turn = _Turn(min(cost, _HEAVIEST), loop.create_future())
        if not self._waiting and turn.weight > self._free and time.monotonic() > self._rested_at:
            self._count_free_room()
        if not self._waiting and turn.weight <= self._free:
            self._begin(turn)
        else:
            if not self._waiting:
                self._rest(loop)
            self._waiting.setdefault(whose, deque()).append(turn)
        whose_turn.set(whose)
        try:
            await turn.begun
            yield
        finally:
            # Its room is freed only after a rest, or work that never awaits would fill the loop.
            turn.ends_at = 0
            self._rested_at = time.monotonic() + _REST_SECONDS

    async def run(self, work: Callable[[], T]) -> T:
        """Call something that may take some milliseconds. All such calls rest after each slice."""
        if not self._slicing.locked() and not self._needs_a_rest():
            return self._timed(work)
        # One caller's work queues on its own lock first, so it takes one place in the shared queue.
        async with self._slicing_for.setdefault(whose_turn.get(), asyncio.Lock()), self._slicing:
            if self._needs_a_rest():
                await asyncio.sleep(_REST_SECONDS)
                self._sliced_seconds = 0
            return self._timed(work)

    async def collect(self, items: Iterable[T]) -> list[T]:
        """`list(items)` in slices, with a rest after each. For a generator that is long at work."""
        collected: list[T] = []
        take_a_slice = partial(_take_a_slice, iter(items), collected)
        while not await self.run(take_a_slice):
            pass
        return collected

    def _needs_a_rest(self) -> bool:
        return self._sliced_seconds >= _SLICE_SECONDS

    def _timed(self, work: Callable[[], T]) -> T:
        started = time.perf_counter()
        try:
            return work()
        finally:
            self._sliced_seconds += time.perf_counter() - started

    def _begin(self, turn: _Turn) -> None:
        turn.ends_at = time.monotonic() + _HOLD_SECONDS
        turn.begun.set_result(None)
        self._under_way.append(turn)
        self._free -= turn.weight

    def _rest(self, loop: asyncio.AbstractEventLoop) -> None:
        # Timed from the loop's next turn, when what has just begun has had its first step.
        loop.call_soon(loop.call_later, _REST_SECONDS, self._let_in, loop)

    def _count_free_room(self) -> None:
        now = time.monotonic()
        self._under_way = [turn for turn in self._under_way if turn.ends_at > now]
        self._free = CAPACITY - sum(turn.weight for turn in self._under_way)

    def _let_in(self, loop: asyncio.AbstractEventLoop) -> None:
        self._count_free_room()
        while self._waiting:
            whose, turns = next(iter(self._waiting.items()))
            if turns[0].weight > self._free:
                self._rest(loop)
                return
            if not (turn := turns.popleft()).begun.cancelled():
                self._begin(turn)
            del self._waiting[whose]
            if turns:
                self._waiting[whose] = turns


def _take_a_slice(items: Iterable[T], collected: list[T]) -> bool:
    """Whether that was the last."""
    ends_at = time.perf_counter() + _SLICE_SECONDS
    for item in items:
        collected.append(item)
        if time.perf_counter() >= ends_at:
            return False
    return True
