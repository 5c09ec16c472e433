"""Players and their devices in SQL."""

import hashlib
import time
from collections.abc import Iterable, Mapping

from sqlalchemy import bindparam, delete, insert, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.core.game import ERASED_NAME
from hedgerun.protocol.names import folded
from hedgerun.storage.database import engines
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.tables import devices, erased, players, ratings, seats, tallies
from hedgerun.storage.formats.finished import ForcedName
from hedgerun.storage.formats.players import Device, Guest

_PLAYER_FIELDS = [column.name for column in players.c if column.name in Guest.model_fields]
_DEVICE_FIELDS = [column.name for column in devices.c if not column.primary_key]
_PLAYER = (
    select(
        *(players.c[name] for name in _PLAYER_FIELDS),
        *(devices.c[name] for name in _DEVICE_FIELDS),
    )
    .select_from(players.outerjoin(devices, devices.c.player == players.c.id))
    .where(players.c.id == bindparam("player"))
    .order_by(devices.c.place)
)


class ArchivedPlayers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, player: str) -> Guest | None:
        if not (rows := await self._database.rows(_PLAYER, player=player)):
            return None
        guest = Guest(**{name: getattr(rows[0], name) for name in _PLAYER_FIELDS})
        return guest.on_devices(
            Device(**{name: getattr(row, name) for name in _DEVICE_FIELDS})
            for row in rows
            if row.id
        )

    async def has_met(self, player: str) -> bool:
        """Whether it holds this player, or has erased them."""
        held = select(literal(1)).where(players.c.id == player)
        marked = select(literal(1)).where(erased.c.id_hash == _hashed(player))
        return bool(await self._database.rows(held.union(marked)))

    async def with_recovery_code(self, code_hash: bytes) -> str | None:
        query = select(players.c.id).where(players.c.recovery_hash == code_hash)
        return next((row.id for row in await self._database.rows(query)), None)

    async def of_user(self, user_hash: bytes) -> str | None:
        """The latest, for an erased one's row may not have gone yet."""
        query = select(players.c.id).where(players.c.user_hash == user_hash)
        rows = await self._database.rows(query.order_by(players.c.revision.desc()))
        return next((row.id for row in rows), None)

    async def matching(self, part: str, banned: bool | None, after: str, most: int) -> list[str]:
        """The first ids, in order, of those whose folded name has this part."""
        query = select(players.c.id).where(
            players.c.id > after, players.c.folded_name.contains(part, autoescape=True)
        )
        if banned is not None:
            query = query.where(players.c.banned == banned)
        rows = await self._database.rows(query.order_by(players.c.id).limit(most))
        return [row.id for row in rows]

    async def unseen_since(self, time_ms: int, most: int) -> list[str]:
        query = select(players.c.id).where(players.c.seen_ms < time_ms).limit(most)
        return [row.id for row in await self._database.rows(query)]


async def save_players(connection: AsyncConnection, guests: Mapping[str, Guest]) -> list[str]:
    """Save those that are newer than SQL's. Returns the ids of those that are older."""
    query = select(players).where(players.c.id.in_(guests))
    rows = (await connection.execute(query)).all()
    known = {row.id: (row.revoked_at, row.revision) for row in rows}
    newer = {key: guest for key, guest in guests.items() if guest.precedence > known.get(key, ())}
    if replaced := newer.keys() & known.keys():
        await connection.execute(delete(players).where(players.c.id.in_(replaced)))
        await connection.execute(delete(devices).where(devices.c.player.in_(replaced)))
    if newer:
        await connection.execute(insert(players), [_player_row(*one) for one in newer.items()])
    if device_rows := [
        {"player": player, "place": place, **device.model_dump(include={*_DEVICE_FIELDS})}
        for player, guest in newer.items()
        for place, device in enumerate(guest.all_devices)
    ]:
        await connection.execute(insert(devices), device_rows)
    forced_until_ms = {row.id: row.forced_until_ms for row in rows}
    for player, guest in newer.items():
        if guest.forced_until_ms > forced_until_ms.get(player, 0):
            their_seats = update(seats).where(seats.c.player == player)
            await connection.execute(their_seats.values(name=guest.forced_name))
    return [player for player, held in known.items() if held > guests[player].precedence]


async def forced_names_among(
    connection: AsyncConnection, ids: Iterable[str]
) -> dict[str, ForcedName]:
    query = select(players).where(players.c.id.in_(ids), players.c.forced_name.is_not(None))
    rows = await connection.execute(query)
    return {row.id: ForcedName(row.forced_name, row.forced_until_ms) for row in rows}


async def erased_among(connection: AsyncConnection, ids: Iterable[str]) -> set[str]:
    by_hash = {_hashed(player): player for player in ids}
    query = select(erased.c.id_hash).where(erased.c.id_hash.in_(by_hash))
    return {by_hash[id_hash] for id_hash in await connection.scalars(query)}


async def erase_player(connection: AsyncConnection, player: str) -> None:
    marking = engines.insert(connection, erased).values(id_hash=_hashed(player))
    await connection.execute(marking.on_conflict_do_nothing())
    await connection.execute(delete(players).where(players.c.id == player))
    for table in (devices, ratings, tallies):
        await connection.execute(delete(table).where(table.c.player == player))
    their_seats = update(seats).where(seats.c.player == player)
    await connection.execute(their_seats.values(player=None, name=ERASED_NAME))


def _player_row(player: str, guest: Guest) -> dict[str, object]:
    # The first release kept no date of a visit, so its players count as seen when they are copied.
    seen_ms = guest.revision or round(time.time() * 1000)
    fields = guest.model_dump(include={*_PLAYER_FIELDS})
    return {"id": player, "seen_ms": seen_ms, "folded_name": folded(guest.name), **fields}


def _hashed(player: str) -> bytes:
    return hashlib.sha256(player.encode()).digest()
