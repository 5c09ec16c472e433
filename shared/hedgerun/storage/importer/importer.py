"""The import. It can be killed anywhere and repeated, and several processes may run it at once.

Nothing is removed from Redis until SQL has everything.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

import structlog

from hedgerun.protocol.errors import WritesRefusedError
from hedgerun.runtime.errors import StartupError, UnreadableError
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.runtime.redis.store import StoreError
from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.runtime.streams.sending import send
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.database.database import BULK_SECONDS, DatabaseError, Work
from hedgerun.storage.database.devices import LINK_MS
from hedgerun.storage.database.ratings import RatingKey
from hedgerun.storage.database.results import save_results
from hedgerun.storage.formats.finished import Cursor, FinishedGame
from hedgerun.storage.formats.packed import Packed
from hedgerun.storage.formats.stream_entries import Replaced
from hedgerun.storage.importer import formats, rows
from hedgerun.storage.importer.formats import Announcement, Counted, Guest, Rating
from hedgerun.storage.live import keys
from hedgerun.storage.live.games.reader import read_finished, read_game
from hedgerun.storage.storage import Storage

T = TypeVar("T")
P = TypeVar("P", bound=Packed)

_AT_ONCE = 200
_LOOK_SECONDS = 4  # for a copy from before the upgrade that is put back under a running server

log = structlog.get_logger()


class Importer:
    """A service that starts before the others, so that they never meet what it moves."""

    def __init__(self, storage: Storage) -> None:
        self._storage, self._store = storage, storage.store
        self._damaged: set[str] = set()  # these keys stay, for the operator
        self._replaced: set[str] = set()  # games whose takebacks have a stream of their own now
        self._tasks = Tasks()

    def add_routes(self, api: Api) -> None:
        """It has none."""

    async def start(self) -> None:
        try:
            await self._import_unless_done()
        except DatabaseError as fault:
            cause = fault.report.removesuffix(".")
            raise StartupError(
                f"The first start on this Redis needs the database: {cause}."
            ) from None
        except WritesRefusedError:
            log.warning("Redis takes no writes, so the import goes on once it does")
        self._tasks.repeat(self._import_unless_done, _LOOK_SECONDS)

    async def stop(self) -> None:
        await self._tasks.cancel()

    async def _import_unless_done(self) -> None:
        if await self._store.get(formats.DONE):
            return
        names = sorted({name async for some in self._store.scan("hr:*", 1_000) for name in some})
        guests, ratings = _matching(formats.GUEST, names), _matching(formats.RATING, names)
        if guests:
            log.info("moving players and games from Redis into SQL", players=len(guests))
        # In this order: a game is recorded under its players' names, and on their ratings.
        for some in _batches(guests):
            await self._import_guests(some)
        for some in _batches(ratings):
            await self._import_ratings(some)
        games = await self._import_games([one["game"] for one in _matching(formats.GAME, names)])
        announcement = await self._read(Announcement, formats.ANNOUNCEMENT) or Announcement()
        await self._write(partial(rows.finish, announcement=announcement))
        await self._storage.announcements.read()
        await self._tidy_redis(names)
        await self._store.call("SET", formats.DONE, 1)
        if guests:
            log.info("SQL has all that Redis held", players=len(guests), games=games)

    async def _import_guests(self, names: Sequence[re.Match[str]]) -> None:
        found = await asyncio.gather(*(self._read(Guest, name[0]) for name in names))
        guests = {name["player"]: one for name, one in zip(names, found, strict=True) if one}
        links = [code_hash for guest in guests.values() for code_hash in guest.link_hashes]
        left = await asyncio.gather(*(self._store.call("PTTL", formats.link(one)) for one in links))
        expiries = {
            code_hash: wall_ms() + (LINK_MS if left_ms == -1 else left_ms)  # -2 if it has expired
            for code_hash, left_ms in zip(links, left, strict=True)
        }
        await self._write(partial(rows.take_guests, guests=guests, link_expiries=expiries))

    async def _import_ratings(self, names: Sequence[re.Match[str]]) -> None:
        found = await asyncio.gather(*(self._read(Rating, name[0]) for name in names))
        ratings = {
            RatingKey(name["player"], name["variant"]): rating
            for name, rating in zip(names, found, strict=True)
            if rating
        }
        await self._write(partial(rows.take_ratings, found=ratings))

    async def _import_games(self, ids: list[str]) -> int:
        """In the order that they ended. First those whose ratings have counted, then the rest."""
        ended = [one for some in _batches(ids) for one in await self._each(self._ending_of, some)]
        in_order = [cursor.game for cursor in sorted(ended)]
        for some in _batches(in_order):
            counted = await self._each(self._if_counted, some)
            await self._write(partial(save_results, finished=counted, changes_ratings=False))
        for some in _batches(in_order):
            await self._each(self._storage.recorder.record, some)
        return len(in_order)

    async def _ending_of(self, game_id: str) -> Cursor | None:
        if (stored := await read_game(self._store, game_id)) is None or not stored.game.result:
            return None
        if stored.game.is_replaced:
            self._replaced.add(game_id)
            return None
        return Cursor.at(stored.game)

    async def _if_counted(self, game_id: str) -> FinishedGame | None:
        """A finished game, unless it has yet to change its players' ratings."""
        finished = await read_finished(self._store, game_id)
        if finished is None or not finished.game.rated:
            return finished
        mark = await self._store.get(formats.counted(finished.game.setup.variant.id, game_id))
        if mark in (None, b"1"):
            return finished if mark else None
        return finished._replace(rating_changes=Counted.unpack(mark or b"").changes)

    async def _tidy_redis(self, names: list[str]) -> None:
        while self._replaced:
            game_id, telling = next(iter(self._replaced)), Transaction()
            send(telling, keys.PartitionKeys.of(game_id).takebacks, Replaced(game=game_id))
            await telling.commit(self._store)
            self._replaced.remove(game_id)
        for old in _matching(formats.QUICK_JOBS, names):
            await self._rename(old[0], f"{old['jobs']}:quick{old['shared'] or ''}")
        obsolete = [one[0] for one in _matching(formats.OBSOLETE, names)]
        if _matching(formats.GUEST, names):
            obsolete.insert(0, keys.NOTICES)  # its entries hold names, and matter for a minute
        for some in _batches([name for name in obsolete if name not in self._damaged]):
            await asyncio.gather(*(self._store.call("DEL", name) for name in some))

    async def _rename(self, old: str, new: str) -> None:
        try:
            await self._store.call("RENAME", old, new)
        except StoreError:
            if await self._store.call("EXISTS", old):  # else another process was quicker
                raise

    async def _each(
        self, work: Callable[[str], Awaitable[T | None]], ids: Sequence[str]
    ) -> list[T]:
        async def unless_damaged(game_id: str) -> T | None:
            try:
                return await work(game_id)
            except UnreadableError as fault:
                log.error("a game cannot be imported", game=game_id, cause=str(fault))
                return None

        return [one for one in await asyncio.gather(*map(unless_damaged, ids)) if one]

    async def _read(self, kind: type[P], key: str) -> P | None:
        try:
            return kind.unpack(value) if (value := await self._store.get(key)) else None
        except UnreadableError as fault:
            log.error("a stored value cannot be imported", key=key, cause=str(fault))
            self._damaged.add(key)
            return None

    async def _write(self, work: Work[object]) -> None:
        await self._storage.database.write(work, BULK_SECONDS)


def _matching(pattern: re.Pattern[str], names: list[str]) -> list[re.Match[str]]:
    return [match for match in map(pattern.fullmatch, names) if match]


def _batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[first : first + _AT_ONCE] for first in range(0, len(items), _AT_ONCE))
