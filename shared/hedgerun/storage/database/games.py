"""Finished games: one by its id, and all of them in the order that they were recorded."""

import re
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, case, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.core.game import Entrant
from hedgerun.core.ratings import RatingChange
from hedgerun.protocol.errors import ApiError
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.database.database import BULK_SECONDS, Database, Row
from hedgerun.storage.database.tables import archive, games, seats
from hedgerun.storage.formats.finished import FinishedGame
from hedgerun.storage.formats.games import unpack_setup, unpack_state
from hedgerun.storage.ids import partition_of

_PAGE = 500
_READ_AT_ONCE = 50  # some milliseconds of work, after which moves get a turn
_START = "start"
_CURSOR = re.compile(r"[a-z](?P<number>[0-9]{1,18})(\.(?P<game>[0-9a-f-]+))?")


def with_seats(numbers: Select[*tuple[Any, ...]]) -> Select[*tuple[Any, ...]]:
    """A row for each seat of some games, each game's together. The first has its bytes."""
    chosen = numbers.subquery()
    return (
        select(
            games.c.number,
            *(case((seats.c.seat == 0, games.c[name])) for name in ("setup", "state", "log")),
            *(seats.c[name] for name in ("name", "player", "rating_before", "rating_after")),
            games.c.host,
        )
        .join_from(chosen, games, games.c.number == chosen.c.number)
        .join(seats, seats.c.game == games.c.number)
        .order_by(games.c.number, seats.c.seat)
    )


_KEPT = games.c.ended_ms >= bindparam("oldest_ms")
_GAME = with_seats(select(games.c.number).where(games.c.id == bindparam("id"), _KEPT))
_FOLLOWING = with_seats(
    select(games.c.number)
    .where(games.c.number > bindparam("after"), _KEPT)
    .order_by(games.c.number)
    .limit(bindparam("most"))
)


class Page(NamedTuple):
    games: list[FinishedGame]
    next: str


class FinishedGames:
    def __init__(self, database: Database, kept_ms: int | None) -> None:
        self._database, self._kept_ms = database, kept_ms

    @property
    def oldest_ms(self) -> int:
        """A game that ended earlier is not shown, even before it has been removed."""
        return wall_ms() - self._kept_ms if self._kept_ms else 0

    async def read(self, game_id: str) -> FinishedGame | None:
        if partition_of(game_id) is None:
            return None
        rows = await self._database.rows(_GAME, id=game_id, oldest_ms=self.oldest_ms)
        return next(games_in(rows), None)

    async def read_many(self, ids: Collection[str]) -> list[FinishedGame]:
        chosen = with_seats(select(games.c.number).where(games.c.id.in_(ids), _KEPT))
        return list(games_in(await self._database.rows(chosen, oldest_ms=self.oldest_ms)))

    async def among(self, ids: Collection[str]) -> list[str]:
        query = select(games.c.id).where(games.c.id.in_(ids))
        return [row.id for row in await self._database.rows(query)] if ids else []

    async def all(
        self, *, variant: str | None = None, from_ms: int = 0, before_ms: int | None = None
    ) -> AsyncIterator[FinishedGame]:
        """Every game that ended in a span of time."""
        wanted = [games.c.ended_ms >= max(from_ms, self.oldest_ms)]
        if before_ms is not None:
            wanted.append(games.c.ended_ms < before_ms)
        if variant:
            wanted.append(games.c.variant == variant)
        ((last,),) = await self._database.rows(select(archive.c.last_game))
        # By spans of numbers, so that no query is long however few games it finds.
        span = games.c.number.between(bindparam("first"), bindparam("last"))
        query = with_seats(select(games.c.number).where(span, *wanted))
        for first in range(1, last + 1, _PAGE):
            rows = await self._database.rows(query, first=first, last=first + _PAGE - 1)
            for game in games_in(rows):
                yield game

    async def following(self, cursor: str, limit: int) -> Page:
        """The games after a cursor. Fewer than `limit` only if there are no more just now.

        A writer takes its numbers under a lock that it holds until it commits. So once a reader has
        seen one number, no lower one can still appear, and a cursor meets each game once.
        """
        found: list[FinishedGame] = []
        number = await self._number_in(cursor := cursor or _START)
        while most := min(limit - len(found), _READ_AT_ONCE):
            bounds = {"after": number, "most": most, "oldest_ms": self.oldest_ms}
            if not (rows := await self._database.rows(_FOLLOWING, **bounds)):
                break
            found += games_in(rows)
            number = rows[-1].number
            cursor = f"a{number}.{found[-1].game.setup.id}"
        return Page(found, cursor)

    async def remove_old(self) -> None:
        async def remove_some(connection: AsyncConnection) -> bool:
            old = select(games.c.number).where(games.c.ended_ms < self.oldest_ms).limit(_PAGE)
            numbers = (await connection.scalars(old)).all()
            await connection.execute(delete(seats).where(seats.c.game.in_(numbers)))
            await connection.execute(delete(games).where(games.c.number.in_(numbers)))
            return len(numbers) == _PAGE

        while self._kept_ms and await self._database.write(remove_some, BULK_SECONDS):
            pass

    async def _number_in(self, cursor: str) -> int:
        if cursor == _START:
            return 0
        if not (parts := _CURSOR.fullmatch(cursor)):
            raise ApiError("bad_request", "after: That is not the `next` of a page of results.")
        its_id = select(games.c.id).where(games.c.number == (number := int(parts["number"])))
        query = select(archive.c.last_game, its_id.scalar_subquery())
        ((last, found),) = await self._database.rows(query)
        if number <= last and found in (parts["game"], None):
            return number
        detail = (
            "after: That cursor is from before the archive was added, replaced or restored. "
            "Start again with no cursor, and skip the games that you have."
        )
        raise ApiError("bad_request", detail, cause="cursor_lost")


def games_in(rows: Sequence[Row]) -> Iterator[FinishedGame]:
    """From the rows of a `with_seats` query."""
    for _, of_one_game in groupby(rows, itemgetter(0)):
        _, setups, states, logs, names, players, before, after, hosts = zip(
            *of_one_game, strict=True
        )
        setup = unpack_setup(setups[0])
        entrants = tuple(
            Entrant(name, player, nameless.bot, nameless.program)
            for name, player, nameless in zip(names, players, setup.entrants, strict=True)
        )
        changes = () if after[0] is None else tuple(map(RatingChange, before, after))
        yield FinishedGame(
            unpack_state(replace(setup, entrants=entrants, host=hosts[0]), states[0]),
            changes,
            logs[0],
        )
