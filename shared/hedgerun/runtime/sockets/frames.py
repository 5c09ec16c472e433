"""WebSocket frames as a server reads and writes them: RFC 6455, sections 5 and 7, no extensions.

No library fits here. picows and aiohttp offer their readers only with a server of their own, and
the reader of `websockets` takes 10 microseconds for a frame, which is 4% of a move.
"""

import struct

from aiohttp import WSCloseCode

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10

_FINAL, _RESERVED, _OPCODE = 0x80, 0x70, 0x0F  # in a frame's first byte
_MASKED, _SIZE = 0x80, 0x7F  # in its second
_LONGEST_SHORT = 125  # which is also the most that a control frame holds
_SIZE_IN_2_BYTES, _SIZE_IN_8_BYTES = 126, 127
_MASK_BYTES = 4
_SENDABLE_CODES = (range(1000, 1004), range(1007, 1015), range(3000, 5000))


class FrameError(Exception):
    """Nothing more can be read from this socket, which must close with `code`."""

    def __init__(self, code: int = WSCloseCode.PROTOCOL_ERROR) -> None:
        self.code = code


class FrameReader:
    """Turns a client's bytes into frames, one at a time and only when asked."""

    def __init__(self, longest_message: int) -> None:
        self.unread = bytearray()
        self._longest_message = longest_message
        self._begun = CONTINUATION  # the kind of a message that is still in fragments
        self._fragments = bytearray()
        self._has_given_up = False

    def feed(self, data: bytes) -> None:
        if not self._has_given_up:
            self.unread += data

    def give_up(self) -> None:
        """After a `FrameError` nobody knows where the next frame begins."""
        self._has_given_up = True
        self.unread.clear()

    def read(self) -> tuple[int, str | bytes] | None:
        """The next frame's kind and content, or None until it is whole.

        A fragment is an empty `CONTINUATION`. The last one is given as the whole message.
        """
        unread = self.unread
        if len(unread) < 2:
            return None
        first, size, mask_at = unread[0], unread[1] & _SIZE, 2
        self._check_head(first, unread[1])
        if size > _LONGEST_SHORT:
            mask_at += 2 if size == _SIZE_IN_2_BYTES else 8
            if len(unread) < mask_at:
                return None
            stated = int.from_bytes(unread[2:mask_at])
            if stated > self._longest_message:
                raise FrameError(WSCloseCode.MESSAGE_TOO_BIG)
            size = stated
        start = mask_at + _MASK_BYTES
        if len(unread) < start + size:
            return None
        payload = unread[start : start + size]
        if size > _LONGEST_SHORT:
            payload = _unmasked_at_once(payload, unread[mask_at:start])
        else:
            for index in range(size):
                payload[index] ^= unread[mask_at + index % _MASK_BYTES]
        del unread[: start + size]
        return self._take(first, payload)

    def _check_head(self, first: int, second: int) -> None:
        kind = first & _OPCODE
        if kind == CONTINUATION:
            is_in_order = self._begun != CONTINUATION
        elif kind in (TEXT, BINARY):
            is_in_order = self._begun == CONTINUATION
        else:
            is_short_and_whole = first & _FINAL != 0 and second & _SIZE <= _LONGEST_SHORT
            is_in_order = kind in (CLOSE, PING, PONG) and is_short_and_whole
        if not is_in_order or first & _RESERVED or not second & _MASKED:
            raise FrameError

    def _take(self, first: int, payload: bytearray) -> tuple[int, str | bytes]:
        kind = first & _OPCODE
        if kind == CONTINUATION or not first & _FINAL:
            self._begun = kind = self._begun or kind
            self._fragments += payload
            if len(self._fragments) > self._longest_message:
                raise FrameError(WSCloseCode.MESSAGE_TOO_BIG)
            if not first & _FINAL:
                return CONTINUATION, b""
            payload, self._fragments, self._begun = self._fragments, bytearray(), CONTINUATION
        return kind, _text(payload) if kind == TEXT else bytes(payload)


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


def _unmasked_at_once(payload: bytearray, mask: bytearray) -> bytearray:
    """Uncompiled, a loop over the bytes of the longest frame would stop the node for 0.1 s."""
    size = len(payload)
    masks = (mask * (size // _MASK_BYTES + 1))[:size]
    return bytearray((int.from_bytes(payload) ^ int.from_bytes(masks)).to_bytes(size))


def _text(payload: bytearray) -> str:
    try:
        return payload.decode()
    except UnicodeDecodeError:
        raise FrameError(WSCloseCode.INVALID_TEXT) from None
