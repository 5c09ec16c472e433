"""The pool of computers, put together."""

import structlog

from hedgerun.bots.engine.levels import COMPILED, THINK_SECONDS
from hedgerun.bots.worker.metrics import BotMetrics
from hedgerun.bots.worker.pool import Pool
from hedgerun.bots.worker.turns import Worker
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.process.metrics import ProcessMetrics
from hedgerun.runtime.process.resources import usable_cores
from hedgerun.settings import Settings
from hedgerun.storage.formats import BotJob
from hedgerun.storage.storage import Storage

log = structlog.get_logger()


class BotService:
    def __init__(self, settings: Settings, storage: Storage, process: ProcessMetrics) -> None:
        metrics = BotMetrics(process.registry)
        self._pool = Pool(settings.bot_workers or usable_cores())
        metrics.workers.set(self._pool.size)
        metrics.compiled.set(COMPILED)
        self._worker = Worker(storage.streams, self._pool, settings.think_scale, metrics)
        self._longest_turn_seconds = max(THINK_SECONDS.values()) * settings.think_scale
        self._consumers = storage.streams.consumers()

    def add_routes(self, api: Api) -> None:
        """The computers have none of their own."""

    async def start(self) -> None:
        if not COMPILED:
            log.warning("the engine is not compiled, so computers play more weakly")
        await self._pool.warm_up()
        self._consumers.start(
            BotJob,
            self._worker.take,
            capacity=self._pool.size,  # only what can start now: another pool may be idle
            usual_seconds=self._longest_turn_seconds,
        )

    async def stop(self) -> None:
        await self._consumers.stop()
        await self._pool.stop()
