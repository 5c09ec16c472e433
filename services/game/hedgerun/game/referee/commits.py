"""The steps before and after each commit, and the usual move, which is committed with no task."""

from collections.abc import Callable
from time import perf_counter

from hedgerun.core.commands import Move
from hedgerun.core.events import Event, Moved
from hedgerun.core.game import Game
from hedgerun.core.refusal import RuleError
from hedgerun.core.step import step
from hedgerun.game.metrics import GameMetrics
from hedgerun.game.referee.cache import GameCache
from hedgerun.game.referee.cached_game import CachedGame
from hedgerun.storage.live.games.change import NO_REVISION, Change, change_between
from hedgerun.storage.live.games.partition import Partition

AfterMove = Callable[[int | BaseException], None]


class Commits:
    def __init__(self, partition: Partition, cache: GameCache, metrics: GameMetrics) -> None:
        self._partition, self._cache, self._metrics = partition, cache, metrics
        self._moves_by = metrics.moves.count_by

    def start_move(self, cached: CachedGame, command: Move, then: AfterMove) -> bool:
        """Commit the usual move with no task. False if this one needs `Referee.move`.

        `then` gets 1 if it was committed, 0 if it needs `Referee.move` after all, or the fault.
        """
        if cached.lock.is_locked or cached.revision == NO_REVISION or cached.is_archived:
            return False
        partition = self._partition
        started, now_ms = perf_counter(), partition.clock.now_ms()
        try:
            game, events = step(cached.game, command, now_ms, partition.outages)
        except RuleError:
            return False
        change = self.change(cached.game, game, events, cached.revision, now_ms)
        cached.lock.take()
        partition.commit_then(change, _Pending(self, cached, game, events, change, started, then))
        return True

    def change(
        self, before: Game | None, game: Game, events: list[Event], expected: bytes, now_ms: int
    ) -> Change:
        return change_between(before, game, events, expected, now_ms, self._partition.outages)

    def show(self, cached: CachedGame, game: Game, events: list[Event], change: Change) -> None:
        for event in events:
            if isinstance(event, Moved):
                self._moves_by[event.by] += 1
            else:
                self._metrics.count_event(game, event)
        cached.advance(game, change.revision, events, change.events)

    def finish(self, move: "_Pending", outcome: int | BaseException) -> None:
        try:
            if isinstance(outcome, BaseException):
                self._cache.doubt(move.cached)
            elif outcome:
                self.show(move.cached, move.game, move.events, move.change)
                self._metrics.moves.observe(perf_counter() - move.started)
        finally:
            move.cached.lock.release()
            move.then(outcome)


class _Pending:
    """A move that waits for its batch. As a closure, it would be nine objects."""

    def __init__(
        self,
        commits: Commits,
        cached: CachedGame,
        game: Game,
        events: list[Event],
        change: Change,
        started: float,
        then: AfterMove,
    ) -> None:
        self.commits, self.cached, self.game, self.events = commits, cached, game, events
        self.change, self.started, self.then = change, started, then

    def __call__(self, outcome: int | BaseException) -> None:
        self.commits.finish(self, outcome)
