"""The metrics that every process has. Each service adds its own to the same registry."""

import asyncio
import time
from collections.abc import Callable, Iterable
from importlib.metadata import version
from itertools import product

from aiohttp import web
from prometheus_client import (
    CollectorRegistry,
    Counter,
    Histogram,
    Info,
    ProcessCollector,
    disable_created_metrics,
)
from prometheus_client.aiohttp import make_aiohttp_handler

from hedgerun.protocol.errors import CODES
from hedgerun.runtime.process.tasks import until_the_next

# The library's own buckets start at 5 ms, above most of what is measured here.
LATENCY_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)
_PROBE_SECONDS = 0.125  # every other probe coincides with periodic work, so lag is overstated


def start_at_zero(metric: Counter | Histogram, *values_of_each_label: Iterable[str]) -> None:
    """Prometheus sees no increase in a series that first appears with a count already in it."""
    for labels in product(*values_of_each_label):
        metric.labels(*labels)


class ProcessMetrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        self.loop_lag_observers: list[Callable[[float], None]] = []  # each gets seconds
        self.count_sockets: Callable[[], int] = lambda: 0
        # Each counter would have a `_created` twin, which no query reads.
        disable_created_metrics()  # type: ignore[no-untyped-call]
        ProcessCollector(registry=registry)
        build = Info("hedgerun_build", "The release that this process runs.", registry=registry)
        build.info({"version": version("hedgerun")})
        self.requests = Histogram(
            "hedgerun_http_request_seconds",
            "Time to answer an HTTP request.",
            ["method", "route"],
            buckets=LATENCY_BUCKETS,
            registry=registry,
        )
        self.refusals = Counter(
            "hedgerun_refusals",
            "Requests and socket messages that were refused.",
            ["code"],
            registry=registry,
        )
        start_at_zero(self.refusals, CODES)
        self.collections = Histogram(
            "hedgerun_garbage_collection_seconds",
            "CPU time of one garbage collection, during which the process does nothing else.",
            buckets=(0.001, 0.005, 0.01, 0.015, 0.02, 0.03, 0.04, 0.05, 0.1, 0.25, 1),
            registry=registry,
        )
        self._loop_lag = Histogram(
            "hedgerun_event_loop_lag_seconds",
            "How late the event loop ran a timer.",
            buckets=LATENCY_BUCKETS,
            registry=registry,
        )

    async def scrape(self, request: web.Request) -> web.StreamResponse:
        response: web.StreamResponse = await make_aiohttp_handler(self.registry)(request)
        return response

    async def probe_the_loop(self) -> None:
        started, pause = time.perf_counter(), until_the_next(_PROBE_SECONDS)
        await asyncio.sleep(pause)
        lag_seconds = max(time.perf_counter() - started - pause, 0)
        for observe in (self._loop_lag.observe, *self.loop_lag_observers):
            observe(lag_seconds)
