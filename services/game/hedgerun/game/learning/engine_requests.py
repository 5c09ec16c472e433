"""Asking the computers for a hint or an analysis, unless it is cached or their queue is full."""

import asyncio
import time

from hedgerun.core.opinions import Opinion
from hedgerun.game.metrics import GameMetrics
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.learning import MoveList
from hedgerun.runtime.http.limiter import Limiter
from hedgerun.storage.live.analyses import Analyses, Progress

_HINT_PATIENCE_SECONDS = 8  # clients give up on a request after 10
_HINT_POLL_SECONDS = 0.04
_RETRY_SECONDS = 10


class EngineRequests:
    def __init__(self, analyses: Analyses, limiter: Limiter, metrics: GameMetrics) -> None:
        self._analyses, self._limiter, self._metrics = analyses, limiter, metrics

    async def hint(self, moves: MoveList) -> Opinion:
        if opinion := await self._analyses.hint(moves):
            self._count("hint", "cached")
            return opinion
        if await self._analyses.waiting_hints() >= limits.WAITING_HINTS:
            self._count("hint", "full")
            raise _busy("a hint")
        await self._analyses.ask_for_hint(moves, _HINT_PATIENCE_SECONDS * 1000)
        self._count("hint", "queued")
        give_up_at = time.monotonic() + _HINT_PATIENCE_SECONDS
        while time.monotonic() < give_up_at:
            await asyncio.sleep(_HINT_POLL_SECONDS)
            if opinion := await self._analyses.hint(moves):
                return opinion
        raise _busy("a hint")

    async def analyse(self, game: MoveList, player: str) -> Progress:
        # In this order: a job leaves the queue only after its ply is kept.
        waiting = await self._analyses.waiting_plies()
        if progress := await self._analyses.progress(game.id):
            await self._analyses.renew(progress, is_stalled=not waiting)
            self._count("analysis", "cached")
            return progress
        if game.moves:
            if waiting + len(game.moves) > limits.WAITING_PLIES:
                self._count("analysis", "full")
                raise _busy("another review")
            await self._limiter.spend(limits.ANALYSED_PLIES, player, len(game.moves))
        await self._analyses.begin(game)
        self._count("analysis", "queued")
        return Progress(game, [])

    async def progress(self, analysis: str) -> Progress:
        if progress := await self._analyses.progress(analysis):
            return progress
        raise ApiError("unknown_analysis", "There is no such analysis. It may have expired.")

    async def measure_backlog(self) -> None:
        self._metrics.analysis_backlog.set(await self._analyses.waiting_plies())

    def _count(self, kind: str, outcome: str) -> None:
        self._metrics.engine_requests.labels(kind, outcome).inc()


def _busy(what: str) -> ApiError:
    detail = f"The computers are too busy for {what} just now. Try again in a moment."
    return ApiError(
        "unavailable",
        detail,
        retry_after=_RETRY_SECONDS,
        cause="computers_busy",
        values={"advice": "wait"},
    )
