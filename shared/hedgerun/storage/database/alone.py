"""Finished games for a command that needs no Redis and no running server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from hedgerun.runtime.errors import StartupError
from hedgerun.settings import Settings
from hedgerun.storage.database import engines
from hedgerun.storage.database.database import Database, DatabaseError
from hedgerun.storage.database.games import FinishedGames


@asynccontextmanager
async def finished_games(settings: Settings) -> AsyncIterator[FinishedGames]:
    url = settings.archive_url
    if (file := engines.sqlite_file(url)) and not file.exists():
        raise StartupError(
            f"There is no archive at {file}. Set HEDGERUN_DATA_DIR or HEDGERUN_DATABASE_URL."
        )
    database = Database(url)
    try:
        await database.open(may_create=False)
        yield FinishedGames(database, settings.history_ms)
    except DatabaseError as fault:
        raise engines.unusable(url, fault.report) from None
    finally:
        await database.close()
