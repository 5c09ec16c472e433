"""The pool of computers, put together."""

from functools import partial

import structlog
from aiohttp import web

from hedgerun.bots.levels import COMPILED, THINK_SECONDS
from hedgerun.bots.metrics import BotMetrics
from hedgerun.bots.pool import Pool, usable_cores
from hedgerun.bots.worker import Worker
from hedgerun.protocol.stored import BotJob
from hedgerun.runtime.consumer import Consumer
from hedgerun.runtime.context import Context
from hedgerun.runtime.keys import PartitionKeys
from hedgerun.runtime.tasks import Tasks

log = structlog.get_logger()


class BotService:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._pool = Pool(context.settings.bot_workers or usable_cores())
        self._metrics = BotMetrics(context.registry)
        self._metrics.workers.set(self._pool.size)
        self._metrics.compiled.set(COMPILED)
        self._tasks = Tasks()

    def add_routes(self, app: web.Application) -> None:
        """The computers have none of their own."""

    async def start(self) -> None:
        if not COMPILED:
            log.warning("the engine is not compiled, so computers play more weakly")
        await self._pool.warm_up()
        context, scale = self._context, self._context.settings.think_scale
        jobs = Consumer(
            context.store,
            context.stream_metrics,
            BotJob,
            Worker(context.store, self._pool, scale, self._metrics).take,
            name="jobs",
            capacity=self._pool.size,  # only what can start now: another pool may be idle
            usual_seconds=max(THINK_SECONDS.values()) * scale,
        )
        context.partitions.follow(
            lambda number: self._tasks.repeat(partial(jobs.consume, PartitionKeys(number).jobs))
        )

    async def stop(self) -> None:
        await self._tasks.cancel()
        self._pool.stop()
