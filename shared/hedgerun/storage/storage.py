"""Each kind of stored thing, on one connection. A service's `service.py` hands out the parts."""

from prometheus_client import CollectorRegistry, Counter, Histogram

from hedgerun.runtime.http.api import Api
from hedgerun.runtime.http.limiter import Limiter
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.runtime.redis.connect import Client
from hedgerun.runtime.redis.health import Health
from hedgerun.runtime.redis.store import Store
from hedgerun.settings import Settings
from hedgerun.storage.announcements import Announcements
from hedgerun.storage.database.backlog import Backlog
from hedgerun.storage.database.binding import check_there_is_none
from hedgerun.storage.history import History
from hedgerun.storage.live import keys
from hedgerun.storage.live.analyses import Analyses
from hedgerun.storage.live.capacity import Capacity
from hedgerun.storage.live.games.listing import Listing
from hedgerun.storage.live.games.partition import Partition
from hedgerun.storage.live.games.player_games import PlayerGames
from hedgerun.storage.live.games.reader import Games
from hedgerun.storage.live.games.results import Results
from hedgerun.storage.live.lobby.lobby import Lobby
from hedgerun.storage.live.lobby.seatings import Seatings
from hedgerun.storage.live.partitions import Partitions
from hedgerun.storage.live.streams import Streams
from hedgerun.storage.players import Players
from hedgerun.storage.players.administration import Administration
from hedgerun.storage.players.devices import Devices
from hedgerun.storage.players.directory import Directory
from hedgerun.storage.players.guests import Guests
from hedgerun.storage.ratings import Ratings

_REFRESH_SECONDS = 1
_BACKLOG_SECONDS = 2


class Storage:
    """It is also the first service of every process, which keeps what it caches fresh."""

    def __init__(
        self,
        client: Client,
        settings: Settings,
        registry: CollectorRegistry,
        *,
        database_url: str | None = None,
        is_in_memory: bool = False,
    ) -> None:
        self.store = store = Store(client, registry, settings.wait_for_replicas)
        self.backlog = Backlog(store, registry)
        errors = Counter(
            "hedgerun_archive_errors",
            "Calls to the archive's database that failed or timed out.",
            registry=registry,
        )
        archive = None
        if database_url:
            from hedgerun.storage.database.archive import Archive  # slow to import

            archive = Archive(database_url, store, settings, errors, is_the_only_copy=is_in_memory)
        self.archive = archive
        copier, archived_games = (archive.copier, archive.games) if archive else (None, None)
        self.partitions = Partitions(store, settings.partitions)
        archived_players = archive.players if archive else None
        self.guests = Guests(store, settings.guest_ms, archived_players, copier)
        self.players = Players(self.guests)
        self.devices = Devices(self.guests)
        self.administration = Administration(self.guests)
        self.directory = Directory(store, self.guests, archived_players)
        self.listing = Listing(store, self.partitions)
        self.player_games = PlayerGames(
            store, settings.guest_ms, settings.history_ms, self.listing, copier
        )
        self.history = History(store, archived_games)
        self.results = Results(store, archived_games)
        self.ratings = Ratings(
            store, self.players, settings.history_ms, archive.ratings if archive else None
        )
        self.lobby = Lobby(store)
        self.seatings = Seatings(store)
        self.games = Games(store, self.seatings, archived_games)
        self.streams = Streams(store, self.partitions, registry)
        self.analyses = Analyses(store)
        self.announcements = Announcements(store, registry)
        self.capacity = Capacity(store, self.announcements, registry)
        self.limiter = Limiter(store, keys.rate, enabled=settings.rate_limits)
        self._health = Health(store, self._probe_keys, keys.DISK, registry)
        self._history_ms = settings.history_ms
        self._tasks = Tasks()

    def open_partition(self, number: int, node: str, commit_seconds: Histogram) -> Partition:
        kept_ms, archived = (None, self.archive.games) if self.archive else (self._history_ms, None)
        return Partition(self.store, number, node, commit_seconds, kept_ms, archived)

    async def check_ready(self) -> None:
        await self._health.check_writable()

    def add_routes(self, api: Api) -> None:
        """It has none."""

    async def start(self) -> None:
        if self.archive:
            await self.archive.bind()
            self._tasks.repeat(self.archive.stay_bound, _REFRESH_SECONDS)
            self._tasks.repeat(self.backlog.measure, _BACKLOG_SECONDS)
        else:
            await check_there_is_none(self.store)
        await self.partitions.refresh()
        await self.announcements.start(self._tasks)
        self._health.start()
        self._tasks.repeat(self.partitions.refresh, _REFRESH_SECONDS)
        self._tasks.repeat(self.capacity.refresh, _REFRESH_SECONDS)

    async def stop(self) -> None:
        await self._tasks.cancel()
        await self._health.stop()
        if self.archive:
            await self.archive.close()

    def _probe_keys(self) -> list[str]:
        partitions = map(keys.PartitionKeys, range(self.partitions.count))
        return [keys.LOBBY_PROBE, *(partition.probe for partition in partitions)]
