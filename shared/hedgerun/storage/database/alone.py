"""The archive for a command that needs no Redis and no running server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from hedgerun.runtime.errors import StartupError
from hedgerun.settings import Settings
from hedgerun.storage.database import engines
from hedgerun.storage.database.database import ArchiveError, Database
from hedgerun.storage.database.games import ArchivedGames


@asynccontextmanager
async def archived_games(settings: Settings) -> AsyncIterator[ArchivedGames]:
    if (url := settings.archive_url) is None:
        raise StartupError("There is no archive. Set HEDGERUN_DATABASE_URL to its database.")
    if (file := engines.sqlite_file(url)) and not file.exists():
        raise StartupError(
            f"There is no archive at {file}. Set HEDGERUN_DATA_DIR or HEDGERUN_DATABASE_URL."
        )
    database = Database(url)
    try:
        await database.open(may_create=False)
        yield ArchivedGames(database, settings.archived_games_ms)
    except ArchiveError as fault:
        raise engines.unusable(url, fault.report) from None
    finally:
        await database.close()
