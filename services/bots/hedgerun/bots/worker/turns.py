"""One computer's turn: from a job on the stream to an answer on the other."""

import time

import structlog

from hedgerun.bots.engine.levels import THINK_SECONDS
from hedgerun.bots.worker import thinker
from hedgerun.bots.worker.backlog import Backlog
from hedgerun.bots.worker.cores import Cores
from hedgerun.bots.worker.metrics import BotMetrics
from hedgerun.bots.worker.pool import Pool
from hedgerun.bots.worker.standoffs import Standoffs
from hedgerun.storage.formats.stream_entries import BotAnswer, BotJob
from hedgerun.storage.live.capacity import Capacity
from hedgerun.storage.live.job_queues import Speed, speed_of
from hedgerun.storage.live.streams import Streams

# A job that has waited longer than the first shows a backlog. Thinking then shrinks, down to
# almost nothing by the second, so that tables get weaker moves rather than later ones.
_CALM_WAIT_MS = 400
_LONGEST_WAIT_MS = 2_000
_LEAST_SHARE = 0.02
_ANSWER_MARGIN_MS = 500

log = structlog.get_logger()


def share_of_thinking(waited_ms: int) -> float:
    share = (_LONGEST_WAIT_MS - waited_ms) / (_LONGEST_WAIT_MS - _CALM_WAIT_MS)
    return min(max(share, _LEAST_SHARE), 1)


class Worker:
    def __init__(
        self,
        streams: Streams,
        capacity: Capacity,
        pool: Pool,
        cores: Cores,
        think_scale: float,
        metrics: BotMetrics,
    ) -> None:
        self._streams, self._capacity, self._pool = streams, capacity, pool
        self._cores = cores
        self._backlogs = {is_shared: Backlog() for is_shared in (False, True)}
        self._standoffs = Standoffs()
        self._think_scale, self._metrics = think_scale, metrics

    async def take(self, job: BotJob, now_ms: int) -> None:
        if self._backlogs[job.is_shared].observe(now_ms, now_ms - job.asked_ms):
            await self._declare_busy(speed_of(job.level))
        if now_ms >= job.expires_ms:  # the game service has played the move, or asked again
            self._metrics.expired.inc()
            return
        share = share_of_thinking(now_ms - job.asked_ms)
        if share < 1:
            self._metrics.hurried.inc()
        seconds = min(
            THINK_SECONDS[job.level] * self._think_scale * share,
            max(job.expires_ms - now_ms - _ANSWER_MARGIN_MS, 0) / 1000,
        )
        position = job.read_position()
        history = self._standoffs.history(job.game, position, job.position)

        started = time.perf_counter()
        with self._cores.at_once():
            move = await self._pool.run(
                thinker.choose, job.variant, job.position, job.level, seconds, history
            )
        self._metrics.thinking.labels(job.level).observe(time.perf_counter() - started)

        answer = BotAnswer(game=job.game, ply=position.ply, move=move, due_ms=job.due_ms)
        await self._streams.answer(answer)

    async def _declare_busy(self, speed: Speed) -> None:
        if speed not in self._capacity.busy_speeds:
            log.warning("the computers are behind, so new games are refused", levels=speed)
        await self._capacity.declare_busy(speed)
