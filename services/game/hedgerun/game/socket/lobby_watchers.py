"""The sockets on this node that watch the lobby. Each change is encoded once for all of them."""

import asyncio

from hedgerun.runtime.sockets.outbox import Outbox, Outgoing
from hedgerun.storage.formats.stream_entries import LobbyNews

# A larger crowd hears of changes less often, so that telling it takes a fixed share of a core.
_WRITES_A_SECOND = 2_500


class LobbyWatchers:
    def __init__(self) -> None:
        self._outboxes: set[Outbox] = set()
        self._version = b""
        self._latest: Outgoing | None = None
        self._has_changed = asyncio.Event()

    def count(self) -> int:
        return len(self._outboxes)

    def add(self, outbox: Outbox) -> None:
        self._outboxes.add(outbox)
        if self._latest:
            outbox.send(self._latest)

    def remove(self, outbox: Outbox) -> None:
        self._outboxes.discard(outbox)

    def hear(self, news: LobbyNews) -> None:
        self._latest = Outgoing(news.message)
        if news.version != self._version:
            self._version = news.version
            self._has_changed.set()

    async def tell_of_a_change(self) -> None:
        await self._has_changed.wait()
        self._has_changed.clear()
        assert self._latest is not None
        for outbox in self._outboxes:
            outbox.send_unhurried(self._latest)
        await asyncio.sleep(len(self._outboxes) / _WRITES_A_SECOND)
