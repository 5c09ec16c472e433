"""The game service's metrics. Only the node that commits a change counts it, so sums hold."""

from typing import get_args

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

from hedgerun.core.events import Ended, Event, SeatChanged
from hedgerun.core.game import Game, Setup
from hedgerun.core.position import Reason
from hedgerun.core.terms import Mode
from hedgerun.core.variants import VARIANTS
from hedgerun.game.move_metrics import MoveMetrics
from hedgerun.runtime.process.metrics import LATENCY_BUCKETS, start_at_zero


class GameMetrics:
    def __init__(self, registry: CollectorRegistry) -> None:
        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"hedgerun_{name}", meaning, labels, registry=registry)

        def seconds(name: str, meaning: str) -> Histogram:
            full_name = f"hedgerun_{name}_seconds"
            return Histogram(full_name, meaning, buckets=LATENCY_BUCKETS, registry=registry)

        self._started = counter("games_started", "Games that began.", "variant", "mode")
        self._ended = counter("games_ended", "Games that ended.", "variant", "mode", "reason")
        start_at_zero(self._started, VARIANTS, get_args(Mode))
        start_at_zero(self._ended, VARIANTS, get_args(Mode), get_args(Reason))
        self.moves = MoveMetrics()
        registry.register(self.moves)
        self._takeovers = counter("takeovers", "Seats that a computer took after two timeouts.")
        self.fallback_moves = counter(
            "fallback_moves", "Computers' moves that the game service played, as no answer came."
        )
        self.phrases = counter("phrases", "Set phrases that players said.")
        self.slow_sockets = counter("slow_sockets", "Sockets dropped because they stopped reading.")
        self.engine_requests = counter(
            "engine_requests", "Hints and analyses that were asked for.", "kind", "outcome"
        )
        start_at_zero(self.engine_requests, ("hint", "analysis"), ("cached", "queued", "full"))
        self.puzzle_attempts = Counter(
            "hedgerun_puzzle_attempts",
            "Attempts at puzzles that ended, rated or not.",
            ["status"],
            registry=registry,
        )
        start_at_zero(self.puzzle_attempts, ("solved", "wrong"))
        self.analysis_backlog = Gauge(
            "hedgerun_analysis_backlog",
            "Plies not yet analysed. Every node reports the same figure: take the max.",
            registry=registry,
        )
        self.commit_seconds = seconds("commit", "Time for the store to write a batch of changes.")
        self.timer_lateness = seconds("timer_lateness", "From a deadline to its committed move.")
        self.sockets = Gauge("hedgerun_sockets", "Open sockets.", registry=registry)
        self.lobby_watchers = Gauge(
            "hedgerun_lobby_watchers", "Sockets that watch the lobby.", registry=registry
        )
        self.live_games = Gauge(
            "hedgerun_live_games",
            "Games in play. Every node reports the same figure: take the max, not the sum.",
            ["partition"],
            registry=registry,
        )
        self.bot_backlog = Gauge(
            "hedgerun_bot_backlog",
            "Computers' turns not yet answered. Every node reports the same figure: take the max.",
            ["partition"],
            registry=registry,
        )

    def count_start(self, setup: Setup) -> None:
        self._started.labels(setup.variant.id, setup.terms.mode).inc()

    def count_event(self, game: Game, event: Event) -> None:
        """Any but a move, which is counted in `moves`."""
        if isinstance(event, SeatChanged):
            self._takeovers.inc(event.state == "taken_over")
        elif isinstance(event, Ended):
            setup = game.setup
            self._ended.labels(setup.variant.id, setup.terms.mode, event.result.reason).inc()
