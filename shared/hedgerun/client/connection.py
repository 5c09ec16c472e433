"""One WebSocket connection: it says hello, and matches answers to requests."""

import asyncio
from collections.abc import Callable
from itertools import count
from typing import Self, cast

import aiohttp

from hedgerun.client.reading import ProtocolError, read_frame, read_message
from hedgerun.protocol.codecs import to_json, to_msgpack
from hedgerun.protocol.errors import ApiError, Code
from hedgerun.protocol.events import Numbered
from hedgerun.protocol.messages import (
    MSGPACK_SUBPROTOCOL,
    Error,
    Hello,
    MessageId,
    Ok,
    Request,
    ServerMessage,
    Welcome,
)

ANSWER_SECONDS = 10
_HEARTBEAT_SECONDS = 10
_CLOSING = aiohttp.ClientWSTimeout(ws_close=2)

Listener = Callable[[ServerMessage | Numbered], None]


class Connection:
    """It stops at the first frame that it cannot read, or that makes its listener raise."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse, listener: Listener) -> None:
        self._socket, self._listener = socket, listener
        self._ids = count(1)
        self._answers: dict[MessageId | None, asyncio.Future[Ok | Error | None]] = {}
        self.closed = asyncio.Event()
        self.fault: Exception | None = None  # what stopped it, if not the network
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(
        cls,
        session: aiohttp.ClientSession,
        url: str,
        token: str | None,
        binary: bool,
        listener: Listener,
    ) -> Self:
        protocols = [MSGPACK_SUBPROTOCOL] if binary else []
        socket = await session.ws_connect(
            url, protocols=protocols, heartbeat=_HEARTBEAT_SECONDS, timeout=_CLOSING
        )
        connection = cls(socket, listener)
        try:
            await connection.request(Hello(token=token))
        except BaseException:
            await connection.close()
            raise
        return connection

    async def request(self, message: Request) -> None:
        if self.closed.is_set():
            raise self.fault or ConnectionError("The socket is closed.")
        message.id = next(self._ids)
        waiting = self._answers[message.id] = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                await self._send(message)
                answer = await waiting
        finally:
            del self._answers[message.id]
        if answer is None:
            raise self.fault or ConnectionError("The socket closed before the answer came.")
        if isinstance(answer, Error):
            raise ApiError(cast(Code, answer.code), answer.detail, cause=answer.cause)

    async def close(self) -> None:
        await self._socket.close()
        await self._reader

    async def _send(self, message: Request) -> None:
        if self._socket.protocol == MSGPACK_SUBPROTOCOL:
            await self._socket.send_bytes(to_msgpack(message))
        else:
            await self._socket.send_frame(to_json(message), aiohttp.WSMsgType.TEXT)

    async def _read(self) -> None:
        try:
            async for frame in self._socket:
                if frame.type in (aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.BINARY):
                    self._deliver(read_frame(frame.data))
                elif isinstance(frame.data, aiohttp.WebSocketError):
                    raise ProtocolError(f"The server's frame cannot be read: {frame.data}.")
        except Exception as fault:  # kept for the callers, since none of them awaits this task
            self.fault = fault
        finally:
            self.closed.set()
            for waiting in self._answers.values():
                if not waiting.done():
                    waiting.set_result(None)

    def _deliver(self, fields: object) -> None:
        match message := read_message(fields):
            case None | Welcome():
                pass
            case Error(id=None, code="too_large") if oldest := self._oldest_unanswered():
                # The server has not read that frame, so it has no id to give. It answers in order.
                oldest.set_result(message)
            case Ok() | Error() if message.id is not None:
                if (waiting := self._answers.get(message.id)) and not waiting.done():
                    waiting.set_result(message)
            case _:
                self._listener(message)

    def _oldest_unanswered(self) -> asyncio.Future[Ok | Error | None] | None:
        return next((waiting for waiting in self._answers.values() if not waiting.done()), None)
