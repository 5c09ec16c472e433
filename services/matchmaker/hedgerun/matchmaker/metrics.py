"""The matchmaker's metrics."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

from hedgerun.core.variants import VARIANTS
from hedgerun.matchmaker.queue.pairing import Table
from hedgerun.runtime.process.metrics import start_at_zero


class MatchmakerMetrics:
    def __init__(self, registry: CollectorRegistry) -> None:
        self.waiting = Gauge(
            "hedgerun_queue_tickets",
            "Players waiting. Every matchmaker reports the same figure: take the max, not the sum.",
            ["variant"],
            registry=registry,
        )
        self._wait = Histogram(
            "hedgerun_queue_wait_seconds",
            "How long a seated player had waited.",
            buckets=(0.1, 0.25, 0.5, 1, 2, 3, 4, 5, 5.5, 6, 10, 30),
            registry=registry,
        )
        self._seats = Counter(
            "hedgerun_quick_match_seats",
            "Seats filled in quick matches, by a person or by a computer.",
            ["variant", "by"],
            registry=registry,
        )
        self.open_rooms = Gauge(
            "hedgerun_open_rooms",
            "Rooms that wait to start. Every matchmaker reports the same figure: take the max.",
            registry=registry,
        )
        self.rooms_opened = Counter(
            "hedgerun_rooms_opened", "Rooms that were opened.", ["variant"], registry=registry
        )
        self.challenges = Counter(
            "hedgerun_challenges",
            "Challenges that players made (`open`), accepted, declined or cancelled.",
            ["status"],
            registry=registry,
        )
        start_at_zero(self.challenges, ("open", "accepted", "declined", "cancelled"))
        start_at_zero(self._seats, VARIANTS, ("person", "computer"))
        start_at_zero(self.rooms_opened, VARIANTS)

    def count_quick_match(self, table: Table, now_ms: int) -> None:
        variant = table[0].variant
        self._seats.labels(variant, "person").inc(len(table))
        self._seats.labels(variant, "computer").inc(VARIANTS[variant].players - len(table))
        for ticket in table:
            self._wait.observe(max(now_ms - ticket.since_ms, 0) / 1000)
