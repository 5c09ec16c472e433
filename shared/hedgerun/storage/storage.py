"""Each kind of stored thing, on both stores. A service's `service.py` hands out the parts."""

from functools import partial

from prometheus_client import CollectorRegistry, Counter, Histogram

from hedgerun.runtime.http.api import Api
from hedgerun.runtime.http.limiter import Limiter
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.runtime.redis.connect import Client
from hedgerun.runtime.redis.health import Health
from hedgerun.runtime.redis.store import Store
from hedgerun.settings import Settings
from hedgerun.storage import binding
from hedgerun.storage.announcements import Announcements
from hedgerun.storage.database.administration import Administration
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.devices import Devices
from hedgerun.storage.database.games import FinishedGames
from hedgerun.storage.database.histories import Histories
from hedgerun.storage.database.outbox import Service
from hedgerun.storage.database.player_changes import PlayerChanges
from hedgerun.storage.database.players import Players
from hedgerun.storage.database.push import PushSubscriptions
from hedgerun.storage.database.ratings import Ratings
from hedgerun.storage.database.relations import Relations
from hedgerun.storage.database.sign_ups import SignUps
from hedgerun.storage.database.tournaments.lists import TournamentLists
from hedgerun.storage.database.tournaments.tournaments import Tournaments
from hedgerun.storage.games import Games
from hedgerun.storage.live import keys
from hedgerun.storage.live.analyses import Analyses
from hedgerun.storage.live.backlog import Backlog
from hedgerun.storage.live.capacity import Capacity
from hedgerun.storage.live.games.listing import Listing
from hedgerun.storage.live.games.partition import Partition
from hedgerun.storage.live.games.player_games import PlayerGames
from hedgerun.storage.live.lobby.lobby import Lobby
from hedgerun.storage.live.lobby.seatings import Seatings
from hedgerun.storage.live.partitions import Partitions
from hedgerun.storage.live.phrases import PhraseChannel
from hedgerun.storage.live.reminders import Reminders
from hedgerun.storage.live.streams import Streams
from hedgerun.storage.outbox import Act, OutboxFollower
from hedgerun.storage.player_cache import PlayerCache
from hedgerun.storage.puzzles.attempts import Attempts
from hedgerun.storage.puzzles.collection import Collection
from hedgerun.storage.puzzles.missed_wins import MissedWins
from hedgerun.storage.recorder import Recorder
from hedgerun.storage.rollback import Rollback
from hedgerun.storage.sign_in import SignIn

_REFRESH_SECONDS = 1
_BACKLOG_SECONDS = 2


class Storage:
    """Every process starts this first, as a service that keeps its caches up to date."""

    def __init__(self, client: Client, settings: Settings, registry: CollectorRegistry) -> None:
        self._tasks = Tasks()
        errors = Counter(
            "hedgerun_archive_errors",
            "Calls to the database that failed or timed out.",
            registry=registry,
        )
        self.database = database = Database(settings.archive_url, errors)
        self.store = store = Store(client, registry, settings.wait_for_replicas)

        self.player_cache = PlayerCache(store, database)
        changes = PlayerChanges(database, self.player_cache)
        self.players = Players(database, changes)
        self.sign_ups = SignUps(database, changes)
        self.devices = Devices(database, changes)
        self.administration = Administration(database, changes)
        self.relations = Relations(database, changes)
        self.push_subscriptions = PushSubscriptions(database, changes)
        self.sign_in = SignIn(self.player_cache, self.devices, self._tasks)
        self.ratings = Ratings(database)
        self.finished_games = FinishedGames(database, settings.history_ms)
        self.histories = Histories(database, self.finished_games)
        self.tournaments = Tournaments(database)
        self.tournament_lists = TournamentLists(database)
        self.puzzles = Collection(database)
        self.puzzle_attempts = Attempts(database, changes)
        self.announcements = Announcements(store, database, registry)

        self.partitions = Partitions(store, settings.partitions)
        self.listing = Listing(store, self.partitions)
        self.player_games = PlayerGames(store, self.listing, lambda: database.is_away)
        self.lobby = Lobby(store)
        self.seatings = Seatings(store)
        self.streams = Streams(store, self.partitions, registry)
        self.backlog = Backlog(store, self.partitions, registry)
        self.phrases = PhraseChannel(store)
        self.reminders = Reminders(store)
        self.analyses = Analyses(store)
        self.missed_wins = MissedWins(store)
        self.capacity = Capacity(store, self.announcements.check_not_draining, registry)
        self.limiter = Limiter(store, keys.rate, enabled=settings.rate_limits)
        self._health = Health(store, self._probe_keys, keys.DISK, registry)

        self.games = Games(store, self.seatings, self.finished_games)
        self.recorder = Recorder(
            store, database, self.seatings, self.player_games, self.player_cache, settings.hot_ms
        )
        self.rollback = Rollback(store, database, self.finished_games, self.listing, self.seatings)

    def open_partition(self, number: int, node: str, commit_seconds: Histogram) -> Partition:
        return Partition(self.store, number, node, commit_seconds)

    def follow_the_outbox(self, service: Service, act: Act, tasks: Tasks) -> None:
        """`act` gets each player of whom something has been revoked."""
        OutboxFollower(self.store, self.database, service, act).start(tasks)

    async def check_ready(self) -> None:
        await self._health.check_writable()

    def add_routes(self, api: Api) -> None:
        """It has none."""

    async def start(self) -> None:
        await binding.bind(self.store, self.database)
        await self.partitions.refresh()
        await self.announcements.start(self._tasks)
        self._health.start()
        self._tasks.repeat(
            partial(binding.record_again, self.store, self.database), _REFRESH_SECONDS
        )
        self._tasks.repeat(self.backlog.measure, _BACKLOG_SECONDS)
        self._tasks.repeat(self.partitions.refresh, _REFRESH_SECONDS)
        self._tasks.repeat(self.capacity.refresh, _REFRESH_SECONDS)

    async def stop(self) -> None:
        await self._tasks.cancel()
        await self._health.stop()
        for part in (self.recorder, self.sign_ups, self.player_cache, self.database):
            await part.close()

    def _probe_keys(self) -> list[str]:
        partitions = map(keys.PartitionKeys, range(self.partitions.count))
        return [keys.LOBBY_PROBE, *(partition.probe for partition in partitions)]
