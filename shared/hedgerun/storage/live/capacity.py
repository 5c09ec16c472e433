"""Whether the server is full. A slow game node says so, and every process refuses new games.

One such node is enough, because a gateway would send it a share of any new players.
A pool of computers that is behind says so too, and then only games at its levels are refused.
"""

from collections.abc import Callable
from functools import partial
from typing import get_args

from prometheus_client import CollectorRegistry, Gauge

from hedgerun.core.game import Level
from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.redis.store import Store
from hedgerun.storage.live import keys
from hedgerun.storage.live.job_queues import Speed, speed_of

_FULL_FOR_MS = 5_000


class Capacity:
    def __init__(
        self, store: Store, check_not_draining: Callable[[], None], registry: CollectorRegistry
    ) -> None:
        self._store, self._check_not_draining = store, check_not_draining
        self.is_full = False
        meaning = "1 while new games are refused, because a game node cannot keep up."
        Gauge("hedgerun_full", meaning, registry=registry).set_function(lambda: self.is_full)
        self.busy_speeds: set[Speed] = set()
        meaning = "1 while new games at a level are refused, because the computers are behind."
        busy = Gauge("hedgerun_level_full", meaning, ["level"], registry=registry)
        for level in get_args(Level):
            busy.labels(level).set_function(partial(self._is_busy, level))

    def check(self) -> None:
        self._check_not_draining()
        if self.is_full:
            raise UnavailableError("The server is full just now. Try again in a moment.")

    def check_level(self, level: Level) -> None:
        if self._is_busy(level):
            is_any_free = "quick" not in self.busy_speeds
            advice = ", or choose an easier level" if is_any_free else ""
            detail = f"The {level.title()} computers are all busy. Try again in a moment{advice}."
            refusal = UnavailableError(detail)
            refusal.cause = "computers_busy"
            refusal.values = {"advice": "easier_level" if is_any_free else "wait"}
            raise refusal

    async def refresh(self) -> None:
        self.is_full = bool(await self._store.call("EXISTS", keys.FULL))
        self.busy_speeds = {
            speed
            for speed in get_args(Speed)
            if await self._store.call("EXISTS", keys.computers_busy(speed))
        }

    async def declare_full(self) -> None:
        self.is_full = True
        await self._store.call("SET", keys.FULL, 1, "PX", _FULL_FOR_MS)

    async def declare_busy(self, speed: Speed) -> None:
        self.busy_speeds.add(speed)
        await self._store.call("SET", keys.computers_busy(speed), 1, "PX", _FULL_FOR_MS)

    def _is_busy(self, level: Level) -> bool:
        return speed_of(level) in self.busy_speeds
