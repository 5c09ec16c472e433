"""A player's finished games, wherever they are by now: in Redis, in the archive or in both."""

import asyncio
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING, NamedTuple

import structlog

from hedgerun.core.variants import RATED_VARIANTS
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.store import Store
from hedgerun.storage.formats.finished import (
    LATEST,
    Cursor,
    FinishedGame,
    RatingPoint,
    Tally,
    tallies_of,
)
from hedgerun.storage.live import keys
from hedgerun.storage.live.games.reader import read_finished

if TYPE_CHECKING:
    from hedgerun.storage.database.games import ArchivedGames

PAGE = 100
RATING_POINTS = 200

log = structlog.get_logger()


class Page(NamedTuple):
    games: list[FinishedGame]  # newest first
    next: Cursor | None


class Statistics(NamedTuple):
    tallies: dict[str, Tally]  # by variant
    ratings: dict[str, list[RatingPoint]]  # by variant, oldest first


class History:
    def __init__(self, store: Store, archived: "ArchivedGames | None") -> None:
        self._store, self._archived = store, archived

    async def page(self, player: str, before: Cursor, limit: int) -> Page:
        # Redis first: a game that leaves it meanwhile is then already in the archive.
        found = await self._in_redis(player, before, limit + 1)
        if self._archived:
            archived = await self._archived.history(player, before, limit + 1)
            found |= {Cursor.at(finished.game): finished for finished in archived}
        cursors = sorted(found, reverse=True)[:limit]
        games = [finished for cursor in cursors if (finished := found[cursor])]
        return Page(games, cursors[-1] if len(found) > limit else None)

    async def pages(self, player: str) -> AsyncIterator[list[FinishedGame]]:
        cursor: Cursor | None = LATEST
        while cursor:
            games, cursor = await self.page(player, cursor, PAGE)
            yield games

    async def statistics(self, player: str) -> Statistics:
        """Of all the player's archived games, and of the last page of those that are not."""
        recent = [one for one in (await self._in_redis(player, LATEST, PAGE)).values() if one]
        tallies: dict[str, Tally] = {}
        points: dict[str, set[RatingPoint]] = {variant: set() for variant in RATED_VARIANTS}
        if self._archived:
            ids = [one.game.setup.id for one in recent]
            tallies, archived = await self._archived.tallies(player, ids)
            recent = [one for one in recent if one.game.setup.id not in archived]
            for variant in tallies.keys() & points.keys():
                points[variant] |= {
                    *await self._archived.rating_points(player, variant, RATING_POINTS)
                }
        for (whose, variant), tally in tallies_of(one.game for one in recent).items():
            if whose == player:
                tallies[variant] = tally.plus(tallies.get(variant, Tally()))
        for game, changes, _ in recent:
            for seat in game.setup.seats_of(player) if changes else ():
                points[game.setup.variant.id].add(RatingPoint(*Cursor.at(game), *changes[seat]))
        last = {variant: sorted(some)[-RATING_POINTS:] for variant, some in points.items()}
        return Statistics(tallies, last)

    async def _in_redis(
        self, player: str, before: Cursor, most: int
    ) -> dict[Cursor, FinishedGame | None]:
        """With None for a game that has expired or cannot be read."""

        async def read(cursor: Cursor) -> FinishedGame | None:
            try:
                return await read_finished(self._store, cursor.game)
            except UnreadableError as fault:
                log.error("a game cannot be read", game=cursor.game, cause=str(fault))
                return None

        entries = await self._store.call(
            "ZREVRANGEBYLEX", keys.history(player), f"({before}", "-", "LIMIT", 0, most
        )
        cursors = [Cursor.read(entry.decode()) for entry in entries]
        return dict(zip(cursors, await asyncio.gather(*map(read, cursors)), strict=True))
