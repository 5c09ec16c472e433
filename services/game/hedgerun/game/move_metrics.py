"""The two metrics that every move changes.

The library's own `Counter` and `Histogram` take a lock at each change, for the sake of threads.
Only the event loop changes these, so they are plain numbers until a scrape reads them.
"""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate
from math import inf
from typing import get_args

from prometheus_client import Metric
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily
from prometheus_client.utils import floatToGoString

from hedgerun.core.events import Mover
from hedgerun.runtime.process.metrics import LATENCY_BUCKETS

_BOUNDS = (*map(float, LATENCY_BUCKETS), inf)


class MoveMetrics:
    def __init__(self) -> None:
        self.count_by = dict.fromkeys(get_args(Mover), 0)
        self._count_in_bucket = [0] * len(_BOUNDS)
        self.total_seconds = 0.0

    @property
    def observed(self) -> int:
        return sum(self._count_in_bucket)

    def observe(self, seconds: float) -> None:
        self._count_in_bucket[bisect_left(_BOUNDS, seconds)] += 1
        self.total_seconds += seconds

    def describe(self) -> Iterator[Metric]:
        """Lets a scrape ask for these by name."""
        return self.collect()

    def collect(self) -> Iterator[Metric]:
        moves = CounterMetricFamily(
            "hedgerun_moves", "Moves that were committed, by who made them.", labels=["by"]
        )
        for by, count in self.count_by.items():
            moves.add_metric([by], count)
        yield moves
        bounds = map(floatToGoString, _BOUNDS)
        yield HistogramMetricFamily(
            "hedgerun_move_seconds",
            "From deciding a player's move to showing it.",
            buckets=list(zip(bounds, accumulate(self._count_in_bucket), strict=True)),
            sum_value=self.total_seconds,
        )
