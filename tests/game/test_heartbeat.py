"""Sockets that fall silent: who is pinged, who stays and who is dropped."""

import pytest
from aiohttp import WSMsgType

from hedgerun.game.socket import heartbeat
from tests.support.players import PATIENCE_SECONDS


async def beat_once(beater):
    for _ in range(heartbeat._GROUPS):
        await beater.sleep_and_beat()


@pytest.fixture
async def bare_socket(world, monkeypatch):
    """One that answers no ping by itself, on a node that beats only when the test says."""
    beater = heartbeat.Heartbeat()
    monkeypatch.setattr("hedgerun.game.socket.connections.Heartbeat", lambda: beater)
    monkeypatch.setattr(heartbeat, "_BEAT_SECONDS", 1e6)
    node = await world.node()
    socket = await world.http.ws_connect(f"{node.url}/v1/ws", autoping=False)
    await socket.send_json({"type": "hello"})
    await socket.receive_json()
    monkeypatch.setattr(heartbeat, "_BEAT_SECONDS", 0)
    return socket, beater


async def test_a_peer_that_answers_pings_stays_and_one_that_stops_is_dropped(bare_socket):
    socket, beater = bare_socket
    for _ in range(3):
        await beat_once(beater)
        await beat_once(beater)
        assert (await socket.receive(PATIENCE_SECONDS)).type is WSMsgType.PING
        await socket.pong()
        await socket.send_json({"type": "ping"})
        assert await socket.receive_json() == {"type": "pong"}

    for _ in range(3):
        await beat_once(beater)

    assert (await socket.receive(PATIENCE_SECONDS)).type is WSMsgType.PING
    assert (await socket.receive(PATIENCE_SECONDS)).type in (WSMsgType.CLOSED, WSMsgType.ERROR)


async def test_a_part_of_a_frame_is_no_sign_of_life(bare_socket, world):
    socket, beater = bare_socket
    transport = socket._response.connection.transport
    transport.write(b"\x81\xff")
    for _ in range(3):
        transport.write(b"\0")
        await world.wire()  # by its end the node has read that byte
        await beat_once(beater)

    assert (await socket.receive(PATIENCE_SECONDS)).type is WSMsgType.PING
    assert (await socket.receive(PATIENCE_SECONDS)).type in (WSMsgType.CLOSED, WSMsgType.ERROR)


async def test_a_peers_own_ping_is_answered_and_shows_that_it_lives(bare_socket):
    socket, beater = bare_socket
    for count in range(4):
        await beat_once(beater)
        await socket.ping(b"%d" % count)
        answer = await socket.receive(PATIENCE_SECONDS)
        assert (answer.type, answer.data) == (WSMsgType.PONG, b"%d" % count)
