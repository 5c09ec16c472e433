"""Tables that the matchmaker has filled, and whose games may not exist yet."""

from contextlib import suppress

from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.redis.transaction import until_committed
from hedgerun.storage.formats.stream_entries import Handoff
from hedgerun.storage.formats.tickets_and_rooms import Seating
from hedgerun.storage.live import keys


class Seatings:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def read(self, game_id: str) -> Seating | None:
        """Only one that the replicas hold: a failover could otherwise seat its players again."""
        store, key = self._store, keys.seating(game_id)
        if store.replicas:
            value = await until_committed(store, lambda reading: reading.read(store, key))
        else:
            value = await store.get(key)
        return Seating.unpack(value) if value else None

    async def has(self, game_id: str) -> bool:
        return bool(await self._store.call("EXISTS", keys.seating(game_id)))

    async def waiting(self) -> list[str]:
        """The games whose hand-offs no game node has finished."""
        games = []
        for _, fields in await self._store.call("XRANGE", keys.HANDOFFS, "-", "+"):
            with suppress(UnreadableError):  # its consumer sets it aside
                games.append(Handoff.unpack(fields[b"m"]).game)
        return games

    async def remove(self, *game_ids: str) -> None:
        await self._store.call("DEL", *map(keys.seating, game_ids))
