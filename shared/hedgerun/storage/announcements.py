"""The operator's one notice to all players, which can also stop new games."""

import asyncio
from collections.abc import Callable

import structlog
from prometheus_client import CollectorRegistry, Gauge

from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.process.tasks import Tasks, wait_for_wakeup
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.redis.subscription import wake_on_entries
from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.storage.formats.announcement import Announcement
from hedgerun.storage.live import keys

_POLL_SECONDS = 5  # only for a key that goes unannounced, as when Redis is emptied
_DRAINING_RETRY_SECONDS = 30

log = structlog.get_logger()


class Announcements:
    """Every process keeps a copy, so that no socket and no new game has to ask the store."""

    def __init__(self, store: Store, registry: CollectorRegistry) -> None:
        self._store = store
        self.current = Announcement()
        self.followers: list[Callable[[Announcement], None]] = []
        self._has_changed, self._reading = asyncio.Event(), asyncio.Lock()
        meaning = "1 while the operator has stopped new games."
        draining = Gauge("hedgerun_draining", meaning, registry=registry)
        draining.set_function(lambda: self.current.drain)

    async def start(self, tasks: Tasks) -> None:
        await self.read()
        tasks.repeat(lambda: wake_on_entries(self._store, keys.ANNOUNCEMENT, self._has_changed))
        tasks.repeat(self._wait_and_read)

    def check_not_draining(self) -> None:
        if self.current.drain:
            refusal = UnavailableError("The server is starting no new games just now. Try later.")
            refusal.cause, refusal.retry_after = "draining", _DRAINING_RETRY_SECONDS
            raise refusal

    async def replace(self, announcement: Announcement) -> None:
        change = Transaction()
        if announcement.text is None:
            change.write("DEL", keys.ANNOUNCEMENT)
        else:
            change.write("SET", keys.ANNOUNCEMENT, announcement.pack())
        change.write("SPUBLISH", keys.ANNOUNCEMENT, "")
        await change.commit(self._store)
        await self.read()

    async def read(self) -> Announcement:
        async with self._reading:  # so that an older answer never replaces a newer one
            value = await self._store.get(keys.ANNOUNCEMENT)
            try:
                found = Announcement.unpack(value) if value else Announcement()
            except UnreadableError as fault:
                log.error("the notice cannot be read", cause=str(fault))
                found = self.current
            if found != self.current:
                self.current = found
                for follower in self.followers:
                    follower(found)
            return found

    async def _wait_and_read(self) -> None:
        await wait_for_wakeup(self._has_changed, _POLL_SECONDS)
        await self.read()
