"""The pool of computers, put together."""

import asyncio
from typing import get_args

import structlog

from hedgerun.bots.engine.levels import COMPILED, THINK_SECONDS
from hedgerun.bots.worker.metrics import BotMetrics
from hedgerun.bots.worker.pool import Pool
from hedgerun.bots.worker.turns import Worker
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.process.metrics import ProcessMetrics
from hedgerun.runtime.process.resources import usable_cores
from hedgerun.settings import Settings
from hedgerun.storage.job_queues import Speed
from hedgerun.storage.storage import Storage

log = structlog.get_logger()


class BotService:
    def __init__(self, settings: Settings, storage: Storage, process: ProcessMetrics) -> None:
        metrics = BotMetrics(process.registry)
        size = settings.bot_workers or usable_cores()
        metrics.workers.set(size)
        metrics.compiled.set(COMPILED)
        pools = [Pool(speed, size) for speed in get_args(Speed)]
        self._workers = {
            pool: Worker(storage.streams, storage.capacity, pool, settings.think_scale, metrics)
            for pool in pools
        }
        self._longest_turn_seconds = max(THINK_SECONDS.values()) * settings.think_scale
        self._consumers = storage.streams.consumers()

    def add_routes(self, api: Api) -> None:
        """The computers have none of their own."""

    async def start(self) -> None:
        if not COMPILED:
            log.warning("the engine is not compiled, so computers play more weakly")
        await asyncio.gather(*(pool.warm_up() for pool in self._workers))
        for pool, worker in self._workers.items():
            self._consumers.start_jobs(
                pool.speed,
                worker.take,
                capacity=pool.size,  # only what can start now: another pool may be idle
                usual_seconds=self._longest_turn_seconds,
            )

    async def stop(self) -> None:
        await self._consumers.stop()
        await asyncio.gather(*(pool.stop() for pool in self._workers))
