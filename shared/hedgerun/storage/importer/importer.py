"""The import. It can be killed anywhere and repeated, and several processes may run it at once.

Nothing is removed from Redis until SQL has it.
"""

import asyncio
from functools import partial

import structlog

from hedgerun.protocol.errors import WritesRefusedError
from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.database.database import BULK_SECONDS, DatabaseError, Work
from hedgerun.storage.database.devices import LINK_MS
from hedgerun.storage.database.ratings import RatingKey
from hedgerun.storage.importer import formats, rows
from hedgerun.storage.importer.formats import Announcement, Guest, Rating
from hedgerun.storage.importer.games import import_games
from hedgerun.storage.importer.old_redis import OldRedis, batches
from hedgerun.storage.live import keys
from hedgerun.storage.storage import Storage

_LOOK_SECONDS = 4  # for a copy from before the upgrade that is put back under a running server

log = structlog.get_logger()


class Importer:
    """A service that starts before the others, so that they never meet what it moves."""

    def __init__(self, storage: Storage) -> None:
        self._storage, self._store = storage, storage.store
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
        old = await OldRedis.scan(self._store)
        if old.matching(formats.OBSOLETE):
            await self._import(old)
        else:
            await self._write(rows.finish)
        await self._store.call("SET", formats.DONE, 1)

    async def _import(self, old: OldRedis) -> None:
        players = [name["player"] for name in old.matching(formats.GUEST)]
        log.info("moving players and games from Redis into SQL", players=len(players))
        await self._check_it_is_no_other_server(players)
        # In this order: a game is recorded under its players' names, and on their ratings.
        erased = await self._import_players(old, players)
        await self._import_ratings(old, erased)
        if announcement := await old.read(Announcement, formats.ANNOUNCEMENT):
            await self._write(partial(rows.take_announcement, announcement=announcement))
            await self._storage.announcements.read()
        games = await import_games(self._storage, old)
        # Now that their games are on today's lists, where a revocation looks for them.
        for some in batches(list({name["player"] for name in old.matching(keys.OF_A_PLAYER)})):
            await self._write(partial(rows.repeat_revocations, ids=some))
        await self._write(partial(rows.finish, until_ms=await old.last_beat_ms() if players else 0))
        await old.remove_what_is_obsolete()
        log.info("SQL has all that Redis held", players=len(players), games=games)

    async def _check_it_is_no_other_server(self, players: list[str]) -> None:
        """A later import skips unknown players as erased. Another server's would all be lost."""
        read = self._storage.database.read
        if players and await read(rows.imported_until_ms) > 0:
            for some in batches(players):
                if await read(partial(rows.met_among, ids=some)):
                    return
            raise StartupError(
                "This database has imported the players of another Redis. Give this Redis a "
                f"database of its own, after `DEL {keys.DATABASE}` in it."
            )

    async def _import_players(self, old: OldRedis, players: list[str]) -> set[str]:
        """Returns those whose erasure was under way."""
        erased: set[str] = set()
        for some in batches(players):
            found = await asyncio.gather(*(old.read(Guest, formats.guest(one)) for one in some))
            guests = {player: guest for player, guest in zip(some, found, strict=True) if guest}
            erased |= {player for player, guest in guests.items() if guest.is_erased}
            links = [code_hash for guest in guests.values() for code_hash in guest.link_hashes]
            ends = dict(zip(links, await asyncio.gather(*map(self._end_of, links)), strict=True))
            await self._write(partial(rows.take_guests, guests=guests, link_ends_ms=ends))
        return erased

    async def _end_of(self, link_hash: bytes) -> int:
        left_ms: int = await self._store.call("PTTL", formats.link(link_hash))
        return wall_ms() + (LINK_MS if left_ms == -1 else left_ms)  # -2 if it has expired

    async def _import_ratings(self, old: OldRedis, erased: set[str]) -> None:
        for names in batches(old.matching(formats.RATING)):
            found = await asyncio.gather(*(old.read(Rating, name[0]) for name in names))
            ratings = {
                RatingKey(name["player"], name["variant"]): rating
                for name, rating in zip(names, found, strict=True)
                if rating
            }
            await self._write(partial(rows.take_ratings, found=ratings, being_erased=erased))

    async def _write(self, work: Work[object]) -> None:
        await self._storage.database.write(work, BULK_SECONDS)
