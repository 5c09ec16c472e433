"""Changing a player's name, and erasing a player."""

from contextlib import suppress

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.protocol.errors import ApiError, UnavailableError, name_locked
from hedgerun.storage.database import player_rows
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.player_changes import PlayerChanges
from hedgerun.storage.database.tables import players
from hedgerun.storage.formats.players import Player

_ERASED_AT_ONCE = 1_000


class Players:
    def __init__(self, database: Database, changes: PlayerChanges) -> None:
        self._database, self._changes = database, changes

    async def rename(self, asker: Player, name: str) -> Player:
        async def rename(connection: AsyncConnection, player: Player) -> None:
            if player.name_locked and name != player.name:
                raise name_locked()
            await player_rows.update_player(connection, player.id, **player_rows.named(name))

        return await self._changes.make_as(asker, rename)

    async def erase_oneself(self, asker: Player) -> None:
        await self._changes.make_as(asker, _erase)
        await self._overwrite_old_rows()

    async def erase(self, player: str) -> None:
        await self._changes.make(player, _erase)
        await self._overwrite_old_rows()

    async def erase_unseen_since(self, time_ms: int) -> None:
        unseen = select(players.c.id).where(players.c.seen_ms < time_ms)

        async def erase_unless_back(connection: AsyncConnection, player: Player) -> None:
            if await connection.scalar(unseen.where(players.c.id == player.id)):
                await _erase(connection, player)

        for (player,) in await self._database.rows(unseen.limit(_ERASED_AT_ONCE)):
            try:
                await self._changes.make(player, erase_unless_back)
            except ApiError as refusal:
                if refusal.code != "unknown_player":  # else another process was quicker
                    raise

    async def _overwrite_old_rows(self) -> None:
        with suppress(UnavailableError):  # the archive service does it too
            await self._database.empty_the_journal()


async def _erase(connection: AsyncConnection, player: Player) -> None:
    await player_rows.erase_rows(connection, player.id)
