"""Finding the player whose token this is."""

from contextlib import suppress
from dataclasses import replace

from hedgerun.protocol.errors import ApiError, banned, wrong_token
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage import credentials
from hedgerun.storage.database.devices import Devices
from hedgerun.storage.formats.players import Device, Player
from hedgerun.storage.player_cache import PlayerCache

_VISIT_MS = 3_600_000  # a write an hour, not one a request
_VISITS_AT_ONCE = 2  # so that a crowd's return leaves SQL free. The others' next requests count.


class SignIn:
    def __init__(self, cache: PlayerCache, devices: Devices, background: Tasks) -> None:
        self._cache, self._devices, self._background = cache, devices, background
        self._visiting: set[str] = set()

    async def __call__(self, token: str) -> Player:
        if (owner := credentials.player_in(token)) is None:
            raise wrong_token()
        token_hash = credentials.hashed(token)

        def device_of(player: Player) -> Device | None:
            for device in player.devices:
                if credentials.matches(token_hash, device.token_hash, device.earlier_token_hash):
                    return device
            return None

        player = await self._cache.find(owner, lambda cached: device_of(cached) is not None)
        if player is None or (device := device_of(player)) is None:
            raise wrong_token()
        if player.banned:
            raise banned()
        player = replace(player, device=device.id)
        is_due = device.seen_ms < wall_ms() - _VISIT_MS and device.id not in self._visiting
        if is_due and len(self._visiting) < _VISITS_AT_ONCE:
            self._visiting.add(device.id)
            self._background.start(self._note_visit(player))
        return player

    async def _note_visit(self, player: Player) -> None:
        """In the background, for the request may be a move."""
        try:
            with suppress(ApiError):
                await self._devices.note_visit(player)
        finally:
            self._visiting.remove(player.device)
