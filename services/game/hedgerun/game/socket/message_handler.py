"""What one socket's messages mean. They are carried out one at a time, in order."""

from typing import Any

from pydantic import BaseModel
from structlog.contextvars import bound_contextvars

from hedgerun.core import commands
from hedgerun.game.live.cached_game import CachedGame, Watcher
from hedgerun.game.live.node import GameNode
from hedgerun.game.live.referee import Referee
from hedgerun.game.socket.connections import Connections
from hedgerun.game.socket.pacing import Pacing
from hedgerun.protocol import limits
from hedgerun.protocol.codecs import checked, from_json, from_msgpack
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.messages import (
    CLIENT_MESSAGE,
    ClientMessage,
    Error,
    Hello,
    MessageId,
    Move,
    Ok,
    Ping,
    Pong,
    Unwatch,
    Watch,
)
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.http.outbox import Outbox, Outgoing
from hedgerun.runtime.http.refusals import refusal_for
from hedgerun.runtime.http.routing import Identity

_EVENTS_A_UNIT = 64  # so many take a unit of work to unpack, and another to send
_PONG = Outgoing(Pong())
_validate = CLIENT_MESSAGE.validator.validate_python


class MessageHandler:
    def __init__(
        self,
        api: Api,
        node: GameNode,
        connections: Connections,
        outbox: Outbox,
        address: str,
    ) -> None:
        self._api, self._node, self._connections = api, node, connections
        self._outbox, self._address = outbox, address
        self._identity: Identity | None = None
        self._player: str | None = None
        self._watches: dict[str, tuple[Referee, CachedGame]] = {}
        self.has_said_hello = self._has_tried_hello = False
        self.pacing = Pacing(api.lane, address)

    async def hear(self, frame: str | bytes) -> None:
        """Carry out a frame, and answer it. Nothing that it holds closes the socket."""
        message_id, fields = None, {}
        try:
            fields = self._decode(frame)
            if type(given := fields.get("id")) in (str, int, float):
                message_id = given
            await self._carry_out(checked(_validate, fields))
        except Exception as fault:
            with bound_contextvars(game=fields.get("game")):
                self.refuse(fault, message_id)
        else:
            if message_id is not None:
                self._say(Ok(id=message_id))
            return
        await self.pacing.wait()

    def refuse(self, fault: Exception, message_id: MessageId | None = None) -> None:
        refusal = refusal_for(fault, self._api.metrics)
        self._say(
            Error(id=message_id, code=refusal.code, detail=refusal.detail, cause=refusal.cause)
        )

    def end(self) -> None:
        for game_id in list(self._watches):
            self._unwatch(game_id)
        self._connections.disconnect(self._outbox, self._identity)

    def _decode(self, frame: str | bytes) -> dict[str, Any]:
        if len(frame.encode() if isinstance(frame, str) else frame) > limits.FRAME_BYTES:
            raise ApiError("too_large", f"A frame has at most {limits.FRAME_BYTES // 1024} KiB.")
        if not self._outbox.binary:
            return from_json(frame)
        if isinstance(frame, str):
            raise ApiError("bad_request", "This socket speaks MessagePack: send binary frames.")
        return from_msgpack(frame)

    async def _carry_out(self, message: ClientMessage) -> None:
        match message:
            case Move() if self._player:
                await self._api.limiter.spend(limits.MOVES, self._player)
                referee, cached = self._watches.get(message.game) or await self._find(message.game)
                if cached.revision and message.ply < cached.game.position.ply:
                    await self.pacing.wait()  # a repeat is looked up in the whole log
                await referee.move(cached, commands.Move(self._player, message.ply, message.move))
            case Ping():
                self._outbox.send(_PONG)
                await self.pacing.wait()
            case Hello():
                async with self._api.costs.turn(self._address):
                    await self._hello(message)
            case _ if not self.has_said_hello:
                raise ApiError(
                    "unauthorized", 'Send {"type": "hello"} first, with a token to play.'
                )
            case Watch():
                await self._watch(message)
            case Unwatch():
                self._unwatch(message.game)
                await self.pacing.wait()
            case Move():
                raise ApiError("unauthorized", "A spectator cannot move. Say hello with a token.")

    async def _hello(self, hello: Hello) -> None:
        if self._has_tried_hello:  # the first is part of opening the socket
            await self._api.limiter.spend(limits.REQUESTS, self._address)
        self._has_tried_hello = True
        identity = None if hello.token is None else await self._sign_in(hello.token)
        player = identity.id if identity else None
        if self.has_said_hello and player != self._player:
            raise ApiError("bad_request", "token: This socket has said hello as someone else.")
        if identity and not self.has_said_hello:
            self._connections.identify(self._outbox, identity)
            self._identity = identity
        self._player, self.has_said_hello = player, True
        self._connections.welcome(self._outbox, player)

    async def _sign_in(self, token: str) -> Identity:
        """A sign-out that passes while the store answers would miss this socket: ask again."""
        while True:
            heard = self._connections.sign_outs
            identity = await self._api.sign_in(token)
            if heard == self._connections.sign_outs:
                return identity

    async def _watch(self, watch: Watch) -> None:
        for game_id, (_, cached) in list(self._watches.items()):
            if self._outbox not in cached.watchers:  # the store has lost the game
                del self._watches[game_id]
        if watch.game not in self._watches and len(self._watches) >= limits.WATCHES_PER_SOCKET:
            detail = f"A socket can watch {limits.WATCHES_PER_SOCKET} games. Unwatch one first."
            raise ApiError("rate_limited", detail)
        api, address = self._api, self._address
        rate = limits.WATCHES if self._player else limits.REQUESTS
        await api.limiter.spend(rate, self._player or address)
        referee, cached = await self._find(watch.game)
        cost = cached.count_events(watch.after) // _EVENTS_A_UNIT
        if cost and not cached.game.setup.seats_of(self._player):  # resuming play is free
            await api.limiter.spend(limits.WORK, address, cost)
        watcher = Watcher(self._outbox, self._player, watch.prompts)
        try:
            async with api.lane.turn(address, 2 + cached.count_events(0) // _EVENTS_A_UNIT + cost):
                await referee.watch(cached, watcher, watch.after)
        except Exception:
            self._unwatch(watch.game)  # the watch that this one was to replace
            raise
        self._watches[watch.game] = referee, cached

    async def _find(self, game_id: str) -> tuple[Referee, CachedGame]:
        referee = await self._node.referee_of(game_id)
        return referee, referee.cache.get(game_id)

    def _unwatch(self, game_id: str) -> None:
        if watch := self._watches.pop(game_id, None):
            referee, cached = watch
            referee.cache.unwatch(cached, self._outbox)

    def _say(self, message: BaseModel) -> None:
        self._outbox.send(Outgoing(message))
