"""The one path of a change to a player: lock, decide, commit, and only then tell the cache."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol

from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.protocol.errors import ApiError, UnavailableError, banned, unknown_player, wrong_token
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.database import outbox
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.player_rows import lock_player, read_players, update_player
from hedgerun.storage.formats.players import Player
from hedgerun.storage.ids import is_player_id

Edit = Callable[[AsyncConnection, Player], Awaitable[None]]


class Cache(Protocol):
    async def refresh(self, player: str) -> Player | None: ...

    async def revoke(self, player: str) -> None: ...


class PlayerChanges:
    def __init__(self, database: Database, cache: Cache) -> None:
        self._database, self._cache = database, cache

    async def make(self, player: str, edit: Edit, missing: ApiError | None = None) -> Player:
        """Returns the player as the change leaves them, or after an erasure as they last were."""

        async def change(connection: AsyncConnection) -> tuple[Player, bool]:
            if not is_player_id(player) or not (before := await lock_player(connection, player)):
                raise missing or unknown_player()
            await edit(connection, before)
            after = (await read_players(connection, [player])).get(player)
            if is_a_revocation := _revokes(before, after):
                await outbox.add(connection, [player])
                await update_player(connection, player, revoked_ms=wall_ms())
            return after or before, is_a_revocation

        changed, is_a_revocation = await self._database.write(change)
        if is_a_revocation:
            with suppress(UnavailableError):  # the outbox does it later
                await self._cache.revoke(player)
        await self.refresh_the_cache(player)
        return changed

    async def make_as(self, asker: Player, edit: Edit) -> Player:
        """A player's change to themself. SQL decides if their device may, whatever was cached."""

        async def checked(connection: AsyncConnection, player: Player) -> None:
            if not player.has_device(asker.device):
                raise wrong_token()
            if player.banned:
                raise banned()
            await edit(connection, player)

        return await self.make(asker.id, checked, wrong_token())

    async def refresh_the_cache(self, player: str) -> None:
        with suppress(UnavailableError):  # the change has been made all the same
            await self._cache.refresh(player)


def _revokes(before: Player, after: Player | None) -> bool:
    """Whether sockets, games or rooms may hold something that must now go."""
    return (
        after is None
        or after.banned != before.banned
        or after.forced_until_ms != before.forced_until_ms
        or not all(after.has_device(device.id) for device in before.devices)
    )
