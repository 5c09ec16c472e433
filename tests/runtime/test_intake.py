"""What a connection can make the process hold, and for how long, before and after a handshake."""

import asyncio
import gzip
import socket
import tracemalloc

import orjson
import pytest
from aiohttp import WSMsgType

from hedgerun.protocol import limits
from hedgerun.runtime.http.intake import Intake
from hedgerun.storage.live import keys
from tests.runtime.test_frames import masked
from tests.support.players import PATIENCE_SECONDS, eventually

GET = b"GET /v1/notice HTTP/1.1\r\nHost: x\r\n"
POST = b"POST /v1/positions HTTP/1.1\r\nHost: x\r\n"
CLOSE = b"Connection: close\r\n"
BODY = orjson.dumps({"variant": "wallrush-2", "moves": "e2 e8"})
OK = b"HTTP/1.1 200 "


def sized(body):
    return b"Content-Length: %d\r\n\r\n%b" % (len(body), body)


def chunked(body):
    return b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%b\r\n0\r\n\r\n" % (len(body), body)


async def answer_to(node, *pieces):
    """All that the node says before it closes the connection."""
    reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
    try:
        for piece in pieces:
            writer.write(piece)
            await asyncio.sleep(0)
        return await asyncio.wait_for(reader.read(), PATIENCE_SECONDS)
    finally:
        writer.close()


@pytest.mark.parametrize("piece_bytes", [1, 50, 100_000])
async def test_pipelined_requests_are_all_answered_however_they_are_cut(world, piece_bytes):
    zipped = b"Content-Encoding: gzip\r\n" + sized(gzip.compress(BODY + b" " * 100_000))
    requests = [GET + b"\r\n", POST + sized(BODY) + b"\r\n\r\n", POST + zipped, GET + sized(b"{}")]
    data = b"".join([*requests, POST + chunked(BODY + b" " * 1_000)])
    pieces = [data[at : at + piece_bytes] for at in range(0, len(data), piece_bytes)]
    assert (await answer_to(await world.node("game"), *pieces)).count(OK) == 5


async def test_a_head_is_refused_by_its_whole_size_and_what_is_no_http_at_once(world):
    node = await world.node("game")
    head = GET + b"".join(b"X-%d: %b\r\n" % (n, b"x" * 4_000) for n in range(4))
    assert (await answer_to(node, head + b"\r\n")).startswith(OK)
    too_long = (head + b"X: ").ljust(limits.HEAD_BYTES, b"x")
    assert (await answer_to(node, too_long)).startswith(b"HTTP/1.1 431 ")
    assert b" 400 " in await answer_to(node, b"\x16\x03\x01")


async def test_an_unfinished_request_is_cut_off_and_an_idle_connection_is_not(world, monkeypatch):
    node = await world.node("game")
    reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.3)
    for _ in range(2):
        writer.write(GET + b"\r\n")
        assert (await reader.readuntil(b"}")).startswith(OK)
        unfinished = [b"", GET, POST + sized(BODY)[:-1], POST + chunked(BODY)[:-1]]
        answers = await asyncio.gather(*(answer_to(node, one) for one in unfinished))
        assert answers == [b""] * 4
    writer.close()


async def test_a_client_that_takes_no_answer_is_cut_off(world, monkeypatch):
    node, connections, made = await world.node("game"), [], Intake.connection_made

    def with_a_small_buffer(intake, transport):
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4_096)
        connections.append(transport)
        made(intake, transport)

    async def is_cut_off():
        return connections and connections[0].is_closing() and not connections[0].get_protocol()

    monkeypatch.setattr(Intake, "connection_made", with_a_small_buffer)
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.3)
    body = orjson.dumps({"variant": "wallrush-2", "moves": "e2 e8 e1 e9 " * 80, "all": True})
    with socket.socket() as client:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4_096)
        client.connect(("127.0.0.1", node.port))
        client.sendall(POST + sized(body))
        await eventually(is_cut_off)


async def test_a_body_is_paid_for_before_it_is_whole(world):
    node = await world.node("game", rate_limits=True)
    await node.store.call("SET", keys.rate(limits.WORK.name, "127.0.0.1"), limits.WORK.most)
    reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
    writer.write(POST + sized(bytes(3_000))[:-1])
    assert b" 429 " in await asyncio.wait_for(reader.readline(), PATIENCE_SECONDS)
    writer.write(b"\0" + GET + CLOSE + b"\r\n")
    assert OK in await reader.read()
    writer.close()


async def open_socket(world, node):
    opened = await world.http.ws_connect(f"{node.url}/v1/ws")
    await opened.send_json({"type": "hello"})
    await opened.receive_json()
    return opened, opened._response.connection.transport


async def test_a_message_that_does_not_end_in_time_closes_its_socket(world, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_SECONDS", 0.3)
    node, ping = await world.node("game"), masked(0x81, b'{"type": "ping"}')
    calm, calm_transport = await open_socket(world, node)
    calm_transport.write(ping + ping[:5])
    assert await calm.receive_json() == {"type": "pong"}
    calm_transport.write(ping[5:])
    assert await calm.receive_json() == {"type": "pong"}

    async def close_code_after(start, filler):
        opened, transport = await open_socket(world, node)
        transport.write(start)
        closing = asyncio.create_task(opened.receive(PATIENCE_SECONDS))
        while not (await asyncio.wait([closing], timeout=0.05))[0]:
            transport.write(filler)
        assert closing.result().type is WSMsgType.CLOSE
        return closing.result().data

    unfinished = [
        (masked(0x81, bytes(4_000))[:20], b"x"),
        (masked(0x81, bytes(50_000))[:20], b"x"),
        (masked(0x01), masked(0x00, b"x")),
    ]
    assert await asyncio.gather(*(close_code_after(*one) for one in unfinished)) == [1008] * 3
    calm_transport.write(ping)
    assert await calm.receive_json() == {"type": "pong"}


@pytest.mark.parametrize(
    "data",
    [masked(0x82, bytes(200_000)), masked(0x81, orjson.dumps({"x": [{}] * 1_300})) * 12],
    ids=["one long frame", "frames that wait and are large once decoded"],
)
async def test_a_socket_holds_little_whatever_it_is_sent(world, data):
    """`make bench-memory` has more cases, on a real process."""
    node = await world.node("game")
    sockets = [await open_socket(world, node) for _ in range(20)]
    data += masked(0x81, b'{"type": "ping"}')

    async def send(opened, transport):
        with transport.get_extra_info("socket").dup() as direct:  # which copies nothing
            await asyncio.get_running_loop().sock_sendall(direct, data)
        while (await opened.receive_json())["type"] != "pong":
            pass

    tracemalloc.start()
    try:
        await asyncio.gather(*(send(*one) for one in sockets))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < len(sockets) * 64 * 1024
