"""One hint, or one ply of an analysis: from a job on a stream to a cached result."""

from hedgerun.bots.worker import thinker
from hedgerun.bots.worker.cores import Cores
from hedgerun.bots.worker.metrics import BotMetrics
from hedgerun.bots.worker.pool import Pool
from hedgerun.storage.formats.analyses import HintJob, PlyJob
from hedgerun.storage.live.analyses import Analyses


class Analyst:
    def __init__(
        self, analyses: Analyses, pool: Pool, cores: Cores, think_scale: float, metrics: BotMetrics
    ) -> None:
        self._analyses, self._pool, self._cores = analyses, pool, cores
        self._effort, self._seconds = think_scale, metrics.analysing

    async def take_hint(self, job: HintJob, now_ms: int) -> None:
        if now_ms >= job.expires_ms or await self._analyses.hint(job.moves):
            return
        async with self._cores.when_free(goes_first=True):
            with self._seconds.labels("hint").time():
                opinion = await self._pool.run(thinker.hint, *job.moves, self._effort)
        await self._analyses.keep_hint(job.moves, opinion)

    async def take_ply(self, job: PlyJob, _now_ms: int) -> None:
        if (game := await self._analyses.game_to_judge(job)) is None:
            return
        asked = game._replace(moves=game.moves[: job.ply + 1])
        async with self._cores.when_free(goes_first=False):
            with self._seconds.labels("ply").time():
                opinion = await self._pool.run(thinker.judge, *asked, self._effort)
        await self._analyses.keep_ply(job, opinion)
