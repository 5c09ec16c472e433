"""The computers' metrics."""

from typing import get_args

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

from hedgerun.core.game import Level
from hedgerun.runtime.process.metrics import start_at_zero


class BotMetrics:
    def __init__(self, registry: CollectorRegistry) -> None:
        self.thinking = Histogram(
            "hedgerun_bot_thinking_seconds",
            "Time to choose a move.",
            ["level"],
            buckets=(0.005, 0.025, 0.07, 0.1, 0.2, 0.3, 0.32, 0.5, 1, 4),
            registry=registry,
        )
        start_at_zero(self.thinking, get_args(Level))
        self.analysing = Histogram(
            "hedgerun_bot_analysing_seconds",
            "Time to find a hint, or to judge one ply of an analysis.",
            ["kind"],
            buckets=(0.01, 0.05, 0.1, 0.2, 0.5, 1, 3, 10),
            registry=registry,
        )
        start_at_zero(self.analysing, ("hint", "ply"))
        self.hurried = Counter(
            "hedgerun_bot_hurried_turns",
            "Turns with less thinking time, because the pool was behind.",
            registry=registry,
        )
        self.expired = Counter(
            "hedgerun_bot_expired_jobs",
            "Jobs that were dropped, because the game had stopped waiting.",
            registry=registry,
        )
        self.workers = Gauge(
            "hedgerun_bot_workers", "Cores that computers may think on.", registry=registry
        )
        self.compiled = Gauge(
            "hedgerun_bot_engine_compiled",
            "1 with the compiled engine, 0 with the same code uncompiled.",
            registry=registry,
        )
