"""Becoming a player, being recognised as one, and ceasing to be one."""

import random
from contextlib import suppress
from dataclasses import dataclass

from hedgerun.core.names import made_up_names
from hedgerun.protocol.errors import UnavailableError, banned
from hedgerun.runtime.http.routing import Identity
from hedgerun.storage.formats.players import Guest
from hedgerun.storage.ids import new_player_id
from hedgerun.storage.players import credentials
from hedgerun.storage.players.guests import Guests, wrong_token

_VISIT_MS = 3_600_000  # a write an hour, not one a request
_ERASED = Guest(name="", is_erased=True)


@dataclass(frozen=True, slots=True)
class Player(Identity):
    name: str
    program: bool = False
    banned: bool = False


class Players:
    def __init__(self, guests: Guests) -> None:
        self._guests = guests

    async def create(
        self, name: str | None, *, agent: str = "", program: bool = False
    ) -> tuple[Player, str]:
        """A new player and their token."""
        player = Player(new_player_id(), name or made_up_names(random.sample, 1)[0], program)
        token = credentials.new_token(player.id)
        guest = Guest(name=player.name, program=program)
        await self._guests.add(player.id, guest.on_devices([credentials.new_device(token, agent)]))
        return player, token

    async def sign_in(self, token: str) -> Player:
        if (player := credentials.player_in(token)) and (guest := await self._guests.read(player)):
            token_hash = credentials.hashed(token)
            for device in guest.all_devices:
                if credentials.matches(token_hash, device.token_hash, device.earlier_token_hash):
                    if guest.banned:
                        raise banned()
                    if device.seen_ms < credentials.now_ms() - _VISIT_MS:
                        await self._note_visit(player, device.id)
                    return Player(player, guest.name, guest.program, device=device.id)
        raise wrong_token()

    async def find(self, player: str) -> Player | None:
        guest = await self._guests.read(player)
        return Player(player, guest.name, guest.program, guest.banned) if guest else None

    async def rename(self, player: Player, name: str) -> Player:
        await self._guests.change(player.id, lambda guest: guest.model_copy(update={"name": name}))
        return Player(player.id, name, player.program, device=player.device)

    async def erase(self, player: str) -> None:
        """Their tokens and codes stop working at once, and an `Erasure` removes the rest."""
        await self._guests.change(player, lambda _: _ERASED)

    async def erase_if_unseen_since(self, player: str, time_ms: int) -> None:
        if await self._guests.read(player):
            await self._guests.change(
                player, lambda one: _ERASED if one.revision < time_ms else one
            )

    async def _note_visit(self, player: str, device_id: str) -> None:
        """Which also starts the player's time to expire afresh."""
        now_ms = credentials.now_ms()

        def visited(guest: Guest) -> Guest:
            return guest.on_devices(
                device.model_copy(update={"seen_ms": now_ms})
                if device.id == device_id and device.seen_ms < now_ms - _VISIT_MS
                else device
                for device in guest.all_devices
            )

        with suppress(UnavailableError):  # a store that takes no writes can still be read
            await self._guests.change(player, visited, is_a_visit=True)
