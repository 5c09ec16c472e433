"""The matchmaker's notices, which every game node reads for the sockets that it holds.

They come by stream, and not by pub/sub alone: a player whose socket stayed open while this node
was cut off from the store has no reason to ask, and would never learn of their seat.
"""

import asyncio
from collections.abc import Callable

import structlog

from hedgerun.protocol.stored import Notice, UnreadableError
from hedgerun.runtime import keys
from hedgerun.runtime.store import Store
from hedgerun.runtime.subscription import ring_on_news
from hedgerun.runtime.tasks import Tasks, wait_for_bell

_POLL_SECONDS = 1
_AT_ONCE = 500

log = structlog.get_logger()


class Notices:
    def __init__(self, store: Store, pass_on: Callable[[Notice], None]) -> None:
        self._store, self._pass_on = store, pass_on
        self._bell = asyncio.Event()
        self._last_entry = b"0"

    async def start(self, tasks: Tasks) -> None:
        for entry, _ in await self._store.call("XREVRANGE", keys.NOTICES, "+", "-", "COUNT", 1):
            self._last_entry = entry
        tasks.repeat(lambda: ring_on_news(self._store, keys.NOTICES, self._bell))
        tasks.repeat(self._read)

    async def _read(self) -> None:
        await wait_for_bell(self._bell, _POLL_SECONDS)
        after = b"(" + self._last_entry
        entries = await self._store.call("XRANGE", keys.NOTICES, after, "+", "COUNT", _AT_ONCE)
        for entry, fields in entries:
            self._last_entry = entry
            try:
                self._pass_on(Notice.unpack(fields[b"m"]))
            except UnreadableError as fault:
                log.error("a notice cannot be read", cause=str(fault))
        if len(entries) == _AT_ONCE:
            self._bell.set()
