"""Each device's subscription to pushes, and the key that the server signs them with."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.storage.database import engines
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.player_changes import PlayerChanges
from hedgerun.storage.database.tables import own_keys, players
from hedgerun.storage.database.tables import push_subscriptions as subscriptions
from hedgerun.storage.formats.players import Player

_KEY_NAME = "push"


class Subscription(NamedTuple):
    device: str
    endpoint: str
    p256dh: bytes  # the browser's public key
    auth: bytes


class PushSubscriptions:
    def __init__(self, database: Database, changes: PlayerChanges) -> None:
        self._database, self._changes = database, changes

    async def put(self, asker: Player, subscription: Subscription) -> None:
        """If the browser was another player's, its pushes for that one stop."""

        async def put(connection: AsyncConnection, player: Player) -> None:
            is_replaced = subscriptions.c.device == asker.device
            is_replaced |= subscriptions.c.endpoint == subscription.endpoint
            await connection.execute(delete(subscriptions).where(is_replaced))
            await connection.execute(
                insert(subscriptions), subscription._asdict() | {"player": player.id}
            )

        await self._changes.make_as(asker, put)

    async def remove(self, device: str, endpoint: str | None = None) -> None:
        """With `endpoint`, only if the device has not subscribed anew."""
        removal = delete(subscriptions).where(subscriptions.c.device == device)
        if endpoint:
            removal = removal.where(subscriptions.c.endpoint == endpoint)
        await self._database.write(lambda connection: connection.execute(removal))

    async def of(self, player: str) -> list[Subscription]:
        """None while the player is banned."""
        query = (
            select(*(subscriptions.c[name] for name in Subscription._fields))
            .join(players, players.c.id == subscriptions.c.player)
            .where(players.c.id == player, ~players.c.banned)
        )
        return [Subscription(*row) for row in await self._database.rows(query)]

    async def signing_key(self, make: Callable[[], bytes]) -> bytes:
        """The same for every process, and for good: a subscription holds only for one key."""
        known = select(own_keys.c.key).where(own_keys.c.name == _KEY_NAME)

        async def add_unless_known(connection: AsyncConnection) -> bytes:
            adding = engines.insert(connection, own_keys).on_conflict_do_nothing()
            await connection.execute(adding, {"name": _KEY_NAME, "key": make()})
            return bytes((await connection.execute(known)).scalar_one())

        rows = await self._database.rows(known)
        return bytes(rows[0].key) if rows else await self._database.write(add_unless_known)
