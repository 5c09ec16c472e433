"""What is checked of the store before a process starts to serve."""

import asyncio
from typing import Any

import structlog
from redis.asyncio import RedisCluster
from redis.exceptions import BusyLoadingError, ResponseError

from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.redis.connect import Client
from hedgerun.runtime.redis.store import CALL_SECONDS, FAILURES
from hedgerun.runtime.urls import without_secrets

log = structlog.get_logger()


async def check_store(client: Client, url: str) -> None:
    """Refuse a store that cannot work, and warn of one that could lose data."""
    try:
        await _wait_while_loading(client)
        async with asyncio.timeout(CALL_SECONDS):
            info, config = await _ask(client, "INFO"), await _ask(client, "CONFIG GET", "append*")
    except FAILURES as fault:
        cause = " ".join(str(fault).split()) or "it does not answer"
        raise StartupError(f"Cannot reach Redis at {without_secrets(url)}: {cause}") from None

    version = str(info.get("redis_version", "7"))
    if int(version.partition(".")[0]) < 7:
        raise StartupError(f"Hedgerun needs Redis 7.0 or later, or Valkey. This is {version}.")
    if info.get("cluster_enabled") and not isinstance(client, RedisCluster):
        raise StartupError("This Redis is a cluster: start its URL with redis+cluster://.")
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        log.warning("Redis may evict data: set maxmemory-policy to noeviction", policy=policy)
    if config and (config.get("appendonly"), config.get("appendfsync")) != ("yes", "always"):
        log.warning("writes can be lost if Redis dies: set appendonly yes and appendfsync always")


async def _wait_while_loading(client: Client) -> None:
    while True:
        try:
            async with asyncio.timeout(CALL_SECONDS):
                await client.exists("any")  # unlike PING, it fails while Redis loads
            return
        except BusyLoadingError:
            await asyncio.sleep(0.1)


async def _ask(client: Any, *command: str) -> dict[str, Any]:
    """Nothing from a store that hides the command, as hosted ones and `memory://` do."""
    try:
        answer: dict[str, Any] = await client.execute_command(*command)
    except ResponseError:
        return {}
    return answer
