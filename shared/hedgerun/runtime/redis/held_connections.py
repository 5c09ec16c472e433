"""Commands sent to one Redis server, on connections that stay out of redis-py's pool between calls.

Borrowing a connection for each call, with the pool's locks, checks and statistics, takes more CPU
than the call itself. This uses redis-py's connections and its parsing, and leaves the rest out.
"""

from collections.abc import Sequence
from typing import Any

from hiredis import pack_command
from redis.asyncio import Redis
from redis.asyncio.connection import Connection
from redis.exceptions import ConnectionError as LostConnectionError
from redis.exceptions import ResponseError

Argument = bytes | str | int | float
Command = tuple[Argument, ...]  # its first item is one word


class HeldConnections:
    def __init__(self, client: Redis) -> None:
        self._client, self._pool = client, client.connection_pool
        self._idle: list[Connection] = []

    async def exchange(self, commands: Sequence[Command]) -> list[Any]:
        """A reply or a `ResponseError` for each command, in one round trip."""
        packed = b"".join(map(pack_command, commands))  # type: ignore[arg-type]
        if self._idle:
            connection = self._idle.pop(0)  # in turn, so that none stays with a replaced primary
            if connection.is_connected and not connection.should_reconnect():  # type: ignore[no-untyped-call]
                try:
                    return await self._exchange_on(connection, commands, packed)
                except LostConnectionError:
                    pass  # it may have died while idle. Every script is safe to run twice.
            else:  # after a failover. The pool knows the way to the new primary.
                await self._pool.release(connection)
        connection = await self._pool.get_connection()  # type: ignore[no-untyped-call]
        return await self._exchange_on(connection, commands, packed)

    async def _exchange_on(
        self, connection: Connection, commands: Sequence[Command], packed: bytes
    ) -> list[Any]:
        replies = []
        try:
            await connection.send_packed_command(packed, check_health=False)
            for command in commands:
                try:
                    replies.append(await self._client.parse_response(connection, command[0]))  # type: ignore[arg-type]
                except ResponseError as refusal:
                    replies.append(refusal)
        except BaseException:
            await connection.disconnect(nowait=True)  # or the next call would read these replies
            await self._pool.release(connection)
            raise
        self._idle.append(connection)
        return replies
