"""The operator's one notice to all players, which can also stop new games."""

from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.storage.database import engines
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.tables import notice


class Announcement(NamedTuple):
    text: str | None = None
    drain: bool = False
    posting: str | None = None  # tells the same words apart when they are put up again


async def read_notice(database: Database) -> Announcement:
    rows = await database.rows(select(notice.c.text, notice.c.drain, notice.c.posting))
    return Announcement(*rows[0]) if rows else Announcement()


async def save_notice(connection: AsyncConnection, announcement: Announcement) -> None:
    fields = announcement._asdict()
    adding = engines.insert(connection, notice).values(id=1, **fields)
    await connection.execute(adding.on_conflict_do_update(index_elements=["id"], set_=fields))
