"""Writing what Redis held into SQL. None of it replaces anything that SQL knows better."""

from collections.abc import Mapping

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.database import engines, outbox, player_rows, tables
from hedgerun.storage.database.ratings import RatingKey, carried_over, save_ratings
from hedgerun.storage.database.tables import players, revisions_to_import
from hedgerun.storage.importer.formats import Announcement, Guest, Rating

_AS_THEY_ARE = {"program", "recovery_hash", "user_hash", "banned", "forced_name", "forced_until_ms"}


async def take_guests(
    connection: AsyncConnection, guests: Mapping[str, Guest], link_expiries: Mapping[bytes, int]
) -> None:
    """Those whom SQL lacks, and those whose rows an earlier release had not yet brought up to date.

    Once an import has finished no row is such a one, so an old copy of Redis changes no player.
    """
    await _wait_for_other_importers(connection)
    known = set(await connection.scalars(select(players.c.id).where(players.c.id.in_(guests))))
    erased = await player_rows.erased_among(connection, guests)
    theirs = revisions_to_import.c.player.in_(guests)
    rows = await connection.execute(select(revisions_to_import).where(theirs))
    revisions = {row.player: (row.revoked_at, row.revision) for row in rows}
    newer = {key: one for key, one in guests.items() if _is_newer(one, revisions.get(key))}
    taken = {key: one for key, one in guests.items() if key in newer or key not in known | erased}
    for player in [key for key, one in guests.items() if one.is_erased]:
        await player_rows.erase_rows(connection, player)
        await outbox.add(connection, [player])
        taken.pop(player, None)
    await _replace(connection, taken)
    if links := [
        {"code_hash": code_hash, "player": player, "expires_ms": link_expiries[code_hash]}
        for player, guest in guests.items()
        if player in taken or revisions.get(player) == (guest.revoked_at, guest.revision)
        for code_hash in guest.link_hashes
    ]:
        adding = engines.insert(connection, tables.links).on_conflict_do_nothing()
        await connection.execute(adding, links)
    await connection.execute(delete(revisions_to_import).where(theirs))


async def take_ratings(connection: AsyncConnection, found: Mapping[RatingKey, Rating]) -> None:
    """Not those of players who have expired. An erasure that is under way still needs its own."""
    await _wait_for_other_importers(connection)
    ids = {key.player for key in found}
    present = select(players.c.id).where(players.c.id.in_(ids))
    being_erased = select(tables.outbox.c.player).where(tables.outbox.c.player.in_(ids))
    wanted = set(await connection.scalars(present.union(being_erased)))
    ratings = {
        key: carried_over(one.rating, one.deviation, one.volatility, one.games, now_ms=wall_ms())
        for key, one in found.items()
        if key.player in wanted
    }
    await save_ratings(connection, ratings)


async def finish(connection: AsyncConnection, announcement: Announcement) -> None:
    adding = engines.insert(connection, tables.notice).on_conflict_do_nothing()
    await connection.execute(
        adding, {"id": 1, "text": announcement.text, "drain": announcement.drain}
    )
    await connection.execute(delete(revisions_to_import))


def _is_newer(guest: Guest, in_sql: tuple[int, int] | None) -> bool:
    """A mere visit to an older copy does not undo a revocation."""
    return in_sql is not None and (guest.revoked_at, guest.revision) > in_sql


async def _wait_for_other_importers(connection: AsyncConnection) -> None:
    await connection.execute(select(tables.archive.c.id).with_for_update())


async def _replace(connection: AsyncConnection, guests: Mapping[str, Guest]) -> None:
    if not guests:
        return
    await connection.execute(delete(players).where(players.c.id.in_(guests)))
    await connection.execute(delete(tables.devices).where(tables.devices.c.player.in_(guests)))
    # A user who was erased and came back has a new player, whom SQL may not have met yet.
    users = [guest.user_hash for guest in guests.values() if guest.user_hash]
    await connection.execute(
        update(players).where(players.c.user_hash.in_(users)).values(user_hash=None)
    )
    rows = [
        {"id": player, "seen_ms": guest.revision or wall_ms(), **player_rows.named(guest.name)}
        | guest.model_dump(include=_AS_THEY_ARE)
        for player, guest in guests.items()
    ]
    await connection.execute(insert(players), rows)
    await player_rows.add_devices(connection, ((key, one.devices) for key, one in guests.items()))
    for player, guest in guests.items():
        if guest.forced_name:
            await player_rows.rename_seats(connection, player, guest.forced_name)
