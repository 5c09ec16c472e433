"""What a forced rename, a ban or an erasure does to tournaments, in its own transaction."""

from sqlalchemy import ColumnElement, func, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.core.game import ERASED_NAME
from hedgerun.protocol.tournaments import USUAL_BREAK_SECONDS
from hedgerun.storage.database.tables import tournament_entries as entries
from hedgerun.storage.database.tables import tournaments

_UNFINISHED = tournaments.c.status != "over"


async def rename(connection: AsyncConnection, player: str, name: str) -> None:
    await _begin_a_revision(connection, player)
    await _change_entries(connection, entries.c.player == player, name=name)


async def withdraw(connection: AsyncConnection, player: str) -> None:
    """Those that they organise no longer wait for them."""
    await _begin_a_revision(connection, player)
    still_in = entries.c.tournament.in_(select(tournaments.c.id).where(_UNFINISHED))
    is_active = (entries.c.player == player) & entries.c.absence.is_(None) & still_in
    await _change_entries(connection, is_active, absence="withdrew")
    break_ms = func.coalesce(tournaments.c.break_ms, USUAL_BREAK_SECONDS * 1000)
    theirs = update(tournaments).where(tournaments.c.organiser == player, _UNFINISHED)
    await connection.execute(theirs.values(break_ms=break_ms))


async def erase(connection: AsyncConnection, player: str) -> None:
    await withdraw(connection, player)
    await _change_entries(
        connection, entries.c.player == player, player=None, name=ERASED_NAME, rating=None
    )
    theirs = update(tournaments).where(tournaments.c.organiser == player)
    await connection.execute(theirs.values(organiser=None, key_hash=None, request_hash=None))


async def _begin_a_revision(connection: AsyncConnection, player: str) -> None:
    """Mark the player's tournaments as changed, so that a director looks at each again."""
    ids = union(
        select(tournaments.c.id).where(tournaments.c.organiser == player),
        select(entries.c.tournament).where(entries.c.player == player),
    )
    theirs = tournaments.c.id.in_(ids)
    # In one order, so that two revocations cannot deadlock.
    await connection.execute(
        select(tournaments.c.id).where(theirs).order_by(tournaments.c.id).with_for_update()
    )
    await connection.execute(
        update(tournaments).where(theirs).values(revision=tournaments.c.revision + 1, due_ms=0)
    )


async def _change_entries(
    connection: AsyncConnection, which: ColumnElement[bool], **values: object
) -> None:
    its_own = select(tournaments.c.revision).where(tournaments.c.id == entries.c.tournament)
    changing = update(entries).where(which).values(revision=its_own.scalar_subquery(), **values)
    await connection.execute(changing)
