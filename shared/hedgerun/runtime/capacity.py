"""Turning new games away while a game node cannot keep up with those that it has."""

import asyncio
import time
from collections import deque

import structlog
from prometheus_client import CollectorRegistry, Gauge

from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime import keys
from hedgerun.runtime.store import Store

_FULL_LAG_SECONDS = 0.15
_MOVES_OF_A_CROWD = 20  # in one probe. Fewer slow moves mean a slow store, not too many players.
_WINDOW_SECONDS = 3
_PROBE_SECONDS = 0.1
_FULL_FOR_MS = 5_000

log = structlog.get_logger()


class Strain:
    """Whether moves or the event loop have been late for most of the last few seconds."""

    def __init__(self) -> None:
        self._probes: deque[tuple[float, float]] = deque()

    def observe(self, now: float, lag_seconds: float) -> None:
        self._probes.append((now, lag_seconds))
        while self._probes[0][0] < now - _WINDOW_SECONDS:
            self._probes.popleft()

    @property
    def is_lasting(self) -> bool:
        # Counted, not added up: one long freeze is no sign of too many players.
        late = sum(lag >= _FULL_LAG_SECONDS for _, lag in self._probes)
        return late >= 5 and late > 0.75 * len(self._probes)


class Capacity:
    """A strained game node says so in the store, and every process then refuses new games.

    One such node is enough, because a gateway would send it a share of any new players.
    """

    def __init__(self, store: Store, registry: CollectorRegistry) -> None:
        self._store = store
        self._is_full = False
        self._move_seconds: list[float] = []
        meaning = "1 while new games are refused, because a game node cannot keep up."
        Gauge("hedgerun_full", meaning, registry=registry).set_function(lambda: self._is_full)

    def check(self) -> None:
        if self._is_full:
            raise UnavailableError("The server is full just now. Try again in a moment.")

    def observe_move(self, seconds: float) -> None:
        self._move_seconds.append(seconds)

    async def refresh(self) -> None:
        self._is_full = bool(await self._store.call("EXISTS", keys.FULL))

    async def watch_this_process(self) -> None:
        strain = Strain()
        while True:
            started = time.monotonic()
            await asyncio.sleep(_PROBE_SECONDS)
            now = time.monotonic()
            moves, self._move_seconds = self._move_seconds, []
            move_lag = sum(moves) / len(moves) if len(moves) >= _MOVES_OF_A_CROWD else 0
            strain.observe(now, max(now - started - _PROBE_SECONDS, move_lag))
            if strain.is_lasting:
                if not self._is_full:
                    log.warning("this node cannot keep up, so new games are refused")
                self._is_full = True
                await self._store.call("SET", keys.FULL, 1, "PX", _FULL_FOR_MS)
