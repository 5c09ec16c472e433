"""Who has a socket open. Each game node keeps a list, which expires if the node dies."""

import asyncio
from collections.abc import Collection

from hedgerun.runtime.process.tasks import wait_for_wakeup
from hedgerun.runtime.redis.scripts import Script
from hedgerun.runtime.redis.store import Store
from hedgerun.storage.live import keys

_RENEWAL_SECONDS = 3
_LEASE_MS = 15_000  # as long as a node's lease on the seats that watch through it
_LIST = Script("hedgerun.storage.live.lua", "list_online.lua")
_FIND = Script("hedgerun.storage.live.lua", "find_online.lua")


async def find_online(store: Store, players: Collection[str]) -> set[str]:
    if not players or not (nodes := await store.call("ZRANGE", keys.ONLINE_NODES, 0, -1)):
        return set()
    lists = [keys.online(node.decode()) for node in nodes]
    return {player.decode() for player in await store.run(_FIND, lists, list(players))}


async def count_online(store: Store, most_programs: int) -> tuple[int, list[str]]:
    """How many have a socket, once for each node that they are on, and some who are programs."""
    nodes = [node.decode() for node in await store.call("ZRANGE", keys.ONLINE_NODES, 0, -1)]
    counts, programs = await asyncio.gather(
        asyncio.gather(*(store.call("ZCARD", keys.online(node)) for node in nodes)),
        asyncio.gather(
            *(
                store.call("ZRANGE", keys.online_programs(one), 0, most_programs - 1)
                for one in nodes
            )
        ),
    )
    return sum(counts), sorted({one.decode() for some in programs for one in some})[:most_programs]


class OnlineList:
    """One node's list. No socket waits for it to be written."""

    def __init__(self, store: Store, node: str, key: str) -> None:
        self._store, self._node, self._key = store, node, key
        self._players: set[str] = set()
        self._changed: set[str] = set()
        self._wakeup = asyncio.Event()

    def add(self, player: str) -> None:
        self._players.add(player)
        self._note(player)

    def remove(self, player: str) -> None:
        if player in self._players:
            self._players.remove(player)
            self._note(player)

    async def wait_and_write(self) -> None:
        await wait_for_wakeup(self._wakeup, _RENEWAL_SECONDS)
        if not (self._players or self._changed):
            return
        changed, self._changed, expected = self._changed, set(), len(self._players)
        try:
            if await self._write(changed, anew=False) != expected:  # as after an outage
                await self._write(self._players, anew=True)
        except BaseException:
            self._changed |= changed
            self._wakeup.set()
            raise

    def _note(self, player: str) -> None:
        self._changed.add(player)
        self._wakeup.set()

    async def _write(self, players: set[str], *, anew: bool) -> int:
        entries = [("+" if player in self._players else "-") + player for player in players]
        names = [keys.ONLINE_NODES, self._key]
        return int(
            await self._store.run(_LIST, names, [self._node, _LEASE_MS, int(anew), *entries])
        )
