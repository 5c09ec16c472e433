"""The pool of computers, put together."""

import asyncio
from functools import partial
from typing import get_args

import structlog

from hedgerun.bots.engine.levels import COMPILED, THINK_SECONDS
from hedgerun.bots.puzzles.background import LONGEST_SECONDS, Background
from hedgerun.bots.worker.analyst import Analyst
from hedgerun.bots.worker.cores import Cores
from hedgerun.bots.worker.ladder import LadderWorker
from hedgerun.bots.worker.metrics import BotMetrics
from hedgerun.bots.worker.pool import Pool, Work
from hedgerun.bots.worker.turns import Worker
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.process.metrics import ProcessMetrics
from hedgerun.runtime.process.resources import usable_cores
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.settings import Settings
from hedgerun.storage.formats.analyses import HintJob, MissedWinsJob, PlyJob
from hedgerun.storage.formats.stream_entries import BotJob
from hedgerun.storage.live.job_queues import Speed
from hedgerun.storage.storage import Storage

_USUAL_ANALYSIS_SECONDS = 1  # with the wait for a free core

log = structlog.get_logger()


class BotService:
    def __init__(self, settings: Settings, storage: Storage, process: ProcessMetrics) -> None:
        metrics = BotMetrics(process.registry)
        size = settings.bot_workers or usable_cores()
        metrics.workers.set(size)
        metrics.compiled.set(COMPILED)
        cores, scale = Cores(size), settings.think_scale
        self._size = size
        self._pools = {
            work: Pool(work, 1 if work == "puzzles" else size) for work in get_args(Work)
        }
        self._workers = {
            speed: Worker(
                storage.streams, storage.capacity, self._pools[speed], cores, scale, metrics
            )
            for speed in get_args(Speed)
        }
        self._ladder = LadderWorker(storage.streams, self._pools["analysis"], cores, scale, metrics)
        self._analyst = Analyst(storage.analyses, self._pools["analysis"], cores, scale, metrics)
        self._puzzles = Background(
            storage.puzzles, storage.missed_wins, self._pools["puzzles"], cores, process.registry
        )
        self._mining_seconds, self._tasks = settings.puzzle_mining_seconds, Tasks()
        self._longest_turn_seconds = max(THINK_SECONDS.values()) * settings.think_scale
        self._consumers = storage.streams.consumers()

    def add_routes(self, api: Api) -> None:
        """The computers have none of their own."""

    async def start(self) -> None:
        if not COMPILED:
            log.warning("the engine is not compiled, so computers play more weakly")
        await asyncio.gather(*(pool.warm_up() for pool in self._pools.values()))
        for speed, worker in self._workers.items():
            self._consumers.start_jobs(
                speed,
                worker.take,
                capacity=self._size,  # only what can start now: another pool may be idle
                usual_seconds=self._longest_turn_seconds,
            )
        start = partial(
            self._consumers.start, capacity=self._size, usual_seconds=_USUAL_ANALYSIS_SECONDS
        )
        start(BotJob, self._ladder.take, capacity=1)  # so the ladder takes one core at most
        start(HintJob, self._analyst.take_hint)
        start(PlyJob, self._analyst.take_ply)
        start(
            MissedWinsJob, self._puzzles.take_missed_wins, capacity=1, usual_seconds=LONGEST_SECONDS
        )
        if self._mining_seconds:
            self._tasks.repeat(partial(self._puzzles.wait_and_mine, self._mining_seconds))

    async def stop(self) -> None:
        await self._tasks.cancel()
        await self._consumers.stop()
        await asyncio.gather(*(pool.stop() for pool in self._pools.values()))
