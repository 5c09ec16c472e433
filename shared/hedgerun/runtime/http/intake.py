"""Bounding what an HTTP connection can make the process hold, and for how long.

By itself aiohttp keeps a megabyte of headers for each of 32 pipelined requests, for an hour.
It has no setting for their total size, and no deadline for a request that has begun.
"""

import asyncio
import re
from collections.abc import Callable
from typing import cast

from aiohttp import StreamReader, web
from aiohttp.typedefs import Handler

from hedgerun.protocol import limits

READ_BYTES = 4 * 1024
_CHUNKED_BYTES = 512  # at a time. At most so much of what follows such a body reaches aiohttp.
# aiohttp keeps an idle connection's last request and answer. After longer ones, it is closed.
_LONG_HEAD_BYTES, _LONG_ANSWER_BYTES = 2 * 1024, 16 * 1024
_END_OF_HEAD = re.compile(rb"\n\r?\n")
_HEAD_TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\nConnection: close\r\n\r\n"
    b"The address and headers have at most %d bytes. Clear this site's cookies." % limits.HEAD_BYTES
)


def before(new_handler: web.Server) -> Callable[[], "Intake"]:
    """Makes each connection's protocol. The application needs `follow_the_request` too."""
    buffer = memoryview(bytearray(READ_BYTES))
    return lambda: Intake(new_handler(), buffer)


@web.middleware
async def follow_the_request(request: web.Request, handler: Handler) -> web.StreamResponse:
    if request.transport is None or request.transport.is_closing():
        return await handler(request)
    intake = cast(Intake, request.transport.get_protocol())
    if request.body_exists and request.content_length is None:
        intake.pass_chunks(request.content)
        response = await handler(request)
        response.force_close()  # only aiohttp knows where that body ended
        return response
    intake.pass_body(request.content_length or 0)
    had_a_long_head = intake.head_bytes > _LONG_HEAD_BYTES
    try:
        response = await handler(request)
    finally:
        intake.pass_the_next_request()
    if had_a_long_head or (response.content_length or 0) > _LONG_ANSWER_BYTES:
        response.force_close()
    return response


class Intake(asyncio.BufferedProtocol):
    """Passes on one request at a time: its head once that is whole, and then its body."""

    def __init__(self, handler: web.RequestHandler, buffer: memoryview) -> None:
        self._handler, self._buffer = handler, buffer
        self._unread = bytearray()
        self._wants_a_head, self._is_paused = True, False
        self.head_bytes = 0  # of the present request
        self._body_bytes = 0  # that are still to be passed on
        self._chunks: StreamReader | None = None
        self._sending: asyncio.TimerHandle | None = None  # the client's time to send a request
        self._taking: asyncio.TimerHandle | None = None  # and to take an answer

    def pass_body(self, size: int) -> None:
        self._body_bytes = size
        if not size:
            self._note_a_whole_request()
        self._pass_on()

    def pass_chunks(self, body: StreamReader) -> None:
        self._chunks = body
        body.on_eof(self._note_a_whole_request)
        self._pass_on()

    def pass_the_next_request(self) -> None:
        self._wants_a_head = True
        self._pass_on()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(0)  # so that only one answer waits in this process
        self._sending = self._new_deadline()
        self._handler.connection_made(transport)

    def get_buffer(self, _size_hint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, size: int) -> None:
        self._unread += self._buffer[:size]
        self._pass_on()

    def pause_writing(self) -> None:
        self._taking = self._new_deadline()
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        if self._taking:
            self._taking.cancel()
        self._handler.resume_writing()

    def connection_lost(self, fault: Exception | None) -> None:
        for deadline in filter(None, (self._sending, self._taking)):
            deadline.cancel()
        self._chunks = None  # it holds this, and a cycle would wait for a full collection
        self._handler.connection_lost(fault)

    def _pass_on(self) -> None:
        if self._transport.is_closing():
            return
        if self._is_paused:  # first, because aiohttp may pause again over what it is passed
            self._is_paused = False
            self._transport.resume_reading()
        while self._unread and self._chunks is not None:
            self._pass(_CHUNKED_BYTES)
        if size := min(self._body_bytes, len(self._unread)):
            self._body_bytes -= size
            self._pass(size)
            if not self._body_bytes:
                self._note_a_whole_request()
        if self._unread and self._wants_a_head:
            self._pass_a_whole_head()
        if len(self._unread) >= READ_BYTES // 2 and not self._wants_a_head:
            self._is_paused = True
            self._transport.pause_reading()

    def _pass_a_whole_head(self) -> None:
        self._sending = self._sending or self._new_deadline()
        unread = self._unread = self._unread.lstrip(b"\r\n")
        end = _END_OF_HEAD.search(unread, 0, limits.HEAD_BYTES)
        is_no_http = bool(unread) and not unread[:1].isupper()  # such as TLS, which aiohttp refuses
        if end or is_no_http:
            self._wants_a_head, self.head_bytes = False, end.end() if end else len(unread)
            self._pass(self.head_bytes)
        elif len(unread) >= limits.HEAD_BYTES:
            self._transport.write(_HEAD_TOO_LARGE)
            self._transport.close()

    def _pass(self, size: int) -> None:
        data = bytes(self._unread[:size])
        del self._unread[:size]
        self._handler.data_received(data)

    def _note_a_whole_request(self) -> None:
        if self._sending:
            self._sending.cancel()
        self._sending = self._chunks = None

    def _new_deadline(self) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(limits.REQUEST_SECONDS, self._transport.abort)
