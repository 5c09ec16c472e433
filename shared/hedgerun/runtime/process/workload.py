"""How busy the event loop is."""

import time

_WINDOW_SECONDS = 0.03  # several batches of commits, and far less than a person notices


class Workload:
    def __init__(self) -> None:
        self._since, self._cpu_seconds = time.perf_counter(), time.thread_time()
        self._share = 0.0

    def share(self) -> float:
        """The share of a core that this thread has used of late, from 0 to 1."""
        now = time.perf_counter()
        if now - self._since >= _WINDOW_SECONDS:
            cpu_seconds = time.thread_time()
            self._share = (cpu_seconds - self._cpu_seconds) / (now - self._since)
            self._since, self._cpu_seconds = now, cpu_seconds
        return self._share
