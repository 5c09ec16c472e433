"""A bare WebSocket, for tests of exactly what the server sends and in which order."""

import asyncio
import json

import aiohttp
import msgpack

from tests.reference.contract import check_frame
from tests.support.players import PATIENCE_SECONDS


class Wire:
    """Every frame that it sends or receives must match the AsyncAPI document."""

    def __init__(self, socket):
        self.socket = socket
        self._frames = asyncio.Queue()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, http, url, *, msgpack=False):
        protocols = ["hedgerun.msgpack"] if msgpack else []
        return cls(await http.ws_connect(f"{url}/v1/ws", protocols=protocols))

    async def send(self, kind, **fields):
        message = {"type": kind, **fields}
        check_frame("client", message)
        if self.socket.protocol:
            await self.socket.send_bytes(msgpack.packb(message))
        else:
            await self.socket.send_json(message)

    async def receive(self):
        """The next message, or `{"type": "closed", "code": …}`."""
        frame = await asyncio.wait_for(self._frames.get(), PATIENCE_SECONDS)
        if frame is None:
            return {"type": "closed", "code": self.socket.close_code}
        message = msgpack.unpackb(frame.data) if self.socket.protocol else json.loads(frame.data)
        assert isinstance(frame.data, bytes) == bool(self.socket.protocol)
        check_frame("server", message)
        return message

    async def expect(self, kind):
        """The very next message, which must be of this kind."""
        message = await self.receive()
        assert message["type"] == kind, message
        return message

    async def until(self, kind, **fields):
        """All messages up to and with the first of this kind that has these fields."""
        messages = [await self.receive()]
        while not ({"type": kind} | fields).items() <= messages[-1].items():
            assert messages[-1]["type"] != "closed", messages
            messages.append(await self.receive())
        return messages

    async def next(self, kind, **fields):
        return (await self.until(kind, **fields))[-1]

    async def drain(self):
        """All that the server has sent so far."""
        await self.send("ping")
        return (await self.until("pong"))[:-1]

    async def close(self):
        await self.socket.close()
        await self._reader

    async def _read(self):
        async for frame in self.socket:
            if frame.type is not aiohttp.WSMsgType.ERROR:
                self._frames.put_nowait(frame)
        self._frames.put_nowait(None)


def events_in(messages):
    return [message for message in messages if "seq" in message]
