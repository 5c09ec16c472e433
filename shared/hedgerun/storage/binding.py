"""One Redis belongs to one database, and records which."""

import asyncio

import structlog

from hedgerun.protocol.errors import WritesRefusedError
from hedgerun.runtime.redis.store import Store
from hedgerun.storage.database.database import Database, DatabaseError
from hedgerun.storage.database.engines import unusable
from hedgerun.storage.live import keys

_FIRST_TRIES = 4  # processes that start together may find a new file locked

log = structlog.get_logger()


async def bind(store: Store, database: Database) -> None:
    """Refuse another database than the recorded one. If that one is only away, play goes on."""
    for tries_left in reversed(range(_FIRST_TRIES)):
        recorded = await store.get(keys.DATABASE)
        database.id = recorded.decode() if recorded else ""
        try:
            await database.open()
            if recorded or await store.call("SET", keys.DATABASE, database.id, "NX"):
                return
        except WritesRefusedError:  # it can still be read, and `record_again` follows
            return
        except DatabaseError as fault:
            if fault.may_pass and recorded:
                log.warning("the database is away, and play goes on", report=fault.report)
                database.is_away = True
                return
            if not (fault.may_pass and tries_left):
                raise unusable(database.url, fault.report) from None
            await asyncio.sleep(0.25)
    await bind(store, database)  # another process has recorded one just now


async def record_again(store: Store, database: Database) -> None:
    """For a Redis that has been emptied."""
    if not await store.get(keys.DATABASE):
        await store.call("SET", keys.DATABASE, database.id, "NX")
