"""What only the holder of the server key can do to players."""

from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.protocol.errors import ApiError, UnavailableError
from hedgerun.protocol.names import folded
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage import credentials
from hedgerun.storage.database import engines, outbox, player_rows
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.devices import SITE_AGENT, add_device, add_link
from hedgerun.storage.database.player_changes import PlayerChanges
from hedgerun.storage.database.player_rows import named, read_players, update_player
from hedgerun.storage.database.tables import players
from hedgerun.storage.database.tournaments import revocations as in_tournaments
from hedgerun.storage.formats.players import Player


class Page(NamedTuple):
    players: list[Player]  # in the order of their ids
    next: str | None


class Administration:
    def __init__(self, database: Database, changes: PlayerChanges) -> None:
        self._database, self._changes = database, changes

    async def find(self, name: str, banned: bool | None, after: str, limit: int) -> Page:
        """Those whose name has this part."""
        has_the_part = players.c.folded_name.contains(folded(name), autoescape=True)
        query = select(players.c.id).where(players.c.id > after, has_the_part)
        if banned is not None:
            query = query.where(players.c.banned == banned)

        async def find(connection: AsyncConnection) -> Page:
            ids = (await connection.scalars(query.order_by(players.c.id).limit(limit + 1))).all()
            found = await read_players(connection, ids[:limit])
            return Page(list(found.values()), ids[limit - 1] if len(ids) > limit else None)

        return await self._database.read(find)

    async def sign_in_user(self, user: str, name: str | None) -> tuple[Player, str]:
        """The one player of another site's user, and a new token. A locked name stays."""
        token = credentials.new_token(owner := await self._player_of(user, name))

        async def sign_in(connection: AsyncConnection, player: Player) -> None:
            _check_not_banned(player)
            if name and not player.name_locked:
                await update_player(connection, player.id, **named(name))
            await add_device(connection, player, credentials.new_device(token, SITE_AGENT))

        just_erased = UnavailableError("That user's player was erased just now. Try again.")
        return await self._changes.make(owner, sign_in, just_erased), token

    async def new_link(self, player_id: str) -> str:
        code = credentials.new_code(credentials.LINK_LETTERS)

        async def link(connection: AsyncConnection, player: Player) -> None:
            _check_not_banned(player)
            await add_link(connection, player, code)

        await self._changes.make(player_id, link)
        return code

    async def moderate(
        self, player_id: str, *, name: str | None, banned: bool | None, name_locked: bool | None
    ) -> Player:
        """What is None stays, except that a new name is locked."""

        async def moderate(connection: AsyncConnection, player: Player) -> None:
            values: dict[str, object] = {
                "banned": player.banned if banned is None else banned,
                "name_locked": player.name_locked or bool(name),
            }
            if name_locked is not None:
                values["name_locked"] = name_locked
            if name:
                until_ms = max(wall_ms() + outbox.SETTLING_MS, player.forced_until_ms + 1)
                values |= named(name) | {"forced_name": name, "forced_until_ms": until_ms}
                await player_rows.rename_seats(connection, player.id, name)
            if banned:
                await in_tournaments.withdraw(connection, player.id)
            await update_player(connection, player.id, **values)

        return await self._changes.make(player_id, moderate)

    async def _player_of(self, user: str, name: str | None) -> str:
        user_hash = credentials.hashed(user)
        known = select(players.c.id).where(players.c.user_hash == user_hash)
        if rows := await self._database.rows(known):
            return str(rows[0].id)

        async def add_unless_known(connection: AsyncConnection) -> str:
            row = player_rows.new_row(player_rows.new_player(name)) | {"user_hash": user_hash}
            await connection.execute(
                engines.insert(connection, players).on_conflict_do_nothing(), row
            )
            return str(await connection.scalar(known))

        return await self._database.write(add_unless_known)


def _check_not_banned(player: Player) -> None:
    if player.banned:
        raise ApiError("not_allowed", "That player is banned.", cause="banned")
