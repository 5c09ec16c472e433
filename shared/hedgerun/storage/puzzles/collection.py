"""The puzzles that are open to all, and how far each source of them has been mined."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from sqlalchemy import Executable, bindparam, exists, select, text, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.core.puzzles import Puzzle, Theme
from hedgerun.core.ratings import Rating
from hedgerun.core.variants import RATED_VARIANTS
from hedgerun.protocol.learning import MoveList
from hedgerun.storage.database import engines
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.games import games_in, with_seats
from hedgerun.storage.database.tables import (
    archive,
    games,
    has_theme,
    puzzle_attempts,
    puzzle_sources,
    puzzles,
)
from hedgerun.storage.puzzles.lines import read_puzzle, write_puzzle
from hedgerun.storage.puzzles.shipped import shipped_lines, summary

ARCHIVE = "archive"  # as a source, whose `done` is the number of the last game that was mined
_FIRST_DEVIATION = 200  # less than a new player's, because a first rating is an estimate
_AT_ONCE = 200  # rows: some milliseconds of work, after which moves and results get a turn
_SPAN = 500  # games, so that no query is long however few of them are public

_RATED = select(puzzles.c.line, puzzles.c.rating)
_BY_ID = _RATED.where(puzzles.c.id == bindparam("id"))
_NEW = _RATED.where(
    puzzles.c.variant == bindparam("variant"),
    ~exists().where(
        puzzle_attempts.c.player == bindparam("player"), puzzle_attempts.c.puzzle == puzzles.c.id
    ),
)
_NEXT_PUBLIC_GAME = with_seats(
    select(games.c.number)
    .where(games.c.number.between(bindparam("first"), bindparam("last")))
    .where(games.c.public, games.c.variant.in_(RATED_VARIANTS))
    .order_by(games.c.number)
    .limit(1)
)


@cache
def _nearest(theme: Theme | None) -> Executable:
    """The first each way along an index, so the time does not grow with the table."""
    new = _NEW.where(text(has_theme(theme))) if theme else _NEW
    rating = puzzles.c.rating
    above = new.where(rating >= bindparam("rating")).order_by(rating)
    below = new.where(rating < bindparam("rating")).order_by(rating.desc())
    return union_all(*(select(side.limit(1).subquery()) for side in (above, below)))


class Rated(NamedTuple):
    puzzle: Puzzle
    rating: float


class Unmined(NamedTuple):
    game: MoveList | None  # None if no public game of two seats is in this span
    done: int  # once it is mined
    last: int  # of the whole archive


class Collection:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._has_shipped, self._adding_shipped = False, asyncio.Lock()

    async def read(self, puzzle_id: str) -> Rated | None:
        if not (puzzle_id.isascii() and puzzle_id.isalnum()):
            return None
        await self._add_shipped()
        rows = await self._database.rows(_BY_ID, id=puzzle_id)
        return Rated(read_puzzle(rows[0].line), rows[0].rating) if rows else None

    async def daily(self, day: int) -> Rated:
        """One of the shipped set, so that it does not change as a server finds more."""
        await self._add_shipped()
        ids = summary().daily
        (row,) = await self._database.rows(_BY_ID, id=ids[day % len(ids)])
        return Rated(read_puzzle(row.line), row.rating)

    async def nearest(
        self, rating: float, variant: str, theme: Theme | None, player: str
    ) -> Rated | None:
        """Of those that the player has not attempted."""
        await self._add_shipped()
        rows = await self._database.rows(
            _nearest(theme), rating=rating, variant=variant, player=player
        )
        row = min(rows, key=lambda row: abs(row.rating - rating), default=None)
        return Rated(read_puzzle(row.line), row.rating) if row else None

    async def mined_lines(self) -> AsyncIterator[tuple[str, bytes]]:
        """Each with its id, and in the order of those."""
        mined = select(puzzles.c.id, puzzles.c.line).where(~puzzles.c.shipped)
        query = mined.where(puzzles.c.id > bindparam("id")).order_by(puzzles.c.id).limit(_SPAN)
        last = ""
        while rows := await self._database.rows(query, id=last):
            for last, line in rows:
                yield last, line

    async def done(self, source: str) -> int:
        query = select(puzzle_sources.c.done).where(puzzle_sources.c.name == source)
        return rows[0].done if (rows := await self._database.rows(query)) else 0

    async def unmined(self) -> Unmined | None:
        """The archive's next public game. Games are numbered in the order of their commits."""
        done = await self.done(ARCHIVE)
        ((last,),) = await self._database.rows(select(archive.c.last_game))
        if done >= last:
            return None
        end = min(done + _SPAN, last)
        rows = await self._database.rows(_NEXT_PUBLIC_GAME, first=done + 1, last=end)
        if (finished := next(games_in(rows), None)) is None:
            return Unmined(None, end, last)
        setup = finished.game.setup
        game = MoveList(setup.variant.id, setup.starter, tuple(finished.moves()))
        return Unmined(game, rows[0].number, last)

    async def keep(self, found: Sequence[Puzzle], source: str, done: int) -> int:
        """Both together, so a miner can stop at any time. Returns how many of them are new."""

        async def keep(connection: AsyncConnection) -> int:
            await _mark(connection, source, done)
            if not found:
                return 0
            rows = [_row(puzzle, write_puzzle(puzzle), shipped=False) for puzzle in found]
            adding = engines.insert(connection, puzzles).values(rows).on_conflict_do_nothing()
            return len((await connection.execute(adding.returning(puzzles.c.id))).all())

        return await self._database.write(keep)

    async def _add_shipped(self) -> None:
        """At the first request for a puzzle, and not at the server's start."""
        if self._has_shipped:
            return
        async with self._adding_shipped:
            source = f"shipped {(await asyncio.to_thread(summary)).mark}"
            lines = [] if await self.done(source) else await asyncio.to_thread(shipped_lines)
            for first in range(0, len(lines), _AT_ONCE):
                await self._database.write(partial(_add, lines[first : first + _AT_ONCE]))
            if lines:
                await self.keep([], source, 1)
            self._has_shipped = True


async def _add(shipped: list[bytes], connection: AsyncConnection) -> None:
    rows = [_row(read_puzzle(line), line, shipped=True) for line in shipped]
    await engines.insert_rows(connection, puzzles, rows, _described_anew)


def _described_anew(adding: engines.Insert) -> engines.Insert:
    """A later set may give a puzzle other themes. It keeps the rating that attempts gave it."""
    anew = {name: adding.excluded[name] for name in ("themes", "line")}
    return adding.on_conflict_do_update(index_elements=["id"], set_=anew)


async def _mark(connection: AsyncConnection, source: str, done: int) -> None:
    marking = engines.insert(connection, puzzle_sources).values(name=source, done=done)
    further = puzzle_sources.c.done < done  # another miner may be ahead
    await connection.execute(
        marking.on_conflict_do_update(index_elements=["name"], set_={"done": done}, where=further)
    )


def _row(puzzle: Puzzle, line: bytes, *, shipped: bool) -> dict[str, object]:
    return {
        "id": puzzle.id,
        "variant": puzzle.variant,
        "themes": f" {' '.join(puzzle.themes)} ",
        "rating": float(puzzle.first_rating),
        "deviation": float(_FIRST_DEVIATION),
        "volatility": Rating().volatility,
        "shipped": shipped,
        "line": line,
    }
