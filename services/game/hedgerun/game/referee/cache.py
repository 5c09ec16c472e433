"""The games that this node holds for one partition, kept in step with the store."""

import asyncio
from collections import deque
from contextlib import suppress
from itertools import islice
from weakref import WeakValueDictionary

import structlog

from hedgerun.game.referee.cached_game import CachedGame, Watcher
from hedgerun.game.referee.rollback_check import RollbackCheck
from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.sockets.outbox import Outbox
from hedgerun.storage.formats.games import unpack_events, unpack_state
from hedgerun.storage.games import Games
from hedgerun.storage.live.games.change import NO_REVISION, News
from hedgerun.storage.live.games.partition import DECISION_LIFE_MS, Partition
from hedgerun.storage.live.games.reader import StoredGame

_UNWATCHED_KEPT = 2_048
_REREAD_AT_ONCE = 32
_LOOK_AGAIN_SECONDS = 1

log = structlog.get_logger()


class GameCache:
    def __init__(self, partition: Partition, games: Games, rollback_check: RollbackCheck) -> None:
        self._partition, self._stored, self._rollback_check = partition, games, rollback_check
        # A game stays while a socket or a request holds it, or while it is among the recent.
        self._games: WeakValueDictionary[str, CachedGame] = WeakValueDictionary()
        self._recent: deque[CachedGame] = deque(maxlen=_UNWATCHED_KEPT)
        self._stale: dict[CachedGame, None] = {}
        self._has_stale = asyncio.Event()
        self._unlisted: set[CachedGame] = set()  # whose watchers the store refused to record
        self._resumed_ms = partition.resumed_ms
        self._node_changes = partition.node_changes

    def get(self, game_id: str) -> CachedGame:
        """This node's one copy of a game, which may be empty or behind."""
        if (cached := self._games.get(game_id)) is None:
            cached = self._games[game_id] = CachedGame(game_id, self._partition)
        return cached

    def held(self, game_id: str) -> CachedGame | None:
        return self._games.get(game_id)

    def watched(self) -> list[CachedGame]:
        return [cached for cached in self._games.values() if cached.watchers]

    async def reload(self, cached: CachedGame, joining: Watcher | None = None) -> bool:
        """Read a game from the store, under its lock. False if the game is not there."""
        seats = cached.watching_seats(joining)
        cached.loads += 1
        try:
            loaded = await self._load(cached.id, seats)
        except UnavailableError:
            if joining:  # the store may now list a watcher whose watch has failed
                self.reread(cached)
            raise
        if loaded is None:
            return False
        if loaded[0].audience.get(self._partition.node.encode()) != seats:
            self._unlisted.add(cached)
        if cached.revision == NO_REVISION:
            self._recent.append(cached)
        try:
            with suppress(UnreadableError):
                cached.adopt(*loaded)
                cached.last_load = cached.loads, seats
                return True
            await self._partition.repair(*loaded)
        except UnreadableError as fault:
            raise UnreadableError(f"game {cached.id}: {fault}") from fault
        return await self.reload(cached, joining)

    async def reload_archived(self, cached: CachedGame) -> bool:
        """The same, for a game that Redis does not have."""
        if loaded := await self._stored.read_archived(cached.id):
            cached.adopt(*loaded)
        return loaded is not None

    def unwatch(self, cached: CachedGame, outbox: Outbox) -> None:
        seats = cached.watching_seats()
        cached.dismiss(outbox)
        if cached.watching_seats() != seats:
            self.reread(cached)

    def reread(self, cached: CachedGame) -> None:
        """Have a game reloaded soon, however long the store is away."""
        self._stale[cached] = None
        self._has_stale.set()

    def doubt(self, cached: CachedGame) -> None:
        """A commit's outcome is unknown, and it may yet arrive: the watchers must not miss it."""
        if cached.watchers:
            self.reread(cached)
            asyncio.get_running_loop().call_later(
                DECISION_LIFE_MS / 1000 + 0.1, self.reread, cached
            )

    def follow_the_pulse(self) -> None:
        """Tell watchers of an outage that has ended, and of seats whose node came or went."""
        partition = self._partition
        self._rollback_check.follow_the_pulse()
        while self._unlisted:  # a sweep has just shown that the store takes writes
            self.reread(self._unlisted.pop())
        if partition.resumed_ms != self._resumed_ms:
            self._resumed_ms = partition.resumed_ms
            for cached in self.watched():
                cached.tell_of_an_outage()
        if partition.node_changes != self._node_changes:
            self._node_changes = partition.node_changes
            for cached in self.watched():
                cached.update_presence()

    async def hear_other_nodes(self) -> None:
        await self._partition.hear_news(self._hear, self._doubt_all)

    async def reread_stale(self) -> None:
        await self._has_stale.wait()
        batch = list(islice(self._stale, _REREAD_AT_ONCE))
        for cached in batch:
            del self._stale[cached]
        if not self._stale:
            self._has_stale.clear()
        if not all(await asyncio.gather(*map(self._reread_now, batch))):
            raise UnavailableError

    async def _load(self, game_id: str, seats: int | None) -> tuple[StoredGame, bytes] | None:
        passed_ms = self._rollback_check.passed_ms
        loaded = await self._partition.load(game_id, seats)
        if self._partition.resumed_ms <= passed_ms:
            return loaded
        await self._rollback_check.wait()
        return await self._partition.load(game_id, seats)

    async def _reread_now(self, cached: CachedGame) -> bool:
        try:
            async with cached.lock:
                is_there = await self.reload(cached)
            if not is_there and cached.watchers and not cached.game.result:
                # A failover has lost the game. If it is created again, it will not list these
                # watchers.
                asyncio.get_running_loop().call_later(_LOOK_AGAIN_SECONDS, self.reread, cached)
        except UnavailableError:
            self.reread(cached)
            return False
        except UnreadableError as fault:
            log.error("a game cannot be read", game=cached.id, cause=str(fault))
        return True

    def _hear(self, news: News) -> None:
        cached = self._games.get(news.game_id)
        if cached is not None and not self._follow(cached, news):
            self.reread(cached)

    def _follow(self, cached: CachedGame, news: News) -> bool:
        """Apply another node's commit, if it starts from the revision that this copy has."""
        if cached.lock.is_locked:
            return False
        if news.expected == cached.revision:
            with suppress(UnreadableError):
                game = unpack_state(cached.game.setup, news.state)
                cached.advance(game, news.revision, unpack_events(news.events), news.events)
        return news.revision == cached.revision

    def _doubt_all(self) -> None:
        for cached in list(self._games.values()):
            if cached.watchers or cached.lock.is_locked:  # a locked one may be gaining a watcher
                self.reread(cached)
