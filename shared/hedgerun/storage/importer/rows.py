"""Writing what Redis held into SQL. It never replaces anything newer that SQL has."""

from collections.abc import Collection, Mapping

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.database import engines, outbox, player_rows, tables
from hedgerun.storage.database.ratings import RatingKey, carried_over, save_ratings
from hedgerun.storage.database.tables import archive, players, revisions_to_import
from hedgerun.storage.importer.formats import Announcement, Guest, Rating

_AS_THEY_ARE = {"program", "recovery_hash", "banned", "forced_name", "forced_until_ms"}
_UNTIL = select(archive.c.imported_until_ms)


async def imported_until_ms(connection: AsyncConnection) -> int:
    return int((await connection.execute(_UNTIL)).scalar_one())


async def met_among(connection: AsyncConnection, ids: Collection[str]) -> set[str]:
    return await _present_among(connection, ids) | await player_rows.erased_among(connection, ids)


async def take_guests(
    connection: AsyncConnection, guests: Mapping[str, Guest], link_ends_ms: Mapping[bytes, int]
) -> None:
    """Those whom SQL lacks, and those whose rows an earlier release had not yet brought up to date.

    Once an import has finished no row is such a one, so an old copy of Redis changes no player.
    """
    until_ms = await _wait_for_other_importers(connection)
    for player in [key for key, guest in guests.items() if guest.is_erased]:
        await player_rows.erase_rows(connection, player)
    met, theirs = await met_among(connection, guests), revisions_to_import.c.player.in_(guests)
    rows = await connection.execute(select(revisions_to_import).where(theirs))
    in_sql = {row.player: (row.revoked_at, row.revision) for row in rows}

    def is_up_to_date(player: str, guest: Guest) -> bool:
        if player in in_sql:  # a mere visit to an older copy does not undo a revocation
            return not guest.is_erased and (guest.revoked_at, guest.revision) >= in_sql[player]
        # With no archive an erasure left no trace, except that the last import missed the player.
        return player not in met and guest.revision >= until_ms

    taken = {player: guest for player, guest in guests.items() if is_up_to_date(player, guest)}
    if taken:
        await _replace(connection, taken)
    if links := [
        {"code_hash": code_hash, "player": player, "expires_ms": link_ends_ms[code_hash]}
        for player, guest in taken.items()
        for code_hash in guest.link_hashes
    ]:
        await connection.execute(insert(tables.links), links)
    await connection.execute(delete(revisions_to_import).where(theirs))


async def take_ratings(
    connection: AsyncConnection, found: Mapping[RatingKey, Rating], being_erased: set[str]
) -> None:
    """Not those of players who are gone. An opponent's win may still need one `being_erased`."""
    await _wait_for_other_importers(connection)
    wanted = being_erased | await _present_among(connection, {key.player for key in found})
    ratings = {
        key: carried_over(one.rating, one.deviation, one.volatility, one.games, now_ms=wall_ms())
        for key, one in found.items()
        if key.player in wanted
    }
    await save_ratings(connection, ratings)


async def take_announcement(connection: AsyncConnection, announcement: Announcement) -> None:
    adding = engines.insert(connection, tables.notice).on_conflict_do_nothing()
    await connection.execute(
        adding, {"id": 1, "text": announcement.text, "drain": announcement.drain}
    )


async def repeat_revocations(connection: AsyncConnection, ids: Collection[str]) -> None:
    """The earlier release may not have got to them, and its streams are about to go."""
    gone = set(ids) - await _present_among(connection, ids)
    if revoked := gone | await player_rows.revoked_among(connection, ids, since_ms=0):
        await outbox.add(connection, revoked)


async def finish(connection: AsyncConnection, until_ms: int = 0) -> None:
    """From now on, no copy of Redis replaces what SQL has."""
    if until_ms > await _wait_for_other_importers(connection):
        await connection.execute(update(archive).values(imported_until_ms=until_ms))
    await take_announcement(connection, Announcement())
    await connection.execute(delete(revisions_to_import))


async def _wait_for_other_importers(connection: AsyncConnection) -> int:
    """Returns `imported_until_ms`."""
    return int((await connection.execute(_UNTIL.with_for_update())).scalar_one())


async def _present_among(connection: AsyncConnection, ids: Collection[str]) -> set[str]:
    return set(await connection.scalars(select(players.c.id).where(players.c.id.in_(ids))))


async def _replace(connection: AsyncConnection, guests: Mapping[str, Guest]) -> None:
    removal = delete(players).where(players.c.id.in_(guests))
    removed = await connection.execute(removal.returning(players.c.id, players.c.forced_until_ms))
    renamed_until_ms = {row.id: row.forced_until_ms for row in removed}
    await connection.execute(delete(tables.devices).where(tables.devices.c.player.in_(guests)))
    users = await _users_of(connection, guests)
    rows = [
        {"id": player, "seen_ms": guest.revision or wall_ms(), "user_hash": users.get(player)}
        | player_rows.named(guest.name)
        | guest.model_dump(include=_AS_THEY_ARE)
        for player, guest in guests.items()
    ]
    await connection.execute(insert(players), rows)
    await player_rows.add_devices(connection, ((key, one.devices) for key, one in guests.items()))
    for player, guest in guests.items():
        if guest.forced_name and guest.forced_until_ms > renamed_until_ms.get(player, 0):
            await player_rows.rename_seats(connection, player, guest.forced_name)


async def _users_of(connection: AsyncConnection, guests: Mapping[str, Guest]) -> dict[str, bytes]:
    """By player. A user has one player, and a row that has yet to be imported loses the user.

    That is the row of a user who was erased and came back, before SQL had heard of either.
    """
    owners = {guest.user_hash: player for player, guest in guests.items() if guest.user_hash}
    has_one = players.c.user_hash.in_(owners)
    is_waiting = players.c.id.in_(select(revisions_to_import.c.player))
    await connection.execute(update(players).where(has_one, is_waiting).values(user_hash=None))
    held = set(await connection.scalars(select(players.c.user_hash).where(has_one)))
    return {player: user for user, player in owners.items() if user not in held}
