"""Each process's copy of the operator's notice, so that no socket and no new game asks SQL."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from prometheus_client import CollectorRegistry, Gauge

from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.process.tasks import Tasks, until_the_next, wait_for_wakeup
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.redis.subscription import wake_on_entries
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.notice import Announcement, read_notice, save_notice
from hedgerun.storage.live import keys

_POLL_SECONDS = 4  # for a change whose writer could not reach Redis
_DRAINING_RETRY_SECONDS = 30


class Announcements:
    def __init__(self, store: Store, database: Database, registry: CollectorRegistry) -> None:
        self._store, self._database = store, database
        self.current = Announcement()
        self.followers: list[Callable[[Announcement], None]] = []
        self._has_changed, self._reading = asyncio.Event(), asyncio.Lock()
        meaning = "1 while the operator has stopped new games."
        draining = Gauge("hedgerun_draining", meaning, registry=registry)
        draining.set_function(lambda: self.current.drain)

    async def start(self, tasks: Tasks) -> None:
        if not self._database.is_away:
            with suppress(UnavailableError):
                await self.read()
        tasks.repeat(lambda: wake_on_entries(self._store, keys.ANNOUNCEMENT, self._has_changed))
        tasks.repeat(self._wait_and_read)

    def check_not_draining(self) -> None:
        if self.current.drain:
            refusal = UnavailableError("The server is starting no new games just now. Try later.")
            refusal.cause, refusal.retry_after = "draining", _DRAINING_RETRY_SECONDS
            raise refusal

    async def replace(self, announcement: Announcement) -> None:
        await self._database.write(partial(save_notice, announcement=announcement))
        with suppress(UnavailableError):
            await self._store.call("SPUBLISH", keys.ANNOUNCEMENT, "")
        await self.read()

    async def read(self) -> Announcement:
        async with self._reading:  # so that an older answer never replaces a newer one
            if (found := await read_notice(self._database)) != self.current:
                self.current = found
                for follower in self.followers:
                    follower(found)
            return found

    async def _wait_and_read(self) -> None:
        await wait_for_wakeup(self._has_changed, until_the_next(_POLL_SECONDS))
        await self.read()
