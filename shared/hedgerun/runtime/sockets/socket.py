"""One socket, from the end of its handshake to its close."""

import asyncio
from collections.abc import Callable
from socket import SO_SNDBUF, SOL_SOCKET, socket
from typing import Protocol, cast

from aiohttp import WSCloseCode

from hedgerun.protocol import limits
from hedgerun.runtime.sockets import frames
from hedgerun.runtime.sockets.outbox import Flusher, Outbox

CLOSING_SECONDS = 2  # a client that does not read never takes the close frame
_FRAMES_A_TURN = 32  # thousands may have arrived at once
# Whatever else a client has sent waits in the operating system, and then in the client.
READ_BYTES = 8 * 1024
_MESSAGES = frames.TEXT, frames.BINARY


class Listener(Protocol):
    def hear(self, message: str | bytes) -> None: ...

    def hear_too_much(self) -> None:
        """A message of over `FRAME_BYTES` has ended. None of it was kept."""

    def hear_noise(self) -> None:
        """A ping, a pong or a fragment. It needs no more work, but a flood of them does harm."""

    def end(self) -> None:
        """The socket has closed, and its listener has had every message. It is not on hold."""


class Socket:
    """Tells its listener of each message, in order. One that takes time puts the socket on hold."""

    __slots__ = (
        "__weakref__",
        "_binary",
        "_deadline",
        "_flusher",
        "_holds",
        "_is_closing",
        "_is_lost",
        "_is_paused",
        "_listener",
        "_new_listener",
        "_reader",
        "_transport",
        "outbox",
    )

    def __init__(
        self, new_listener: Callable[["Socket"], Listener], flusher: Flusher, *, binary: bool
    ) -> None:
        self._new_listener, self._flusher, self._binary = new_listener, flusher, binary
        self._reader = frames.FrameReader(limits.FRAME_BYTES, limits.FRAME_BYTES_TO_CLOSE)
        self._listener: Listener | None = None
        self._deadline: asyncio.TimerHandle | None = None  # for a message to end, or for the close
        self._holds = 0
        self._is_paused = self._is_closing = self._is_lost = False

    async def take_over(self, transport: asyncio.Transport, buffer: memoryview) -> None:
        """Move a connection here from aiohttp, which then frees its request and its tasks.

        Call this straight after the handshake, so that aiohttp has read none of the frames.
        All the sockets of an event loop can share one `buffer` to read into.
        """
        try:
            connection = transport.get_extra_info("socket").dup()
        finally:
            transport.close()  # the connection lives on in the duplicate
        connection.setsockopt(SOL_SOCKET, SO_SNDBUF, limits.UNREAD_BYTES_PER_SOCKET)
        protocol = _Protocol(self, connection, buffer)
        await asyncio.get_running_loop().connect_accepted_socket(lambda: protocol, connection)

    def hold(self) -> None:
        """Keep further frames back until each hold is released."""
        self._holds += 1

    def release(self) -> None:
        self._holds -= 1
        if not self._holds and (self._reader.unread or self._is_lost or self._is_paused):
            self._deliver_soon()

    def close(self, code: int) -> None:
        """Send the waiting frames and a close frame. No more messages are passed on."""
        if not (self._is_closing or self._is_lost):
            self._clear_the_deadline()
            loop = asyncio.get_running_loop()
            self._deadline = loop.call_later(CLOSING_SECONDS, self._transport.abort)
        self._is_closing = True
        self.outbox.close(code)

    def connection_made(self, connection: socket, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.outbox = Outbox(connection, self._transport, self._flusher, binary=self._binary)
        self._listener = self._new_listener(self)

    def data_received(self, data: memoryview) -> None:
        self._reader.feed(data)
        if not self._holds:
            self._deliver()
        if self._holds and len(self._reader.unread) > limits.FRAME_BYTES:
            self._is_paused = True
            self._transport.pause_reading()

    def connection_lost(self) -> None:
        self._is_lost = True
        self._clear_the_deadline()
        if not self._holds:
            self._deliver()

    def _clear_the_deadline(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
            self._deadline = None

    def _deliver_soon(self) -> None:
        self._holds += 1
        asyncio.get_running_loop().call_soon(self._release_and_deliver)

    def _release_and_deliver(self) -> None:
        self._holds -= 1
        self._deliver()

    def _deliver(self) -> None:
        try:
            for _ in range(_FRAMES_A_TURN):
                if (frame := self._reader.read()) is None:
                    self._wait_for_more()
                    return
                self._hear(frame[0], frame[1])
                if self._holds:
                    return
        except frames.FrameError as fault:
            self._reader.give_up()
            self.close(fault.code)
        self._deliver_soon()

    def _hear(self, kind: int, content: str | bytes) -> None:
        assert self._listener is not None
        self.outbox.silent_beats = 0
        if not (self._reader.begun or self._is_closing):
            self._clear_the_deadline()
        if kind in _MESSAGES and not self._is_closing:
            self._listener.hear(content)
        elif kind == frames.CLOSE:
            frames.check_close(cast(bytes, content))
            self.hold()
            self._flusher.call_unhurried(self._answer_a_close)  # thousands may leave at once
        elif self._is_closing:
            pass
        elif kind == frames.TOO_LONG:
            self._listener.hear_too_much()
        else:
            if kind == frames.PING:
                self.outbox.pong(cast(bytes, content))
            self._listener.hear_noise()

    def _answer_a_close(self) -> None:
        self.close(WSCloseCode.OK)
        self._transport.close()
        self.release()

    def _wait_for_more(self) -> None:
        if self._is_lost:
            # The listener holds this socket. With no cycle left, both are freed at once.
            listener, self._listener = self._listener, None
            if listener:
                listener.end()
            return
        if self._is_paused:
            self._is_paused = False
            self._transport.resume_reading()
        if self._deadline is None and (self._reader.unread or self._reader.begun):
            self._deadline = asyncio.get_running_loop().call_later(
                limits.MESSAGE_SECONDS, self.close, WSCloseCode.POLICY_VIOLATION
            )


class _Protocol(asyncio.BufferedProtocol):
    """What the event loop calls. A `Socket` cannot inherit from this once it is compiled."""

    __slots__ = ("_buffer", "_connection", "_socket")

    def __init__(self, owner: Socket, connection: socket, buffer: memoryview) -> None:
        self._socket, self._connection, self._buffer = owner, connection, buffer

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._socket.connection_made(self._connection, transport)

    def get_buffer(self, _size_hint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, size: int) -> None:
        self._socket.data_received(self._buffer[:size])

    def connection_lost(self, _fault: Exception | None) -> None:
        self._socket.connection_lost()
