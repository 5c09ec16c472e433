"""All finished games in one order, which only grows at its end, so that a cursor meets each once.

With an archive it is the order of the archive's numbers. With none, Redis keeps one.
"""

import asyncio
import re
from typing import TYPE_CHECKING, NamedTuple

import structlog

from hedgerun.protocol.errors import ApiError
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.scripts import Script
from hedgerun.runtime.redis.store import Store
from hedgerun.storage.formats.finished import FinishedGame
from hedgerun.storage.live import keys
from hedgerun.storage.live.games.reader import read_finished

if TYPE_CHECKING:
    from hedgerun.storage.database.games import ArchivedGames

_START = "start"
_IN_THE_ARCHIVE = re.compile(r"a(?P<number>[0-9]{1,18})\.(?P<game>[0-9a-f-]+)")
_IN_REDIS = re.compile(r"r(?P<place>[0-9]{1,16})")
# Some milliseconds of work. A longer page is read in pieces, so that moves go in between.
_READ_AT_ONCE = 50
_ORDER = Script("hedgerun.storage.live.lua", "order_result.lua")

log = structlog.get_logger()


class Page(NamedTuple):
    games: list[FinishedGame]
    next: str


async def add_to_the_order(store: Store, game_id: str, kept_ms: int) -> None:
    """For a server with no archive. Adding twice is adding once."""
    await store.run(_ORDER, [keys.RESULT_ORDER], [game_id, kept_ms], durable=True)


class Results:
    def __init__(self, store: Store, archived: "ArchivedGames | None") -> None:
        self._store, self._archived = store, archived

    async def page(self, after: str, limit: int) -> Page:
        """Shorter than `limit` only if there are no more just now."""
        games: list[FinishedGame] = []
        cursor = after or _START
        await self._check(cursor)
        while (most := min(limit - len(games), _READ_AT_ONCE)) > 0:
            piece = await self._piece(cursor, most)
            if piece.next == cursor:
                break
            games, cursor = games + piece.games, piece.next
        return Page(games, cursor)

    async def _check(self, cursor: str) -> None:
        in_the_archive, in_redis = _IN_THE_ARCHIVE.fullmatch(cursor), _IN_REDIS.fullmatch(cursor)
        if cursor == _START or (in_redis and not self._archived):
            return
        if not (in_the_archive or in_redis):
            raise ApiError("bad_request", "after: That is not the `next` of a page of results.")
        if in_the_archive and self._archived:
            number, game_id = in_the_archive.groups()
            if await self._archived.has_had(int(number), game_id):
                return
        detail = (
            "after: That cursor is from before the archive was added, replaced or restored. "
            "Start again with no cursor, and skip the games that you have."
        )
        raise ApiError("bad_request", detail, cause="cursor_lost")

    async def _piece(self, cursor: str, most: int) -> Page:
        position = 0 if cursor == _START else int(cursor[1:].partition(".")[0])
        if self._archived:
            numbered = await self._archived.numbered(position, most)
            for number, finished in numbered.items():
                cursor = f"a{number}.{finished.game.setup.id}"
            return Page(list(numbered.values()), cursor)
        found = await self._store.call(
            "ZRANGEBYSCORE",
            keys.RESULT_ORDER,
            f"({position}",
            "+inf",
            "WITHSCORES",
            "LIMIT",
            0,
            most,
        )
        games = await asyncio.gather(*(self._read(game_id.decode()) for game_id in found[::2]))
        return Page([one for one in games if one], f"r{float(found[-1]):.0f}" if found else cursor)

    async def _read(self, game_id: str) -> FinishedGame | None:
        """None for a game that has expired or cannot be read."""
        try:
            return await read_finished(self._store, game_id)
        except UnreadableError as fault:
            log.error("a game cannot be read", game=game_id, cause=str(fault))
            return None
