"""One player's finished games, and their results over time. A stranger sees only public ones."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from sqlalchemy import Boolean, bindparam, exists, func, or_, select

from hedgerun.core.terms import Speed
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.games import FinishedGames, games_in, with_seats
from hedgerun.storage.database.tables import games, seats, tallies
from hedgerun.storage.formats.finished import LATEST, Cursor, FinishedGame
from hedgerun.storage.formats.players import Player

_PAGE = 100
_RATING_POINTS = 200
_RECENT_GAMES = 200

_IS_OWN = bindparam("is_own", type_=Boolean)
_THEIRS = (
    select(games.c.number)
    .join_from(seats, games, games.c.number == seats.c.game)
    .where(seats.c.player == bindparam("player"), seats.c.ended_ms >= bindparam("oldest_ms"))
)
_HISTORY = with_seats(
    _THEIRS.where(or_(games.c.public, _IS_OWN))
    .where(or_(seats.c.seat == 0, games.c.mode != "device"))  # there, one player has every seat
    .where(seats.c.ended_ms <= bindparam("ended_ms"))
    .where(or_(seats.c.ended_ms < bindparam("ended_ms"), games.c.id < bindparam("game")))
    .order_by(seats.c.ended_ms.desc(), games.c.id.desc())
    .limit(bindparam("most"))
)
_HOSTED = with_seats(
    select(games.c.number)
    .where(games.c.host == bindparam("player"), _IS_OWN)
    .where(~exists().where(seats.c.game == games.c.number, seats.c.player == games.c.host))
    .where(games.c.ended_ms.between(bindparam("oldest_ms"), bindparam("ended_ms")))
    .where(or_(games.c.ended_ms < bindparam("ended_ms"), games.c.id < bindparam("game")))
    .order_by(games.c.ended_ms.desc(), games.c.id.desc())
    .limit(bindparam("most"))
)
_TALLIES = (
    select(tallies.c.variant, *(func.sum(tallies.c[name]) for name in ("won", "lost", "no_winner")))
    .where(tallies.c.player == bindparam("player"), or_(tallies.c.public, _IS_OWN))
    .group_by(tallies.c.variant)
)
_RATED = (
    _THEIRS.with_only_columns(
        seats.c.ended_ms, games.c.id, seats.c.rating_before, seats.c.rating_after
    )
    .where(games.c.rated_speed == bindparam("speed"))
    .where(seats.c.rating_after.is_not(None), games.c.variant == bindparam("variant"))
    .order_by(seats.c.ended_ms.desc())
    .limit(_RATING_POINTS)
)
_OTHERS = seats.alias("others")
_TOGETHER = with_seats(
    _THEIRS.join(_OTHERS, _OTHERS.c.game == seats.c.game)
    .where(_OTHERS.c.player == bindparam("other"))
    .order_by(seats.c.ended_ms.desc())
    .limit(_RECENT_GAMES)
)
_RECENT = (
    select(seats.c.game)
    .where(seats.c.player == bindparam("player"))
    .order_by(seats.c.ended_ms.desc())
    .limit(_RECENT_GAMES)
)
_OPPONENTS = (
    select(_OTHERS.c.player)
    .where(_OTHERS.c.game.in_(_RECENT), _OTHERS.c.player != bindparam("player"))
    .order_by(_OTHERS.c.ended_ms.desc())
)


class Page(NamedTuple):
    games: list[FinishedGame]  # newest first
    next: Cursor | None


class RatingPoint(NamedTuple):
    ended_ms: int
    game: str
    before: float
    after: float


class Results(NamedTuple):
    won: int
    lost: int
    no_winner: int
    ratings: dict[Speed, list[RatingPoint]]  # oldest first


class Histories:
    def __init__(self, database: Database, finished: FinishedGames) -> None:
        self._database, self._finished = database, finished

    async def page(
        self, player: str, before: Cursor, limit: int, *, is_own: bool, hosted: bool = False
    ) -> Page:
        """With `hosted`, the games that they hosted and had no seat in."""
        bounds = {**before._asdict(), "oldest_ms": self._finished.oldest_ms, "most": limit + 1}
        query = _HOSTED if hosted else _HISTORY
        rows = await self._database.rows(query, player=player, is_own=is_own, **bounds)
        found = sorted(games_in(rows), key=lambda one: Cursor.at(one.game), reverse=True)
        return Page(found[:limit], Cursor.at(found[limit - 1].game) if found[limit:] else None)

    async def own_pages(self, player: str) -> AsyncIterator[list[FinishedGame]]:
        """The games that they played, and then those that they only hosted."""
        for hosted in (False, True):
            cursor: Cursor | None = LATEST
            while cursor:
                page, cursor = await self.page(player, cursor, _PAGE, is_own=True, hosted=hosted)
                yield page

    async def statistics(self, player: Player, *, is_own: bool) -> dict[str, Results]:
        """By variant."""
        counts = await self._database.rows(_TALLIES, player=player.id, is_own=is_own)
        results = {variant: Results(won, lost, tied, {}) for variant, won, lost, tied in counts}
        for speed, variants in player.ratings.items():
            for variant in variants:
                which = {"variant": variant, "speed": speed, "oldest_ms": self._finished.oldest_ms}
                rows = await self._database.rows(_RATED, player=player.id, **which)
                graphs = results.setdefault(variant, Results(0, 0, 0, {})).ratings
                graphs[speed] = sorted(RatingPoint(*row) for row in rows)
        return dict(sorted(results.items()))

    async def against(self, player: str, other: str) -> list[FinishedGame]:
        """The last games that both have played in."""
        bounds = {"player": player, "other": other, "oldest_ms": self._finished.oldest_ms}
        return list(games_in(await self._database.rows(_TOGETHER, **bounds)))

    async def opponents(self, player: str, most: int) -> list[str]:
        """Whom the player has played lately, the latest first."""
        rows = await self._database.rows(_OPPONENTS, player=player)
        return list(dict.fromkeys(row.player for row in rows))[:most]
