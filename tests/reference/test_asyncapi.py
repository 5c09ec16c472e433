import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator, ValidationError

from hedgerun.reference.asyncapi import asyncapi
from tests.reference.contract import check_frame, validators

OFFICIAL = Path(__file__).parent / "node_modules/@asyncapi/specs/schemas/3.0.0-without-$id.json"


@pytest.mark.skipif(not OFFICIAL.exists(), reason="needs npm, for the official schema")
def test_the_document_passes_the_official_schema():
    official = Draft7Validator(json.loads(OFFICIAL.read_text()))
    document = asyncapi()
    official.validate(document)

    document["operations"]["toClient"]["action"] = "shout"
    assert not official.is_valid(document)


@pytest.mark.parametrize("msgpack", [False, True])
async def test_every_kind_of_message_in_the_document_is_sent_as_it_says(world, msgpack):
    admin = await world.admin()
    ada, bo = await world.players(2)
    wire = await world.wire(hello=False, msgpack=msgpack)  # which checks each frame
    said, heard = set(), set()

    async def say(kind, **fields):
        said.add(kind)
        await wire.send(kind, **fields)

    async def hear(*kinds):
        while not heard.issuperset(kinds):
            heard.add((await wire.receive())["type"])

    await say("hello", token=ada.token)
    await hear("welcome")
    game = await world.room_game("pointrush-2", [ada, bo])
    await say("watch", game=game.id, prompts=True)
    await hear("room", "matched", "snapshot", "prompt")
    await say("move", game=game.id, ply=0, move="f2", id=1)
    await say("move", game=game.id, ply=1, move="f3", id="out of turn")
    await say("watch", game=game.id, after=0)
    await hear("moved", "ok", "error", "clock", "presence")
    await bo.offer_draw(game.id)
    await say("say", game=game.id, phrase="oops")
    await hear("draw", "said")
    await bo.leave(game.id)
    await hear("seat_changed", "ended")
    await say("unwatch", game=game.id)
    await ada.challenge()
    await say("watch_lobby")
    await hear("challenge", "lobby")
    await say("unwatch_lobby")
    await bo.join_room((await ada.open_room("pointrush-2", turn_seconds=86_400)).code)
    await hear("daily_turn")
    await say("ping")
    await admin.put_notice("Back soon")
    await hear("pong", "notice")

    assert said == set(validators("client"))
    assert heard == set(validators("server"))


@pytest.mark.parametrize(
    ("sender", "message"),
    [
        ("client", {"type": "pong"}),
        ("client", {"type": "move", "game": "g", "ply": -1, "move": "e2"}),
        ("client", {"type": "watch"}),
        ("server", {"type": "welcome"}),
        ("server", {"type": "presence", "game": "g", "seat": 0, "connected": 1}),
        ("server", {"type": "ended", "game": "g", "seq": 1, "result": {"winner": 0}}),
    ],
)
def test_a_frame_that_breaks_the_contract_is_caught(sender, message):
    with pytest.raises((AssertionError, ValidationError)):
        check_frame(sender, message)


def test_a_clients_message_needs_its_type():
    assert not any(validator.is_valid({}) for validator in validators("client").values())
