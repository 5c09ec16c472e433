"""This node's sockets: whose they are, and how they close."""

import asyncio
from contextlib import suppress

from aiohttp import WSCloseCode, web

from hedgerun.game.socket.heartbeat import Heartbeat
from hedgerun.protocol import messages
from hedgerun.protocol.errors import ApiError, banned
from hedgerun.protocol.limits import SOCKETS_PER_PLAYER
from hedgerun.protocol.messages import Error
from hedgerun.runtime.http.outbox import Outbox, Outgoing
from hedgerun.runtime.http.routing import Identity
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.storage.formats.announcement import Announcement
from hedgerun.storage.formats.stream_entries import Notice, SignOut
from hedgerun.storage.lobby.online import OnlineList

_CLOSING_SECONDS = 2
_SIGNED_OUT = Outgoing(
    Error(id=None, code="unauthorized", detail="This device was removed, or its player erased.")
)
_BANNED = Outgoing(Error(id=None, code=banned().code, detail=banned().detail, cause="banned"))


class Connections:
    def __init__(self, online: OnlineList) -> None:
        self._online = online
        self.heartbeat = Heartbeat()
        self._sockets: dict[Outbox, web.WebSocketResponse] = {}
        self._unwelcomed: set[Outbox] = set()  # that have not said hello
        self._notice = messages.Notice(text=None)
        self._of_player: dict[str, list[Outbox]] = {}
        self._of_device: dict[str, list[Outbox]] = {}
        self.sign_outs = 0  # heard so far
        self._closing = Tasks()

    def count(self) -> int:
        return len(self._sockets)

    def connect(self, outbox: Outbox, socket: web.WebSocketResponse) -> None:
        self._sockets[outbox] = socket
        self._unwelcomed.add(outbox)
        self.heartbeat.add(outbox)

    def identify(self, outbox: Outbox, who: Identity) -> None:
        if len(self._of_player.get(who.id, ())) >= SOCKETS_PER_PLAYER:
            detail = f"A player can have {SOCKETS_PER_PLAYER} sockets open. Close a tab or two."
            raise ApiError("rate_limited", detail)
        self._online.add(who.id)
        self._of_player.setdefault(who.id, []).append(outbox)
        self._of_device.setdefault(who.device, []).append(outbox)

    def welcome(self, outbox: Outbox, player: str | None) -> None:
        outbox.send(Outgoing(messages.Welcome(player=player)))
        self._unwelcomed.discard(outbox)
        if self._notice.text:
            outbox.send(Outgoing(self._notice))

    def announce(self, announcement: Announcement) -> None:
        if announcement.text != self._notice.text:
            self._notice = messages.Notice(text=announcement.text)
            notice = Outgoing(self._notice)
            for outbox in self._sockets.keys() - self._unwelcomed:
                outbox.send_unhurried(notice)

    def disconnect(self, outbox: Outbox, who: Identity | None) -> None:
        del self._sockets[outbox]
        self._unwelcomed.discard(outbox)
        self.heartbeat.remove(outbox)
        for index, key in ((self._of_player, who.id), (self._of_device, who.device)) if who else ():
            index[key].remove(outbox)
            if not index[key]:
                del index[key]
        if who and who.id not in self._of_player:
            self._online.remove(who.id)

    def sign_out(self, sign_out: SignOut) -> None:
        self.sign_outs += 1
        for device in sign_out.devices:
            for outbox in self._of_device.get(device, ()):
                outbox.send(_BANNED if sign_out.is_a_ban else _SIGNED_OUT)
                self._closing.start(
                    close(outbox, self._sockets[outbox], WSCloseCode.POLICY_VIOLATION)
                )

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
