"""Players, who need no sign-up: a name, and a token that the store holds only as a hash."""

import hashlib
import hmac
import random
import secrets
from contextlib import suppress
from dataclasses import dataclass

from hedgerun.core.names import made_up_names
from hedgerun.protocol.errors import ApiError
from hedgerun.runtime.http.routing import Identity
from hedgerun.runtime.redis.scripts import Script
from hedgerun.runtime.redis.store import Store, StoreError
from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.storage import keys
from hedgerun.storage.formats import Guest
from hedgerun.storage.ids import is_player_id, new_player_id

_RENEWAL_MS = 24 * 3_600_000  # a write a day, not one a request
_READ = Script("hedgerun.storage.lua", "guest.lua")


@dataclass(frozen=True, slots=True)
class Player(Identity):
    name: str


class Players:
    def __init__(self, store: Store, lifetime_ms: int) -> None:
        self._store, self._lifetime_ms = store, lifetime_ms

    async def create(self, name: str | None) -> tuple[Player, str]:
        """A new player and their token, which starts with the id to look it up by."""
        player = Player(new_player_id(), name or made_up_names(random.sample, 1)[0])
        token = f"{player.id}.{secrets.token_urlsafe(24)}"
        await self._save(player, Guest(name=player.name, token_hash=_hashed(token)))
        return player, token

    async def sign_in(self, token: str) -> Player:
        player_id = token.partition(".")[0]
        if is_player_id(player_id) and token.isascii():
            key = keys.guest(player_id)
            value, left_ms = await self._store.run(_READ, [key])
            if value and hmac.compare_digest(
                (guest := Guest.unpack(value)).token_hash, _hashed(token)
            ):
                if left_ms < self._lifetime_ms - _RENEWAL_MS:
                    with suppress(StoreError):  # a store that takes no writes can still be read
                        await self._store.call("PEXPIRE", key, self._lifetime_ms)
                return Player(player_id, guest.name)
        raise ApiError("unauthorized", "That token is wrong or has expired. Start as a new player.")

    async def find(self, player_id: str) -> Player | None:
        guest = await self._read(player_id)
        return Player(player_id, guest.name) if guest else None

    async def rename(self, player: Player, name: str) -> Player:
        if guest := await self._read(player.id):
            await self._save(player, guest.model_copy(update={"name": name}))
        return Player(player.id, name)

    async def _read(self, player_id: str) -> Guest | None:
        value = await self._store.get(keys.guest(player_id)) if is_player_id(player_id) else None
        return Guest.unpack(value) if value else None

    async def _save(self, player: Player, guest: Guest) -> None:
        saving = Transaction()
        saving.write("SET", keys.guest(player.id), guest.pack(), "PX", self._lifetime_ms)
        await saving.commit(self._store)


def _hashed(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()
