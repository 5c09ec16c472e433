"""Closing the sockets of devices that are removed, and of players who are banned or erased."""

import asyncio
from itertools import islice

from hedgerun.game.socket.connections import Connections
from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.storage.player_cache import PlayerCache

_AT_ONCE = 100
_REST_SECONDS = 0.05  # after a failure of Redis every player is checked, and moves must go on


class SignOuts:
    def __init__(self, connections: Connections, players: PlayerCache) -> None:
        self._connections, self._players = connections, players
        self._doubted: dict[str, None] = {}
        self._has_doubts = asyncio.Event()
        connections.on_unconfirmed = self._doubt

    def start(self, tasks: Tasks) -> None:
        tasks.repeat(lambda: self._players.hear_revocations(self._hear, self._doubt_all))
        tasks.repeat(self._check_some)

    def _hear(self, player: str) -> None:
        self._connections.sign_outs += 1
        if player in self._connections.players:
            self._doubted = {player: None} | self._doubted  # ahead of those that are only routine
            self._has_doubts.set()

    def _doubt_all(self) -> None:
        self._connections.sign_outs += 1
        for player in self._connections.players:
            self._doubt(player)

    def _doubt(self, player: str) -> None:
        self._doubted[player] = None
        self._has_doubts.set()

    async def _check_some(self) -> None:
        await self._has_doubts.wait()
        batch = list(islice(self._doubted, _AT_ONCE))
        for player in batch:
            del self._doubted[player]
        if not self._doubted:
            self._has_doubts.clear()
        if not all(await asyncio.gather(*map(self._check, batch))):
            raise UnavailableError
        await asyncio.sleep(_REST_SECONDS if self._doubted else 0)

    async def _check(self, player_id: str) -> bool:
        """Only the sockets from before SQL was asked, for a later one may be a new device's."""
        if not (sockets := self._connections.of(player_id)):
            return True
        try:
            player = await self._players.refresh(player_id)
        except UnavailableError:
            self._doubt(player_id)
            return False
        for outbox, device in sockets.items():
            if player is None or player.banned or not player.has_device(device):
                self._connections.sign_out(outbox, is_a_ban=bool(player and player.banned))
        return True
