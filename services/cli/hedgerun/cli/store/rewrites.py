"""Rewriting the append-only file, which until then holds all that has been deleted or erased."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import structlog
from redis.asyncio import Redis
from redis.exceptions import RedisError

from hedgerun.cli.store.own_store import OwnStore
from hedgerun.runtime.process.tasks import Tasks

# An erased name must be gone within an hour, even if one rewrite fails. deploy/redis/start.sh
# has the same number.
_EVERY_SECONDS = 15 * 60
_SECONDS_AT_A_STOP = 5

log = structlog.get_logger()


@asynccontextmanager
async def rewriting(store: OwnStore, every_seconds: float = _EVERY_SECONDS) -> AsyncIterator[None]:
    """Now, regularly, and at the end, because the next start may be days away."""

    async def try_to_rewrite() -> None:
        if not store.is_disk_full and not await rewrite(store):
            log.warning("the store's file could not be rewritten", see=str(store.log_file))

    async with Tasks() as tasks:
        tasks.repeat(try_to_rewrite, every_seconds)
        yield
    with suppress(TimeoutError):
        await asyncio.wait_for(try_to_rewrite(), _SECONDS_AT_A_STOP)


async def rewrite(store: OwnStore) -> bool:
    """Whether it worked. The server then has deleted its old files."""
    try:
        async with Redis(unix_socket_path=str(store.folder.socket), socket_timeout=None) as client:
            await _wait_for_rewrite(client)  # one that began earlier may keep what is gone now
            await client.bgrewriteaof()
            return await _wait_for_rewrite(client)
    except RedisError:
        return False


async def _wait_for_rewrite(client: Redis) -> bool:
    while True:
        state = await client.info("persistence")
        if not (state["aof_rewrite_in_progress"] or state["aof_rewrite_scheduled"]):
            return bool(state["aof_last_bgrewrite_status"] == "ok")
        await asyncio.sleep(0.02)
