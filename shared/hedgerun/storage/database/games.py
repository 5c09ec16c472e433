"""Finished games in SQL."""

import time
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from typing import Any

from sqlalchemy import Select, bindparam, case, delete, insert, null, or_, select, union_all, update
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.core.game import Entrant
from hedgerun.storage.database import engines
from hedgerun.storage.database.database import Database, Row
from hedgerun.storage.database.tables import archive, games, seats, tallies
from hedgerun.storage.formats.finished import Cursor, FinishedGame, RatingPoint, Tally, tallies_of
from hedgerun.storage.formats.games import pack_setup, pack_state, unpack_setup, unpack_state
from hedgerun.storage.formats.ratings import RatingChange

_PAGE = 500


def _with_seats(numbers: Select[*tuple[Any, ...]]) -> Select[*tuple[Any, ...]]:
    """A row for each seat of some games, each game's together. The first has its bytes."""
    chosen = numbers.subquery()
    return (
        select(
            games.c.number,
            *(case((seats.c.seat == 0, games.c[name])) for name in ("setup", "state", "log")),
            *(seats.c[name] for name in ("name", "player", "rating_before", "rating_after")),
        )
        .join_from(chosen, games, games.c.number == chosen.c.number)
        .join(seats, seats.c.game == games.c.number)
        .order_by(games.c.number, seats.c.seat)
    )


_KEPT = games.c.ended_ms >= bindparam("oldest_ms")
_GAME = _with_seats(select(games.c.number).where(games.c.id == bindparam("id"), _KEPT))
_OF_A_PLAYER = (
    select(games.c.number)
    .join_from(seats, games, games.c.number == seats.c.game)
    .where(seats.c.player == bindparam("player"), seats.c.ended_ms >= bindparam("oldest_ms"))
    .where(or_(seats.c.seat == 0, games.c.mode != "device"))  # there, one player has every seat
)
_HISTORY = _with_seats(
    _OF_A_PLAYER.where(seats.c.ended_ms <= bindparam("ended_ms"))
    .where(or_(seats.c.ended_ms < bindparam("ended_ms"), games.c.id < bindparam("game")))
    .order_by(seats.c.ended_ms.desc(), games.c.id.desc())
    .limit(bindparam("most"))
)


class ArchivedGames:
    def __init__(self, database: Database, kept_ms: int | None) -> None:
        self._database, self._kept_ms = database, kept_ms

    async def read(self, game_id: str) -> FinishedGame | None:
        rows = await self._database.rows(_GAME, id=game_id, oldest_ms=self._oldest_ms())
        return next(_games(rows), None)

    async def history(self, player: str, before: Cursor, most: int) -> Iterator[FinishedGame]:
        """A player's last games before a cursor, in no order."""
        bounds = {**before._asdict(), "oldest_ms": self._oldest_ms(), "most": most}
        return _games(await self._database.rows(_HISTORY, player=player, **bounds))

    async def tallies(self, player: str, among: list[str]) -> tuple[dict[str, Tally], set[str]]:
        """A player's tallies by variant, and those of some games that they already count."""
        counts = (tallies.c[name] for name in Tally._fields)
        counted = select(tallies.c.variant, null().label("game"), *counts)
        known = select(games.c.variant, games.c.id, null(), null(), null())
        rows = await self._database.rows(  # one statement, so that both are of one moment
            union_all(counted.where(tallies.c.player == player), known.where(games.c.id.in_(among)))
        )
        by_variant = {variant: Tally(*tally) for variant, game, *tally in rows if not game}
        return by_variant, {row.game for row in rows if row.game}

    async def rating_points(self, player: str, variant: str, most: int) -> list[RatingPoint]:
        """The player's last rated games, in no order."""
        query = (
            _OF_A_PLAYER.with_only_columns(
                seats.c.ended_ms, games.c.id, seats.c.rating_before, seats.c.rating_after
            )
            .where(seats.c.rating_after.is_not(None), games.c.variant == variant)
            .order_by(seats.c.ended_ms.desc())
            .limit(most)
        )
        rows = await self._database.rows(query, player=player, oldest_ms=self._oldest_ms())
        return [RatingPoint(*row) for row in rows]

    async def all(
        self, *, variant: str | None = None, from_ms: int = 0, before_ms: int | None = None
    ) -> AsyncIterator[FinishedGame]:
        """Every game that ended in a span of time, in the order that they were archived."""
        wanted = [games.c.ended_ms >= max(from_ms, self._oldest_ms())]
        if before_ms is not None:
            wanted.append(games.c.ended_ms < before_ms)
        if variant:
            wanted.append(games.c.variant == variant)
        ((last,),) = await self._database.rows(select(archive.c.last_game))
        # By spans of numbers, so that no query is long however few games it finds.
        span = games.c.number.between(bindparam("first"), bindparam("last"))
        query = _with_seats(select(games.c.number).where(span, *wanted))
        for first in range(1, last + 1, _PAGE):
            for game in _games(
                await self._database.rows(query, first=first, last=first + _PAGE - 1)
            ):
                yield game

    async def numbered(self, after: int, most: int) -> dict[int, FinishedGame]:
        """The games that follow a number, in order.

        A writer takes its numbers under a lock that it holds until it commits. So once a reader has
        seen one number, no lower one can still appear.
        """
        following = select(games.c.number).where(games.c.number > after, _KEPT)
        query = _with_seats(following.order_by(games.c.number).limit(most))
        rows = await self._database.rows(query, oldest_ms=self._oldest_ms())
        return dict(zip(dict.fromkeys(row.number for row in rows), _games(rows), strict=True))

    async def has_had(self, number: int, game_id: str) -> bool:
        """False if the number is another game's or is yet to be given, as after a restore."""
        its_id = select(games.c.id).where(games.c.number == number).scalar_subquery()
        ((last, found),) = await self._database.rows(select(archive.c.last_game, its_id))
        return bool(number <= last and found in (game_id, None))

    async def remove_old(self) -> None:
        async def remove_some(connection: AsyncConnection) -> bool:
            old = select(games.c.number).where(games.c.ended_ms < self._oldest_ms()).limit(_PAGE)
            numbers = (await connection.scalars(old)).all()
            await connection.execute(delete(seats).where(seats.c.game.in_(numbers)))
            await connection.execute(delete(games).where(games.c.number.in_(numbers)))
            return len(numbers) == _PAGE

        while await self._database.write(remove_some):
            pass

    def _oldest_ms(self) -> int:
        return round(time.time() * 1000) - self._kept_ms if self._kept_ms else 0


async def save_games(connection: AsyncConnection, finished: Sequence[FinishedGame]) -> None:
    """Save those that SQL does not have yet, and count them in their players' tallies."""
    new = {one.game.setup.id: one for one in finished}
    for game_id in await known_among(connection, new):
        del new[game_id]
    if not new:
        return
    last = (await connection.execute(select(archive.c.last_game))).scalar_one()
    numbered = list(enumerate(new.values(), last + 1))
    await connection.execute(update(archive).values(last_game=last + len(new)))
    await connection.execute(insert(games), [_game_row(*one) for one in numbered])
    await connection.execute(insert(seats), [row for one in numbered for row in _seat_rows(*one)])
    if counted := tallies_of(one.game for one in new.values()):
        adding = engines.insert(connection, tallies)
        counting = adding.on_conflict_do_update(
            index_elements=list(tallies.primary_key),
            set_={name: tallies.c[name] + adding.excluded[name] for name in Tally._fields},
        )
        rows = [key._asdict() | tally._asdict() for key, tally in counted.items()]
        await connection.execute(counting, rows)


async def games_of(connection: AsyncConnection, player: str, after: int = 0) -> dict[int, str]:
    """The ids of a player's games by their numbers, past some number."""
    query = _OF_A_PLAYER.add_columns(games.c.id).where(seats.c.game > after)
    rows = await connection.execute(query, {"player": player, "oldest_ms": 0})
    return {row.number: row.id for row in rows}


async def known_among(connection: AsyncConnection, ids: Iterable[str]) -> Sequence[str]:
    return (await connection.scalars(select(games.c.id).where(games.c.id.in_(ids)))).all()


def _game_row(number: int, finished: FinishedGame) -> dict[str, object]:
    game, setup = finished.game, finished.game.setup
    nameless = tuple(replace(entrant, name="", player=None) for entrant in setup.entrants)
    return {
        "number": number,
        "id": setup.id,
        "variant": setup.variant.id,
        "mode": setup.mode,
        "ended_ms": game.turn_started_ms,
        "setup": pack_setup(replace(setup, entrants=nameless)),
        "state": pack_state(game),
        "log": finished.log,
    }


def _seat_rows(number: int, finished: FinishedGame) -> Iterator[dict[str, object]]:
    for seat, entrant in enumerate(finished.game.setup.entrants):
        change = finished.rating_changes[seat] if finished.rating_changes else None
        yield {
            "game": number,
            "seat": seat,
            "name": entrant.name,
            "player": entrant.player,
            "ended_ms": finished.game.turn_started_ms,
            "rating_before": change and change.before,
            "rating_after": change and change.after,
        }


def _games(rows: Sequence[Row]) -> Iterator[FinishedGame]:
    for _, of_one_game in groupby(rows, itemgetter(0)):
        _, setups, states, logs, names, players, before, after = zip(*of_one_game, strict=True)
        setup = unpack_setup(setups[0])
        entrants = tuple(
            Entrant(name, player, nameless.bot, nameless.program)
            for name, player, nameless in zip(names, players, setup.entrants, strict=True)
        )
        changes = () if after[0] is None else tuple(map(RatingChange, before, after))
        yield FinishedGame(
            unpack_state(replace(setup, entrants=entrants), states[0]), changes, logs[0]
        )
