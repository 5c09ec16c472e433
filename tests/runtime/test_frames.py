"""Reading a client's frames, against the examples and rules of RFC 6455."""

import random

import pytest

from hedgerun.runtime.sockets import frames
from hedgerun.runtime.sockets.frames import FrameError, FrameReader

KEPT, LONGEST = 70_000, 200_000
MASK = bytes.fromhex("37fa213d")


def masked(first, payload=b""):
    head = bytearray(frames.framed(0, payload).removesuffix(payload))
    head[0], head[1] = first, head[1] | 0x80
    return bytes(head) + MASK + bytes(byte ^ MASK[at % 4] for at, byte in enumerate(payload))


def read_all(*pieces):
    reader, found = FrameReader(KEPT, LONGEST), []
    for piece in pieces:
        reader.feed(piece)
        found += iter(reader.read, None)
    return found


def test_the_standards_own_examples():
    assert read_all(bytes.fromhex("818537fa213d7f9f4d5158")) == [(frames.TEXT, "Hello")]
    assert read_all(bytes.fromhex("8a8537fa213d7f9f4d5158")) == [(frames.PONG, b"Hello")]
    assert frames.framed(frames.TEXT, b"Hello").hex() == "810548656c6c6f"
    assert frames.framed(frames.BINARY, bytes(256))[:4].hex() == "827e0100"
    assert frames.framed(frames.BINARY, bytes(65_536))[:10].hex() == "827f0000000000010000"


def test_frames_of_every_size_are_read_however_the_bytes_are_cut():
    chance = random.Random(1)
    payloads = [chance.randbytes(size) for size in (0, 1, 125, 126, 127, 65_535, 65_536, 3)]
    data = b"".join(masked(0x82, payload) for payload in payloads)
    for cuts in (range(1, 500), sorted(chance.sample(range(len(data)), 200)), []):
        pieces = [data[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
        assert read_all(*pieces) == [(frames.BINARY, payload) for payload in payloads]


def test_a_message_may_be_cut_inside_a_letter_and_have_a_ping_between_its_fragments():
    text = "Zoë".encode()
    pieces = masked(0x01, text[:3]), masked(0x89, b"?"), masked(0x00), masked(0x80, text[3:])
    heard = [frame for frame in read_all(*pieces, masked(0x82, b"x")) if frame[0]]
    assert heard == [(frames.PING, b"?"), (frames.TEXT, "Zoë"), (frames.BINARY, b"x")]


@pytest.mark.parametrize("sizes", [[11], [1_000], [5, 6], [10, 0, 1, 0], [200, 3, 300]], ids=str)
@pytest.mark.parametrize("piece_bytes", [1, 7, 2_000])
def test_a_message_that_is_too_long_is_skipped_as_it_comes(sizes, piece_bytes):
    parts = [
        masked((0 if at else 0x01) | (0x80 if at == len(sizes) - 1 else 0), b"x" * size)
        for at, size in enumerate(sizes)
    ]
    data = masked(0x89, b"?" * 11).join(parts) + masked(0x01, b"01234") + masked(0x80, b"56789")
    reader, heard = FrameReader(10, 1_000), []
    for at in range(0, len(data), piece_bytes):
        reader.feed(data[at : at + piece_bytes])
        heard += [frame for frame in iter(reader.read, None) if frame[0]]
        assert len(reader.unread) < 20
    pings = [(frames.PING, b"?" * 11)] * (len(sizes) - 1)
    assert heard == [*pings, (frames.TOO_LONG, b""), (frames.TEXT, "0123456789")]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        pytest.param(frames.framed(frames.TEXT, b"x"), 1002, id="no mask"),
        pytest.param(masked(0xC1, b"x"), 1002, id="compressed"),
        pytest.param(masked(0x83), 1002, id="unknown kind"),
        pytest.param(masked(0x8B), 1002, id="unknown control"),
        pytest.param(masked(0x80), 1002, id="continues nothing"),
        pytest.param(masked(0x01) + masked(0x81), 1002, id="a message inside another"),
        pytest.param(masked(0x09), 1002, id="a ping in fragments"),
        pytest.param(masked(0x89, bytes(126)), 1002, id="a long ping"),
        pytest.param(masked(0x81, b"\xff"), 1007, id="not text"),
        pytest.param(b"\x82\xff" + b"\xff" * 8, 1009, id="a huge size, with no payload yet"),
        pytest.param(masked(0x02, bytes(LONGEST)) + masked(0x00, b"x"), 1009, id="huge in parts"),
    ],
)
def test_what_breaks_the_protocol_names_its_close_code(data, code):
    with pytest.raises(FrameError) as fault:
        read_all(data)
    assert fault.value.code == code


def test_a_close_frame_is_empty_or_has_a_code_that_may_be_sent():
    for payload in (b"", b"\x03\xe8bye", (4000).to_bytes(2)):
        frames.check_close(payload)
    for payload in (b"\x03", (1005).to_bytes(2), (999).to_bytes(2), b"\x03\xe8\xff"):
        with pytest.raises(FrameError):
            frames.check_close(payload)
