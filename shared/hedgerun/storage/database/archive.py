"""The archive's parts, on one database.

SQLAlchemy is slow to import. So code that also runs with no archive imports these for types only.
"""

from collections import Counter

import prometheus_client

from hedgerun.runtime.redis.store import Store
from hedgerun.settings import Settings
from hedgerun.storage.database import binding, engines, survey
from hedgerun.storage.database.copier import Copier
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.games import ArchivedGames
from hedgerun.storage.database.players import ArchivedPlayers
from hedgerun.storage.database.ratings import ArchivedRatings


class Archive:
    def __init__(
        self,
        url: str,
        store: Store,
        settings: Settings,
        errors: prometheus_client.Counter,
        *,
        is_the_only_copy: bool,
    ) -> None:
        self.place = engines.place_of(url)
        self._store = store
        self.database = database = Database(url, errors)
        self.players = ArchivedPlayers(database)
        self.ratings = ArchivedRatings(database)
        self.games = ArchivedGames(database, settings.archived_games_ms)
        self.copier = Copier(store, database, settings.hot_ms, is_the_only_copy=is_the_only_copy)

    async def bind(self) -> None:
        await binding.bind(self._store, self.database)

    async def stay_bound(self) -> None:
        await binding.record_again(self._store, self.database)

    async def copy_everything(self) -> Counter[str]:
        return await survey.copy_everything(self._store, self.copier)

    async def empty_the_journal(self) -> None:
        await self.database.read(engines.empty_the_journal)

    @property
    def store_failures(self) -> int:
        """After one, Redis may have been replaced by an older copy."""
        return self._store.failures

    async def close(self) -> None:
        await self.copier.close()
        await self.database.close()
