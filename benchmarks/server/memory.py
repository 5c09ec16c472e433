"""How much of a node's memory each connection can take, whatever its client sends.

Each case has a new node with rate limits off, and 3,000 connections that send the same bytes and
read nothing. The figure is the node's greatest growth in resident memory, divided by their number.
It leaves out the kernel's buffers, and all sockets watch the same games. It takes about six
minutes, and fails if a case is over 64 KiB, apart from its body.
"""

import argparse
import asyncio
import socket
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass

import orjson
from yarl import URL

from benchmarks.server import processes
from benchmarks.server.figures import print_table, say
from hedgerun.client import Client
from hedgerun.protocol import limits
from hedgerun.runtime.process.resources import raise_file_limit
from hedgerun.runtime.sockets import frames

_SOCKETS = 3_000
_MIB = 1024 * 1024
_LONG_GAME = ["f2", "f10", "f1", "f11"] * 110
_HANDSHAKE = (
    b"GET /v1/ws HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
_GET = b"GET /v1/notice HTTP/1.1\r\nHost: x\r\n"
_POST = b"POST /v1/positions HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n"
_WIDE = "🦔"  # with one such letter, Python stores a whole text at four bytes a letter


def _frame(payload: bytes, kind: int = frames.TEXT, *, is_last: bool = True) -> bytes:
    """As a client sends it, with a mask of zeros."""
    head = bytearray(frames.framed(kind, payload).removesuffix(payload))
    head[0] = kind | (0x80 if is_last else 0)
    head[1] |= 0x80
    return bytes(head) + bytes(4) + payload


def _message(kind: str, **fields: object) -> bytes:
    return _frame(orjson.dumps({"type": kind, **fields}))


def _headers(count: int, size: int) -> bytes:
    return "".join(f"X-{n}: {_WIDE}{'x' * size}\r\n" for n in range(count)).encode()


def _fragments(size: int) -> bytes:
    first = _frame(bytes(size), frames.BINARY, is_last=False)
    return first + _frame(bytes(size), frames.CONTINUATION)[:-100]


_WIDE_MESSAGE = _message("watch", game=_WIDE + "x" * 4_000)


def _watch_all_and_flood(games: Sequence[str]) -> bytes:
    return b"".join(_message("watch", game=one, after=0) for one in games[1:]) + _WIDE_MESSAGE * 5


@dataclass(frozen=True, slots=True)
class Case:
    sends: Callable[[Sequence[str]], bytes]  # given some games' ids, of which the first is long
    is_a_socket: bool = True
    seconds: float = 8  # for 3,000 sockets
    most_kib: int = 64


CASES = {
    "idle": Case(lambda _: b""),
    "fragments": Case(lambda _: _fragments(_MIB)),
    "short-fragments": Case(lambda _: _fragments(_MIB // 2)),
    "pings": Case(lambda _: _frame(b"", frames.PING) * 100_000),
    "nested": Case(lambda _: _message("ping", x=[{}] * 1_300) * 200),
    "wide": Case(lambda _: _WIDE_MESSAGE * 200),
    "watches": Case(_watch_all_and_flood, seconds=240),
    "unread": Case(lambda ids: _message("watch", game=ids[0], after=0) * 100),
    "http-head": Case(lambda _: _GET + _headers(120, 8_000), False),
    "http-short-head": Case(lambda _: _GET + _headers(120, 115), False),
    "http-kept-alive": Case(lambda _: _GET + _headers(120, 2) + b"\r\n", False),
    "http-pipelined": Case(lambda _: (_GET + _headers(120, 2) + b"\r\n") * 200, False),
    "http-early-frames": Case(lambda _: _HANDSHAKE + _frame(b"", frames.PING) * 100_000, False),
    "http-body": Case(
        lambda _: _POST % limits.BODY_BYTES + bytes(limits.BODY_BYTES - 1),
        False,
        most_kib=64 + limits.BODY_BYTES // 1024,
    ),
}


async def _start_games(url: str) -> list[str]:
    ids: list[str] = []
    async with Client(url) as client:
        while len(ids) <= limits.WATCHES_PER_SOCKET:
            await client.sign_up()
            for _ in range(20):
                moves = [] if ids else _LONG_GAME
                game = await client.play_on_one_device(
                    "pointrush-2", clock=False, starter=0, moves=moves
                )
                ids.append(game.id)
    return ids[: limits.WATCHES_PER_SOCKET + 1]


def _connect(url: URL, case: Case) -> socket.socket:
    connection = socket.socket()
    # Small buffers here, so that the kernel's memory for TCP lasts for all the connections.
    for buffer in (socket.SO_RCVBUF, socket.SO_SNDBUF):
        connection.setsockopt(socket.SOL_SOCKET, buffer, 32 * 1024)
    connection.connect((url.host, url.port))
    if case.is_a_socket:
        connection.sendall(_HANDSHAKE)
        if b" 101 " not in connection.recv(4_096):
            sys.exit("A handshake was refused.")
        connection.sendall(_message("hello"))
    connection.setblocking(False)
    return connection


def _measure(args: argparse.Namespace, case: Case) -> float:
    """The most that a new node grew, in KiB for each connection. No answer is ever read."""
    with processes.hedgerun(python=args.python) as server, ExitStack() as stack:
        data = memoryview(case.sends(asyncio.run(_start_games(server.url))))
        before = most = server.cost().server_bytes
        url = URL(server.url)
        unsent = {stack.enter_context(_connect(url, case)): data for _ in range(args.sockets)}
        ends_at = time.monotonic() + case.seconds * args.sockets / _SOCKETS
        while time.monotonic() < ends_at and most - before < args.give_up_mib * _MIB:
            for connection, rest in unsent.items():
                with suppress(BlockingIOError, ConnectionError):
                    unsent[connection] = rest[connection.send(rest) :] if rest else rest
            most = max(most, server.cost().server_bytes)
            time.sleep(0.02)
    return (most - before) / len(unsent) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument("--sockets", type=int, default=_SOCKETS)
    parser.add_argument("--give-up-mib", type=int, default=1_024, help="ends a case early")
    parser.add_argument("--python", default=sys.executable, help="of another install to test")
    args = parser.parse_args()
    if not raise_file_limit(args.sockets):
        sys.exit("So many connections need a higher `ulimit -n`.")
    kib = {}
    for name in args.only:
        kib[name] = _measure(args, CASES[name])
        say(f"{name}: {kib[name]:.0f} KiB")
    print_table(["case", "KiB a connection"], [[name, f"{one:.0f}"] for name, one in kib.items()])
    over = [name for name, one in kib.items() if one > CASES[name].most_kib]
    print(f"Over the bound: {', '.join(over) or 'none'}.")
    sys.exit(bool(over))


if __name__ == "__main__":
    main()
