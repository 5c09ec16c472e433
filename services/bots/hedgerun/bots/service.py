"""The pool of computers, put together."""

import structlog
from aiohttp import web

from hedgerun.bots.engine.levels import COMPILED, THINK_SECONDS
from hedgerun.bots.worker.metrics import BotMetrics
from hedgerun.bots.worker.pool import Pool
from hedgerun.bots.worker.turns import Worker
from hedgerun.protocol.stored import BotJob
from hedgerun.runtime.consumer import Consumer
from hedgerun.runtime.context import Context
from hedgerun.runtime.cores import usable_cores
from hedgerun.runtime.keys import PartitionKeys

log = structlog.get_logger()


class BotService:
    def __init__(self, context: Context) -> None:
        settings, metrics = context.settings, BotMetrics(context.registry)
        self._partitions = context.partitions
        self._pool = Pool(settings.bot_workers or usable_cores())
        metrics.workers.set(self._pool.size)
        metrics.compiled.set(COMPILED)
        self._jobs = Consumer(
            context.store,
            context.stream_metrics,
            BotJob,
            Worker(context.store, self._pool, settings.think_scale, metrics).take,
            name="jobs",
            capacity=self._pool.size,  # only what can start now: another pool may be idle
            usual_seconds=max(THINK_SECONDS.values()) * settings.think_scale,
        )

    def add_routes(self, app: web.Application) -> None:
        """The computers have none of their own."""

    async def start(self) -> None:
        if not COMPILED:
            log.warning("the engine is not compiled, so computers play more weakly")
        await self._pool.warm_up()
        self._partitions.follow(lambda number: self._jobs.start(PartitionKeys(number).jobs))

    async def stop(self) -> None:
        await self._jobs.stop()
        await self._pool.stop()
