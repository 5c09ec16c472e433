"""One partition's games in the store: loading, committing in batches, and sweeping."""

import asyncio
from collections.abc import Sequence
from typing import Any, NamedTuple

from prometheus_client import Histogram

from hedgerun.game.change import Change
from hedgerun.runtime.batches import Batches
from hedgerun.runtime.clock import StoreClock, local_ms
from hedgerun.runtime.keys import PartitionKeys
from hedgerun.runtime.readers import StoredGame
from hedgerun.runtime.scripts import Script
from hedgerun.runtime.store import Argument, Store, StoreError

# The store refuses an older decision, such as that of a node that was frozen. So a commit whose
# answer never came has, after this long, either happened or never will.
DECISION_LIFE_MS = 2_000
# A heartbeat this old means an outage. A node that has only just reached the store, for the first
# time or after a failure, has cause to suspect one, and needs less proof.
_OUTAGE_MS = 1_500
_SUSPECTED_OUTAGE_MS = 500
# A call and its fsync cost many times what a change in it does, and nobody sees one screen frame.
_BUSY_SPACING_SECONDS = 0.016

_LOAD = Script("hedgerun.game", "pulse.lua", "load.lua")
_COMMIT = Script("hedgerun.game", "pulse.lua", "commit.lua")
_SWEEP = Script("hedgerun.game", "pulse.lua", "sweep.lua")


class Sweep(NamedTuple):
    due: list[str]
    next_deadline_ms: int | None
    live_games: int
    bot_backlog: int


class Partition:
    """Every answer from the store also renews `clock`, `resumed_ms` and `live_nodes`."""

    def __init__(self, store: Store, number: int, node: str, commit_seconds: Histogram) -> None:
        self.store, self.number, self.node = store, number, node
        self.keys = PartitionKeys(number)
        self.channel = self.keys.node_channels + node
        self.clock = StoreClock()
        self.resumed_ms = 0
        self.live_nodes = {node.encode()}
        self.node_changes = 0  # counted, for a node may come and go between two looks
        self._commit_seconds = commit_seconds
        self._commits = Batches(self._write, _BUSY_SPACING_SECONDS)
        self._was_cut_off = True

    async def load(self, game_id: str, seats: int | None) -> tuple[StoredGame, bytes] | None:
        """A game and its log. `seats` watch it through this node; None means that nobody does."""
        keys = self.keys
        nodes, fields, log = await self._run(
            _LOAD,
            [keys.nodes, keys.game(game_id), keys.log(game_id)],
            [game_id, self.node, "" if seats is None else seats, keys.node_channels],
        )
        self._see_nodes(nodes)
        if not fields:
            return None
        return StoredGame.of(dict(zip(fields[::2], fields[1::2], strict=True))), log

    async def sweep(self, most: int) -> Sweep:
        keys = self.keys
        nodes, due, next_deadline_ms, *counts = await self._run(
            _SWEEP, [keys.nodes, keys.deadlines, keys.jobs], [self.node, most], urgent=True
        )
        self._see_nodes(nodes)
        self._was_cut_off = False
        return Sweep([game_id.decode() for game_id in due], next_deadline_ms or None, *counts)

    async def postpone(self, game_id: str, by_ms: int) -> None:
        await self.store.call(
            "ZADD", self.keys.deadlines, "XX", self.clock.now_ms() + by_ms, game_id
        )

    async def drop_deadline(self, game_id: str) -> None:
        await self.store.call("ZREM", self.keys.deadlines, game_id)

    async def end_lease(self) -> None:
        await self.store.call("ZREM", self.keys.nodes, self.node)

    def commit(self, change: Change) -> asyncio.Future[int]:
        """1, or 0 on a conflict. After a `StoreError` the outcome is unknown."""
        return self._commits.add(change)

    async def close(self) -> None:
        await self._commits.close()

    def _see_nodes(self, leaseholders: list[bytes]) -> None:
        nodes = {self.node.encode(), *leaseholders}
        self.node_changes += nodes != self.live_nodes
        self.live_nodes = nodes

    async def _write(self, changes: list[Change]) -> list[Any]:
        keys = self.keys
        names = [keys.deadlines, keys.jobs, keys.results]
        for change in changes:
            names += (keys.game(change.game_id), keys.log(change.game_id))
        packed = b"".join(map(Change.pack, changes))
        args: list[Argument] = [self.node, keys.node_channels, DECISION_LIFE_MS, packed]
        with self._commit_seconds.time():
            return await self._run(_COMMIT, names, args, durable=True, urgent=True)

    async def _run(
        self, script: Script, keys: list[str], args: Sequence[Argument], **how: bool
    ) -> list[Any]:
        # A load records nothing, so it must not see an outage that the next node would not.
        is_suspicious = self._was_cut_off and script is not _LOAD
        args = [*args, _SUSPECTED_OUTAGE_MS if is_suspicious else _OUTAGE_MS]
        asked_at_ms = local_ms()
        try:
            reply = await self.store.run(script, [self.keys.pulse, *keys], args, **how)
        except StoreError:
            self._was_cut_off = True
            raise
        now_ms, resumed_ms, *rest = reply
        self.clock.set(now_ms, asked_at_ms)
        self.resumed_ms = max(self.resumed_ms, resumed_ms)
        return list(rest)
