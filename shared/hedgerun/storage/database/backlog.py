"""How far the archive is behind. Every process reports it, for the archive's own may be down."""

from prometheus_client import CollectorRegistry, Gauge

from hedgerun.runtime.redis.store import Store
from hedgerun.storage.live import keys


class Backlog:
    def __init__(self, store: Store, registry: CollectorRegistry) -> None:
        self._store = store
        self._entries = Gauge(
            "hedgerun_archive_backlog",
            "Finished games and changes to players that wait for the archive.",
            registry=registry,
        )
        self._seconds = Gauge(
            "hedgerun_archive_backlog_seconds",
            "How long the oldest of them has waited.",
            registry=registry,
        )

    async def measure(self) -> int:
        """Returns the number of entries."""
        entries = waited_ms = 0
        for stream in (keys.FILED_GAMES, keys.CHANGED_PLAYERS):
            for entry, _ in await self._store.call("XRANGE", stream, "-", "+", "COUNT", 1):
                entries += await self._store.call("XLEN", stream)
                added_ms = int(entry.partition(b"-")[0])
                waited_ms = max(waited_ms, await self._store.now_ms(stream) - added_ms)
        self._entries.set(entries)
        self._seconds.set(waited_ms / 1000)
        return entries
