"""Messages that every process gets.

Pub/sub alone would lose what was sent while a process was cut off from the store, so a stream
gives their order. Each is kept in a key of its own, from which a name can really be removed.
"""

import asyncio
import secrets
from collections.abc import Callable
from typing import Generic, NamedTuple

import structlog

from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.process.tasks import Tasks, until_the_next, wait_for_wakeup
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.redis.subscription import wake_on_entries
from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.runtime.streams.sending import Message, Packable

_POLL_SECONDS = 1
_AT_ONCE = 500
_KEPT_MS = 60_000  # for a process that was cut off from the store to catch up

log = structlog.get_logger()


class _Entry(NamedTuple):
    id: bytes
    key: str
    message: bytes | None  # None once it has expired


def broadcast(transaction: Transaction, stream: str, message: Packable, now_ms: int) -> None:
    name = secrets.token_hex(8)
    transaction.write("SET", _key(stream, name), message.pack(), "PX", _KEPT_MS)
    transaction.write("XADD", stream, "MINID", now_ms - _KEPT_MS, "*", "m", name)
    transaction.write("SPUBLISH", stream, "")


async def remove_messages(store: Store, stream: str, holding: bytes) -> None:
    last = b"0"
    while entries := await _entries_after(store, stream, last):
        if found := [one.key for one in entries if one.message and holding in one.message]:
            await store.call("DEL", *found)
        last = entries[-1].id


class Broadcast(Generic[Message]):
    def __init__(
        self, store: Store, key: str, kind: type[Message], pass_on: Callable[[Message], None]
    ) -> None:
        self._store, self._key, self._kind, self._pass_on = store, key, kind, pass_on
        self._wakeup = asyncio.Event()
        self._last_entry = b"0"

    async def start(self, tasks: Tasks) -> None:
        for entry, _ in await self._store.call("XREVRANGE", self._key, "+", "-", "COUNT", 1):
            self._last_entry = entry
        tasks.repeat(lambda: wake_on_entries(self._store, self._key, self._wakeup))
        tasks.repeat(self._read)

    async def _read(self) -> None:
        await wait_for_wakeup(self._wakeup, until_the_next(_POLL_SECONDS))
        entries = await _entries_after(self._store, self._key, self._last_entry)
        for entry, _, message in entries:
            self._last_entry = entry
            try:
                if message:
                    self._pass_on(self._kind.unpack(message))
            except UnreadableError as fault:
                log.error("a stream entry cannot be read", stream=self._key, cause=str(fault))
        if len(entries) == _AT_ONCE:
            self._wakeup.set()


async def _entries_after(store: Store, stream: str, last: bytes) -> list[_Entry]:
    if not (found := await store.call("XRANGE", stream, b"(" + last, "+", "COUNT", _AT_ONCE)):
        return []
    names = [_key(stream, fields[b"m"].decode("latin-1")) for _, fields in found]
    return list(map(_Entry, (entry for entry, _ in found), names, await store.call("MGET", *names)))


def _key(stream: str, name: str) -> str:
    return f"{stream}:message:{name}"
