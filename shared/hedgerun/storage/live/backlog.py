"""How many results wait for SQL. Every process reports it, for the archive service may be down."""

from prometheus_client import CollectorRegistry, Gauge

from hedgerun.runtime.redis.store import Store
from hedgerun.storage.live.keys import PartitionKeys
from hedgerun.storage.live.partitions import Partitions


class Backlog:
    def __init__(self, store: Store, partitions: Partitions, registry: CollectorRegistry) -> None:
        self._store, self._partitions = store, partitions
        self._entries = Gauge(
            "hedgerun_archive_backlog",
            "Finished games that wait to be recorded.",
            registry=registry,
        )
        self._seconds = Gauge(
            "hedgerun_archive_backlog_seconds",
            "How long the oldest of them has waited.",
            registry=registry,
        )

    async def measure(self) -> int:
        """Returns the number of games."""
        entries = waited_ms = 0
        for number in range(self._partitions.count):
            stream = PartitionKeys(number).results
            for entry, _ in await self._store.call("XRANGE", stream, "-", "+", "COUNT", 1):
                entries += await self._store.call("XLEN", stream)
                added_ms = int(entry.partition(b"-")[0])
                waited_ms = max(waited_ms, await self._store.now_ms(stream) - added_ms)
        self._entries.set(entries)
        self._seconds.set(waited_ms / 1000)
        return entries
