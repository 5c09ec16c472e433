"""What a run has measured so far."""

import math
from collections import Counter
from dataclasses import dataclass
from time import perf_counter

_BUCKETS_PER_E = 100  # so a percentile is right to 1%, in the same memory however long the run
_SHORTEST_SECONDS = 1e-6
_OVERDUE_SECONDS = 1


@dataclass(frozen=True, slots=True)
class Spread:
    """With a count of zero, there are no times."""

    count: int
    p50_ms: float | None
    p99_ms: float | None
    max_ms: float | None


class Durations:
    def __init__(self) -> None:
        self._buckets: Counter[int] = Counter()

    def add(self, seconds: float) -> None:
        self._buckets[round(math.log(max(seconds, _SHORTEST_SECONDS)) * _BUCKETS_PER_E)] += 1

    def include(self, other: "Durations") -> None:
        self._buckets.update(other._buckets)

    def spread(self) -> Spread:
        count = self._buckets.total()
        return Spread(count, *(self._ranked_ms(count * share) for share in (0.5, 0.99, 1)))

    def _ranked_ms(self, rank: float) -> float | None:
        for bucket, count in sorted(self._buckets.items()):
            if (rank := rank - count) <= 0:
                return float(f"{1000 * math.exp(bucket / _BUCKETS_PER_E):.3g}")
        return None


@dataclass(frozen=True, slots=True)
class Report:
    seconds: float
    moves: int
    moves_per_second: float
    computer_moves: int
    games_finished: int
    latency: Spread
    match: Spread
    own_lag: Spread
    errors: dict[str, int]


class Tally:
    def __init__(self) -> None:
        self.errors: Counter[str] = Counter()
        self.awaited_since: dict[object, float] = {}  # each table's move that is on its way
        self.restart()

    def restart(self) -> None:
        """Measure from now on. Errors stay, for one during the warm-up matters as much."""
        self._began = perf_counter()
        self.moves = self.computer_moves = self.games_finished = 0
        self.latency, self.match, self.own_lag = Durations(), Durations(), Durations()

    def report(self) -> Report:
        now, latency = perf_counter(), Durations()
        latency.include(self.latency)
        for since in self.awaited_since.values():
            if now - since > _OVERDUE_SECONDS:  # or a stall that outlasts the run would not show
                latency.add(now - since)
        return Report(
            seconds=round(now - self._began, 3),
            moves=self.moves,
            moves_per_second=round(self.moves / (now - self._began), 1),
            computer_moves=self.computer_moves,
            games_finished=self.games_finished,
            latency=latency.spread(),
            match=self.match.spread(),
            own_lag=self.own_lag.spread(),
            errors=dict(self.errors.most_common()),
        )
