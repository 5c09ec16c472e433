"""A stand-in for a later or a faulty server, which sends what a test tells it to."""

import json

import msgpack
import pytest
from aiohttp import WSMsgType, web
from aiohttp.test_utils import TestServer

from hedgerun.client import Client
from hedgerun.protocol.messages import MSGPACK_SUBPROTOCOL


class StandIn:
    """It says `ok` to every request, unless `replies` has other frames for that type."""

    def __init__(self):
        self.replies = {}  # by a request's type: a function from the request to frames
        self.answers = {}  # by a route: responses, of which the last is repeated
        self.requests = []  # a list for each connection
        self.app = web.Application()
        self.app.add_routes([web.get("/v1/ws", self._talk), web.route("*", "/{_:.*}", self._ask)])

    async def send(self, *frames):
        """Text goes as it is, bytes as a binary frame, and anything else in the socket's format."""
        for frame in frames:
            if not isinstance(frame, str | bytes):
                frame = (msgpack.packb if self.socket.ws_protocol else json.dumps)(frame)
            await (self.socket.send_str if isinstance(frame, str) else self.socket.send_bytes)(
                frame
            )

    def watches(self, connection):
        """The game and the `after` of each watch on a connection."""
        sent = self.requests[connection] if connection < len(self.requests) else []
        return [(watch["game"], watch["after"]) for watch in sent if watch["type"] == "watch"]

    async def _talk(self, request):
        socket = self.socket = web.WebSocketResponse(protocols=[MSGPACK_SUBPROTOCOL])
        await socket.prepare(request)
        self.requests.append(received := [])
        async for frame in socket:
            sent = (json.loads if frame.type is WSMsgType.TEXT else msgpack.unpackb)(frame.data)
            received.append(sent)
            reply = self.replies.get(sent["type"], lambda sent: [{"type": "ok", "id": sent["id"]}])
            await self.send(*reply(sent))
        return socket

    async def _ask(self, request):
        answers = self.answers[request.path]
        body = answers.pop(0) if len(answers) > 1 else answers[0]
        if isinstance(body, web.Response):
            return body
        return web.Response(body=body) if isinstance(body, bytes) else web.json_response(body)


@pytest.fixture
async def stand_in():
    server = StandIn()
    async with TestServer(server.app, host="127.0.0.1") as running:
        server.url = str(running.make_url(""))
        async with Client(server.url, patience=0.5) as server.client:
            yield server
