"""One WebSocket connection: it says hello, and matches answers to requests."""

import asyncio
from collections.abc import Callable
from itertools import count
from typing import Self, cast

import aiohttp
import msgpack
import orjson
from pydantic import ValidationError

from hedgerun.protocol.codecs import to_json, to_msgpack
from hedgerun.protocol.errors import ApiError, Code
from hedgerun.protocol.messages import (
    MSGPACK_SUBPROTOCOL,
    SERVER_MESSAGE,
    Error,
    Hello,
    MessageId,
    Ok,
    Request,
    ServerMessage,
    Welcome,
)

_HEARTBEAT_SECONDS = 10
_CLOSING = aiohttp.ClientWSTimeout(ws_close=2)

Listener = Callable[[ServerMessage], None]


class Connection:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, listener: Listener) -> None:
        self._socket, self._listener = socket, listener
        self._ids = count(1)
        self._answers: dict[MessageId | None, asyncio.Future[Ok | Error | None]] = {}
        self.closed = asyncio.Event()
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
            raise ConnectionError("The socket is closed.")
        message.id = next(self._ids)
        waiting = self._answers[message.id] = asyncio.get_running_loop().create_future()
        try:
            if self._socket.protocol == MSGPACK_SUBPROTOCOL:
                await self._socket.send_bytes(to_msgpack(message))
            else:
                await self._socket.send_frame(to_json(message), aiohttp.WSMsgType.TEXT)
            answer = await waiting
        finally:
            del self._answers[message.id]
        if answer is None:
            raise ConnectionError("The socket closed before the answer came.")
        if isinstance(answer, Error):
            raise ApiError(cast(Code, answer.code), answer.detail)

    async def close(self) -> None:
        await self._socket.close()
        await self._reader

    async def _read(self) -> None:
        try:
            async for frame in self._socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    self._deliver(orjson.loads(frame.data))
                elif frame.type is aiohttp.WSMsgType.BINARY:
                    self._deliver(msgpack.unpackb(frame.data))
        finally:
            self.closed.set()
            for waiting in self._answers.values():
                if not waiting.done():
                    waiting.set_result(None)

    def _deliver(self, fields: object) -> None:
        try:
            message = SERVER_MESSAGE.validate_python(fields)
        except ValidationError as faults:
            if faults.errors()[0]["type"] == "union_tag_invalid":
                return  # a kind of message from a later release
            raise
        if isinstance(message, (Ok, Error)) and message.id is not None:
            if (waiting := self._answers.get(message.id)) and not waiting.done():
                waiting.set_result(message)
        elif not isinstance(message, Welcome):
            self._listener(message)
