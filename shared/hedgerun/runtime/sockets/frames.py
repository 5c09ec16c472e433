"""WebSocket frames as a server reads and writes them: RFC 6455, sections 5 and 7, no extensions.

No library fits here. A message of up to 1 MiB must be refused with its socket left open, and the
readers of picows, aiohttp and `websockets` keep all of one until it ends. This one keeps 4 KiB.
"""

import struct

from aiohttp import WSCloseCode

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10
TOO_LONG = 16  # no frame has this kind

_FINAL, _RESERVED, _OPCODE = 0x80, 0x70, 0x0F  # in a frame's first byte
_MASKED, _SIZE = 0x80, 0x7F  # in its second
_LONGEST_SHORT = 125  # which is also the most that a control frame holds
_SIZE_IN_2_BYTES, _SIZE_IN_8_BYTES = 126, 127
_MASK_BYTES = 4
_FIRST_CONTROL = CLOSE  # lower kinds carry a message
_SENDABLE_CODES = (range(1000, 1004), range(1007, 1015), range(3000, 5000))


class FrameError(Exception):
    """Nothing more can be read from this socket, which must close with `code`."""

    def __init__(self, code: int = WSCloseCode.PROTOCOL_ERROR) -> None:
        self.code = code


class FrameReader:
    """Turns a client's bytes into frames, one at a time and only when asked.

    A message of over `most_kept` bytes is thrown away as it comes. Over `most_read` is an error.
    """

    def __init__(self, most_kept: int, most_read: int) -> None:
        self.unread = bytearray()
        self.begun = CONTINUATION  # the kind of a message whose end is still to come
        self._most_kept, self._most_read = most_kept, most_read
        self._fragments = bytearray()
        self._begun_bytes = 0  # of that message, kept or not
        self._bytes_to_skip = 0  # of its present frame
        self._skips_the_last_frame = self._has_given_up = False

    def feed(self, data: memoryview) -> None:
        if not self._has_given_up:
            self.unread += data

    def give_up(self) -> None:
        """After a `FrameError` nobody knows where the next frame begins."""
        self._has_given_up = True
        self.unread.clear()
        self._bytes_to_skip = 0

    def read(self) -> tuple[int, str | bytes] | None:
        """The next frame's kind and content, or None until it is whole.

        A fragment is an empty `CONTINUATION`. The last one is given as the whole message, or as
        an empty `TOO_LONG`.
        """
        if self._bytes_to_skip:
            return self._skip()
        unread = self.unread
        if len(unread) < 2:
            return None
        first, size, mask_at = unread[0], unread[1] & _SIZE, 2
        self._check_head(first, unread[1])
        if size > _LONGEST_SHORT:
            mask_at += 2 if size == _SIZE_IN_2_BYTES else 8
            if len(unread) < mask_at:
                return None
            size = min(int.from_bytes(unread[2:mask_at]), self._most_read + 1)
        start = mask_at + _MASK_BYTES
        if first & _OPCODE < _FIRST_CONTROL and self._begun_bytes + size > self._most_kept:
            self._start_skipping(first, start, size)
            return self._skip()
        if len(unread) < start + size:
            return None
        payload = unread[start : start + size]
        for index in range(size):
            payload[index] ^= unread[mask_at + index % _MASK_BYTES]
        del unread[: start + size]
        return self._take(first, payload)

    def _check_head(self, first: int, second: int) -> None:
        kind = first & _OPCODE
        if kind == CONTINUATION:
            is_in_order = self.begun != CONTINUATION
        elif kind in (TEXT, BINARY):
            is_in_order = self.begun == CONTINUATION
        else:
            is_short_and_whole = first & _FINAL != 0 and second & _SIZE <= _LONGEST_SHORT
            is_in_order = kind in (CLOSE, PING, PONG) and is_short_and_whole
        if not is_in_order or first & _RESERVED or not second & _MASKED:
            raise FrameError

    def _take(self, first: int, payload: bytearray) -> tuple[int, str | bytes]:
        kind = first & _OPCODE
        if kind == CONTINUATION or not first & _FINAL:
            self.begun = kind = self.begun or kind
            self._fragments += payload
            self._begun_bytes += len(payload)
            if not first & _FINAL:
                return CONTINUATION, b""
            payload = self._end_message()
        return kind, _text(payload) if kind == TEXT else bytes(payload)

    def _start_skipping(self, first: int, head_bytes: int, size: int) -> None:
        self.begun = self.begun or first & _OPCODE
        self._begun_bytes += size
        if self._begun_bytes > self._most_read:
            raise FrameError(WSCloseCode.MESSAGE_TOO_BIG)
        self._bytes_to_skip, self._skips_the_last_frame = head_bytes + size, first & _FINAL != 0

    def _skip(self) -> tuple[int, str | bytes] | None:
        size = min(self._bytes_to_skip, len(self.unread))
        del self.unread[:size]
        self._bytes_to_skip -= size
        if self._bytes_to_skip:
            return None
        if not self._skips_the_last_frame:
            return CONTINUATION, b""
        self._end_message()
        return TOO_LONG, b""

    def _end_message(self) -> bytearray:
        message, self._fragments = self._fragments, bytearray()
        self.begun, self._begun_bytes = CONTINUATION, 0
        return message


def framed(kind: int, payload: bytes) -> bytes:
    size = len(payload)
    if size <= _LONGEST_SHORT:
        return struct.pack("!BB", _FINAL | kind, size) + payload
    if size < 1 << 16:
        return struct.pack("!BBH", _FINAL | kind, _SIZE_IN_2_BYTES, size) + payload
    return struct.pack("!BBQ", _FINAL | kind, _SIZE_IN_8_BYTES, size) + payload


def check_close(payload: bytes) -> None:
    """A close frame is empty, or has a code and then a reason in words."""
    code = int.from_bytes(payload[:2])
    if payload and not any(code in codes for codes in _SENDABLE_CODES):
        raise FrameError
    _text(bytearray(payload[2:]))


def _text(payload: bytearray) -> str:
    try:
        return payload.decode()
    except UnicodeDecodeError:
        raise FrameError(WSCloseCode.INVALID_TEXT) from None
