"""Noticing that this node cannot keep up with its games, so that it is given no new ones."""

import time
from collections import deque

import structlog

from hedgerun.game.move_metrics import MoveMetrics
from hedgerun.storage.live.capacity import Capacity

_FULL_LAG_SECONDS = 0.15
_MOVES_OF_A_CROWD = 25  # in one probe. Fewer slow moves mean a slow store, not too many players.
_WINDOW_SECONDS = 3

log = structlog.get_logger()


class Overload:
    """Whether moves or the event loop have been late for most of the last few seconds."""

    def __init__(self, moves: MoveMetrics) -> None:
        self._probes: deque[tuple[float, float]] = deque()
        self._moves = moves
        self._moves_seen, self._seconds_seen = moves.observed, moves.total_seconds

    def observe_loop(self, lag_seconds: float) -> None:
        """Take in one probe of the event loop, with the moves since the last one."""
        count = self._moves.observed - self._moves_seen
        seconds = self._moves.total_seconds - self._seconds_seen
        self._moves_seen, self._seconds_seen = self._moves.observed, self._moves.total_seconds
        move_lag = seconds / count if count >= _MOVES_OF_A_CROWD else 0
        self.observe(time.monotonic(), max(lag_seconds, move_lag))

    def observe(self, now: float, lag_seconds: float) -> None:
        self._probes.append((now, lag_seconds))
        while self._probes[0][0] < now - _WINDOW_SECONDS:
            self._probes.popleft()

    @property
    def is_lasting(self) -> bool:
        # Counted, not added up: one long freeze is no sign of too many players.
        late = sum(lag >= _FULL_LAG_SECONDS for _, lag in self._probes)
        return late >= 5 and late > 0.75 * len(self._probes)

    async def report(self, capacity: Capacity) -> None:
        if self.is_lasting:
            if not capacity.is_full:
                log.warning("this node cannot keep up, so new games are refused")
            await capacity.declare_full()
