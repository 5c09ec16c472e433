"""What is checked of the store before a process starts to serve."""

import asyncio
from typing import Any, NamedTuple

import structlog
from redis.asyncio import RedisCluster
from redis.exceptions import BusyLoadingError, NoPermissionError, ResponseError

from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.redis.connect import Client, can_fail_over
from hedgerun.runtime.redis.scripts import Script
from hedgerun.runtime.redis.store import CALL_SECONDS, FAILURES
from hedgerun.runtime.urls import without_secrets

_FORBIDDEN = Script("hedgerun.runtime.redis", "forbidden.lua")
_NAMED_COMMANDS = 6  # in one line of complaint

log = structlog.get_logger()


class Permissions(NamedTuple):
    prefix: str  # of every key and channel
    commands: tuple[str, ...]

    @property
    def probe(self) -> str:
        """A key and a channel that nothing uses."""
        return f"{self.prefix}preflight"

    def refusal(self, lack: str) -> StartupError:
        rules = f"~{self.prefix}* &{self.prefix}* +@all -@dangerous +info"
        return StartupError(f"Redis does not let this user {lack}. Give it the ACL rules {rules}")


async def check_store(client: Client, url: str, needed: Permissions, replicas: int) -> None:
    """Refuse a store that cannot work, and warn of one that could lose data."""
    if url.startswith("memory://"):
        return
    try:
        await _wait_while_loading(client, needed.probe)
        async with asyncio.timeout(CALL_SECONDS):
            info, config = await _ask(client, "INFO"), await _ask(client, "CONFIG GET", "append*")
            _check_kind(client, info)
            await _check_permissions(client, needed)
    except NoPermissionError as fault:
        raise needed.refusal(f"work ({fault})") from None
    except FAILURES as fault:
        cause = " ".join(str(fault).split()) or "it does not answer"
        raise StartupError(f"Cannot reach Redis at {without_secrets(url)}: {cause}") from None

    _warn_of_losses(info, config)
    if can_fail_over(client) and not replicas:
        log.warning("writes can be lost in a failover: set HEDGERUN_WAIT_FOR_REPLICAS")


def _check_kind(client: Client, info: dict[str, Any]) -> None:
    version = str(info.get("redis_version", "7"))
    if int(version.partition(".")[0]) < 7:
        raise StartupError(f"Hedgerun needs Redis 7.0 or later, or Valkey. This is {version}.")
    if info.get("cluster_enabled") and not isinstance(client, RedisCluster):
        raise StartupError("This Redis is a cluster: start its URL with redis+cluster://.")
    if "sentinel_masters" in info:
        raise StartupError("This is a Sentinel: use redis+sentinel://HOST:PORT,HOST:PORT/NAME.")


async def _check_permissions(client: Any, needed: Permissions) -> None:
    """Redis does not roll back: a script that meets a forbidden command leaves half its writes."""
    try:
        await client.execute_command("SPUBLISH", needed.probe, "")
    except NoPermissionError:
        raise needed.refusal("publish on its channels") from None
    if forbidden := await client.eval(_FORBIDDEN.source, 1, needed.probe, *needed.commands):
        names = b", ".join(forbidden[:_NAMED_COMMANDS]).decode()
        raise needed.refusal(f"run {names}{' and more' if forbidden[_NAMED_COMMANDS:] else ''}")


def _warn_of_losses(info: dict[str, Any], config: dict[str, Any]) -> None:
    """Managed Redis hides CONFIG. INFO tells all that is asked here, except `appendfsync`."""
    if (policy := info.get("maxmemory_policy")) is None:
        log.warning("Redis hides its settings: make sure that maxmemory-policy is noeviction")
    elif policy != "noeviction":
        log.warning("Redis may evict data: set maxmemory-policy to noeviction", policy=policy)

    has_no_file = info.get("aof_enabled") == 0 or config.get("appendonly") == "no"
    if has_no_file or config.get("appendfsync", "always") != "always":
        log.warning("writes can be lost if Redis dies: set appendonly yes and appendfsync always")
    elif "appendfsync" not in config:
        log.warning("Redis hides its settings: make sure of appendonly yes and appendfsync always")


async def _wait_while_loading(client: Client, key: str) -> None:
    while True:
        try:
            async with asyncio.timeout(CALL_SECONDS):
                await client.exists(key)  # unlike PING, it fails while Redis loads
            return
        except BusyLoadingError:
            await asyncio.sleep(0.1)
        except ResponseError as fault:
            if "unknown command" not in str(fault):
                raise
            return  # a Sentinel, as INFO will show


async def _ask(client: Any, *command: str) -> dict[str, Any]:
    """Nothing from a store that hides the command, as hosted ones do."""
    try:
        answer: dict[str, Any] = await client.execute_command(*command)
    except ResponseError:
        return {}
    return answer
