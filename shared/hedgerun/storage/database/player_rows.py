"""Reading and writing the rows of players, inside a transaction that the caller has begun."""

import random
from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, fields, replace
from itertools import groupby
from operator import itemgetter

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.core.game import ERASED_NAME
from hedgerun.core.names import made_up_names
from hedgerun.protocol.names import folded
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.credentials import hashed
from hedgerun.storage.database import engines
from hedgerun.storage.database.lists import is_among_ids
from hedgerun.storage.database.ratings import read_ratings
from hedgerun.storage.database.tables import (
    devices,
    erased,
    games,
    links,
    players,
    push_subscriptions,
    puzzle_attempts,
    relations,
    seats,
    tallies,
)
from hedgerun.storage.database.tournaments import revocations as in_tournaments
from hedgerun.storage.formats.players import Device, Player
from hedgerun.storage.ids import mark, new_player_id

_PLAYER_COLUMNS = [
    *(players.c[name] for name in ("id", "name", "program", "banned", "name_locked")),
    *(players.c.forced_name, players.c.forced_until_ms, players.c.recovery_hash.is_not(None)),
]
_WITH_DEVICES = (
    select(*_PLAYER_COLUMNS, *(devices.c[field.name] for field in fields(Device)))
    .select_from(players.outerjoin(devices, devices.c.player == players.c.id))
    .where(is_among_ids(players.c.id))
    .order_by(players.c.id, devices.c.place)
)
_BLOCKS = (
    select(relations.c.player, relations.c.other)
    .where(is_among_ids(relations.c.player), relations.c.kind == "block")
    .order_by(relations.c.player, relations.c.other)
)
# FOR NO KEY UPDATE, so that two who follow each other at once do not deadlock.
_LOCK = select(players.c.id).where(players.c.id == bindparam("id")).with_for_update(key_share=True)


async def read_players(connection: AsyncConnection, ids: Collection[str]) -> dict[str, Player]:
    """Those who exist."""
    found, split = {}, len(_PLAYER_COLUMNS)
    rows = await connection.execute(_WITH_DEVICES, {"ids": list(ids)})
    for player, grouped in groupby(rows, itemgetter(0)):
        own = list(grouped)
        their_devices = tuple(Device(*row[split:]) for row in own if row[split])
        found[player] = Player(*own[0][:split], devices=their_devices)  # type: ignore[misc]
    for key, rating in sorted((await read_ratings(connection, found)).items()):
        found[key.player].ratings.setdefault(key.speed, {})[key.variant] = rating
    for player, grouped in groupby(
        await connection.execute(_BLOCKS, {"ids": [*found]}), itemgetter(0)
    ):
        found[player] = replace(found[player], blocks=tuple(mark(row.other) for row in grouped))
    return found


async def lock_player(connection: AsyncConnection, player: str) -> Player | None:
    """Until the transaction ends, nothing else changes them, or records a game of theirs."""
    await connection.execute(_LOCK, {"id": player})
    return (await read_players(connection, [player])).get(player)


def new_player(name: str | None, *, program: bool = False) -> Player:
    return Player(new_player_id(), name or made_up_names(random.sample, 1)[0], program)


def new_row(player: Player) -> dict[str, object]:
    return {"id": player.id, "program": player.program, "seen_ms": wall_ms(), **named(player.name)}


def named(name: str) -> dict[str, object]:
    return {"name": name, "folded_name": folded(name)}


async def update_player(connection: AsyncConnection, player: str, **values: object) -> None:
    await connection.execute(update(players).where(players.c.id == player).values(values))


async def add_devices(
    connection: AsyncConnection, of_each: Iterable[tuple[str, Sequence[Device]]]
) -> None:
    if rows := [
        {"player": player, "place": place, **asdict(device)}
        for player, their_devices in of_each
        for place, device in enumerate(their_devices)
    ]:
        await connection.execute(insert(devices), rows)


async def replace_devices(connection: AsyncConnection, player: str, new: Sequence[Device]) -> None:
    await connection.execute(delete(devices).where(devices.c.player == player))
    await add_devices(connection, [(player, new)])
    is_orphaned = push_subscriptions.c.device.not_in([device.id for device in new])
    theirs = push_subscriptions.c.player == player
    await connection.execute(delete(push_subscriptions).where(theirs, is_orphaned))


async def rename_seats(connection: AsyncConnection, player: str, name: str) -> None:
    await connection.execute(update(seats).where(seats.c.player == player).values(name=name))
    await in_tournaments.rename(connection, player, name)


async def erase_rows(connection: AsyncConnection, player: str) -> None:
    """All but their ratings, which `Ratings.forget` removes."""
    marking = engines.insert(connection, erased).values(id_hash=hashed(player))
    await connection.execute(marking.on_conflict_do_nothing())
    await connection.execute(delete(players).where(players.c.id == player))
    for table in (devices, links, push_subscriptions, puzzle_attempts, relations, tallies):
        await connection.execute(delete(table).where(table.c.player == player))
    await connection.execute(delete(relations).where(relations.c.other == player))
    their_seats = update(seats).where(seats.c.player == player)
    await connection.execute(their_seats.values(player=None, name=ERASED_NAME))
    await connection.execute(update(games).where(games.c.host == player).values(host=None))
    await in_tournaments.erase(connection, player)


async def revoked_among(
    connection: AsyncConnection, ids: Collection[str], since_ms: int
) -> set[str]:
    """Those who are erased, banned or renamed by the operator, or have lost a device since then."""
    moderated = players.c.banned | players.c.forced_name.is_not(None)
    revoked = select(players.c.id).where(moderated | (players.c.revoked_ms > since_ms))
    found = await connection.scalars(revoked.where(players.c.id.in_(ids)))
    return {*found, *await erased_among(connection, ids)}


async def erased_among(connection: AsyncConnection, ids: Iterable[str]) -> set[str]:
    by_hash = {hashed(player): player for player in ids}
    query = select(erased.c.id_hash).where(erased.c.id_hash.in_(by_hash))
    return {by_hash[id_hash] for id_hash in await connection.scalars(query)}
