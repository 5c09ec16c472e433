"""The tables that this node holds for one partition, kept in step with the store."""

import asyncio
from collections import deque
from contextlib import suppress
from itertools import islice
from weakref import WeakValueDictionary

import structlog

from hedgerun.game.change import NO_REVISION, News, read_news
from hedgerun.game.outbox import Outbox
from hedgerun.game.partition import DECISION_LIFE_MS, Partition
from hedgerun.game.table import Table, Watcher
from hedgerun.protocol.errors import UnavailableError
from hedgerun.protocol.stored import UnreadableError
from hedgerun.protocol.stored_game import unpack_events, unpack_state
from hedgerun.runtime.subscription import listen

_UNWATCHED_KEPT = 2_048
_REREAD_AT_ONCE = 32
_LOOK_AGAIN_SECONDS = 1

log = structlog.get_logger()


class Tables:
    def __init__(self, partition: Partition) -> None:
        self._partition = partition
        # A table lives while a socket or a request holds it, or while it is among the recent.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: deque[Table] = deque(maxlen=_UNWATCHED_KEPT)
        self._stale: dict[Table, None] = {}
        self._has_stale = asyncio.Event()
        self._resumed_ms = partition.resumed_ms
        self._node_changes = partition.node_changes

    def get(self, game_id: str) -> Table:
        """The one table for a game, which may be empty or behind."""
        if (table := self._tables.get(game_id)) is None:
            table = self._tables[game_id] = Table(game_id, self._partition)
        return table

    async def reload(self, table: Table, joining: Watcher | None = None) -> bool:
        """Read a table from the store, under its lock. False if the game is not there."""
        try:
            loaded = await self._partition.load(table.id, table.watching_seats(joining))
        except UnavailableError:
            if joining:  # the store may now list a watcher who was turned away
                self.reread(table)
            raise
        if loaded is None:
            return False
        if table.revision == NO_REVISION:
            self._recent.append(table)
        try:
            table.adopt(*loaded)
        except UnreadableError as fault:
            raise UnreadableError(f"game {table.id}: {fault}") from fault
        return True

    def unwatch(self, table: Table, outbox: Outbox) -> None:
        seats = table.watching_seats()
        table.watchers.pop(outbox, None)
        if table.watching_seats() != seats:
            self.reread(table)

    def reread(self, table: Table) -> None:
        """Have a table reloaded soon, however long the store is away."""
        self._stale[table] = None
        self._has_stale.set()

    def doubt(self, table: Table) -> None:
        """A commit's outcome is unknown, and it may yet arrive: the watchers must not miss it."""
        if table.watchers:
            self.reread(table)
            asyncio.get_running_loop().call_later(DECISION_LIFE_MS / 1000 + 0.1, self.reread, table)

    def follow_the_pulse(self) -> None:
        """Tell watchers of an outage that has ended, and of seats whose node came or went."""
        partition = self._partition
        if partition.resumed_ms != self._resumed_ms:
            self._resumed_ms = partition.resumed_ms
            for table in self._watched():
                table.tell_of_an_outage()
        if partition.node_changes != self._node_changes:
            self._node_changes = partition.node_changes
            for table in self._watched():
                table.update_presence()

    async def hear_other_nodes(self) -> None:
        await listen(self._partition.store, self._partition.channel, self._hear, self._doubt_all)

    async def reread_stale(self) -> None:
        await self._has_stale.wait()
        batch = list(islice(self._stale, _REREAD_AT_ONCE))
        for table in batch:
            del self._stale[table]
        if not self._stale:
            self._has_stale.clear()
        if not all(await asyncio.gather(*map(self._reread_now, batch))):
            raise UnavailableError

    async def _reread_now(self, table: Table) -> bool:
        try:
            async with table.lock:
                is_there = await self.reload(table)
            if not is_there and table.watchers and not table.game.result:
                # A failover has lost its start. Made again, it will not know of these watchers.
                asyncio.get_running_loop().call_later(_LOOK_AGAIN_SECONDS, self.reread, table)
        except UnavailableError:
            self.reread(table)
            return False
        except UnreadableError as fault:
            log.error("a game cannot be read", game=table.id, cause=str(fault))
        return True

    def _hear(self, message: bytes) -> None:
        for news in read_news(message):
            table = self._tables.get(news.game_id)
            if table is not None and not self._follow(table, news):
                self.reread(table)

    def _follow(self, table: Table, news: News) -> bool:
        """News is only a hint: it counts where it follows on exactly from what the table holds."""
        if table.lock.locked():
            return False
        if news.expected == table.revision:
            with suppress(UnreadableError):
                game = unpack_state(table.game.setup, news.state)
                table.advance(game, news.revision, unpack_events(news.events), news.events)
        return news.revision == table.revision

    def _doubt_all(self) -> None:
        for table in list(self._tables.values()):
            if table.watchers or table.lock.locked():  # a locked one may be gaining a watcher
                self.reread(table)

    def _watched(self) -> list[Table]:
        return [table for table in self._tables.values() if table.watchers]
