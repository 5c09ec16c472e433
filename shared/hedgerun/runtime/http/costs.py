"""What a caller's work costs it: units of its rate, and a wait for its turn."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.limits import WORK
from hedgerun.runtime.http.limiter import Limiter
from hedgerun.runtime.process.lane import Lane, whose_turn


class Costs:
    def __init__(self, limiter: Limiter, lane: Lane) -> None:
        self._limiter, self._lane = limiter, lane
        self._urgent_lane = Lane()

    @asynccontextmanager
    async def turn(
        self, address: str, cost: int = 0, *, paid: int = 0, urgent: bool = False
    ) -> AsyncIterator[None]:
        """Pay, or raise `rate_limited`, and then wait for room for `cost` and what is `paid`.

        Urgent work that costs nothing waits only when much such work arrives at once.
        """
        if urgent and not cost + paid:
            async with self._urgent_lane.turn(address, 1):
                pass
            yield
            return
        await self.pay(address, cost)
        async with self._lane.turn(address, 1 + cost + paid):
            yield

    async def pay(self, address: str, cost: int) -> None:
        if cost:
            await self._limiter.spend(WORK, address, cost)

    async def add_to_this_turn(self, cost: int) -> None:
        """For a handler that finds out only as it goes how much work it has."""
        await self.add(whose_turn.get(), cost)

    async def add(self, address: str, cost: int) -> None:
        """Pay for work that is done. It never raises, but later work may be refused."""
        with suppress(ApiError):
            await self.pay(address, cost)
