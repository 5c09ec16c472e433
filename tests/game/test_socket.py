"""The WebSocket: what is sent, to whom, and in which order."""

import asyncio
import socket

import msgpack
import pytest

from hedgerun.protocol import limits
from hedgerun.protocol.messages import SERVER_MESSAGE
from tests.support.players import eventually
from tests.support.wire import events_in

SHUFFLE = ["e1", "e11", "f1", "f11"]


async def shuffle(player, game, plies):
    for ply in plies:
        await player.move(game.id, ply, SHUFFLE[ply % 4])


@pytest.mark.parametrize("binary", [False, True], ids=["json", "msgpack"])
async def test_a_move_reaches_every_watcher_and_a_repeat_only_gets_ok(world, binary):
    ada, bo = await world.players(2)
    game = await world.room_game("pointrush-2", [ada, bo])
    mover = await world.wire(ada, msgpack=binary)
    await mover.send("watch", game=game.id, id="w")
    assert [message["type"] for message in await mover.until("ok", id="w")] == ["snapshot", "ok"]
    spectator = await world.watching(game)

    await mover.send("move", game=game.id, ply=0, move="F2", id=1)
    await mover.send("move", game=game.id, ply=0, move="f2", id=2)

    moved, *answers = await mover.drain()
    assert answers == [{"type": "ok", "id": 1}, {"type": "ok", "id": 2}]
    assert await spectator.drain() == [moved]
    assert moved.pop("banks_ms")[1] == 300_000
    assert moved.pop("at") >= game.started_at
    assert moved == {
        "type": "moved",
        "game": game.id,
        "seq": 1,
        "ply": 0,
        "seat": 0,
        "move": "f2",
        "by": "player",
        "turn": 1,
        "turn_ms": 32_000,
    }


async def test_only_the_mover_who_asked_gets_prompts(world):
    await world.node(), await world.node()
    ada, bo = await world.players(2)
    game = await world.room_game("pointrush-2", [ada, bo])
    adas = await world.watching(game, ada, prompts=True)
    assert (await adas.expect("prompt"))["legal"] == game.legal
    bos = await world.watching(game, bo, world.nodes[1], prompts=True)
    bos_other = await world.watching(game, bo, world.nodes[1])

    await ada.move(game.id, 0, "e3h")

    prompt = await bos.next("prompt")
    assert (prompt["ply"], prompt["seat"], prompt["distances"]) == (1, 1, [7, 5])
    assert prompt["refused"] == {
        **dict.fromkeys(["d3h", "e3h", "f3h"], "wall_overlaps"),
        "e3v": "wall_crosses",
    }
    for wire in (adas, bos_other):
        assert "prompt" not in [message["type"] for message in await wire.drain()]


async def test_a_resumed_watch_gets_what_it_missed_then_the_clock_and_presence(world):
    ada, bo = await world.players(2)
    game = await world.room_game("pointrush-3", [ada, bo])
    await ada.move(game.id, 0, "f2")
    await bo.move(game.id, 1, "b6")
    wire = await world.wire(ada)

    await wire.send("watch", game=game.id, after=1)

    moved, clock, *presence = await wire.drain()
    assert (moved["seq"], clock["type"], clock["turn"]) == (2, "clock", 2)
    assert [(one["seat"], one["connected"]) for one in presence] == [(0, True), (1, False)]


@pytest.mark.parametrize("after", [-1, 1, 2**63])
async def test_an_after_that_cannot_be_served_gets_a_snapshot(world, after):
    game = await (await world.player()).play_on_one_device()
    assert (await world.watching(game, after=after)).snapshot["seq"] == 0


async def test_whenever_and_wherever_a_watch_begins_it_gets_each_event_once_in_order(world):
    await world.node(), await world.node()
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2", clock=False)
    wires = [await world.wire(node=world.nodes[number % 2]) for number in range(12)]

    async def watch(number, wire):
        await asyncio.sleep(number * 0.007)
        await wire.send("watch", game=game.id, after=0)
        return [event["seq"] for event in events_in(await wire.until("moved", seq=60))]

    _, *heard = await asyncio.gather(
        shuffle(ada, game, range(60)), *(watch(*pair) for pair in enumerate(wires))
    )

    assert heard == [list(range(1, 61))] * 12


async def test_watching_again_replaces_the_watch_and_unwatching_ends_it(world):
    ada = await world.player()
    game, other = [await ada.play_on_one_device("pointrush-2") for _ in range(2)]
    wire = await world.watching(game)
    await wire.send("watch", game=game.id)
    await wire.send("watch", game=other.id)
    await wire.drain()

    await shuffle(ada, game, [0])
    assert [message["game"] for message in await wire.drain()] == [game.id]
    await wire.send("unwatch", game=game.id)
    await wire.drain()
    await shuffle(ada, game, [1])
    await shuffle(ada, other, [0])
    assert [message["game"] for message in await wire.drain()] == [other.id]


@pytest.mark.parametrize(
    ("frame", "code", "words"),
    [
        ("not json", "bad_request", "JSON"),
        (b"\xff\x00", "bad_request", "JSON"),
        ("[]", "bad_request", "object"),
        ("{}", "bad_request", "type"),
        ('{"type": "dance"}', "bad_request", "'dance'"),
        ('{"type": "watch"}', "bad_request", "game"),
        ('{"type": "watch", "game": "nowhere"}', "unknown_game", "no such game"),
        ('{"type": "move", "game": "g", "ply": true, "move": "e2"}', "bad_request", "ply"),
        ('{"type": "move", "game": "g", "ply": 0, "move": "e2"}', "unauthorized", "spectator"),
        ('{"type": "ping", "id": {}}', "bad_request", "id"),
        ('{"type": "ping", "x": ' + "[" * 9 + "]" * 9 + "}", "too_large", "nested"),
        ("[" * 2_000 + "]" * 2_000, "too_large", "nested"),
        ('{"type": "ping", "x": "' + "x" * 100_000 + '"}', "too_large", "KiB"),
        ('{"type": "ping", "x": "' + "é" * 3_000 + '"}', "too_large", "KiB"),
    ],
    ids=lambda value: ascii(value)[:30],
)
async def test_a_bad_frame_gets_an_error_and_the_socket_lives(world, frame, code, words):
    wire = await world.wire()
    await (wire.socket.send_str if isinstance(frame, str) else wire.socket.send_bytes)(frame)
    (error,) = await wire.drain()
    assert (error["type"], error["code"], error["id"]) == ("error", code, None)
    assert words in error["detail"]


async def test_a_bad_messagepack_frame_gets_an_error_with_the_messages_id(world):
    wire = await world.wire(msgpack=True)
    await wire.socket.send_bytes(b"\xc1")
    await wire.socket.send_str('{"type": "ping"}')
    await wire.socket.send_bytes(msgpack.packb({"type": "dance", "id": 7}))
    errors = [(error["code"], error["id"]) for error in await wire.drain()]
    assert errors == [("bad_request", None), ("bad_request", None), ("bad_request", 7)]


async def test_hello_comes_first_and_fixes_whose_socket_it_is(world):
    ada, bo = await world.players(2)
    wire = await world.wire(hello=False)
    await wire.send("watch", game="any")
    await wire.send("hello", token=ada.token + "x")
    await wire.send("hello", token=ada.token)
    await wire.send("hello", token=bo.token)

    answers = [message.get("code") or message["player"] for message in await wire.drain()]
    assert answers == ["unauthorized", "unauthorized", ada.id, "bad_request"]


async def test_a_socket_that_never_says_hello_is_closed(world, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
    wire = await world.wire(hello=False)
    assert "hello" in (await wire.expect("error"))["detail"]
    assert await wire.receive() == {"type": "closed", "code": 1008}


async def test_a_spectator_who_stops_reading_is_dropped_and_holds_nobody_up(world):
    node = await world.node()
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2", clock=False)
    await shuffle(ada, game, range(200))
    reader = await world.watching(game)
    stuck = await world.http.ws_connect(f"{node.url}/v1/ws")
    stuck.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4_096)
    await stuck.send_json({"type": "hello"})

    for _ in range(600):  # each asks for 30 KB, which together fill every buffer on the way
        await stuck.send_json({"type": "watch", "game": game.id, "after": 0})
    await shuffle(ada, game, [200])

    assert (await reader.next("moved"))["ply"] == 200

    async def is_dropped():
        return node.metric("slow_sockets_total") == 1 and node.metric("sockets") == 1

    await eventually(is_dropped)


async def test_a_stopping_node_closes_its_sockets_with_1012(world):
    node = await world.node()
    wire = await world.wire()
    await node.stop()
    assert await wire.receive() == {"type": "closed", "code": 1012}


@pytest.mark.parametrize("binary", [False, True], ids=["json", "msgpack"])
async def test_events_and_prompts_are_exactly_what_their_models_would_send(world, binary):
    ada, bo = await world.players(2)
    game = await world.room_game("pointrush-2", [ada, bo])
    wire = await world.wire(bo, msgpack=binary)
    await wire.send("watch", game=game.id, prompts=True)
    await wire.expect("snapshot")
    await ada.move(game.id, 0, "c3h")
    await ada.leave(game.id)

    messages = await wire.drain()

    assert [message["type"] for message in messages] == ["moved", "prompt", "seat_changed", "ended"]
    for message in messages:
        assert message == SERVER_MESSAGE.validate_python(message).model_dump(mode="json")


async def test_a_move_in_a_watched_game_is_checked_as_strictly_as_its_model(world):
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2")
    wire, move = await world.watching(game, ada), {"game": game.id, "ply": 0, "move": "f2"}
    wrong = {"ply": [False, 0.0, -1, "0"], "move": [None, 7], "game": [[]], "id": [True, []]}

    for field, values in wrong.items():
        for value in values:
            await wire.socket.send_json({"type": "move"} | move | {field: value})
            error = await wire.next("error")
            assert (error["code"], error["detail"].partition(":")[0]) == ("bad_request", field)
    assert await ada.events(game.id) == []
