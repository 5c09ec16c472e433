"""Lists over all tournaments: for players, for the lobby and for the directors."""

from typing import Any, NamedTuple

from sqlalchemy import Select, and_, bindparam, func, literal_column, select, tuple_, union

from hedgerun.storage.database.database import Database
from hedgerun.storage.database.games import games_in, with_seats
from hedgerun.storage.database.tables import (
    games,
    players,
    tournament_entries,
    tournament_tables,
    tournaments,
)
from hedgerun.storage.database.tournaments.rows import DETAILS, details_in
from hedgerun.storage.formats.finished import FinishedGame
from hedgerun.storage.formats.tournaments import Details

RESULTS_AT_ONCE = 100

_UNCOUNTED = tournament_tables.c.places.is_(None)
_RESULTS = with_seats(
    select(games.c.number)
    .where(games.c.id.in_(select(tournament_tables.c.game).where(_UNCOUNTED)))
    .order_by(games.c.number)
    .limit(RESULTS_AT_ONCE)
)
_PLAYING = select(tournament_tables.c.game, tournament_tables.c.tournament).where(_UNCOUNTED)
_DUE = select(tournaments.c.id).where(tournaments.c.due_ms <= bindparam("now_ms"))
# Written out, so that the database sees that its index applies.
_UNFINISHED = tournaments.c.status != literal_column("'over'")
_COUNTS = (
    select(tournaments.c.status, func.count()).where(_UNFINISHED).group_by(tournaments.c.status)
)
_LISTED = (
    DETAILS.where(_UNFINISHED, tournaments.c.listed, players.c.banned.is_not(True))
    .order_by(tournaments.c.players.desc(), tournaments.c.created_ms.desc())
    .limit(bindparam("most"))
)


class Own(NamedTuple):
    """A tournament that a player organises or has joined."""

    details: Details
    name: str | None  # that they have joined under
    rank: int | None
    points: float | None


class TournamentLists:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def listed(self, most: int) -> list[Details]:
        """Those that are not over, the largest first."""
        return [details_in(row) for row in await self._database.rows(_LISTED, most=most)]

    async def all(self, before: str | None, most: int) -> list[Details]:
        return [details_in(row) for row in await self._database.rows(_page(DETAILS, before, most))]

    async def of(
        self, player: str, before: str | None = None, most: int | None = None
    ) -> list[Own]:
        entries = tournament_entries.c
        ids = union(
            select(tournaments.c.id).where(tournaments.c.organiser == player),
            select(entries.tournament).where(entries.player == player),
        )
        query = (
            DETAILS.add_columns(entries.name.label("own_name"), entries.rank, entries.points)
            .outerjoin(
                tournament_entries,
                and_(entries.tournament == tournaments.c.id, entries.player == player),
            )
            .where(tournaments.c.id.in_(ids))
        )
        found = await self._database.rows(_page(query, before, most))
        return [Own(details_in(row), row.own_name, row.rank, row.points) for row in found]

    async def count_unfinished(self) -> dict[str, int]:
        """By status."""
        return {row[0]: row[1] for row in await self._database.rows(_COUNTS)}

    async def due(self, now_ms: int) -> list[str]:
        return [row.id for row in await self._database.rows(_DUE, now_ms=now_ms)]

    async def playing(self) -> dict[str, str]:
        """Each game that is not yet counted, with its tournament."""
        return {row.game: row.tournament for row in await self._database.rows(_PLAYING)}

    async def results(self) -> list[FinishedGame]:
        """The first of the games that are recorded, and that their tournaments have not counted."""
        return list(games_in(await self._database.rows(_RESULTS)))


def cursor_at(details: Details) -> str:
    return f"{details.created_ms:013}.{details.id}"


def _page(
    query: Select[*tuple[Any, ...]], before: str | None, most: int | None
) -> Select[*tuple[Any, ...]]:
    """The newest first."""
    order = tournaments.c.created_ms, tournaments.c.id
    if before:
        created_ms, _, tournament_id = before.partition(".")
        query = query.where(tuple_(*order) < (int(created_ms), tournament_id))
    return query.order_by(*(column.desc() for column in order)).limit(most)
