"""After an outage, Redis may be an older copy of itself. No game is read until that is checked."""

import asyncio
from contextlib import suppress

from hedgerun.storage.live.games.partition import Partition
from hedgerun.storage.rollback import Rollback

_PATIENCE_SECONDS = 1  # without SQL the games go on, and are checked when it is back
_HEARTBEAT_MS = 250  # until the next one, each answer of the store tells of the same outage anew


class RollbackCheck:
    """An older copy has an old heartbeat, so the partition takes it for the end of an outage."""

    def __init__(self, partition: Partition, rollback: Rollback) -> None:
        self._partition, self._rollback = partition, rollback
        self.passed_ms = 0  # no read has to wait for an outage that had ended by then
        self._checked_ms = 0
        self._is_due, self._has_tried = asyncio.Event(), asyncio.Event()

    def follow_the_pulse(self) -> None:
        if self._partition.resumed_ms > self._checked_ms:
            self._is_due.set()

    async def wait(self) -> None:
        resumed_ms = self._partition.resumed_ms
        self.follow_the_pulse()
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while self.passed_ms < resumed_ms:
                    await self._has_tried.wait()
        self.passed_ms = max(self.passed_ms, resumed_ms)

    async def check_when_due(self) -> None:
        await self._is_due.wait()
        began_ms = max(self._partition.clock.now_ms(), self._partition.resumed_ms) + _HEARTBEAT_MS
        try:
            await self._rollback.drop_reopened_games(self._partition.number)
        finally:
            self.passed_ms = max(self.passed_ms, began_ms)
            self._has_tried.set()
            self._has_tried.clear()
        self._checked_ms = began_ms
        self._is_due.clear()
        self.follow_the_pulse()
        self._rollback.doubt_the_players()
