"""One sharded pub/sub channel, heard for as long as the process lives."""

import asyncio
from collections.abc import Callable

from redis.asyncio.connection import AbstractConnection

from hedgerun.runtime.process.tasks import until_the_next
from hedgerun.runtime.redis.store import FAILURES, Store

_QUIET_SECONDS = 1.5
_RETRY_SECONDS = 0.2


async def listen(
    store: Store, channel: str, on_message: Callable[[bytes], None], on_gap: Callable[[], None]
) -> None:
    """Pass on each message. `on_gap` is called on every new connection, the first one too.

    Pub/sub loses what is sent while nobody is connected. redis-py's own reader reconnects in
    silence, so this one reads the connection itself and can say when to catch up.
    """
    while True:
        try:
            async with store.connection(channel) as connection:
                try:
                    async with asyncio.timeout(2 * _QUIET_SECONDS):
                        await connection.send_command("SSUBSCRIBE", channel)
                        await connection.read_response()
                    on_gap()
                    await _read(connection, on_message)
                finally:
                    await connection.disconnect(nowait=True)
        except FAILURES as fault:
            store.failed(fault)
        await asyncio.sleep(_RETRY_SECONDS)


async def wake_on_entries(store: Store, stream: str, wakeup: asyncio.Event) -> None:
    """Set `wakeup` whenever a stream may have new entries."""
    await listen(store, stream, lambda _: wakeup.set(), wakeup.set)


async def _read(connection: AbstractConnection, on_message: Callable[[bytes], None]) -> None:
    pinged, patience = False, _QUIET_SECONDS
    while not connection.should_reconnect():  # type: ignore[no-untyped-call]  # after a failover
        match await connection.read_response(timeout=patience):
            case None if pinged:
                raise TimeoutError("a subscription's ping went unanswered")
            case None:
                pinged, patience = True, _QUIET_SECONDS
                await connection.send_command("PING")
                continue
            case [b"smessage", _, message]:
                on_message(message)
            case [b"sunsubscribe", *_]:  # the channel's slot has moved to another primary
                return
        pinged, patience = False, until_the_next(_QUIET_SECONDS) if pinged else _QUIET_SECONDS
