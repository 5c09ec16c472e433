"""Frames on their way to one socket. Sending never waits, so no client can hold up another."""

import asyncio
from collections import deque
from collections.abc import Callable
from socket import socket

from pydantic import BaseModel

from hedgerun.protocol.codecs import Fields, to_json, to_msgpack
from hedgerun.runtime.sockets import frames

_UNHURRIED_A_TURN = 64  # a write takes some 20 microseconds, so these take about a millisecond


class Outgoing:
    """A message that is encoded and framed once, however many sockets get it."""

    __slots__ = ("_binary", "_message", "_text")

    def __init__(self, message: BaseModel | Fields) -> None:
        self._message = message
        self._text = self._binary = b""

    def frame(self, binary: bool) -> bytes:
        if binary:
            self._binary = self._binary or frames.framed(frames.BINARY, to_msgpack(self._message))
            return self._binary
        self._text = self._text or frames.framed(frames.TEXT, to_json(self._message))
        return self._text


class Outbox:
    """Writes straight to the operating system, whose buffer is the socket's only queue.

    aiohttp's own `send` would need a task and a queue for each socket, frame a message anew for
    each reader, and make a system call for each frame.
    """

    __slots__ = (
        "_flusher",
        "_frames",
        "_is_due",
        "_send",
        "_transport",
        "binary",
        "silent_beats",
        "was_too_slow",
    )

    def __init__(
        self, connection: socket, transport: asyncio.Transport, flusher: "Flusher", *, binary: bool
    ) -> None:
        """`transport` reads from `connection`, and closes it."""
        self._send: Callable[[bytes], int] | None = connection.send  # until nothing may follow
        self._transport = transport
        self._flusher = flusher
        self._frames: list[bytes] = []
        self._is_due = False  # to be flushed after this turn of the loop
        self.binary = binary
        self.silent_beats = 0  # heartbeats since the peer's last whole frame
        self.was_too_slow = False

    def send(self, message: Outgoing) -> None:
        self._add(message.frame(self.binary))

    def send_unhurried(self, message: Outgoing) -> None:
        """For one of many spectators. Its frames keep their order, but may wait for others."""
        if not self._frames:
            self._flusher.call_unhurried(self.flush)
        self._frames.append(message.frame(self.binary))

    def ping(self) -> None:
        self._add(frames.framed(frames.PING, b""))

    def pong(self, payload: bytes) -> None:
        self._add(frames.framed(frames.PONG, payload))

    def flush(self) -> None:
        due, self._frames = self._frames, []
        self._is_due = False
        if not due or self._send is None:
            return
        data = due[0] if len(due) == 1 else b"".join(due)
        try:
            self.was_too_slow = self._send(data) < len(data)
        except BlockingIOError:
            self.was_too_slow = True
        except OSError:  # the peer has gone
            self.abort()
        if self.was_too_slow:
            self.abort()  # a close frame would wait behind all that it has not read

    def close(self, code: int) -> None:
        """Write the waiting frames and a close frame, which nothing may follow."""
        self._frames.append(frames.framed(frames.CLOSE, code.to_bytes(2)))
        self.flush()
        self._send = None

    def abort(self) -> None:
        self._send = None
        self._transport.abort()

    def _add(self, frame: bytes) -> None:
        if not self._is_due:
            self._is_due = True
            self._flusher.call_at(self)
        self._frames.append(frame)


class Flusher:
    """Empties every outbox that has frames, in one callback after each turn of the event loop."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._round: list[Outbox] = []
        self._unhurried: deque[Callable[[], None]] = deque()

    def call_at(self, outbox: Outbox) -> None:
        if not self._round:
            self._loop.call_soon(self._deliver)
        self._round.append(outbox)

    def call_unhurried(self, write: Callable[[], None]) -> None:
        """For a write that thousands of sockets may want at once. Each turn does only a few."""
        if not self._unhurried:
            self._loop.call_soon(self._deliver_a_few)
        self._unhurried.append(write)

    def _deliver_a_few(self) -> None:
        count = min(len(self._unhurried), _UNHURRIED_A_TURN)
        writes = [self._unhurried.popleft() for _ in range(count)]
        if self._unhurried:
            self._loop.call_soon(self._deliver_a_few)
        for write in writes:
            write()

    def _deliver(self) -> None:
        outboxes, self._round = self._round, []
        for outbox in outboxes:
            outbox.flush()
