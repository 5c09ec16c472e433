"""This node's sockets: whose they are, and how they close."""

import asyncio

from aiohttp import WSCloseCode, web
from prometheus_client import Counter

from hedgerun.game.socket.heartbeat import Heartbeat
from hedgerun.protocol import messages
from hedgerun.protocol.errors import ApiError, banned
from hedgerun.protocol.limits import SOCKETS_PER_PLAYER
from hedgerun.protocol.messages import Error
from hedgerun.runtime.http.routing import Identity
from hedgerun.runtime.process.tasks import Tasks, wait_for_wakeup
from hedgerun.runtime.sockets.outbox import Outbox, Outgoing
from hedgerun.runtime.sockets.socket import CLOSING_SECONDS, Socket
from hedgerun.storage.formats.announcement import Announcement
from hedgerun.storage.formats.stream_entries import Notice, SignOut
from hedgerun.storage.live.lobby.online import OnlineList

_LAST_MESSAGES_SECONDS = 1
_SIGNED_OUT = Outgoing(
    Error(id=None, code="unauthorized", detail="This device was removed, or its player erased.")
)
_BANNED = Outgoing(Error(id=None, code=banned().code, detail=banned().detail, cause="banned"))


class Connections:
    def __init__(self, online: OnlineList, slow_sockets: Counter) -> None:
        self._online, self._slow_sockets = online, slow_sockets
        self.heartbeat = Heartbeat()
        self._sockets: dict[Outbox, Socket] = {}
        self._unwelcomed: set[Outbox] = set()  # that have not said hello
        self._notice = messages.Notice(text=None)
        self._of_player: dict[str, list[Outbox]] = {}
        self._of_device: dict[str, list[Outbox]] = {}
        self.sign_outs = 0  # heard so far
        self.tasks = Tasks()  # of the messages that are being carried out
        self._is_stopping = False
        self._all_gone = asyncio.Event()

    def count(self) -> int:
        return len(self._sockets)

    def connect(self, socket: Socket) -> None:
        self._sockets[outbox := socket.outbox] = socket
        self._unwelcomed.add(outbox)
        if self._is_stopping:
            socket.close(WSCloseCode.SERVICE_RESTART)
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
        self._slow_sockets.inc(outbox.was_too_slow)
        if self._is_stopping and not self._sockets:
            self._all_gone.set()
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
                self._sockets[outbox].close(WSCloseCode.POLICY_VIOLATION)

    async def close_all(self, _app: web.Application) -> None:
        """A socket is gone only once its last message has been carried out."""
        self._is_stopping = True
        for socket in self._sockets.values():
            socket.close(WSCloseCode.SERVICE_RESTART)
        if self._sockets:
            await wait_for_wakeup(self._all_gone, CLOSING_SECONDS + _LAST_MESSAGES_SECONDS)

    def pass_on(self, notice: Notice) -> None:
        message = Outgoing(notice.message)
        for player in notice.players:
            for outbox in self._of_player.get(player, ()):
                outbox.send(message)
