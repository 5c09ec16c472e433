"""The store's time, which is the one that all nodes agree on."""

import time


def local_ms() -> float:
    return time.monotonic() * 1000


class StoreClock:
    """Follows one Redis server's `TIME` between readings of it."""

    def __init__(self) -> None:
        self._offset_ms = time.time() * 1000 - local_ms()

    def now_ms(self) -> int:
        return int(local_ms() + self._offset_ms)

    def set(self, store_ms: int, asked_at_ms: float) -> None:
        """Take in a reading, made at some moment between `asked_at_ms` and now.

        The offset moves only as far as that proves necessary, so a slow answer does no harm.
        """
        earliest, latest = store_ms - local_ms(), store_ms + 1 - asked_at_ms
        self._offset_ms = min(max(self._offset_ms, earliest), latest)
