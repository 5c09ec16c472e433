"""The database for a command that needs no Redis and no running server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from hedgerun.runtime.errors import StartupError
from hedgerun.settings import Settings
from hedgerun.storage.database import engines
from hedgerun.storage.database.database import Database, DatabaseError
from hedgerun.storage.database.games import FinishedGames


def is_missing(settings: Settings) -> bool:
    """Whether the settings name a SQLite file that does not exist."""
    file = engines.sqlite_file(settings.archive_url)
    return file is not None and not file.exists()


@asynccontextmanager
async def database_alone(
    settings: Settings, *, may_create: bool = False
) -> AsyncIterator[Database]:
    url = settings.archive_url
    if is_missing(settings) and not may_create:
        raise StartupError(
            f"There is no archive at {engines.sqlite_file(url)}. "
            "Set HEDGERUN_DATA_DIR or HEDGERUN_DATABASE_URL."
        )
    database = Database(url)
    try:
        await database.open(may_create=may_create)
        yield database
    except DatabaseError as fault:
        raise engines.unusable(url, fault.report) from None
    finally:
        await database.close()


@asynccontextmanager
async def finished_games(settings: Settings) -> AsyncIterator[FinishedGames]:
    async with database_alone(settings) as database:
        yield FinishedGames(database, settings.history_ms)
