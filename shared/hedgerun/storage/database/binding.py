"""One Redis has one archive, and records which. A game may by now be nowhere but there."""

import asyncio
from typing import TYPE_CHECKING

import structlog

from hedgerun.protocol.errors import WritesRefusedError
from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.redis.store import Store
from hedgerun.storage.live import keys

if TYPE_CHECKING:
    from hedgerun.storage.database.database import Database

_FIRST_TRIES = 4  # processes that start together may find a new file locked

log = structlog.get_logger()


async def check_there_is_none(store: Store) -> None:
    if await store.get(keys.ARCHIVE):
        raise StartupError(
            "This Redis has an archive, with games and players that it no longer holds itself. "
            "Set HEDGERUN_DATABASE_URL to that database."
        )


async def bind(store: Store, database: "Database") -> None:
    """Refuse another database than the recorded one. If that one is only away, play goes on."""
    from hedgerun.storage.database.database import ArchiveError
    from hedgerun.storage.database.engines import unusable

    for tries_left in reversed(range(_FIRST_TRIES)):
        recorded = await store.get(keys.ARCHIVE)
        database.expected_id = recorded.decode() if recorded else None
        try:
            database.expected_id = await database.open()
            if recorded or await store.call("SET", keys.ARCHIVE, database.expected_id, "NX"):
                return
        except WritesRefusedError:  # it can still be read, and `record_again` follows
            return
        except ArchiveError as fault:
            if fault.may_pass and recorded:
                log.warning("the archive is away, and play goes on without it", report=fault.report)
                return
            if not (fault.may_pass and tries_left):
                raise unusable(database.url, fault.report) from None
            await asyncio.sleep(0.25)
    await bind(store, database)  # another process has recorded one just now


async def record_again(store: Store, database: "Database") -> None:
    """For a Redis that has been emptied."""
    if database.expected_id and not await store.get(keys.ARCHIVE):
        await store.call("SET", keys.ARCHIVE, database.expected_id, "NX")
