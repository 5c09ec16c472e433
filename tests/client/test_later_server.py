"""What the client does with messages that are new to it, damaged or missing."""

import asyncio

import pytest
from aiohttp import web

from hedgerun.client import Client, Error, Moved, ProtocolError
from tests.support.players import code_of, eventually

pytestmark = pytest.mark.timeout(20)  # the fault that these tests look for is a hang
in_both_formats = pytest.mark.parametrize("msgpack", [False, True], ids=["json", "msgpack"])

LOST = {"type": "error", "id": None, "code": "unknown_game", "detail": "It is gone.", "game": "g"}


def moved(seq, game="g", **changes):
    move = {"ply": 0, "seat": 0, "move": "e2", "by": "player"}
    clocks = {"turn": 1, "turn_ms": None, "banks_ms": None}
    return {"type": "moved", "game": game, "seq": seq, **move, **clocks, **changes}


def chat(seq):
    return {"type": "chat", "game": "g", "seq": seq, "text": "Good luck!"}


def then_ok(*frames):
    return lambda request: [*frames, {"type": "ok", "id": request["id"]}]


async def watches_on(stand_in, connection, count=1):
    async def ask():
        return len(stand_in.watches(connection)) >= count

    await eventually(ask, 10)
    return stand_in.watches(connection)


@in_both_formats
async def test_an_event_of_an_unknown_type_is_skipped_and_counted(stand_in, msgpack):
    async with stand_in.client.socket(msgpack=msgpack) as socket:
        await socket.watch("g", after=0)
        await stand_in.send(moved(1), chat(2), {"type": "weather"}, chat(3), moved(4), chat(5))
        assert [(await anext(socket)).seq for _ in range(2)] == [1, 4]

        await stand_in.socket.close()
        assert await watches_on(stand_in, 1) == [("g", 5)]


async def test_over_http_an_event_of_an_unknown_type_is_skipped(stand_in):
    stand_in.answers["/v1/games/g/events"] = [{"events": [moved(1), chat(2), moved(3, by="coach")]}]
    events = await stand_in.client.events("g")
    assert [(event.seq, event.by) for event in events] == [(1, "player"), (3, "coach")]


@in_both_formats
@pytest.mark.filterwarnings("error::UserWarning")  # Pydantic's, on dumping an unexpected value
async def test_a_new_value_of_a_field_is_passed_on_as_text(stand_in, msgpack):
    events = [
        moved(1, by="coach"),
        {"type": "seat_changed", "game": "g", "seq": 2, "seat": 0, "state": "away", "bot": "best"},
        {"type": "ended", "game": "g", "seq": 3, "result": {"winner": None, "reason": "agreed"}},
    ]
    async with stand_in.client.socket(msgpack=msgpack) as socket:
        await socket.watch("g", after=0)
        await stand_in.send(*events)
        assert [(await anext(socket)).model_dump(exclude_unset=True) for _ in events] == events


async def test_a_new_value_in_an_answer_over_http_is_passed_on_as_text(stand_in, world):
    game = (await (await world.player()).play_on_one_device()).model_dump()
    stand_in.answers["/v1/games/g"] = [game | {"mode": "lesson", "status": "paused"}]
    game = await stand_in.client.game("g")
    assert (game.mode, game.status) == ("lesson", "paused")


async def test_a_new_error_code_is_raised_as_any_other(stand_in):
    problem = {"type": "", "title": "", "status": 403, "code": "banned", "detail": "No."}
    refusal = web.json_response(problem, status=403, content_type="application/problem+json")
    stand_in.answers["/v1/players/me"] = [refusal]
    stand_in.replies["move"] = lambda move: [problem | {"type": "error", "id": move["id"]}]
    assert await code_of(stand_in.client.me()) == "banned"
    async with stand_in.client.socket() as socket:
        assert await code_of(socket.move("g", 0, "e2")) == "banned"


async def test_a_quick_match_waits_through_a_new_status_but_not_for_ever(stand_in):
    stand_in.answers["/v1/queue"] = [{"status": "seating"}, {"status": "matched", "game": "g"}]
    assert await stand_in.client.quick_match() == "g"

    stand_in.answers["/v1/queue"] = [{"status": "waiting"}, {"status": "cancelled"}]
    with pytest.raises(ProtocolError, match="cancelled"):
        await stand_in.client.quick_match()


UNREADABLE = {
    "not JSON": ("<html>", "JSON frame"),
    "not MessagePack": (b"\xc1", "MessagePack frame"),
    "not an object": ([1], "not an object"),
    "no type": ({"game": "g"}, "`type`"),
    "a type that is not text": ({"type": 7}, "`type`"),
    "a missing field": ({"type": "matched"}, "matched.game: Field required"),
    "a field of the wrong type": (moved(2, by=7), "moved.by"),
    "an unknown event with a bad number": (chat("two"), "'chat' cannot be read: seq"),
    "too large a frame": ("x" * 5_000_000, "exceeds limit"),
}


@pytest.mark.parametrize("case", UNREADABLE)
async def test_what_cannot_be_read_is_raised_to_everyone_who_uses_the_socket(stand_in, case):
    frame, cause = UNREADABLE[case]
    stand_in.replies["move"] = lambda _: [moved(1), frame]
    async with stand_in.client.socket() as socket:
        await socket.watch("g", after=0)
        with pytest.raises(ProtocolError, match=cause):
            await socket.move("g", 0, "e2")

        assert isinstance(await anext(socket), Moved), "What came before it is not lost."
        for use in (socket.__anext__, socket.__anext__, lambda: socket.watch("h")):
            with pytest.raises(ProtocolError, match=cause):
                await use()
    assert len(stand_in.requests) == 1, "A new connection would bring the same frame."


@pytest.mark.parametrize("request_type", ["hello", "watch"])
async def test_what_cannot_be_read_during_a_reconnect_is_raised(stand_in, request_type):
    async with stand_in.client.socket() as socket:
        await socket.watch("g", after=0)
        stand_in.replies[request_type] = then_ok("<html>")
        await stand_in.socket.close()
        with pytest.raises(ProtocolError, match="JSON frame"):
            await anext(socket)


@pytest.mark.parametrize(
    ("method", "route", "body", "cause"),
    [
        ("game", "", b"<html>", "GameView.*Invalid JSON"),
        ("game", "", {"id": "g"}, "variant: Field required"),
        ("events", "/events", {"events": None}, "list of events"),
        ("events", "/events", {"events": [moved(1, ply="one")]}, "moved.ply"),
        ("record", "/record", b"\xff", "utf-8"),
        ("game", "", web.Response(status=404, content_type="application/problem+json"), "Problem"),
    ],
)
async def test_an_answer_over_http_that_cannot_be_read_is_raised(
    stand_in, method, route, body, cause
):
    stand_in.answers[f"/v1/games/g{route}"] = [body]
    with pytest.raises(ProtocolError, match=cause):
        await getattr(stand_in.client, method)("g")


async def test_a_request_that_gets_no_known_answer_raises_a_connection_error(stand_in, monkeypatch):
    async with stand_in.client.socket() as socket:
        await socket.watch("g", after=0)
        monkeypatch.setattr("hedgerun.client.connection.ANSWER_SECONDS", 0.1)
        for request_type in ("move", "watch"):
            stand_in.replies[request_type] = lambda sent: [{"type": "queued", "id": sent["id"]}]
        with pytest.raises(ConnectionError, match="no answer in time"):
            await socket.move("g", 0, "e2")

        await stand_in.socket.close()
        with pytest.raises(ConnectionError, match="no answer in time"):
            await anext(socket)


async def test_an_event_that_was_left_out_is_asked_for_again(stand_in):
    async with stand_in.client.socket() as socket:
        await socket.watch("g", after=0)
        stand_in.replies["watch"] = then_ok(moved(2), moved(3))
        await stand_in.send(moved(1), moved(3))
        assert [(await anext(socket)).seq for _ in range(3)] == [1, 2, 3]
    assert stand_in.watches(1) == [("g", 1)]


async def test_an_event_that_is_left_out_twice_is_raised(stand_in):
    async with stand_in.client.socket() as socket:
        await socket.watch("g", after=0)
        stand_in.replies["watch"] = then_ok(moved(2))
        await stand_in.send(moved(2))
        with pytest.raises(ProtocolError, match="left out event 1 of game g"):
            await anext(socket)


async def test_an_event_of_a_watch_that_is_being_replaced_is_not_taken_for_a_gap(stand_in):
    async with stand_in.client.socket() as socket:
        await socket.watch("g", after=2)
        stand_in.replies["watch"] = then_ok(moved(3), moved(1), moved(2), moved(3))
        await socket.watch("g", after=0)
        assert [(await anext(socket)).seq for _ in range(3)] == [1, 2, 3]
    assert len(stand_in.requests) == 1


@in_both_formats
async def test_a_lost_game_is_reported_and_not_watched_again(stand_in, msgpack):
    async with stand_in.client.socket(msgpack=msgpack) as socket:
        await socket.watch("g", after=0), await socket.watch("h", after=0)
        waiting = asyncio.ensure_future(anext(socket))
        await stand_in.send(LOST, moved(1, "h"))
        assert await waiting == Error(**LOST)
        assert (await anext(socket)).game == "h"

        await stand_in.socket.close()
        assert await watches_on(stand_in, 1) == [("h", 1)]


async def test_a_game_that_was_lost_during_an_outage_is_reported_in_the_same_way(stand_in):
    def refuse_the_lost_game(watch):
        is_lost = watch["game"] == "g"
        return [LOST | {"id": watch["id"], "game": None}] if is_lost else then_ok()(watch)

    async with stand_in.client.socket() as socket:
        await socket.watch("g", after=0), await socket.watch("h", after=0)
        stand_in.replies["watch"] = refuse_the_lost_game
        await stand_in.socket.close()
        assert await anext(socket) == Error(**LOST)
        await watches_on(stand_in, 1, count=2)

        await stand_in.socket.close()
        assert await watches_on(stand_in, 2) == [("h", 0)]


async def test_a_resume_that_is_unavailable_is_tried_again_on_the_same_connection(stand_in):
    busy = LOST | {"code": "unavailable", "game": None}
    replies = [then_ok(), lambda watch: [busy | {"id": watch["id"]}], then_ok(moved(1, "h"))]
    async with Client(stand_in.url) as patient, patient.socket() as socket:
        await socket.watch("g", after=0), await socket.watch("h", after=0)
        stand_in.replies["watch"] = lambda watch: replies.pop(0)(watch)
        await stand_in.socket.close()
        assert (await anext(socket)).game == "h"
    assert stand_in.watches(1) == [("g", 0), ("h", 0), ("h", 0)]
