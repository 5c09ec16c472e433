"""A socket that has ended must be freed with no collection, for a full one stalls every table."""

import gc
import weakref

import pytest
from aiohttp import web

from hedgerun.game.socket.connections import Connections
from hedgerun.protocol import limits
from tests.support.players import eventually


async def say_goodbye(socket):
    await socket.close()


async def vanish(socket):
    socket._response.connection.transport.abort()


async def send_far_too_much(socket):
    await socket.send_str("x" * (limits.FRAME_BYTES_TO_CLOSE + 1))


async def send_what_is_no_frame(socket):
    socket._response.connection.transport.write(b"\xff" * 16)


@pytest.fixture
def is_freed(monkeypatch):
    """Whether the node has let go of its one socket, with the collector off."""
    held, connect = [], Connections.connect

    def note_and_connect(connections, socket):
        held.append(weakref.ref(socket))
        connect(connections, socket)

    async def is_freed():
        return held[0]() is None

    monkeypatch.setattr(Connections, "connect", note_and_connect)
    gc.disable()
    yield is_freed
    gc.enable()


@pytest.mark.parametrize("end", [say_goodbye, vanish, send_far_too_much, send_what_is_no_frame])
async def test_an_ended_socket_is_freed_at_once(world, is_freed, end):
    node = await world.node()
    async with world.http.ws_connect(f"{node.url}/v1/ws") as socket:
        await socket.send_json({"type": "hello"})
        await socket.receive_json()
        assert not await is_freed()

        await end(socket)
        await eventually(is_freed)


async def test_a_socket_that_never_says_hello_is_freed_at_once(world, is_freed, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
    node = await world.node()
    async with world.http.ws_connect(f"{node.url}/v1/ws") as socket:
        assert (await socket.receive_json())["code"] == "unauthorized"
        await socket.receive()
        await eventually(is_freed)


async def test_the_request_of_a_handshake_is_freed_while_its_socket_lives(world, monkeypatch):
    held, prepare = [], web.WebSocketResponse.prepare

    def note_and_prepare(response, request):
        held.append(weakref.ref(response))
        return prepare(response, request)

    async def is_freed():
        return held[0]() is None

    monkeypatch.setattr(web.WebSocketResponse, "prepare", note_and_prepare)
    await world.node()
    gc.disable()
    try:
        await world.wire()
        await eventually(is_freed)
    finally:
        gc.enable()
