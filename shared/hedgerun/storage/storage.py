"""Each kind of stored thing, on one connection. A service's `service.py` hands out the parts."""

from prometheus_client import CollectorRegistry, Histogram

from hedgerun.runtime.http.api import Api
from hedgerun.runtime.http.limiter import Limiter
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.runtime.redis.connect import Client
from hedgerun.runtime.redis.health import Health
from hedgerun.runtime.redis.store import Store
from hedgerun.settings import Settings
from hedgerun.storage import keys
from hedgerun.storage.capacity import Capacity
from hedgerun.storage.games.partition import Partition
from hedgerun.storage.games.reader import Games
from hedgerun.storage.lobby.lobby import Lobby
from hedgerun.storage.lobby.seatings import Seatings
from hedgerun.storage.partitions import Partitions
from hedgerun.storage.player_games import PlayerGames
from hedgerun.storage.players import Players
from hedgerun.storage.ratings import Ratings
from hedgerun.storage.streams import Streams

_REFRESH_SECONDS = 1


class Storage:
    """It is also the first service of every process, which keeps what it caches fresh."""

    def __init__(self, client: Client, settings: Settings, registry: CollectorRegistry) -> None:
        self.store = store = Store(client, registry, settings.wait_for_replicas)
        self.partitions = Partitions(store, settings.partitions)
        self.players = Players(store, settings.guest_ms)
        self.player_games = PlayerGames(store, settings.guest_ms, settings.history_ms)
        self.ratings = Ratings(store, self.players, settings.history_ms)
        self.lobby = Lobby(store)
        self.seatings = Seatings(store)
        self.games = Games(store, self.seatings)
        self.streams = Streams(store, self.partitions, registry)
        self.capacity = Capacity(store, registry)
        self.limiter = Limiter(store, keys.rate, enabled=settings.rate_limits)
        self._health = Health(store, self._probe_keys, keys.DISK, registry)
        self._history_ms = settings.history_ms
        self._tasks = Tasks()

    def open_partition(self, number: int, node: str, commit_seconds: Histogram) -> Partition:
        return Partition(self.store, number, node, commit_seconds, self._history_ms)

    async def check_ready(self) -> None:
        await self._health.check_writable()

    def add_routes(self, api: Api) -> None:
        """It has none."""

    async def start(self) -> None:
        await self.partitions.refresh()
        self._health.start()
        self._tasks.repeat(self.partitions.refresh, _REFRESH_SECONDS)
        self._tasks.repeat(self.capacity.refresh, _REFRESH_SECONDS)

    async def stop(self) -> None:
        await self._tasks.cancel()
        await self._health.stop()

    def _probe_keys(self) -> list[str]:
        partitions = map(keys.PartitionKeys, range(self.partitions.count))
        return [keys.LOBBY_PROBE, *(partition.probe for partition in partitions)]
