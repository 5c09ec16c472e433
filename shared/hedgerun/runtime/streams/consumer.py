"""The stream consumer that every service uses. Entries come at least once."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic

import structlog
from prometheus_client import CollectorRegistry, Counter, Histogram

from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.process.metrics import LATENCY_BUCKETS
from hedgerun.runtime.process.tasks import Tasks, until_the_next, wait_for_wakeup
from hedgerun.runtime.redis.scripts import Script
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.redis.subscription import wake_on_entries
from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.runtime.streams.sending import Message

# Every process reads under one name. Entries are claimed by their idle time whoever holds them,
# so names of their own would only pile up in Redis as processes come and go.
GROUP = CONSUMER = "hedgerun"
TRIES = 3
_PATIENCE_MS = 1_000  # past the time that an entry usually takes, another process claims it
_POLL_SECONDS = 0.5  # for entries that another process has left unfinished
_EMPTY_POLL_TIMES = 4  # as long for an empty stream, whose next entry wakes this process anyway
_REMOVAL_SECONDS = 0.05  # a finished entry waits this long, to be removed in the next take's call
_MOST_AT_ONCE = 200
_SET_ASIDE_KEPT = 1_000

_TAKE = Script("hedgerun.runtime.streams", "take.lua")
log = structlog.get_logger()


def set_aside_key(stream: str) -> str:
    return f"{stream}:set-aside"


class StreamMetrics:
    def __init__(self, registry: CollectorRegistry) -> None:
        self.lag = Histogram(
            "hedgerun_stream_lag_seconds",
            "How long an entry waited in its stream before a consumer took it.",
            ["stream"],
            buckets=LATENCY_BUCKETS,
            registry=registry,
        )
        self.set_aside = Counter(
            "hedgerun_stream_set_aside",
            "Entries that kept failing, and were set aside.",
            ["stream"],
            registry=registry,
        )


@dataclass(eq=False)
class _Stream:
    key: str
    goes_first: bool
    wakeup: asyncio.Event = field(default_factory=asyncio.Event)
    is_empty: bool = False
    working: set[str] = field(default_factory=set)
    finished: list[str] = field(default_factory=list)  # removed by the next take
    removal: asyncio.TimerHandle | None = None  # starts a take, if nothing else does


class Consumer(Generic[Message]):
    """Hands the entries of some streams to one handler, never more than `capacity` at a time.

    The handler also gets the store's time. It must be safe to run twice for one entry.
    """

    def __init__(
        self,
        store: Store,
        metrics: StreamMetrics,
        kind: type[Message],
        handle: Callable[[Message, int], Awaitable[None]],
        *,
        name: str,
        capacity: int,
        usual_seconds: float = 0,
    ) -> None:
        self._store, self._kind, self._handle = store, kind, handle
        self._claim_after_ms = round(usual_seconds * 1000) + _PATIENCE_MS
        self._lag, self._set_aside = metrics.lag.labels(name), metrics.set_aside.labels(name)
        self._free = capacity
        self._streams: list[_Stream] = []
        # Streams that may hold more than there was room for, the longest waiting first.
        self._backlogged: dict[_Stream, None] = {}
        self._tasks = Tasks()

    def start(self, key: str, *, goes_first: bool = False) -> None:
        """Work on one more stream. While one that `goes_first` has entries, the others wait."""
        stream = _Stream(key, goes_first)
        self._streams.append(stream)
        self._tasks.repeat(lambda: wake_on_entries(self._store, key, stream.wakeup))
        self._tasks.repeat(lambda: self._take(stream))

    async def stop(self) -> None:
        """Give up what is unfinished, so that another process can take it at once."""
        await self._tasks.cancel()
        with suppress(UnavailableError, TimeoutError):
            async with asyncio.timeout(1):
                while self._streams:
                    await self._hand_back(self._streams.pop())

    async def _take(self, stream: _Stream) -> None:
        period = _POLL_SECONDS * (_EMPTY_POLL_TIMES if stream.is_empty else 1)
        await wait_for_wakeup(stream.wakeup, until_the_next(period))
        stream.is_empty = False  # until the store says so again
        gives_way = not stream.goes_first and any(other.goes_first for other in self._backlogged)
        if wanted := 0 if gives_way else min(self._free, _MOST_AT_ONCE):
            self._backlogged.pop(stream, None)  # first, so that a dead shard holds up no other
        self._free -= wanted  # held during the call, so that another stream cannot take it too
        try:
            now_ms, length, *taken = await self._exchange(stream, wanted)
            stream.is_empty = length == 0
            for entry, payload in zip(map(bytes.decode, taken[::2]), taken[1::2], strict=True):
                # A slow entry of our own is claimed too, and may have ended during the call.
                if entry not in stream.working and entry not in stream.finished:
                    self._free -= 1
                    stream.working.add(entry)
                    self._tasks.start(self._work(stream, entry, payload, now_ms))
            if len(taken) // 2 == wanted and (length is None or length > len(stream.working)):
                self._backlogged[stream] = None
        finally:
            self._release(wanted)

    async def _exchange(self, stream: _Stream, wanted: int) -> list[Any]:
        if stream.removal:
            stream.removal.cancel()
        finished, stream.removal = stream.finished[:], None
        if not wanted and not finished:
            return [0, None]
        args = [GROUP, CONSUMER, str(wanted), str(self._claim_after_ms), *finished]
        reply: list[Any] = await self._store.run(_TAKE, [stream.key], args)
        del stream.finished[: len(finished)]
        return reply

    def _release(self, places: int) -> None:
        self._free += places
        if self._free and self._backlogged:
            max(self._backlogged, key=lambda stream: stream.goes_first).wakeup.set()

    async def _work(self, stream: _Stream, entry: str, payload: bytes, now_ms: int) -> None:
        self._lag.observe(max(now_ms - int(entry.partition("-")[0]), 0) / 1000)
        # Without its store the handler has not failed: the entry stays, to be claimed again.
        with suppress(UnavailableError):
            if await self._is_dealt_with(stream.key, entry, payload, now_ms):
                stream.finished.append(entry)
                stream.removal = stream.removal or asyncio.get_running_loop().call_later(
                    _REMOVAL_SECONDS, stream.wakeup.set
                )
        stream.working.discard(entry)
        self._release(1)

    async def _is_dealt_with(self, key: str, entry: str, payload: bytes, now_ms: int) -> bool:
        message = None
        try:
            await self._handle(message := self._kind.unpack(payload), now_ms)
            return True
        except UnavailableError:
            raise
        except Exception:
            about = log.bind(stream=key, entry=entry, **(message.about() if message else {}))
            about.exception("a stream entry failed")
        failures = f"{key}:failures:{entry}"
        await self._store.call("SET", failures, 0, "NX", "EX", 3_600)
        if await self._store.call("INCR", failures) < TRIES:
            return False
        aside = set_aside_key(key)
        await self._store.call("XADD", aside, "MAXLEN", _SET_ASIDE_KEPT, "*", "m", payload)
        self._set_aside.inc()
        about.error("a stream entry was set aside", kept_in=aside)
        return True

    async def _hand_back(self, stream: _Stream) -> None:
        await self._exchange(stream, 0)
        if stream.working:
            # Marked as idle for long, they are claimed by the next process that looks.
            back = Transaction()
            idle = ("IDLE", self._claim_after_ms + 1, "JUSTID")
            back.write("XCLAIM", stream.key, GROUP, CONSUMER, 0, *stream.working, *idle)
            back.write("SPUBLISH", stream.key, "")
            await back.commit(self._store)
