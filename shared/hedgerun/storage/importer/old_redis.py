"""The keys that an earlier release has left in Redis."""

import asyncio
import re
from collections.abc import Iterator, Sequence
from typing import Self, TypeVar

import structlog

from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.store import Store
from hedgerun.storage.formats.packed import Packed
from hedgerun.storage.importer import formats
from hedgerun.storage.live import keys

T = TypeVar("T")
P = TypeVar("P", bound=Packed)

_AT_ONCE = 200

log = structlog.get_logger()


class OldRedis:
    def __init__(self, store: Store, names: list[str]) -> None:
        self._store, self._names = store, names
        self._damaged: set[str] = set()  # these keys stay, for the operator

    @classmethod
    async def scan(cls, store: Store) -> Self:
        return cls(store, sorted({one async for some in store.scan("hr:*", 1_000) for one in some}))

    def matching(self, pattern: re.Pattern[str]) -> list[re.Match[str]]:
        return [match for match in map(pattern.match, self._names) if match]

    async def read(self, kind: type[P], key: str) -> P | None:
        try:
            return kind.unpack(value) if (value := await self._store.get(key)) else None
        except UnreadableError as fault:
            log.error("a stored value cannot be imported", key=key, cause=str(fault))
            self._damaged.add(key)
            return None

    async def last_beat_ms(self) -> int:
        """When a game service last ran on it."""
        return int(await self._store.call("HGET", keys.PartitionKeys(0).pulse, "beat") or 0)

    async def remove_what_is_obsolete(self) -> None:
        if await self._store.get(formats.DONE):  # another process has, and is serving by now
            return
        await self._store.call("DEL", keys.NOTICES)  # its entries hold names, and last a minute
        obsolete = {name[0] for name in self.matching(formats.OBSOLETE)} - self._damaged
        for some in batches(sorted(obsolete)):
            await asyncio.gather(*(self._store.call("DEL", name) for name in some))


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[first : first + _AT_ONCE] for first in range(0, len(items), _AT_ONCE))
