"""This node's sockets: whose they are, and how they close."""

import asyncio
from contextlib import suppress

from aiohttp import WSCloseCode, web

from hedgerun.game.socket.heartbeat import Heartbeat
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.limits import SOCKETS_PER_PLAYER
from hedgerun.runtime.http.outbox import Outbox, Outgoing
from hedgerun.storage.formats import Notice

_CLOSING_SECONDS = 2


class Connections:
    def __init__(self) -> None:
        self.heartbeat = Heartbeat()
        self._sockets: dict[Outbox, web.WebSocketResponse] = {}
        self._of_player: dict[str, list[Outbox]] = {}

    def count(self) -> int:
        return len(self._sockets)

    def connect(self, outbox: Outbox, socket: web.WebSocketResponse) -> None:
        self._sockets[outbox] = socket
        self.heartbeat.add(outbox)

    def identify(self, outbox: Outbox, player: str) -> None:
        outboxes = self._of_player.setdefault(player, [])
        if len(outboxes) >= SOCKETS_PER_PLAYER:
            detail = f"A player can have {SOCKETS_PER_PLAYER} sockets open. Close a tab or two."
            raise ApiError("rate_limited", detail)
        outboxes.append(outbox)

    def disconnect(self, outbox: Outbox, player: str | None) -> None:
        del self._sockets[outbox]
        self.heartbeat.remove(outbox)
        if player is not None:
            self._of_player[player].remove(outbox)
            if not self._of_player[player]:
                del self._of_player[player]

    async def close_all(self, _app: web.Application) -> None:
        closing = (close(*pair, WSCloseCode.SERVICE_RESTART) for pair in self._sockets.items())
        await asyncio.gather(*closing)

    def pass_on(self, notice: Notice) -> None:
        message = Outgoing(notice.message)
        for player in notice.players:
            for outbox in self._of_player.get(player, ()):
                outbox.send(message)


async def close(outbox: Outbox, socket: web.WebSocketResponse, code: int) -> None:
    outbox.close()
    with suppress(TimeoutError):  # a client that does not read never takes the close frame
        async with asyncio.timeout(_CLOSING_SECONDS):
            await socket.close(code=code)
