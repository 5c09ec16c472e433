"""Noticing that a queue's turns keep starting late, so that it is given no new games."""

_LATE_MS = 800  # by then a turn has lost a quarter of its thinking
_LASTING_MS = 2_000  # a burst, such as the one after an outage, is worked off sooner
_GAP_MS = 1_000  # a pool with a backlog starts a turn more often than this


class Backlog:
    def __init__(self) -> None:
        self._late_since_ms = self._last_late_ms = 0

    def observe(self, now_ms: int, waited_ms: int) -> bool:
        """Take in the start of one turn. Returns whether all have been late for a while."""
        if waited_ms < _LATE_MS:
            self._last_late_ms = 0
            return False
        if now_ms - self._last_late_ms > _GAP_MS:
            self._late_since_ms = now_ms
        self._last_late_ms = now_ms
        return now_ms - self._late_since_ms >= _LASTING_MS
