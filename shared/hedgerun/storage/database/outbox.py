"""What follows in Redis from a revocation. Its rows are committed with it, so none is forgotten.

A row names only a player. Its service acts on what SQL says of them then, so acting twice is safe.
"""

import secrets
from collections.abc import Collection
from typing import Literal, NamedTuple, get_args

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.tables import outbox

Service = Literal["game", "matchmaker"]

# By then, requests and seatings that were under way at a revocation have made their games.
SETTLING_MS = 2_000
AT_ONCE = 100

_OLDEST = (
    select(outbox.c.id, outbox.c.player, outbox.c.added_ms)
    .where(outbox.c.service == bindparam("service"))
    .order_by(outbox.c.added_ms)
    .limit(AT_ONCE)
)


class Entry(NamedTuple):
    id: str
    player: str
    added_ms: int


async def add(connection: AsyncConnection, players: Collection[str]) -> None:
    rows = [
        {"id": secrets.token_hex(8), "service": service, "player": player, "added_ms": wall_ms()}
        for player in players
        for service in get_args(Service)
    ]
    await connection.execute(insert(outbox), rows)


async def oldest(database: Database, service: Service) -> list[Entry]:
    return [Entry(*row) for row in await database.rows(_OLDEST, service=service)]


async def finish(database: Database, service: Service, entries: Collection[Entry]) -> None:
    """A matchmaker that was late may have seated the player, so its rows go on to the games."""
    are_done = outbox.c.id.in_([entry.id for entry in entries])
    handing_on = update(outbox).where(are_done).values(service="game", added_ms=wall_ms())
    statement = handing_on if service == "matchmaker" else delete(outbox).where(are_done)
    await database.write(lambda connection: connection.execute(statement))
