"""Becoming a player, once for each idempotency key.

A key is kept as a link is. So it expires, and an erasure or the removal of a device ends it.
"""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.protocol.errors import ApiError, banned
from hedgerun.protocol.idempotency import IdempotencyKey
from hedgerun.runtime.process.batches import Batches
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage import credentials
from hedgerun.storage.database import engines, player_rows
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.devices import add_device
from hedgerun.storage.database.player_changes import PlayerChanges
from hedgerun.storage.database.tables import links, players
from hedgerun.storage.formats.players import Player


class _SignUp(NamedTuple):
    player: Player
    key: IdempotencyKey | None


class SignUps:
    def __init__(self, database: Database, changes: PlayerChanges) -> None:
        self._database, self._changes = database, changes
        self._batches = Batches(self._add_all)  # a class that signs up together shares an fsync

    async def create(
        self, name: str | None, agent: str, program: bool, key: IdempotencyKey | None
    ) -> tuple[Player, str]:
        """A new player, or the one that this key has made, and a new token."""
        player = player_rows.new_player(name, program=program)
        token = credentials.new_token(player.id)
        device = credentials.new_device(token, agent)
        player = replace(player, devices=(device,), device=device.id)
        owner = await self._batches.add(_SignUp(player, key))
        if key and owner != player.id:
            return await self._repeat(owner, agent, key)
        await self._changes.refresh_the_cache(player.id)
        return player, token

    async def close(self) -> None:
        await self._batches.close()

    async def _repeat(self, owner: str, agent: str, key: IdempotencyKey) -> tuple[Player, str]:
        """It adds a device and replaces no token, for nobody knows which answer will arrive."""
        token = credentials.new_token(owner)
        refusal = ApiError("unauthorized", "That sign-up can no longer be repeated.")
        its_request = select(links.c.request_hash).where(
            links.c.code_hash == key.key_hash, links.c.player == owner
        )

        async def repeat(connection: AsyncConnection, player: Player) -> None:
            if not (request_hash := await connection.scalar(its_request)):  # gone before the lock
                raise refusal
            if player.banned:
                raise banned()
            key.check_is_for(request_hash)
            await add_device(connection, player, credentials.new_device(token, agent))

        return await self._changes.make(owner, repeat, refusal), token

    async def _add_all(self, sign_ups: list[_SignUp]) -> list[str]:
        """For each, whose its key is."""

        async def add(connection: AsyncConnection) -> list[str]:
            by_key = await _claim_keys(connection, sign_ups)
            owners = [by_key.get(key.key_hash, "") if key else one.id for one, key in sign_ups]
            if new := [
                one for (one, _), owner in zip(sign_ups, owners, strict=True) if one.id == owner
            ]:
                await connection.execute(insert(players), list(map(player_rows.new_row, new)))
                await player_rows.add_devices(connection, ((one.id, one.devices) for one in new))
            return owners

        return await self._database.write(add)


async def _claim_keys(connection: AsyncConnection, sign_ups: list[_SignUp]) -> dict[bytes, str]:
    """Each key's player: that of the first request to bring it, on any node."""
    now_ms = wall_ms()
    rows = {
        key.key_hash: {
            "code_hash": key.key_hash,
            "player": player.id,
            "expires_ms": now_ms + key.kept_ms,
            "request_hash": key.request_hash,
        }
        for player, key in sign_ups
        if key
    }
    if not rows:
        return {}
    these = links.c.code_hash.in_(rows)
    await connection.execute(delete(links).where(these, links.c.expires_ms <= now_ms))
    in_order = [rows[key_hash] for key_hash in sorted(rows)]  # so that two nodes cannot deadlock
    await connection.execute(engines.insert(connection, links).on_conflict_do_nothing(), in_order)
    owners = await connection.execute(select(links.c.code_hash, links.c.player).where(these))
    return dict(owners.all())
