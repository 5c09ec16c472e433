"""Ratings in SQL."""

from collections.abc import Mapping

from sqlalchemy import bindparam, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.runtime.redis.batches import Batches
from hedgerun.storage.database import engines
from hedgerun.storage.database.database import Database, Row
from hedgerun.storage.database.tables import players, ratings
from hedgerun.storage.formats.ratings import PROVISIONAL_DEVIATION, Rating, RatingKey

_BEST = 100  # the longest leaderboard
_FIELDS = [column.name for column in ratings.c if not column.primary_key]
_RATING = select(ratings).where(
    ratings.c.player == bindparam("player"), ratings.c.variant == bindparam("variant")
)
_OF_KNOWN_PLAYERS = select(ratings).join(players, players.c.id == ratings.c.player)


class ArchivedRatings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._sorting = Batches(self._sort)

    async def read(self, key: RatingKey) -> Rating | None:
        return next(map(_rating, await self._database.rows(_RATING, **key._asdict())), None)

    async def best(self, variant: str) -> list[str]:
        """The top of a leaderboard. It sorts all ratings, so callers share one query at a time."""
        best: list[str] = await self._sorting.add(variant)
        return best

    async def page(self, after: RatingKey, most: int) -> dict[RatingKey, Rating]:
        order = ratings.c.player, ratings.c.variant
        query = _OF_KNOWN_PLAYERS.where(tuple_(*order) > tuple(after)).order_by(*order).limit(most)
        rows = await self._database.rows(query)
        return {RatingKey(row.player, row.variant): _rating(row) for row in rows}

    async def _sort(self, variants: list[str]) -> list[list[str]]:
        is_provisional = ratings.c.deviation > PROVISIONAL_DEVIATION
        order = is_provisional, ratings.c.rating.desc(), ratings.c.player.desc()
        best = {}
        for variant in set(variants):
            query = _OF_KNOWN_PLAYERS.where(ratings.c.variant == variant).order_by(*order)
            best[variant] = [row.player for row in await self._database.rows(query.limit(_BEST))]
        return [best[variant] for variant in variants]


async def save_ratings(
    connection: AsyncConnection, found: Mapping[RatingKey, Rating], erased: set[str]
) -> None:
    """Save those that have counted more games than SQL's."""
    rows = [
        key._asdict() | rating.model_dump(include={*_FIELDS})
        for key, rating in found.items()
        if key.player not in erased
    ]
    if not rows:
        return
    adding = engines.insert(connection, ratings)
    saving = adding.on_conflict_do_update(
        index_elements=list(ratings.primary_key),
        set_={name: adding.excluded[name] for name in _FIELDS},
        where=adding.excluded.games > ratings.c.games,
    )
    await connection.execute(saving, rows)


def _rating(row: Row) -> Rating:
    return Rating(**{name: getattr(row, name) for name in _FIELDS})
