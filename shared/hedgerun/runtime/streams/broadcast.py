"""Reading a stream of which every process gets every entry.

Pub/sub alone would lose what was sent while this process was cut off from the store.
"""

import asyncio
from collections.abc import Callable
from typing import Generic

import structlog

from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.process.tasks import Tasks, until_the_next, wait_for_wakeup
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.redis.subscription import wake_on_entries
from hedgerun.runtime.streams.sending import Message

_POLL_SECONDS = 1
_AT_ONCE = 500

log = structlog.get_logger()


class Broadcast(Generic[Message]):
    def __init__(
        self, store: Store, key: str, kind: type[Message], pass_on: Callable[[Message], None]
    ) -> None:
        self._store, self._key, self._kind, self._pass_on = store, key, kind, pass_on
        self._wakeup = asyncio.Event()
        self._last_entry = b"0"

    async def start(self, tasks: Tasks) -> None:
        for entry, _ in await self._store.call("XREVRANGE", self._key, "+", "-", "COUNT", 1):
            self._last_entry = entry
        tasks.repeat(lambda: wake_on_entries(self._store, self._key, self._wakeup))
        tasks.repeat(self._read)

    async def _read(self) -> None:
        await wait_for_wakeup(self._wakeup, until_the_next(_POLL_SECONDS))
        after = b"(" + self._last_entry
        entries = await self._store.call("XRANGE", self._key, after, "+", "COUNT", _AT_ONCE)
        for entry, fields in entries:
            self._last_entry = entry
            try:
                self._pass_on(self._kind.unpack(fields[b"m"]))
            except UnreadableError as fault:
                log.error("a stream entry cannot be read", stream=self._key, cause=str(fault))
        if len(entries) == _AT_ONCE:
            self._wakeup.set()
