"""What the game service sends to the archive."""

import asyncio
from collections.abc import Awaitable
from typing import TYPE_CHECKING

from prometheus_client import CollectorRegistry, Counter

from hedgerun.protocol.errors import UnavailableError
from hedgerun.storage.formats.stream_entries import Filed, PlayerChanged
from hedgerun.storage.players.guests import Guests

if TYPE_CHECKING:
    from hedgerun.storage.database.copier import Copier

_PAUSE_SECONDS = 1


class StreamHandlers:
    def __init__(self, copier: "Copier", guests: Guests, registry: CollectorRegistry) -> None:
        self._copier, self._guests = copier, guests
        self._copied = Counter(
            "hedgerun_archived",
            "Finished games and changes to players that were copied into the archive.",
            ["kind"],
            registry=registry,
        )

    async def take_game(self, filed: Filed, _now_ms: int) -> None:
        await self._copy("game", self._copier.copy_game(filed.game))

    async def take_player(self, changed: PlayerChanged, now_ms: int) -> None:
        if await self._guests.landed(changed, now_ms):
            await self._copy("player", self._copier.copy_player(changed.player))

    async def _copy(self, kind: str, copying: Awaitable[None]) -> None:
        try:
            await copying
        except UnavailableError:
            # Or, while the database is away, the whole backlog would be read again and again.
            await asyncio.sleep(_PAUSE_SECONDS)
            raise
        self._copied.labels(kind).inc()
