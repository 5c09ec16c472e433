"""The archive service, put together."""

import asyncio
from contextlib import suppress

from prometheus_client import Counter

from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.process.metrics import ProcessMetrics
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.settings import Settings
from hedgerun.storage.formats.stream_entries import Finished
from hedgerun.storage.storage import Storage

_AT_ONCE = 100  # which share one transaction, and hold up a shared loop for about 10 ms
_UPKEEP_SECONDS = 600
_PAUSE_SECONDS = 1
_LAST_RESULTS_SECONDS = 1


class ArchiveService:
    def __init__(self, settings: Settings, storage: Storage, process: ProcessMetrics) -> None:
        self._storage, self._guest_ms = storage, settings.guest_ms
        self._recorded = Counter(
            "hedgerun_archived",
            "Finished games that were recorded in SQL.",
            ["kind"],
            registry=process.registry,
        ).labels("game")
        self._consumers = storage.streams.consumers()
        self._tasks = Tasks()

    def add_routes(self, api: Api) -> None:
        """It has none."""

    async def start(self) -> None:
        self._consumers.start(Finished, self._record, capacity=_AT_ONCE)
        self._tasks.repeat(self._remove_what_is_too_old, _UPKEEP_SECONDS)

    async def stop(self) -> None:
        """It stops last, and gives the last results a moment: a store in memory ends with it."""
        await self._tasks.cancel()
        with suppress(UnavailableError, TimeoutError):
            async with asyncio.timeout(_LAST_RESULTS_SECONDS):
                while await self._storage.backlog.measure():  # noqa: ASYNC110 - no event says so
                    await asyncio.sleep(0.02)
        await self._consumers.stop()

    async def _record(self, finished: Finished, _now_ms: int) -> None:
        try:
            await self._storage.recorder.record(finished.game)
        except UnavailableError:
            # Or, while the database is away, the whole backlog would be read again and again.
            await asyncio.sleep(_PAUSE_SECONDS)
            raise
        self._recorded.inc()

    async def _remove_what_is_too_old(self) -> None:
        storage = self._storage
        await storage.devices.remove_expired_links()
        await storage.finished_games.remove_old()
        if self._guest_ms:
            await storage.players.erase_unseen_since(wall_ms() - self._guest_ms)
        # A reader may have kept an erasure from emptying the journal.
        await storage.database.empty_the_journal()
