"""When to remind the player to move in a daily game that their time is running low."""

from typing import NamedTuple

from hedgerun.runtime.redis.store import Store
from hedgerun.storage.live import keys

_AT_ONCE = 50


class Reminder(NamedTuple):
    game: str
    ply: int


class Reminders:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def plan(self, reminder: Reminder, at_ms: int) -> None:
        await self._store.call("ZADD", keys.REMINDERS, at_ms, f"{reminder.game} {reminder.ply}")

    async def take_due(self, now_ms: int) -> list[Reminder]:
        """Of all who ask, one gets each."""
        call, taken = self._store.call, []
        for member in await call(
            "ZRANGEBYSCORE", keys.REMINDERS, "-inf", now_ms, "LIMIT", 0, _AT_ONCE
        ):
            if await call("ZREM", keys.REMINDERS, member):
                game, ply = member.decode().split()
                taken.append(Reminder(game, int(ply)))
        return taken
