"""Letting games leave Redis. Until this is done for a game, it has no time to expire."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from hedgerun.core.ratings import RatingChange
from hedgerun.runtime.redis.scripts import Script
from hedgerun.runtime.redis.store import Argument, Store
from hedgerun.storage.formats.games import pack_rating_changes
from hedgerun.storage.ids import partition_of
from hedgerun.storage.live.keys import PartitionKeys

AT_ONCE_MS = 1  # a key that is to expire so long ago is removed

_EXPIRE = Script("hedgerun.storage.live.lua", "expire.lua")


class Expiry(NamedTuple):
    game: str
    at_ms: int = AT_ONCE_MS
    rating_changes: tuple[RatingChange, ...] = ()  # to show with the game until then


async def expire(store: Store, expiries: Iterable[Expiry]) -> None:
    by_partition: dict[int, list[Expiry]] = defaultdict(list)
    for expiry in expiries:
        by_partition[partition_of(expiry.game) or 0].append(expiry)

    async def expire_in(number: int) -> None:
        keys, args = PartitionKeys(number), list[Argument]()
        names = [keys.deadlines]
        for game_id, at_ms, changes in by_partition[number]:
            names += keys.game(game_id), keys.log(game_id)
            args += game_id, at_ms, pack_rating_changes(changes) if changes else b""
        await store.run(_EXPIRE, names, args)

    await asyncio.gather(*map(expire_in, by_partition))
