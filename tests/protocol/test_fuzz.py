"""Seeded fuzzing of all that is parsed: only clear refusals, never a crash or a hang."""

import json
import random
from contextlib import suppress

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hedgerun.core import Position, RuleError, replay
from hedgerun.protocol.errors import CODES
from hedgerun.protocol.limits import RECORD_CHARACTERS
from hedgerun.runtime.errors import UnreadableError
from hedgerun.storage.formats import stream_entries as stored
from hedgerun.storage.formats.games import (
    pack_events,
    pack_position,
    pack_setup,
    pack_state,
    unpack_events,
    unpack_position,
    unpack_setup,
    unpack_state,
)
from tests.support import records
from tests.support.table import random_table

ODD_VALUES = [None, True, -1, 0, 2**63, 0.5, "", "é\x00", "x" * 300, [], [[1]], {}, {"type": 1}]


def mutated(data, chance):
    """Text or bytes with a few pieces cut out, repeated or replaced by noise."""
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(data) + 1)
        end = start + chance.randrange(4)
        noise = chance.randbytes(chance.randrange(3))
        noise = noise if isinstance(data, bytes) else noise.decode("latin-1")
        data = data[:start] + chance.choice([noise, data[start:end] * 3]) + data[end:]
    return data


def assert_is_read_or_refused(read, text):
    try:
        read(text)
    except RuleError as refusal:
        assert refusal.code in CODES  # noqa: PT017
        assert refusal.detail.isprintable()  # noqa: PT017
        assert len(refusal.detail) < 400  # noqa: PT017


@settings(max_examples=400)
@given(st.text() | st.from_regex(r"\s?[a-zA-Z]\d{0,5}[hvHV]?", fullmatch=True))
@pytest.mark.long
def test_any_text_as_a_move(text):
    assert_is_read_or_refused(Position.start("pointrush-2").play, text)


def test_damaged_records():
    chance = random.Random(1)
    for _ in range(3_000):
        assert_is_read_or_refused(replay, mutated(chance.choice([*records.TYPED.values()]), chance))


@pytest.mark.parametrize(
    "piece", ["{", "[", '[a "', "[a ", "1", "1.", " ", "\\", '"', "\n[a b", "ﷺ"]
)
def test_the_longest_records_made_to_trouble_a_pattern(piece):
    text = piece * (RECORD_CHARACTERS // len(piece))
    for record in (text, f"[a {text}", f"{text}\n[a b]"):
        assert_is_read_or_refused(lambda text: replay(text, "wallrush-2"), record)


def test_damaged_stored_values_and_stream_entries():
    chance, table = random.Random(2), random_table(4)
    game = table.game
    samples = [
        (unpack_setup, pack_setup(game.setup)),
        (lambda data: unpack_state(game.setup, data), pack_state(game)),
        (unpack_events, pack_events(table.events[-5:])),
        (lambda data: unpack_position("pointrush-3", data), pack_position(game.position)),
    ]
    job = {"level": "easy", "variant": "v", "position": b"", "asked_ms": 1, "expires_ms": 3}
    for message in (
        stored.Handoff(game="g"),
        stored.Finished(game="g"),
        stored.BotAnswer(game="g", ply=1, move="e2", due_ms=2),
        stored.BotJob(game="g", due_ms=2, **job),
    ):
        samples.append((type(message).unpack, message.pack()))

    refused = 0
    for unpack, data in samples * 600:
        refused += 1
        with suppress(UnreadableError):
            unpack(mutated(data, chance))
            refused -= 1
    assert refused > 3_000


@pytest.mark.parametrize("binary", [False, True], ids=["json", "msgpack"])
async def test_damaged_frames_get_clear_errors_on_a_socket_that_lives(world, binary):
    chance, ada = random.Random(3), await world.player()
    game = await ada.play_on_one_device("pointrush-2", clock=False)
    wire = await world.wire(ada, msgpack=binary)
    encode, send = (
        (msgpack.packb, wire.socket.send_bytes) if binary else (json.dumps, wire.socket.send_str)
    )
    odd = [*ODD_VALUES, *([b"\xff", float("nan"), msgpack.ExtType(1, b"")] if binary else [])]
    messages = [
        {"type": "hello", "token": ada.token, "id": 1},
        {"type": "watch", "game": game.id, "after": 0, "prompts": False, "id": "w"},
        {"type": "unwatch", "game": game.id},
        {"type": "move", "game": game.id, "ply": 0, "move": "f2", "id": 2},
    ]

    for message in messages * 150:
        await send(mutated(encode(message), chance))
        await send(encode(message | {chance.choice([*message]): chance.choice(odd)}))
    await wire.send("ping", id="last")

    errors = [told for told in await wire.until("ok", id="last") if told["type"] == "error"]
    assert len(errors) > 600
    assert {error["code"] for error in errors} <= set(CODES) - {"internal", "unavailable"}
