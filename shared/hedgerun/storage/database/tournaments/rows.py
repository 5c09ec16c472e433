"""Reading and writing one tournament's rows.

Each change raises the tournament's revision, and marks the rows that it wrote with it. So whoever
has an older copy reads only what is new, however large the tournament is.
"""

from collections.abc import Sequence
from dataclasses import fields, replace
from itertools import zip_longest
from typing import Any, TypeVar

import orjson
import sqlalchemy
from sqlalchemy import bindparam, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.storage.database import engines
from hedgerun.storage.database.database import Row
from hedgerun.storage.database.tables import (
    players,
    tournament_entries,
    tournament_tables,
    tournaments,
)
from hedgerun.storage.formats.tournaments import Details, Entry, Table, Tournament

Part = TypeVar("Part", Entry, Table)

_DETAILS = [field.name for field in fields(Details) if field.name != "organiser_name"]
_TABLE_OF: dict[type, sqlalchemy.Table] = {Entry: tournament_entries, Table: tournament_tables}
_LISTS = ("entries", "places", "no_shows")  # stored as JSON

DETAILS = select(
    *(tournaments.c[name] for name in _DETAILS),
    func.coalesce(players.c.name, "").label("organiser_name"),
).select_from(tournaments.outerjoin(players, players.c.id == tournaments.c.organiser))
_ONE = DETAILS.where(tournaments.c.id == bindparam("id"))
_NEWER = {
    kind: select(*(table.c[field.name] for field in fields(kind)))
    .where(table.c.tournament == bindparam("id"), table.c.revision > bindparam("after"))
    .order_by(table.c.number)
    for kind, table in _TABLE_OF.items()
}
_UPDATE = update(tournaments).where(tournaments.c.id == bindparam("of"))
_UPDATE_PART = {
    kind: update(table).where(
        table.c.tournament == bindparam("of"), table.c.number == bindparam("at")
    )
    for kind, table in _TABLE_OF.items()
}


def details_in(row: Row) -> Details:
    return Details(**{field.name: getattr(row, field.name) for field in fields(Details)})


def row_of(details: Details) -> dict[str, Any]:
    return {name: getattr(details, name) for name in _DETAILS}


async def read(
    connection: AsyncConnection, tournament_id: str, known: Tournament | None
) -> Tournament | None:
    """It ends on a revision that nothing has followed, so it never has a part of a change."""
    while row := (await connection.execute(_ONE, {"id": tournament_id})).first():
        details = details_in(row)
        if known and known.details.revision == details.revision:
            return known if known.details == details else replace(known, details=details)
        if known is None or known.details.revision > details.revision:  # a backup was restored
            known = Tournament(replace(details, revision=-1))
        newer = {"id": tournament_id, "after": known.details.revision}
        entries = (await connection.execute(_NEWER[Entry], newer)).all()
        tables = (await connection.execute(_NEWER[Table], newer)).all()
        known = Tournament(
            details, _merged(Entry, known.entries, entries), _merged(Table, known.tables, tables)
        )
    return None


async def write(connection: AsyncConnection, before: Tournament, after: Tournament) -> Tournament:
    """What differs. Returns the tournament with its new revision, or `before` if nothing does."""
    entries = _changed(before.entries, after.entries)
    tables = _changed(before.tables, after.tables)
    if not (entries or tables or after.details != before.details):
        return before
    details = replace(after.details, revision=before.details.revision + 1)
    await connection.execute(_UPDATE, row_of(details) | {"of": details.id})
    await _save(connection, details, entries, len(before.entries))
    await _save(connection, details, tables, len(before.tables))
    return replace(after, details=details)


def _merged(kind: type[Part], known: tuple[Part, ...], rows: Sequence[Row]) -> tuple[Part, ...]:
    parts: list[Part] = list(known)
    for row in rows:
        values = row._asdict()
        for name in _LISTS:
            if values.get(name):
                values[name] = tuple(orjson.loads(values[name]))
        parts[row.number : row.number + 1] = [kind(**values)]
    return tuple(parts)


def _changed(before: tuple[Part, ...], after: tuple[Part, ...]) -> list[Part]:
    return [new for old, new in zip_longest(before, after) if new is not old and new != old]


async def _save(
    connection: AsyncConnection, details: Details, parts: list[Part], known: int
) -> None:
    """The first `known` numbers have their rows."""
    new, changed = [], []
    for part in parts:
        row = {field.name: _stored(getattr(part, field.name)) for field in fields(part)}
        row["revision"] = details.revision
        if part.number < known:
            changed.append(row | {"of": details.id, "at": part.number})
        else:
            new.append(row | {"tournament": details.id})
    if changed:
        await connection.execute(_UPDATE_PART[type(parts[0])], changed)
    if new:
        await engines.insert_rows(connection, _TABLE_OF[type(parts[0])], new)


def _stored(value: object) -> object:
    return orjson.dumps(value).decode() if isinstance(value, tuple) else value
