"""The archive service, put together."""

import asyncio
from contextlib import suppress

from hedgerun.archive.stream_handlers import StreamHandlers
from hedgerun.archive.upkeep import Upkeep
from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.process.metrics import ProcessMetrics
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.settings import Settings
from hedgerun.storage.formats.stream_entries import Filed, PlayerChanged
from hedgerun.storage.storage import Storage

_AT_ONCE = 100  # which share one transaction, and hold up a shared loop for about 10 ms
_RETENTION_SECONDS = 600
_LAST_COPIES_SECONDS = 3


class ArchiveService:
    def __init__(self, settings: Settings, storage: Storage, process: ProcessMetrics) -> None:
        assert storage.archive is not None
        self._storage, self._archive = storage, storage.archive
        self._handlers = StreamHandlers(storage.archive.copier, storage.guests, process.registry)
        self._upkeep = Upkeep(storage.archive, storage.ratings, storage.players, settings)
        self._consumers = storage.streams.consumers()
        self._tasks = Tasks()

    def add_routes(self, api: Api) -> None:
        """It has none."""

    async def start(self) -> None:
        self._consumers.start(Filed, self._handlers.take_game, capacity=_AT_ONCE)
        self._consumers.start(PlayerChanged, self._handlers.take_player, capacity=_AT_ONCE)
        self._tasks.repeat(self._upkeep.bring_into_step_if_due, 1)
        self._tasks.repeat(self._upkeep.remove_what_is_too_old, _RETENTION_SECONDS)

    async def stop(self) -> None:
        await self._tasks.cancel()
        if self._archive.copier.is_the_only_copy:  # the streams end with this process
            with suppress(UnavailableError, TimeoutError):
                async with asyncio.timeout(_LAST_COPIES_SECONDS):
                    while await self._storage.backlog.measure():  # noqa: ASYNC110 - no event says so
                        await asyncio.sleep(0.02)
        await self._consumers.stop()
