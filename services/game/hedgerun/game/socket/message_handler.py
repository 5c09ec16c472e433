"""What one socket's messages mean. They are carried out one at a time, in order."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any, TypeVar

from aiohttp import WSCloseCode
from pydantic import BaseModel
from structlog.contextvars import bound_contextvars

from hedgerun.core import commands
from hedgerun.game.referee.node import GameNode
from hedgerun.game.socket.connections import Connections
from hedgerun.game.socket.pacing import SHORT_FRAME_BYTES, Pacing
from hedgerun.game.socket.phrases import Phrases
from hedgerun.game.socket.watches import Watches
from hedgerun.protocol import limits
from hedgerun.protocol.codecs import Fields, checked, from_json, from_msgpack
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
    Say,
    Unwatch,
    UnwatchLobby,
    Watch,
    WatchLobby,
)
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.http.refusals import refusal_for
from hedgerun.runtime.http.routing import Identity
from hedgerun.runtime.sockets.outbox import Outgoing
from hedgerun.runtime.sockets.socket import Socket

M = TypeVar("M", bound=ClientMessage)

_PONG = Outgoing(Pong())
_validate = CLIENT_MESSAGE.validator.validate_python


class MessageHandler:
    """The usual move and a ping are dealt with in callbacks. Any other message gets a task."""

    def __init__(
        self,
        api: Api,
        node: GameNode,
        connections: Connections,
        phrases: Phrases,
        address: str,
        socket: Socket,
    ) -> None:
        self._api, self._connections, self._address = api, connections, address
        self._phrases = phrases
        self._socket, self._outbox = socket, socket.outbox
        self._identity: Identity | None = None
        self._player: str | None = None
        self._watches = Watches(api, node, socket.outbox, address)
        self._pacing = Pacing(api.lane, address)
        self._has_said_hello = self._has_tried_hello = False
        loop = asyncio.get_running_loop()
        self._hello_timer = loop.call_later(limits.HELLO_SECONDS, self._turn_away)
        connections.connect(socket)

    def hear(self, frame: str | bytes) -> None:
        """Carry out a frame, and answer it. Nothing that it holds closes the socket."""
        if len(frame) > SHORT_FRAME_BYTES:
            self._in_a_task(self._hear_a_long_one(frame))
        else:
            self._hear(frame)

    def hear_too_much(self) -> None:
        detail = f"A frame has at most {limits.FRAME_BYTES // 1024} KiB."
        self._refuse(ApiError("too_large", detail))
        self._in_a_task(self._pacing.wait(limits.FRAME_BYTES))

    def hear_noise(self) -> None:
        if not self._pacing.passes():
            self._in_a_task(self._pacing.wait())

    def end(self) -> None:
        self._hello_timer.cancel()
        self._watches.end_all()
        self._connections.disconnect(self._outbox, self._identity)

    def _hear(self, frame: str | bytes) -> None:
        # Decoded, a frame can be 70 times its size. So nothing that waits keeps its fields.
        message_id = None
        try:
            fields = self._decode(frame)
            message_id = _id_in(fields)
            if _is_a_move(fields) and self._start_a_move(fields, message_id):
                return
            message = checked(_validate, fields)
            if isinstance(message, Ping) and self._pacing.passes():
                self._outbox.send(_PONG)
                self._say_ok(message_id)
            else:
                self._in_a_task(self._answer(self._carry_out, message))
        except Exception as fault:
            self._refuse_and_pace(fault, message_id)

    async def _hear_a_long_one(self, frame: str | bytes) -> None:
        await self._pacing.wait(len(frame))
        self._hear(frame)

    def _start_a_move(self, fields: Fields, message_id: MessageId | None) -> bool:
        """False unless it is a player's, in a game that they watch, and within their rate."""
        watched = self._watches.games.get(fields["game"])
        if watched is None or self._player is None:
            return False
        if not self._api.limiter.spend_at_once(limits.MOVES, self._player, self._connections.tasks):
            return False
        referee, cached = watched
        commits, command = (
            referee.commits,
            commands.Move(self._player, fields["ply"], fields["move"]),
        )
        after_the_commit = partial(self._after_a_commit, cached.id, command, message_id)
        if commits.start_move(cached, command, after_the_commit):
            self._socket.hold()
        else:
            self._move_in_a_task(cached.id, command, message_id)
        return True

    def _after_a_commit(
        self,
        game: str,
        command: commands.Move,
        message_id: MessageId | None,
        outcome: int | BaseException,
    ) -> None:
        if outcome == 1:
            self._say_ok(message_id)
        elif outcome == 0:  # a conflict
            self._move_in_a_task(game, command, message_id)
        elif isinstance(outcome, Exception):  # and not the cancellation of a node that is stopping
            self._refuse_and_pace(outcome, message_id, game)
        self._socket.release()

    def _move_in_a_task(self, game: str, move: commands.Move, message_id: MessageId | None) -> None:
        message = Move(id=message_id, game=game, ply=move.ply, move=move.move)
        self._in_a_task(self._answer(self._move, message))

    def _in_a_task(self, work: Coroutine[Any, Any, None]) -> None:
        self._socket.hold()
        self._connections.tasks.start(work).add_done_callback(lambda _: self._socket.release())

    async def _answer(self, act: Callable[[M], Awaitable[None]], message: M) -> None:
        try:
            await act(message)
        except Exception as fault:
            self._refuse_and_pace(fault, message.id, getattr(message, "game", None))
        else:
            self._say_ok(message.id)

    def _refuse_and_pace(
        self, fault: Exception, message_id: MessageId | None, game: str | None = None
    ) -> None:
        with bound_contextvars(game=game):
            self._refuse(fault, message_id)
        self._in_a_task(self._pacing.wait())

    def _turn_away(self) -> None:
        detail = f"A socket must say hello within {limits.HELLO_SECONDS} s."
        self._refuse(ApiError("unauthorized", detail))
        self._socket.close(WSCloseCode.POLICY_VIOLATION)

    def _refuse(self, fault: Exception, message_id: MessageId | None = None) -> None:
        refusal = refusal_for(fault, self._api.metrics)
        self._say(
            Error(id=message_id, code=refusal.code, detail=refusal.detail, cause=refusal.cause)
        )

    def _decode(self, frame: str | bytes) -> Fields:
        if not self._outbox.binary:
            return from_json(frame)
        if isinstance(frame, str):
            raise ApiError("bad_request", "This socket speaks MessagePack: send binary frames.")
        return from_msgpack(frame)

    async def _carry_out(self, message: ClientMessage) -> None:
        match message:
            case Move() if self._player:
                await self._api.limiter.spend(limits.MOVES, self._player)
                await self._move(message)
            case Ping():
                self._outbox.send(_PONG)
                await self._pacing.wait()
            case Hello():
                async with self._api.costs.turn(self._address):
                    await self._hello(message)
            case _ if not self._has_said_hello:
                raise ApiError(
                    "unauthorized", 'Send {"type": "hello"} first, with a token to play.'
                )
            case Watch():
                await self._watches.start(message, self._player)
            case Unwatch():
                self._watches.end(message.game)
                await self._pacing.wait()
            case WatchLobby():
                await self._api.limiter.spend(limits.REQUESTS, self._address)
                await self._pacing.wait()
                self._connections.lobby_watchers.add(self._outbox)
            case UnwatchLobby():
                self._connections.lobby_watchers.remove(self._outbox)
                await self._pacing.wait()
            case Say() if self._player:
                await self._phrases.say(self._player, message)
            case Say():
                raise ApiError("unauthorized", "A spectator cannot speak. Say hello with a token.")
            case Move():
                raise ApiError("unauthorized", "A spectator cannot move. Say hello with a token.")

    async def _move(self, move: Move) -> None:
        assert self._player is not None
        referee, cached = await self._watches.find(move.game)
        if cached.revision and move.ply < cached.game.position.ply:
            await self._pacing.wait()  # a repeat is looked up in the whole log
        await referee.move(cached, commands.Move(self._player, move.ply, move.move))

    async def _hello(self, hello: Hello) -> None:
        if self._has_tried_hello:  # the first is part of opening the socket
            await self._api.limiter.spend(limits.REQUESTS, self._address)
        self._has_tried_hello = True
        identity = None if hello.token is None else await self._sign_in(hello.token)
        player = identity.id if identity else None
        if self._has_said_hello and player != self._player:
            raise ApiError("bad_request", "token: This socket has said hello as someone else.")
        if identity and not self._has_said_hello:
            self._connections.identify(self._outbox, identity)
            self._identity = identity
        self._player, self._has_said_hello = player, True
        self._hello_timer.cancel()
        self._connections.welcome(self._outbox, player)

    async def _sign_in(self, token: str) -> Identity:
        """A sign-out that passes while the store answers would miss this socket: ask again."""
        while True:
            heard = self._connections.sign_outs
            identity = await self._api.sign_in(token)
            if heard == self._connections.sign_outs:
                return identity

    def _say(self, message: BaseModel) -> None:
        self._outbox.send(Outgoing(message))

    def _say_ok(self, message_id: MessageId | None) -> None:
        if message_id is not None:
            self._say(Ok(id=message_id))


def _id_in(fields: Fields) -> MessageId | None:
    given = fields.get("id")
    return given if given is not None and type(given) in (str, int, float) else None


def _is_a_move(fields: Fields) -> bool:
    """Whether `Move` would take these fields as they are. Creating one adds 3% to a move's CPU."""
    ply = fields.get("ply")
    return (
        fields.get("type") == "move"
        and type(ply) is int
        and ply >= 0
        and type(fields.get("game")) is str
        and type(fields.get("move")) is str
        and fields.get("id") is _id_in(fields)
    )
