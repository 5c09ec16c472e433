"""Whether the store takes writes, and how its memory, its file and its disk are doing."""

import asyncio
import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import structlog
from prometheus_client import CollectorRegistry, Gauge
from redis.asyncio import RedisCluster

from hedgerun.runtime.process.batches import Batches
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.runtime.redis.store import CALL_SECONDS, FAILURES, Store, StoreError
from hedgerun.runtime.redis.subscription import listen
from hedgerun.runtime.redis.transaction import Transaction

_LOOK_SECONDS = 2  # well inside a scrape's interval
_PROBE_SPACING_SECONDS = 0.1  # anyone may ask for /readyz, and each probe costs an fsync
_PROBE_KEPT_MS = 60_000
_REPORT_LIFE_SECONDS = 10  # one comes each second
_SAVES = ("aof_last_write_status", "aof_last_bgrewrite_status", "rdb_last_bgsave_status")

log = structlog.get_logger()


class DiskReport(NamedTuple):
    """Redis says nothing of its disk, so whatever starts it publishes this each second.

    It is a message and not a key, because it must get through when nothing can be written.
    """

    free_bytes: int
    size_bytes: int
    is_full: int  # 1 while Redis has been told to refuse writes

    def pack(self) -> str:
        return " ".join(map(str, map(int, self)))


class Health:
    """`probe_keys` names a key beside each group of keys that may be on a shard of its own."""

    def __init__(
        self,
        store: Store,
        probe_keys: Callable[[], Sequence[str]],
        disk_channel: str,
        registry: CollectorRegistry,
    ) -> None:
        self._store, self._probe_keys, self._disk_channel = store, probe_keys, disk_channel
        self._probes = Batches(self._probe_once_for_all, lambda: _PROBE_SPACING_SECONDS)
        self._metrics = _Metrics(registry)
        self._reported_at = -math.inf
        self._was_refused = False
        self._tasks = Tasks()

    async def check_writable(self) -> None:
        """Make a real write, or raise the `StoreError` that says why not."""
        await self._probes.add(None)

    def start(self) -> None:
        self._tasks.repeat(self._look, _LOOK_SECONDS)
        self._tasks.repeat(
            lambda: listen(self._store, self._disk_channel, self._hear_of_disk, lambda: None)
        )

    async def stop(self) -> None:
        await self._tasks.cancel()
        await self._probes.close()

    async def _look(self) -> None:
        if time.monotonic() - self._reported_at > _REPORT_LIFE_SECONDS:
            self._store.disk_is_full = False
            self._metrics.show_disk(math.nan, math.nan)
        self._metrics.show_servers(await self._info_of_each_primary())
        # So even a process with nothing to write learns that its primary has been replaced.
        with suppress(StoreError):
            await self.check_writable()

    async def _probe_once_for_all(self, askers: list[None]) -> list[None]:
        """One writable shard is enough, because another node would have the same shards."""
        is_cluster = isinstance(self._store.client, RedisCluster)
        keys = self._probe_keys()[: None if is_cluster else 1]
        faults: asyncio.Queue[Exception | None] = asyncio.Queue()
        for key in keys:
            self._tasks.start(self._write(key, faults.put_nowait))
        for _ in keys:
            if (fault := await faults.get()) is None:
                break
        self._metrics.writable.set(fault is None)
        if self._was_refused and not fault:
            log.info("the store takes writes again")
        self._was_refused = fault is not None
        if fault:
            raise fault
        return askers

    async def _write(self, key: str, on_outcome: Callable[[Exception | None], None]) -> None:
        probe = Transaction()
        probe.write("SET", key, 1, "PX", _PROBE_KEPT_MS)
        try:
            await probe.commit(self._store)
        except Exception as fault:
            on_outcome(fault)
        else:
            on_outcome(None)

    async def _info_of_each_primary(self) -> dict[str, dict[str, Any]]:
        client: Any = self._store.client
        infos = {}

        async def ask(name: str, **where: object) -> None:
            with suppress(*FAILURES):  # some stores hide INFO, and the probe reports an outage
                async with asyncio.timeout(CALL_SECONDS):
                    infos[name] = await client.info("memory", "persistence", **where)

        if isinstance(client, RedisCluster):
            primaries = client.get_primaries()
            await asyncio.gather(*(ask(node.name, target_nodes=node) for node in primaries))
        else:
            await ask("primary")
        return infos

    def _hear_of_disk(self, message: bytes) -> None:
        with suppress(ValueError, TypeError):
            report = DiskReport(*map(int, message.split()))
            self._reported_at = time.monotonic()
            self._store.disk_is_full = bool(report.is_full)
            self._metrics.show_disk(report.free_bytes, report.size_bytes)


class _Metrics:
    def __init__(self, registry: CollectorRegistry) -> None:
        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            return Gauge(f"hedgerun_store_{name}", meaning, labels, registry=registry)

        self.writable = gauge("writable", "1 if this process's last trial write succeeded.")
        self._used = gauge("memory_used_bytes", "Memory that Redis uses. Take the max.", "server")
        self._limit = gauge(
            "memory_limit_bytes",
            "Redis's `maxmemory`, or its host's memory if that is less. Take the max.",
            "server",
        )
        self._append_only = gauge(
            "append_only", "1 if Redis keeps an append-only file. Take the min.", "server"
        )
        self._saving = gauge(
            "saving",
            "0 if Redis's last write, rewrite or snapshot on disk failed. Take the min.",
            "server",
        )
        self._file = gauge("file_bytes", "Size of the append-only file. Take the max.", "server")
        self._disk_free = gauge(
            "disk_free_bytes", "Room on Redis's disk, or NaN if it is not reported. Take the max."
        )
        self._disk_size = gauge("disk_size_bytes", "Size of that disk, or NaN. Take the max.")

    def show_disk(self, free_bytes: float, size_bytes: float) -> None:
        self._disk_free.set(free_bytes)
        self._disk_size.set(size_bytes)

    def show_servers(self, infos: dict[str, dict[str, Any]]) -> None:
        """What a server does not say has no series."""
        for gauge in (self._used, self._limit, self._append_only, self._saving, self._file):
            gauge.clear()
        for server, info in infos.items():
            limits = filter(None, (info.get("maxmemory"), info.get("total_system_memory")))
            for gauge, value in [
                (self._used, info.get("used_memory")),
                (self._limit, min(limits, default=None)),
                (self._append_only, info.get("aof_enabled")),
                (self._saving, all(info.get(save, "ok") == "ok" for save in _SAVES)),
                (self._file, info.get("aof_current_size")),
            ]:
                if value is not None:
                    gauge.labels(server).set(value)
