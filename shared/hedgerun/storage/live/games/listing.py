"""Lists of live games: the public ones for spectators, and all of them for the operator."""

import asyncio
import heapq
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from typing import NamedTuple

from hedgerun.core.game import Game, Setup
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.scripts import Script
from hedgerun.runtime.redis.store import Store, StoreError
from hedgerun.storage.live import keys
from hedgerun.storage.live.games.reader import read_game
from hedgerun.storage.live.partitions import Partitions

CREATION_MS = 60_000  # a game that is still missing after this long was never created
STRIKE = Script("hedgerun.storage.live.lua", "strike.lua")
_SPARE = 10  # read beyond a limit, for games that have just ended or are about to begin
_IDS_A_CALL = 1_000  # about a millisecond of work


class Page(NamedTuple):
    games: list[Game]
    next: str | None


class Listing:
    """The public list may be wrong: it is written before the game, and checked when it is read."""

    def __init__(self, store: Store, partitions: Partitions) -> None:
        self._store, self._partitions = store, partitions

    async def add(self, setup: Setup) -> None:
        if setup.is_shown_live:
            listing = keys.listing(setup.variant.id)
            await self._store.call("ZADD", listing, "NX", setup.started_ms, setup.id)

    async def remove(self, setups: Iterable[Setup]) -> None:
        by_list = defaultdict[str, list[str]](list)
        for setup in setups:
            if setup.is_shown_live:
                by_list[keys.listing(setup.variant.id)].append(setup.id)
        await asyncio.gather(*(self._store.call("ZREM", key, *ids) for key, ids in by_list.items()))

    async def public(self, variants: Iterable[str], limit: int) -> list[Game]:
        """Newest first."""
        most = limit + _SPARE
        entries = [
            (float(started_ms), game_id.decode(), listing)
            for listing in map(keys.listing, variants)
            for game_id, started_ms in await self._newest(listing, most)
        ]
        newest = heapq.nlargest(most, entries)
        games = await self._live([game_id for _, game_id, _ in newest])
        with suppress(StoreError):  # such as a full one, which can still be read
            for _, game_id, listing in newest:
                if game_id not in games:
                    await self._store.run(STRIKE, [listing], [game_id, CREATION_MS])
        return list(games.values())[:limit]

    async def live_ids(self, partition: int) -> AsyncIterator[list[str]]:
        """Of every game that has a deadline, in batches."""
        deadlines, cursor = keys.PartitionKeys(partition).deadlines, None
        while cursor != 0:
            cursor, found = await self._store.call(
                "ZSCAN", deadlines, cursor or 0, "COUNT", _IDS_A_CALL
            )
            yield [game_id.decode() for game_id, _ in found]

    async def all(self, after: str, limit: int) -> Page:
        """In the order of their ids, which no move changes. Each page scans every live id."""
        first: list[str] = []
        for number in range(self._partitions.count):
            async for ids in self.live_ids(number):
                later = (game_id for game_id in ids if game_id > after)
                first = heapq.nsmallest(limit + 1, {*first, *later})
        games = await self._live(first[:limit])
        return Page(list(games.values()), first[limit - 1] if len(first) > limit else None)

    async def _newest(self, listing: str, most: int) -> list[tuple[bytes, bytes]]:
        found = await self._store.call("ZREVRANGE", listing, 0, most - 1, "WITHSCORES")
        return list(zip(found[::2], found[1::2], strict=True))

    async def _live(self, ids: list[str]) -> dict[str, Game]:
        async def read(game_id: str) -> Game | None:
            with suppress(UnreadableError):  # whoever opens that game logs it
                if stored := await read_game(self._store, game_id):
                    return stored.game
            return None

        games = await asyncio.gather(*map(read, ids))
        return {game.setup.id: game for game in games if game and not game.result}
