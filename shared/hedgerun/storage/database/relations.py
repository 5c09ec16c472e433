"""Whom a player follows, and whom they have blocked. One replaces the other."""

from typing import Literal

from sqlalchemy import delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.protocol.errors import ApiError, unknown_player
from hedgerun.protocol.limits import BLOCKS_PER_PLAYER, FOLLOWS_PER_PLAYER
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.player_changes import PlayerChanges
from hedgerun.storage.database.player_rows import read_players
from hedgerun.storage.database.tables import players, relations
from hedgerun.storage.formats.players import Player
from hedgerun.storage.ids import is_player_id

Kind = Literal["follow", "block"]

_MOST: dict[Kind, int] = {"follow": FOLLOWS_PER_PLAYER, "block": BLOCKS_PER_PLAYER}


class Relations:
    def __init__(self, database: Database, changes: PlayerChanges) -> None:
        self._database, self._changes = database, changes

    async def add(self, asker: Player, kind: Kind, other: str) -> None:
        if other == asker.id:
            raise ApiError("bad_request", f"You cannot {kind} yourself.")
        theirs = relations.c.player == asker.id
        # The lock keeps an erasure from passing between the look and the insert.
        exists = select(players.c.id).where(players.c.id == other)
        exists = exists.with_for_update(read=True, key_share=True)

        async def add(connection: AsyncConnection, _player: Player) -> None:
            if not (is_player_id(other) and await connection.scalar(exists)):
                raise unknown_player()
            await connection.execute(delete(relations).where(theirs, relations.c.other == other))
            counting = select(func.count()).where(theirs, relations.c.kind == kind)
            if (await connection.execute(counting)).scalar_one() >= _MOST[kind]:
                detail = f"You can {kind} at most {_MOST[kind]} players. Remove one first."
                raise ApiError("too_large", detail, cause="list_full", values={"most": _MOST[kind]})
            row = {"player": asker.id, "other": other, "kind": kind, "added_ms": wall_ms()}
            await connection.execute(insert(relations), row)

        await self._changes.make_as(asker, add)

    async def remove(self, asker: Player, kind: Kind, other: str) -> None:
        async def remove(connection: AsyncConnection, player: Player) -> None:
            which = relations.c.player == player.id, relations.c.other == other
            await connection.execute(delete(relations).where(*which, relations.c.kind == kind))

        if is_player_id(other):
            await self._changes.make_as(asker, remove)

    async def between(self, player: str, other: str) -> Kind | None:
        which = relations.c.player == player, relations.c.other == other
        rows = await self._database.rows(select(relations.c.kind).where(*which))
        return rows[0].kind if rows else None

    async def of(self, player: str, kind: Kind) -> list[Player]:
        """The latest first."""
        theirs = select(relations.c.other).where(relations.c.player == player)
        query = theirs.where(relations.c.kind == kind).order_by(relations.c.added_ms.desc())
        return await self.players([row.other for row in await self._database.rows(query)])

    async def players(self, ids: list[str]) -> list[Player]:
        """Those who exist, in this order."""
        found = await self._database.read(lambda connection: read_players(connection, ids))
        return [found[player] for player in ids if player in found]
