"""Players, rules, and how any route answers bad input."""

import asyncio
import json

import pytest

from hedgerun.protocol import limits
from tests.support import records
from tests.support.players import code_of, refusal


async def post(world, path, data, token=None, method="POST"):
    node = world.nodes[0] if world.nodes else await world.node()
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    body = json.dumps(data) if isinstance(data, dict) else data
    async with world.http.request(method, node.url + path, data=body, headers=headers) as response:
        if response.status >= 400:
            assert response.content_type == "application/problem+json"
        return response.status, await response.json(content_type=None)


async def test_a_player_needs_no_name_and_can_choose_one_later(world):
    ada = await world.player()
    assert (await ada.me()).name
    assert (await ada.rename("  Ada\t")).name == (await ada.me()).name == "Ada"
    assert "name" in (await refusal(ada.rename(" \u200b"))).detail


async def test_a_missing_or_wrong_token_is_unauthorized(world):
    ada, bo = await world.players(2)
    borrowed = f"{ada.id}.{bo.token.partition('.')[2]}"
    for token in (None, "x", ada.id, f"{ada.id}.é", ada.token[:-1], borrowed, "0" * 20 + ".x"):
        stranger = await world.client(token=token)
        assert await code_of(stranger.me()) == await code_of(stranger.queue()) == "unauthorized"


async def test_variants_show_this_servers_times(world):
    await world.node(turn_seconds=1.5, bank_seconds=9)
    variants = {one.id: one for one in await (await world.client()).variants()}

    assert [(one.size, one.players, one.walls, one.bank_ms) for one in variants.values()] == [
        *[(9, 4, 5, None), (9, 4, 5, None), (9, 2, 10, None)],
        *[(11, 2, 12, 9_000), (11, 3, 8, 9_000), (11, 4, 6, 9_000)],
    ]
    pink = variants["wallrush-edge"].seats[1]
    assert (pink.colour, pink.start, pink.goal) == ("pink", "a5", [f"i{n}" for n in range(1, 10)])
    assert variants["wallrush-edge"].turn_ms == 1_500


async def test_a_position_comes_from_a_list_or_from_typed_text(world):
    asked = {"variant": "wallrush-2", "starter": 1}
    _, listed = await post(world, "/v1/positions", asked | {"moves": ["e8", "E3H"]})
    _, typed = await post(world, "/v1/positions", asked | {"moves": "1. e8, e3h"})

    assert listed == typed
    assert (typed["turn"], typed["walls_left"], typed["distances"]) == (1, [9, 10], [9, 8])
    assert typed["refused"]["e3v"] == "wall_crosses"


async def test_all_positions_come_without_their_moves_lists(world):
    asked = {"variant": "wallrush-2", "moves": "e2 e3h", "all": True}
    _, answer = await post(world, "/v1/positions", asked)
    assert [one["move"] for one in answer["positions"]] == [None, "e2", "e3h"]
    assert not {"legal", "refused"} & set(answer["positions"][-1])


@pytest.mark.parametrize("name", records.SAME)
async def test_a_saved_record_gives_its_game(world, name):
    asked = {"record": records.text_of(name)}
    asked |= {"variant": "wallrush-2"} if name in records.UNTAGGED else {}
    _, position = await post(world, "/v1/positions", asked)
    assert position.items() >= records.SAME_END.items()


@pytest.mark.parametrize("form", records.TYPED)
async def test_a_typed_record_gives_its_game(world, form):
    _, position = await post(world, "/v1/positions", {"record": records.TYPED[form]})
    assert position.items() >= records.TYPED_END.items()


@pytest.mark.parametrize("name", records.REFUSED)
async def test_a_faulty_record_is_refused_with_the_move_and_the_cause(world, name):
    fault = await refusal((await world.client()).position((records.FOLDER / name).read_text()))
    assert (fault.code, fault.ply) == records.REFUSED[name]
    assert fault.detail.startswith(f"Move {fault.ply + 1} ")


@pytest.mark.parametrize(
    ("path", "data", "status", "words"),
    [
        ("/v1/players", "{", 400, "JSON"),
        ("/v1/players", b"\xff\xfe", 400, "JSON"),
        ("/v1/players", '{"name": "\\ud800"}', 400, "JSON"),
        ("/v1/players", "[1]", 400, "object"),
        ("/v1/players", {"name": 5}, 400, "name"),
        ("/v1/players", {"name": "x" * 41}, 400, "name: A name has at most 40"),
        ("/v1/players", "[" * 5_000 + "]" * 5_000, 413, "nested"),
        ("/v1/players", " " * (limits.BODY_BYTES + 1), 413, "128 KiB"),
        ("/v1/games", "", 400, "mode"),
        ("/v1/games", {"mode": "quick"}, 400, "mode"),
        ("/v1/games", {"mode": "device", "variant": "chess"}, 400, "variant: There is no"),
        ("/v1/games", {"mode": "computer", "level": "best"}, 400, "level"),
        ("/v1/games", {"mode": "device", "names": ["a"] * 5}, 400, "names"),
        ("/v1/games", {"mode": "device", "clock": "no"}, 400, "clock"),
        ("/v1/games/g/moves", {"move": "e2"}, 400, "ply"),
        ("/v1/games/g/moves", {"ply": -1, "move": "e2"}, 400, "ply"),
        ("/v1/games/g/moves", {"ply": 0, "move": None}, 400, "move"),
        ("/v1/positions", {}, 400, "variant"),
        ("/v1/positions", {"variant": "wallrush-2", "moves": [1]}, 400, "moves"),
        ("/v1/positions", {"variant": "wallrush-2", "starter": 2}, 400, "starter"),
        ("/v1/positions", {"moves": "e2", "record": "e2"}, 400, "not both"),
        ("/v1/positions", {"record": " " * 70_000}, 413, "65,536"),
        ("/v1/queue", {"variant": ["wallrush-2"]}, 400, "variant"),
        ("/v1/rooms", {"rematch_of": 1}, 400, "rematch_of"),
        ("/v1/nowhere", "", 404, "nothing"),
        ("/v1/variants", "", 405, "GET"),
    ],
    ids=lambda value: ascii(value)[:30],
)
async def test_bad_input_gets_a_problem_that_names_the_cause(world, path, data, status, words):
    ada = await world.player()
    answered, problem = await post(world, path, data, ada.token)
    assert answered == problem["status"] == status
    assert words in problem["detail"]


@pytest.mark.parametrize(
    "path",
    ["/v1/games/g/events?after=x", "/v1/players/p/games?limit=0", "/v1/leaderboard?variant=x"],
)
async def test_a_bad_query_names_its_field(world, path):
    _, problem = await post(world, path, None, method="GET")
    assert problem["detail"].startswith(path.partition("?")[2].partition("=")[0])


@pytest.mark.parametrize(
    "header", ["Upgrade", "Connection", "Sec-WebSocket-Version", "Origin", "Host", "Authorization"]
)
async def test_a_header_that_is_not_text_is_no_fault_of_the_servers(world, header):
    node = await world.node(allowed_origins="*")
    usual = {"Host": "h", "Upgrade": "websocket", "Connection": "upgrade"}
    usual["Authorization"] = f"Bearer {(await world.player()).token}"
    headers = "".join(f"{name}: {value}\r\n" for name, value in (usual | {header: "\xff"}).items())
    for request in ("GET /v1/ws", "POST /v1/rooms"):
        reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
        writer.write(f"{request} HTTP/1.1\r\n{headers}\r\n".encode("latin-1"))
        assert 200 <= int((await reader.readline()).split()[1]) < 500
        writer.close()


async def test_choices_are_read_in_any_case(world):
    asked = {"variant": " WallRush-Center", "mode": "Computer", "level": "HARD"}
    _, game = await post(world, "/v1/games", asked, (await world.player()).token)
    assert (game["variant"], game["seats"][1]["bot"]) == ("wallrush-centre", "hard")


async def test_metrics_are_labelled_by_route_and_never_by_id(world):
    ada = await world.player()
    game = await ada.game((await ada.play_on_one_device()).id)
    await code_of(ada.move(game.id, 5, "e2"))

    text = await (await world.http.get(f"{world.nodes[0].url}/metrics")).text()

    assert 'hedgerun_refusals_total{code="stale_ply"} 1.0' in text
    assert 'route="/v1/games/{game_id}"' in text
    assert game.id not in text
