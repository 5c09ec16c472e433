"""The metrics of tournaments."""

from collections.abc import Mapping

from prometheus_client import CollectorRegistry, Gauge, Histogram


class TournamentMetrics:
    def __init__(self, registry: CollectorRegistry) -> None:
        self._unfinished = Gauge(
            "hedgerun_tournaments",
            "Those that are `open` or `running`. Every matchmaker reports the same: take the max.",
            ["status"],
            registry=registry,
        )
        self.pairing = Histogram(
            "hedgerun_tournament_pairing_seconds",
            "How long it took to pair a round, or an arena's next games.",
            buckets=(0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 5),
            registry=registry,
        )
        self.count({})

    def count(self, by_status: Mapping[str, int]) -> None:
        for status in ("open", "running"):
            self._unfinished.labels(status).set(by_status.get(status, 0))
