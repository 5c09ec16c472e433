"""This node's sockets: whose they are, and how they close."""

import asyncio
from collections.abc import Callable

from aiohttp import WSCloseCode, web
from prometheus_client import Counter

from hedgerun.game.socket.heartbeat import Heartbeat
from hedgerun.game.socket.lobby_watchers import LobbyWatchers
from hedgerun.protocol import messages
from hedgerun.protocol.errors import ApiError, banned
from hedgerun.protocol.limits import SOCKETS_PER_PLAYER
from hedgerun.protocol.messages import Error
from hedgerun.runtime.http.routing import Identity
from hedgerun.runtime.process.tasks import Tasks, wait_for_wakeup
from hedgerun.runtime.sockets.outbox import Outbox, Outgoing
from hedgerun.runtime.sockets.socket import CLOSING_SECONDS, Socket
from hedgerun.storage.database.notice import Announcement
from hedgerun.storage.formats.players import Player
from hedgerun.storage.formats.stream_entries import Notice
from hedgerun.storage.live.lobby.online import OnlineList

_LAST_MESSAGES_SECONDS = 1
_SIGNED_OUT = Outgoing(
    Error(id=None, code="unauthorized", detail="This device was removed, or its player erased.")
)
_BANNED = Outgoing(Error(id=None, code=banned().code, detail=banned().detail, cause="banned"))


class Connections:
    def __init__(self, online: OnlineList, programs: OnlineList, slow_sockets: Counter) -> None:
        self._online, self._programs, self._slow_sockets = online, programs, slow_sockets
        self.lobby_watchers = LobbyWatchers()
        self.heartbeat = Heartbeat()
        self._sockets: dict[Outbox, Socket] = {}
        self._unwelcomed: set[Outbox] = set()  # that have not said hello
        self._notice = messages.Notice(text=None)
        self._of_player: dict[str, dict[Outbox, str]] = {}  # with each one's device
        self.players = self._of_player.keys()
        self.sign_outs = 0  # heard so far
        self.on_unconfirmed: Callable[[str], None] = lambda _player: None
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
        if isinstance(who, Player) and who.program:
            self._programs.add(who.id)
        self._of_player.setdefault(who.id, {})[outbox] = who.device
        if who.is_unconfirmed:
            self.on_unconfirmed(who.id)

    def of(self, player: str) -> dict[Outbox, str]:
        return dict(self._of_player.get(player, {}))

    def welcome(self, outbox: Outbox, player: str | None) -> None:
        outbox.send(Outgoing(messages.Welcome(player=player)))
        self._unwelcomed.discard(outbox)
        if self._notice.text:
            outbox.send(Outgoing(self._notice))

    def announce(self, announcement: Announcement) -> None:
        latest = messages.Notice(text=announcement.text, posting=announcement.posting)
        if latest != self._notice:
            self._notice = latest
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
        self.lobby_watchers.remove(outbox)
        if who:
            del self._of_player[who.id][outbox]
            if not self._of_player[who.id]:
                del self._of_player[who.id]
                self._online.remove(who.id)
                self._programs.remove(who.id)

    def sign_out(self, outbox: Outbox, *, is_a_ban: bool) -> None:
        if socket := self._sockets.get(outbox):
            outbox.send(_BANNED if is_a_ban else _SIGNED_OUT)
            socket.close(WSCloseCode.POLICY_VIOLATION)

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
