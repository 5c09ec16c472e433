"""Whether the server is full. A strained game node says so, and every process refuses new games.

One such node is enough, because a gateway would send it a share of any new players.
"""

from prometheus_client import CollectorRegistry, Gauge

from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.redis.store import Store
from hedgerun.storage import keys

_FULL_FOR_MS = 5_000


class Capacity:
    def __init__(self, store: Store, registry: CollectorRegistry) -> None:
        self._store = store
        self.is_full = False
        meaning = "1 while new games are refused, because a game node cannot keep up."
        Gauge("hedgerun_full", meaning, registry=registry).set_function(lambda: self.is_full)

    def check(self) -> None:
        if self.is_full:
            raise UnavailableError("The server is full just now. Try again in a moment.")

    async def refresh(self) -> None:
        self.is_full = bool(await self._store.call("EXISTS", keys.FULL))

    async def declare_full(self) -> None:
        self.is_full = True
        await self._store.call("SET", keys.FULL, 1, "PX", _FULL_FOR_MS)
