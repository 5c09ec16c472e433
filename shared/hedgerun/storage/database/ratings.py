"""Ratings and leaderboards."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.core.ratings import OPPONENTS_TO_ESTABLISH, PROVISIONAL_DEVIATION, Rating
from hedgerun.core.terms import Speed
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.database import engines
from hedgerun.storage.database.database import Database, Row
from hedgerun.storage.database.lists import is_among_ids
from hedgerun.storage.database.tables import players, ratings

_OF_PLAYERS = select(ratings).where(is_among_ids(ratings.c.player))
_BEST = (
    select(ratings, players.c.name, players.c.program)
    .join(players, players.c.id == ratings.c.player)
    .where(ratings.c.speed == bindparam("speed"), ~players.c.banned)
    .order_by(ratings.c.rating.desc(), ratings.c.player.desc())
    .limit(bindparam("most"))
)
_BEST_PEOPLE = _BEST.where(ratings.c.variant == bindparam("variant"), ~players.c.program)
# Programs are few. Adding "" keeps the database from reading every rating in order to find them.
_BEST_PROGRAMS = _BEST.where(
    ratings.c.variant + "" == bindparam("variant"),
    ratings.c.player.in_(text("SELECT id FROM players WHERE program").columns(players.c.id)),
)
_IS_ESTABLISHED = ratings.c.established_until_ms > bindparam("now_ms")
_IS_IN_ITS_INDEX = text("established_until_ms > 0")


class RatingKey(NamedTuple):
    player: str
    variant: str
    speed: Speed = "standard"


class Leader(NamedTuple):
    id: str
    name: str
    program: bool
    rating: Rating


class Ratings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def leaders(
        self, variant: str, speed: Speed, limit: int, *, programs: bool = False
    ) -> list[Leader]:
        """The best who are not banned, established ratings first."""
        rows: list[Row] = []
        which = {"variant": variant, "speed": speed, "now_ms": wall_ms()}
        best = _BEST_PROGRAMS if programs else _BEST_PEOPLE
        for query in best.where(_IS_IN_ITS_INDEX, _IS_ESTABLISHED), best.where(~_IS_ESTABLISHED):
            if most := limit - len(rows):
                rows += await self._database.rows(query, most=most, **which)
        # A rating that changed between the queries may be in both.
        leaders = {row.player: row for row in rows}
        return [Leader(row.player, row.name, row.program, _rating(row)) for row in leaders.values()]

    async def forget(self, erased_player: str) -> None:
        """The last step of an erasure: until then, an opponent's win may still need them."""
        removal = delete(ratings).where(ratings.c.player == erased_player)
        await self._database.write(lambda connection: connection.execute(removal))


async def read_ratings(
    connection: AsyncConnection, ids: Collection[str]
) -> dict[RatingKey, Rating]:
    rows = await connection.execute(_OF_PLAYERS, {"ids": list(ids)})
    return {RatingKey(row.player, row.variant, row.speed): _rating(row) for row in rows}


async def save_ratings(connection: AsyncConnection, changed: Mapping[RatingKey, Rating]) -> None:
    """A rating never goes back to one of fewer games."""

    def replace_older(adding: engines.Insert) -> engines.Insert:
        return adding.on_conflict_do_update(
            index_elements=list(ratings.primary_key),
            set_={one.name: adding.excluded[one.name] for one in ratings.c if not one.primary_key},
            where=adding.excluded.games > ratings.c.games,
        )

    if rows := [key._asdict() | _row(one) for key, one in changed.items()]:
        await engines.insert_rows(connection, ratings, rows, replace_older)


def carried_over(*fields: float, now_ms: int) -> Rating:
    """A rating from before opponents and time away counted. If it was established, it stays so."""
    rating, deviation, volatility, games = fields
    kept = Rating(rating, deviation, volatility, int(games), now_ms)
    if deviation > PROVISIONAL_DEVIATION:
        return kept
    return replace(kept, opponents=("-",) * OPPONENTS_TO_ESTABLISH)


def _row(rating: Rating) -> dict[str, object]:
    opponents, until_ms = " ".join(rating.opponents), rating.established_until_ms
    own = {name: getattr(rating, name) for name in Rating.__match_args__}  # `asdict` is slow
    return own | {"opponents": opponents, "established_until_ms": until_ms}


def _rating(row: Row) -> Rating:
    opponents = tuple(row.opponents.split())
    return Rating(row.rating, row.deviation, row.volatility, row.games, row.rated_ms, opponents)
