"""All calls to Redis go through here. Each has a time limit, and fails with a `StoreError`."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, nullcontext, suppress
from typing import Any, TypeVar

import structlog
from prometheus_client import CollectorRegistry, Counter
from redis.asyncio import RedisCluster
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoScriptError, RedisClusterException, RedisError

from hedgerun.protocol.errors import UnavailableError, WritesRefusedError
from hedgerun.runtime.process.batches import Batches
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.runtime.redis.causes import (
    DETAILS,
    ONLY_WRITES_FAIL,
    Cause,
    TooFewReplicasError,
    cause_of,
)
from hedgerun.runtime.redis.connect import Client
from hedgerun.runtime.redis.held_connections import Argument as Argument
from hedgerun.runtime.redis.held_connections import Command, HeldConnections
from hedgerun.runtime.redis.scripts import Script
from hedgerun.runtime.wall_clock import wall_ms

T = TypeVar("T")

FAILURES = (RedisError, RedisClusterException, OSError)  # a TimeoutError is an OSError
CALL_SECONDS = 3
_CONCURRENT_CALLS = 64
_REPLICA_WAIT_MS = 1_000
_COMPLAINT_SECONDS = 5
_RECONNECT_SECONDS = 1  # the address may lead to the old primary for a while yet
_TIME = Script("hedgerun.runtime.redis", "time.lua")

log = structlog.get_logger()


class StoreError(UnavailableError):
    """The store did not answer, or refused. A write may or may not have happened."""

    def __init__(self, cause: Cause, report: str) -> None:
        super().__init__(f"{DETAILS[cause]} Try again in a moment.")
        self.cause = cause
        self.report = report  # for the operator alone: it can name hosts


class _WritesRefusedError(StoreError, WritesRefusedError):
    pass


class Store:
    def __init__(self, client: Client, registry: CollectorRegistry, replicas: int = 0) -> None:
        self.client = client
        self.replicas = replicas
        self.is_cluster = isinstance(client, RedisCluster)
        self._held = None if isinstance(client, RedisCluster) else HeldConnections(client)
        # One call costs about as much as ten in a pipeline. On a cluster they go one by one
        # all the same, so that a dead shard holds up no call to another.
        self._pipelines = Batches(self._pipeline) if self._held else None
        self._slots = asyncio.Semaphore(_CONCURRENT_CALLS)
        self.disk_is_full = False  # as `Health` last heard
        self.failed_at_ms = wall_ms()  # or, until a call fails, when this process began
        self._complained_at = -float("inf")
        self._reconnecting = Tasks()
        self._errors = Counter(
            "hedgerun_store_errors",
            "Calls to Redis that failed or timed out.",
            registry=registry,
        )

    async def call(self, *command: Argument) -> Any:
        try:
            return await self._in_turn(command)
        except FAILURES as fault:
            raise self.failed(fault) from None

    async def get(self, key: str) -> bytes | None:
        value: bytes | None = await self.call("GET", key)
        return value

    async def get_all(self, keys: list[str]) -> list[bytes | None]:
        found = await asyncio.gather(*(self.call("MGET", *some) for some in self.in_calls(keys)))
        return [value for values in found for value in values]

    def in_calls(self, items: list[T]) -> list[list[T]]:
        """Group items that each have a hash tag of their own. A cluster needs a call for each."""
        return [[item] for item in items] if self.is_cluster or not items else [items]

    async def scan(self, pattern: str, at_once: int) -> AsyncIterator[list[str]]:
        """The names of all keys that match and stay meanwhile, in batches. Some may come twice."""
        names, batch = self.client.scan_iter(match=pattern, count=at_once), list[str]()
        while True:
            try:
                async with asyncio.timeout(CALL_SECONDS):
                    while len(batch) < at_once and (name := await anext(names, None)):
                        batch.append(name.decode())
            except FAILURES as fault:
                raise self.failed(fault) from None
            if not batch:
                return
            yield batch
            batch = []

    async def now_ms(self, beside: str) -> int:
        """The time on the server that holds a key."""
        return int(await self.run(_TIME, [beside]))

    async def run(
        self,
        script: Script,
        keys: Sequence[str],
        args: Sequence[Argument] = (),
        *,
        durable: bool = False,
        urgent: bool = False,
    ) -> Any:
        """A `durable` run fails unless the configured replicas have the script's writes.

        An `urgent` one waits behind no other call, so its caller must make one at a time.
        """
        arguments = (len(keys), *keys, *args)
        try:
            if durable and self.replicas:
                async with asyncio.timeout(CALL_SECONDS), nullcontext() if urgent else self._slots:
                    return await self._with_replicas(keys[0], "EVAL", script.source, *arguments)
            execute = self._at_once if urgent else self._in_turn
            try:
                return await execute(("EVALSHA", script.sha, *arguments))
            except NoScriptError:
                return await execute(("EVAL", script.source, *arguments))
        except FAILURES as fault:
            raise self.failed(fault) from None

    @asynccontextmanager
    async def connection(self, key: str) -> AsyncIterator[AbstractConnection]:
        """A connection, for the caller alone, to the primary that holds a key."""
        if isinstance(self.client, RedisCluster):
            await self.client.initialize()
            node = self.client.get_node_from_key(key)
            assert node is not None
            to_node = node.acquire_connection()
            try:
                yield to_node
            finally:
                node.release(to_node)
        else:
            pooled = await self.client.connection_pool.get_connection()  # type: ignore[no-untyped-call]
            try:
                yield pooled
            finally:
                await self.client.connection_pool.release(pooled)

    def failed(self, fault: BaseException) -> StoreError:
        """Count a failure, and log one every few seconds: an outage brings thousands."""
        cause, report = cause_of(fault), str(fault) or f"no answer ({type(fault).__name__})"
        if self.disk_is_full and cause in ("store_lacks_replicas", "store_disk_error"):
            cause, report = "store_disk_full", "its disk is full"
        if cause == "store_read_only" and not self._reconnecting:
            self._reconnecting.start(self._reconnect())
        self._errors.inc()
        self.failed_at_ms = wall_ms()
        if time.monotonic() - self._complained_at > _COMPLAINT_SECONDS:
            self._complained_at = time.monotonic()
            log.warning("the store failed", cause=cause, report=report)
        return (_WritesRefusedError if cause in ONLY_WRITES_FAIL else StoreError)(cause, report)

    async def close(self) -> None:
        await self._reconnecting.cancel()
        if self._pipelines:
            await self._pipelines.close()
        await self.client.aclose()

    async def _reconnect(self) -> None:
        """After a failover behind one address, open connections stay with the old primary."""
        if not isinstance(self.client, RedisCluster):  # whose nodes redirect by themselves
            with suppress(*FAILURES):
                await self.client.connection_pool.disconnect()
        await asyncio.sleep(_RECONNECT_SECONDS)

    async def _in_turn(self, command: Command) -> Any:
        if self._pipelines:
            return await self._pipelines.add(command)
        async with asyncio.timeout(CALL_SECONDS), self._slots:
            return await self.client.execute_command(*command)

    async def _at_once(self, command: Command) -> Any:
        async with asyncio.timeout(CALL_SECONDS):
            if not self._held:
                return await self.client.execute_command(*command)
            (reply,) = await self._held.exchange([command])
        if isinstance(reply, Exception):
            raise reply
        return reply

    async def _pipeline(self, commands: list[Command]) -> Sequence[Any]:
        assert self._held is not None
        async with asyncio.timeout(CALL_SECONDS):
            return await self._held.exchange(commands)

    async def _with_replicas(self, key: str, *command: Argument) -> Any:
        # WAIT counts only the writes of its own connection.
        async with self.connection(key) as connection:
            await connection.send_command(*command)
            reply = await connection.read_response()
            if not connection.is_connected:  # redis-py would open another, with nothing to wait for
                raise ConnectionResetError("the connection closed before the replicas had answered")
            await connection.send_command("WAIT", self.replicas, _REPLICA_WAIT_MS)
            if (replicas := await connection.read_response()) < self.replicas:
                raise TooFewReplicasError(f"{replicas} of {self.replicas} replicas have the write")
            return reply
