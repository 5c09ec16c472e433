"""Each player's first attempt at each puzzle. The latest row holds their rating and streak."""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.core.ratings import Rating, updated
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.player_changes import PlayerChanges
from hedgerun.storage.database.tables import puzzle_attempts, puzzles
from hedgerun.storage.formats.players import Player


class Attempt(NamedTuple):
    """With where it left its player. The defaults stand for a player who has made none."""

    number: int = 0
    puzzle: str = ""
    solved: bool = False
    ended_ms: int = 0
    rating: float = Rating().rating
    deviation: float = Rating().deviation
    volatility: float = Rating().volatility
    streak: int = 0
    best_streak: int = 0

    def rating_at(self, now_ms: int) -> Rating:
        rating = Rating(self.rating, self.deviation, self.volatility, self.number, self.ended_ms)
        return replace(rating, deviation=rating.deviation_at(now_ms))


class Counted(NamedTuple):
    latest: Attempt
    rating_before: float | None  # None if this attempt was not the first at its puzzle


_THEIRS = select(*(puzzle_attempts.c[name] for name in Attempt._fields)).where(
    puzzle_attempts.c.player == bindparam("player")
)
_LATEST = _THEIRS.order_by(puzzle_attempts.c.number.desc()).limit(bindparam("most"))
_AT_A_PUZZLE = _THEIRS.where(puzzle_attempts.c.puzzle == bindparam("puzzle"))
_PAGE = _THEIRS.where(puzzle_attempts.c.number.between(bindparam("first"), bindparam("last")))
_PUZZLE = select(puzzles.c.rating, puzzles.c.deviation, puzzles.c.volatility).with_for_update()
_AT_ONCE = 500


class Attempts:
    def __init__(self, database: Database, changes: PlayerChanges) -> None:
        self._database, self._changes = database, changes

    async def at(self, player: str, puzzle: str) -> Attempt | None:
        rows = await self._database.rows(_AT_A_PUZZLE, player=player, puzzle=puzzle)
        return Attempt(*rows[0]) if rows else None

    async def latest(self, player: str) -> Attempt:
        return next(iter(await self.recent(player, 1)), Attempt())

    async def recent(self, player: str, most: int) -> list[Attempt]:
        """The oldest first."""
        rows = await self._database.rows(_LATEST, player=player, most=most)
        return [Attempt(*row) for row in reversed(rows)]

    async def all(self, player: str) -> list[Attempt]:
        found = []
        for first in range(1, (await self.latest(player)).number + 1, _AT_ONCE):
            span = {"first": first, "last": first + _AT_ONCE - 1}
            found += [
                Attempt(*row) for row in await self._database.rows(_PAGE, player=player, **span)
            ]
        return sorted(found)

    async def count(self, asker: Player, puzzle: str, *, solved: bool) -> Counted:
        """Rate the player and the puzzle against each other, unless they have met before."""
        counted = Counted(Attempt(), None)

        async def count(connection: AsyncConnection, player: Player) -> None:
            nonlocal counted
            asked = {"player": player.id, "puzzle": puzzle, "most": 1}
            latest = Attempt(*(await connection.execute(_LATEST, asked)).first() or ())
            if (await connection.execute(_AT_A_PUZZLE, asked)).first():
                counted = Counted(latest, None)
            else:
                counted = Counted(
                    await _rate(connection, player, latest, puzzle, solved), latest.rating
                )

        await self._changes.make_as(asker, count)
        return counted


async def _rate(
    connection: AsyncConnection, player: Player, latest: Attempt, puzzle: str, solved: bool
) -> Attempt:
    this_one, now_ms = puzzles.c.id == puzzle, wall_ms()
    theirs = latest.rating_at(now_ms)
    its = Rating(*(await connection.execute(_PUZZLE.where(this_one))).one())
    theirs, its = updated(theirs, [(its, solved)]), updated(its, [(theirs, not solved)])
    streak = latest.streak + 1 if solved else 0
    attempt = Attempt(
        number=latest.number + 1,
        puzzle=puzzle,
        solved=solved,
        ended_ms=now_ms,
        rating=theirs.rating,
        deviation=theirs.deviation,
        volatility=theirs.volatility,
        streak=streak,
        best_streak=max(streak, latest.best_streak),
    )
    await connection.execute(insert(puzzle_attempts), {"player": player.id, **attempt._asdict()})
    if not player.program:  # a program's attempt does not show how hard it is for people
        changed = {"rating": its.rating, "deviation": its.deviation, "volatility": its.volatility}
        await connection.execute(update(puzzles).where(this_one).values(changed))
    return attempt
