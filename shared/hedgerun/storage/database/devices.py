"""One player on several devices: the codes that add one, and the cookie that keeps one."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import CompoundSelect, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.protocol.errors import ApiError, banned, wrong_token
from hedgerun.protocol.limits import DEVICES_PER_PLAYER, LINKS_PER_PLAYER
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage import credentials
from hedgerun.storage.credentials import LINK_LETTERS, RECOVERY_LETTERS, hashed, matches
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.player_changes import PlayerChanges
from hedgerun.storage.database.player_rows import read_players, replace_devices, update_player
from hedgerun.storage.database.tables import links, players
from hedgerun.storage.formats.players import Device, Player

LINK_MS = 600_000
SITE_AGENT = "Server key"  # stands for the User-Agent of a token that another site has asked for
_NOT_A_CODE = (
    f"That is not a code. A link's code has {LINK_LETTERS} letters and digits, "
    f"and a recovery code {RECOVERY_LETTERS}."
)


class WaysIn(NamedTuple):
    """All by which a player can come back."""

    player: Player
    revision: str  # changes with their set of devices, and with their recovery code


class Devices:
    def __init__(self, database: Database, changes: PlayerChanges) -> None:
        self._database, self._changes = database, changes

    async def read(self, asker: Player) -> WaysIn:
        async def read(connection: AsyncConnection) -> WaysIn:
            player = (await read_players(connection, [asker.id])).get(asker.id)
            if player is None or not player.has_device(asker.device):
                raise wrong_token()
            return WaysIn(player, await _revision(connection, player))

        return await self._database.read(read)

    async def remove(self, asker: Player, device_id: str, revision: str | None = None) -> None:
        """Unused links go too, for the device that is removed may have made them."""

        async def remove(connection: AsyncConnection, player: Player) -> None:
            if not player.has_device(device_id):
                detail = "There is no such device. It may be removed already."
                raise ApiError("unknown_device", detail)
            await _check_revision(connection, player, revision)
            others = [device for device in player.devices if device.id != device_id]
            await replace_devices(connection, player.id, others)
            await connection.execute(delete(links).where(links.c.player == player.id))

        await self._changes.make_as(asker, remove)

    async def new_link(self, asker: Player) -> str:
        code = credentials.new_code(LINK_LETTERS)
        await self._changes.make_as(asker, lambda connection, one: add_link(connection, one, code))
        return code

    async def new_recovery_code(self, asker: Player, revision: str | None = None) -> str:
        code = credentials.new_code(RECOVERY_LETTERS)

        async def replace_it(connection: AsyncConnection, player: Player) -> None:
            await _check_revision(connection, player, revision)
            code_hash = hashed(credentials.read_code(code))
            await update_player(connection, player.id, recovery_hash=code_hash)

        await self._changes.make_as(asker, replace_it)
        return code

    async def owner(self, typed_code: str) -> str:
        """The id of the player whose code this is. It uses nothing up."""
        code = credentials.read_code(typed_code)
        is_a_code = len(code) in (LINK_LETTERS, RECOVERY_LETTERS)
        if is_a_code and (found := await self._database.rows(_owner_of(code))):
            return str(found[0][0])
        raise _wrong_code(code)

    async def add(self, typed_code: str, agent: str) -> tuple[Player, str]:
        """The player whose code this is, and a token for one more device."""
        token = credentials.new_token(owner := await self.owner(typed_code))
        refusal = _wrong_code(code := credentials.read_code(typed_code))

        async def use_the_code(connection: AsyncConnection, player: Player) -> None:
            if await connection.scalar(_owner_of(code)) != player.id:  # gone before we had the lock
                raise refusal
            if player.banned:
                raise banned()
            await connection.execute(delete(links).where(links.c.code_hash == hashed(code)))
            await add_device(connection, player, credentials.new_device(token, agent))

        return await self._changes.make(owner, use_the_code, refusal), token

    async def cookie(self, asker: Player, held: str, agent: str) -> str:
        """The cookie for the player's device: the one that it holds, if that is right."""
        own = (device.cookie_hash for device in asker.devices if device.id == asker.device)
        if held.isascii() and matches(hashed(held), *own):
            return held
        cookie = credentials.new_token(asker.id)

        async def keep_it(connection: AsyncConnection, player: Player) -> None:
            fields = {"cookie_hash": hashed(cookie), "agent": credentials.storable(agent)}
            await _change_device(connection, player, asker.device, **fields)

        await self._changes.make_as(asker, keep_it)
        return cookie

    async def renew(self, cookie: str) -> tuple[Player, str]:
        """A new token for the device that holds a cookie."""
        refusal = ApiError("unauthorized", "This browser was removed from its player's devices.")
        if (owner := credentials.player_in(cookie)) is None:
            raise refusal
        token = credentials.new_token(owner)

        def holder(devices: Iterable[Device]) -> Device:
            for device in devices:
                if matches(hashed(cookie), device.cookie_hash):
                    return device
            raise refusal

        async def renew(connection: AsyncConnection, player: Player) -> None:
            device = holder(player.devices)
            if player.banned:
                raise banned()
            hashes = {"token_hash": hashed(token), "earlier_token_hash": device.token_hash}
            await _change_device(connection, player, device.id, **hashes)

        # Anyone can send a wrong cookie, and must not take the write lock with it.
        found = await self._database.read(partial(read_players, ids=[owner]))
        holder(found[owner].devices if found else ())
        return await self._changes.make(owner, renew, refusal), token

    async def note_visit(self, visitor: Player) -> None:
        async def note(connection: AsyncConnection, player: Player) -> None:
            await _change_device(connection, player, visitor.device, seen_ms=wall_ms())
            await update_player(connection, player.id, seen_ms=wall_ms())

        await self._changes.make_as(visitor, note)

    async def remove_expired_links(self) -> None:
        removal = delete(links).where(links.c.expires_ms <= wall_ms())
        await self._database.write(lambda connection: connection.execute(removal))


def _owner_of(code: str) -> CompoundSelect[str]:
    is_this_link = (links.c.code_hash == hashed(code)) & (links.c.expires_ms > wall_ms())
    by_recovery = select(players.c.id).where(players.c.recovery_hash == hashed(code))
    return by_recovery.union_all(select(links.c.player).where(is_this_link))


def _wrong_code(code: str) -> ApiError:
    if len(code) == LINK_LETTERS:
        detail = "That link is wrong, has been used or has expired. Get a new one."
        return ApiError("unauthorized", detail, cause="wrong_link")
    if len(code) == RECOVERY_LETTERS:
        detail = "That recovery code is wrong, or a newer one has replaced it."
        return ApiError("unauthorized", detail, cause="wrong_recovery_code")
    return ApiError(
        "unauthorized",
        _NOT_A_CODE,
        cause="not_a_code",
        values={"link": LINK_LETTERS, "recovery": RECOVERY_LETTERS},
    )


async def _revision(connection: AsyncConnection, player: Player) -> str:
    code = await connection.scalar(select(players.c.recovery_hash).where(players.c.id == player.id))
    ids = [device.id for device in player.devices]
    return hashed(" ".join([*ids, (code or b"").hex()])).hex()[:16]


async def _check_revision(connection: AsyncConnection, player: Player, seen: str | None) -> None:
    if seen is not None and seen != await _revision(connection, player):
        detail = "Your devices or your recovery code have changed. Read them again."
        raise ApiError("changed", detail)


async def add_link(connection: AsyncConnection, player: Player, code: str) -> None:
    """Only the last few work."""
    theirs = links.c.player == player.id
    newest_first = select(links).where(theirs).order_by(links.c.expires_ms.desc())
    earlier = (await connection.execute(newest_first)).all()
    if dropped := [link.code_hash for link in earlier[LINKS_PER_PLAYER - 1 :]]:
        await connection.execute(delete(links).where(links.c.code_hash.in_(dropped)))
    expires_ms = max(wall_ms() + LINK_MS, earlier[0].expires_ms + 1 if earlier else 0)
    code_hash = hashed(credentials.read_code(code))
    await connection.execute(
        insert(links).values(code_hash=code_hash, player=player.id, expires_ms=expires_ms)
    )


async def add_device(connection: AsyncConnection, player: Player, added: Device) -> None:
    """A recovery code must always work. So at the limit, the device longest unseen is removed.

    A site's tokens go first, or a site that asks for one on every page would sign browsers out.
    """
    kept = list(player.devices)
    if len(kept) >= DEVICES_PER_PLAYER:
        kept.remove(min(kept, key=lambda one: (one.agent != SITE_AGENT, one.seen_ms)))
    await replace_devices(connection, player.id, [*kept, added])
    await update_player(connection, player.id, seen_ms=added.seen_ms)


async def _change_device(
    connection: AsyncConnection, player: Player, device_id: str, **fields: Any
) -> None:
    changed = [replace(one, **fields) if one.id == device_id else one for one in player.devices]
    await replace_devices(connection, player.id, changed)
