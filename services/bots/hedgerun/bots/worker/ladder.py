"""A level's turn against a program. It gets only a core that no person's turn is using."""

from hedgerun.bots.engine.levels import THINK_SECONDS
from hedgerun.bots.worker import thinker
from hedgerun.bots.worker.cores import Cores
from hedgerun.bots.worker.metrics import BotMetrics
from hedgerun.bots.worker.pool import Pool
from hedgerun.bots.worker.standoffs import Standoffs
from hedgerun.storage.formats.stream_entries import BotAnswer, BotJob
from hedgerun.storage.live.streams import Streams


class LadderWorker:
    def __init__(
        self, streams: Streams, pool: Pool, cores: Cores, think_scale: float, metrics: BotMetrics
    ) -> None:
        self._streams, self._pool, self._cores = streams, pool, cores
        self._think_scale, self._metrics = think_scale, metrics
        self._standoffs = Standoffs()

    async def take(self, job: BotJob, now_ms: int) -> None:
        """A turn that has waited is not hurried, for a level's rating is that of its full time."""
        if now_ms >= job.expires_ms:
            self._metrics.expired.inc()
            return
        position, seconds = job.read_position(), THINK_SECONDS[job.level] * self._think_scale
        history = self._standoffs.history(job.game, position, job.position)
        async with self._cores.when_free(goes_first=True):
            with self._metrics.thinking.labels(job.level).time():
                move = await self._pool.run(
                    thinker.choose, job.variant, job.position, job.level, seconds, history
                )
        answer = BotAnswer(game=job.game, ply=position.ply, move=move, due_ms=job.due_ms)
        await self._streams.answer(answer)
