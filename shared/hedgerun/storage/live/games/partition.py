"""One partition's games in the store: loading, committing in batches, and sweeping."""

import asyncio
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Any, NamedTuple

from prometheus_client import Histogram

from hedgerun.core.clocks import NO_OUTAGES, Outages
from hedgerun.runtime.process.batches import Batches
from hedgerun.runtime.process.workload import Workload
from hedgerun.runtime.redis.clock import StoreClock, local_ms
from hedgerun.runtime.redis.scripts import Script
from hedgerun.runtime.redis.store import Argument, Store, StoreError
from hedgerun.runtime.redis.subscription import listen
from hedgerun.storage.live.games.change import Change, News, commit_arguments, read_news
from hedgerun.storage.live.games.reader import StoredGame
from hedgerun.storage.live.games.repair import repair
from hedgerun.storage.live.keys import PartitionKeys

# The store refuses an older decision, such as that of a node that was frozen. So a commit whose
# answer never came has, after this long, either happened or never will.
DECISION_LIFE_MS = 2_000
# A heartbeat this old means an outage. A node that has only just reached the store, for the first
# time or after a failure, has reason to suspect one, and so uses the shorter time.
_OUTAGE_MS = 1_500
_SUSPECTED_OUTAGE_MS = 500
# A call and its fsync cost many times what one change in it does. So a busy node spaces its calls,
# and each carries more changes. The spacing grows from 0, when the node uses the first share
# of a core, to 16 ms, one frame of a screen, at the second share.
_CALM_SHARE, _BUSY_SHARE = 0.35, 0.55
_BUSY_SPACING_SECONDS = 0.016

_KEYS_A_CALL = 500

_LOAD = Script("hedgerun.storage.live.lua", "pulse.lua", "load.lua")
_COMMIT = Script("hedgerun.storage.live.lua", "pulse.lua", "commit.lua")
_SWEEP = Script("hedgerun.storage.live.lua", "pulse.lua", "sweep.lua")


def spacing_seconds(busy_share: float) -> float:
    fullness = (busy_share - _CALM_SHARE) / (_BUSY_SHARE - _CALM_SHARE)
    return _BUSY_SPACING_SECONDS * min(max(fullness, 0), 1)


class Sweep(NamedTuple):
    due: list[str]
    next_deadline_ms: int | None
    live_games: int
    bot_backlog: int


class Partition:
    """Every answer from the store also renews `clock`, `outages` and `live_nodes`."""

    def __init__(self, store: Store, number: int, node: str, commit_seconds: Histogram) -> None:
        self._store, self.number, self.node = store, number, node
        self.is_replicated = store.replicas > 0  # whether a commit waits for replicas
        self._keys = PartitionKeys(number)
        self.clock = StoreClock()
        self.outages = NO_OUTAGES
        self.live_nodes = {node.encode()}
        self.node_changes = 0  # counted, for a node may come and go between two looks
        self._commit_seconds = commit_seconds
        workload = Workload()
        self._commits = Batches(self._write, lambda: spacing_seconds(workload.share()))
        self.commit_then = self._commits.add_then  # `commit` with a callback
        self._was_cut_off = True

    @property
    def resumed_ms(self) -> int:
        """When the last outage ended. It never decreases."""
        return self.outages.resumed_ms

    async def load(self, game_id: str, seats: int | None) -> tuple[StoredGame, bytes] | None:
        """A game and its log. `seats` watch it through this node; None means that nobody does."""
        keys = self._keys
        nodes, fields, log = await self._run(
            _LOAD,
            [keys.nodes, keys.game(game_id), keys.log(game_id)],
            [game_id, self.node, "" if seats is None else seats, keys.node_channels],
        )
        self._see_nodes(nodes)
        if not fields:
            return None
        return StoredGame.of(dict(zip(fields[::2], fields[1::2], strict=True))), log

    async def repair(self, stored: StoredGame, log: bytes) -> None:
        """Rebuild a game that was loaded with a log that does not match, or raise."""
        await repair(self._store, self._keys, stored, log, self.clock.now_ms())

    async def sweep(self, most: int) -> Sweep:
        keys = self._keys
        nodes, due, next_deadline_ms, *counts = await self._run(
            _SWEEP, [keys.nodes, keys.deadlines, *keys.job_queues], [self.node, most], urgent=True
        )
        self._see_nodes(nodes)
        self._was_cut_off = False
        return Sweep([game_id.decode() for game_id in due], next_deadline_ms or None, *counts)

    async def hear_news(self, on_news: Callable[[News], None], on_gap: Callable[[], None]) -> None:
        """Pass on other nodes' commits to the games that this node watches, until cancelled."""

        def hear(message: bytes) -> None:
            for news in read_news(message):
                on_news(news)

        await listen(self._store, self._keys.node_channels + self.node, hear, on_gap)

    async def missing(self, game_ids: list[str]) -> list[str]:
        """Those of these games that the store does not have."""
        missing = []
        for first in range(0, len(game_ids), _KEYS_A_CALL):
            batch = game_ids[first : first + _KEYS_A_CALL]
            names = list(map(self._keys.game, batch))
            if await self._store.call("EXISTS", *names) < len(names):
                found = await asyncio.gather(*(self._store.call("EXISTS", name) for name in names))
                missing += [one for one, is_there in zip(batch, found, strict=True) if not is_there]
        return missing

    async def postpone(self, game_id: str, by_ms: int) -> None:
        await self._store.call(
            "ZADD", self._keys.deadlines, "XX", self.clock.now_ms() + by_ms, game_id
        )

    async def drop_deadline(self, game_id: str) -> None:
        await self._store.call("ZREM", self._keys.deadlines, game_id)

    async def end_lease(self) -> None:
        await self._store.call("ZREM", self._keys.nodes, self.node)

    def commit(self, change: Change) -> asyncio.Future[int]:
        """1, or 0 on a conflict. After a `StoreError` the outcome is unknown."""
        return self._commits.add(change)

    async def close(self) -> None:
        await self._commits.close()

    def _see_nodes(self, leaseholders: list[bytes]) -> None:
        nodes = {self.node.encode(), *leaseholders}
        self.node_changes += nodes != self.live_nodes
        self.live_nodes = nodes

    async def _write(self, changes: list[Change]) -> list[int]:
        keys = self._keys
        games, fields = commit_arguments(changes, keys, DECISION_LIFE_MS)
        names = [keys.deadlines, keys.results, keys.takebacks, keys.daily_turns]
        names += [*keys.job_queues, keys.ladder_jobs, *games]
        args, started = [self.node, keys.node_channels, *fields], perf_counter()
        try:
            refused = await self._run(_COMMIT, names, args, durable=True, urgent=True)
        finally:
            self._commit_seconds.observe(perf_counter() - started)
        outcomes = [1] * len(changes)
        for index in refused:
            outcomes[index] = 0
        return outcomes

    async def _run(
        self, script: Script, keys: list[str], args: Sequence[Argument], **how: bool
    ) -> list[Any]:
        # A load records nothing, so it must not see an outage that the next node would not.
        is_suspicious = self._was_cut_off and script is not _LOAD
        args = [*args, _SUSPECTED_OUTAGE_MS if is_suspicious else _OUTAGE_MS]
        asked_at_ms = local_ms()
        try:
            reply = await self._store.run(script, [self._keys.pulse, *keys], args, **how)
        except StoreError:
            self._was_cut_off = True
            raise
        now_ms, counted_from_ms, resumed_ms, total_ms, *rest = reply
        self.clock.set(now_ms, asked_at_ms)
        if resumed_ms > self.outages.resumed_ms:
            self.outages = Outages(counted_from_ms, resumed_ms, total_ms)
        return list(rest)
