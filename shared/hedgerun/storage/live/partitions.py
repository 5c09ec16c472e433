"""Which partitions exist. The store remembers the most that any process was ever given."""

from collections.abc import Callable

from hedgerun.runtime.redis.store import Store
from hedgerun.storage.live import keys


class Partitions:
    def __init__(self, store: Store, configured: int) -> None:
        self._store, self._configured = store, configured
        self._followers: list[Callable[[int], None]] = []
        self.count = 0

    def follow(self, on_new: Callable[[int], None]) -> None:
        """Call `on_new` with the number of each partition, now and as more appear."""
        self._followers.append(on_new)
        for number in range(self.count):
            on_new(number)

    async def refresh(self) -> None:
        stored = await self._store.call("SCARD", keys.PARTITIONS)
        # Store the new count first, so that no game goes where other nodes would not look.
        if stored < (wanted := max(self._configured, self.count)):
            await self._store.call("SADD", keys.PARTITIONS, *range(wanted))
        while self.count < max(stored, wanted):
            self.count += 1
            for on_new in self._followers:
                on_new(self.count - 1)
