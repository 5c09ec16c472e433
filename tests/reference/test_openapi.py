from jsonschema import Draft202012Validator
from openapi_spec_validator import OpenAPIV31SpecValidator

from hedgerun.bots.review import hint, judge
from hedgerun.cli.wiring import new_api
from hedgerun.game.service import GameService
from hedgerun.matchmaker.service import MatchmakerService
from hedgerun.protocol.learning import MoveList
from hedgerun.reference.asyncapi import asyncapi
from hedgerun.reference.openapi import openapi
from hedgerun.storage.formats.analyses import PlyJob
from tests.puzzles.examples import ONE_WALL
from tests.reference.examples import check_examples
from tests.support.players import eventually
from tests.support.world import SERVER_KEY

DOCUMENT = openapi()
OPERATIONS = {
    (method.upper(), path): operation
    for path, methods in DOCUMENT["paths"].items()
    for method, operation in methods.items()
}


def test_the_document_passes_the_official_schema():
    OpenAPIV31SpecValidator(DOCUMENT).validate()


async def test_the_two_documents_have_exactly_the_routes_that_the_services_serve(world):
    node = world.idle_node()
    parts = node.settings, node.storage, node.metrics
    api = new_api(*parts)
    for_operators = set(api.app.router.routes())
    GameService(*parts).add_routes(api)
    MatchmakerService(*parts).add_routes(api)

    routes = set(api.app.router.routes()) - for_operators
    served = {(route.method, route.resource.canonical) for route in routes}
    assert served == {*OPERATIONS, ("GET", asyncapi()["channels"]["socket"]["address"])}


async def test_the_game_service_alone_serves_both_documents_whole(world):
    node = await world.node("game")
    http, socket = [
        await (await world.http.get(f"{node.url}/{name}.json")).json()
        for name in ("openapi", "asyncapi")
    ]
    assert (http, socket) == (DOCUMENT, asyncapi())
    assert "/v1/rooms" in http["paths"]


def test_every_operation_says_what_it_is_for():
    assert all(operation["summary"].endswith(".") for operation in OPERATIONS.values())


def check(schema, value):
    Draft202012Validator({**schema, "components": DOCUMENT["components"]}).validate(value)


async def test_every_operation_can_succeed_and_its_answer_is_as_documented(world):
    """Random requests rarely get as far as a legal move, a finished game or a full room."""
    node = await world.node(server_key=SERVER_KEY)
    by_name = {one["operationId"]: (*where, one) for where, one in OPERATIONS.items()}
    succeeded = {}

    async def ask(name, player=None, body=None, *, refused=None, query=None, **parts):
        method, path, operation = by_name[name]
        assert {} in operation["security"] or bool(player) == bool(operation["security"])
        if body:
            check(operation["requestBody"]["content"]["application/json"]["schema"], body)
        headers = {"Authorization": f"Bearer {player['token']}"} if player else {}
        response = await world.http.request(
            method, node.url + path.format(**parts), params=query, json=body, headers=headers
        )
        answer = await (response.json() if "json" in response.content_type else response.text())
        documented = operation["responses"][str(response.status)]
        if answer or "content" in documented:
            check(documented["content"][response.content_type]["schema"], answer)
        assert (None if response.ok else answer["code"]) == refused
        if response.ok:
            example = {"parameters": parts | (query or {}), "body": body, "answer": answer}
            succeeded.setdefault(name, example)
        return answer

    ada, bo, cy = [await ask("create_player", body={"name": name}) for name in ("Ada", "Bo", "Cy")]
    await ask("rename", ada, {"name": "Ada"})
    await ask("read_variants")
    await ask("find_encoding", body={"head": "ZTIgZTg="})
    await ask("check_position", body={"variant": "wallrush-2", "moves": "e2 e8 e3h"})
    await ask("check_position", body={"variant": "wallrush-2", "moves": ["e2"], "all": True})
    await ask(
        "check_position", body={"variant": "wallrush-2", "moves": ["e5"]}, refused="illegal_step"
    )
    alone = {
        "game_id": (
            await ask("create_game", cy, {"variant": "wallrush-2", "mode": "device", "starter": 0})
        )["id"]
    }
    await ask("take_back", cy, {"ply": 0}, **alone, refused="not_allowed")
    await ask("play_move", cy, {"ply": 0, "move": "e2"}, **alone)
    await ask("take_back", cy, {"ply": 1}, **alone)
    await node.storage.analyses.keep_hint(
        MoveList("wallrush-2", 0, ()), hint("wallrush-2", 0, (), 0.02)
    )
    await ask("find_hint", cy, {"variant": "wallrush-2", "moves": []})
    analysis = await ask("start_analysis", cy, {"variant": "wallrush-2", "moves": ["e2"]})
    job = PlyJob(analysis=analysis["id"], ply=0)
    await node.storage.analyses.keep_ply(job, judge("wallrush-2", 0, ["e2"], 0.02))
    assert (await ask("read_analysis", cy, analysis_id=analysis["id"]))["plies"]
    await ask("daily_puzzle")
    await ask("next_puzzle", cy, query={"variant": "wallrush-2"})
    await ask("read_puzzle", puzzle_id=ONE_WALL.id)
    await ask("attempt_puzzle", cy, {"moves": ONE_WALL.answers.line()}, puzzle_id=ONE_WALL.id)
    assert (await ask("read_puzzle_record", cy))["recent"]
    await ask("join_queue", cy, {"variant": "wallrush-2"})
    await ask("read_ticket", cy)
    await ask("leave_queue", cy)

    code = (await ask("open_room", ada, {"variant": "pointrush-3", "listed": True}))["code"]
    await ask("read_room", code=code)
    await ask("read_qr_code", code=code)
    assert (await ask("read_own_rooms", ada))["rooms"][0]["code"] == code
    await ask("join_room", cy, code=code)
    await ask("leave_room", cy, code=code)
    await ask("join_room", cy, code=code)
    await ask("remove_member", ada, code=code, member=cy["id"])
    await ask("join_room", cy, code=code, refused="room_closed")
    await ask("change_room", ada, {"locked": True}, code=code)
    await ask("join_room", bo, code=code, refused="room_locked")
    await ask("change_room", ada, {"locked": False}, code=code)
    await ask("join_room", bo, code=code)
    await ask("start_room", bo, code=code, refused="not_host")
    game = {"game_id": (await ask("start_room", ada, code=code))["game"]}
    await ask("join_room", cy, code=code, refused="room_started")

    await ask("play_move", bo, {"ply": 0, "move": "b6"}, **game, refused="not_your_turn")
    await ask("play_move", cy, {"ply": 0, "move": "f2"}, **game, refused="not_your_seat")
    await ask("play_move", ada, {"ply": 0, "move": "f2"}, **game)
    await ask("play_move", bo, {"ply": 0, "move": "b6"}, **game, refused="stale_ply")
    await ask("open_room", ada, {"rematch_of": game["game_id"]}, refused="game_not_over")
    assert (await ask("read_live_games", ada))["games"]
    assert (await ask("list_games"))["games"]
    await ask("reclaim_seat", ada, **game)
    await ask("leave_game", bo, **game)
    await ask("play_move", ada, {"ply": 1, "move": "f3"}, **game, refused="game_over")
    for name in ("read_game", "read_events", "read_record"):
        await ask(name, **game)
    await ask("list_missed_wins", ada, **game)
    await ask("read_profile", ada)
    assert (await ask("read_history", ada, player_id=ada["id"]))["games"]
    for name in ("resign", "end_hosted_game", "offer_draw", "decline_draw"):
        code = (await ask("open_room", ada, {"variant": "pointrush-2"}))["code"]
        duel = (await ask("join_room", bo, code=code))["game"]
        await ask(name, ada, game_id=duel)
        await ask("resign", ada, game_id=duel)
    await ask("check_code", body={"code": (await ask("create_link", ada))["code"]})
    await ask("read_leaderboard", query={"variant": "pointrush-2"})
    await ask("read_player", player_id=ada["id"])
    assert (await ask("read_statistics", ada, player_id=ada["id"]))["variants"]
    assert await ask("export_games", ada)

    other = {"player_id": bo["id"]}
    for adding, listing, removing in (
        ("follow", "follows", "unfollow"),
        ("block", "blocks", "unblock"),
    ):
        await ask(adding, ada, **other)
        assert (await ask(f"list_{listing}", ada))["players"]
        await ask(removing, ada, **other)
    assert (await ask("list_opponents", ada))["players"]
    await ask("read_relation", ada, **other)
    offers = [
        {"to": bo["id"], "rated": True, "turn_seconds": 10},
        {"to": bo["id"]},
        {"listed": True},
    ]
    taken, declined, listed = [
        {"challenge_id": (await ask("create_challenge", ada, offer))["id"]} for offer in offers
    ]
    await ask("read_challenge", **taken)
    assert (await ask("list_challenges", bo))["incoming"]
    assert (await ask("read_lobby"))["challenges"]
    await ask("decline_challenge", bo, **declined)
    await ask("cancel_challenge", ada, **listed)
    await ask("accept_challenge", bo, **listed, refused="challenge_closed")
    await ask("accept_challenge", bo, **taken)

    keys = {"p256dh": (await ask("read_push_key"))["key"], "auth": "A" * 22}
    subscription = {"endpoint": "https://push.example.org/1", "keys": keys}
    await ask("subscribe", cy, subscription)
    await ask("export_account", cy)
    await ask("unsubscribe", cy, subscription)

    await ask("create_token", body={"code": (await ask("create_link", ada))["code"]})
    await ask("create_token", body={"code": "wrong"}, refused="unauthorized")
    await ask("create_recovery_code", ada)
    await ask("set_cookie", ada)
    await ask("renew_token")
    await ask("drop_cookie")
    await ask("remove_device", ada, device_id=(await ask("read_devices", ada))["devices"][1]["id"])
    await ask("remove_device", ada, device_id="gone", refused="unknown_device")
    await ask("erase_player", ada)

    key = {"token": SERVER_KEY}
    plan = {"name": "Spring Cup", "variant": "wallrush-2", "format": "swiss", "listed": True}
    cup = {"tournament_id": (await ask("create_tournament", cy, plan))["id"]}
    await ask("join_tournament", cy, {"name": "Cy R."}, **cup)
    await ask("start_tournament", cy, **cup, refused="too_few_players")
    await ask("join_tournament", bo, {"name": "cy r."}, **cup, refused="name_taken")
    await ask("join_tournament", bo, **cup)
    (board,) = (await ask("start_tournament", cy, **cup))["playing"]
    await ask("start_next_round", cy, **cup, refused="game_not_over")
    await ask("set_places", cy, {"places": [1, 2]}, **cup, game_id=board["game"])
    await ask("start_next_round", cy, {"round": 1}, **cup)
    for name in ("tournament", "rounds", "spreadsheet", "tournament_qr_code"):
        await ask(f"read_{name}", **cup)
    await eventually(lambda: node.storage.finished_games.read(board["game"]))
    assert await ask("read_tournament_records", **cup)
    await ask("withdraw_from_tournament", bo, **cup)
    await ask("remove_from_tournament", cy, **cup, player_id=bo["id"])
    await ask("end_tournament", bo, **cup, refused="not_host")
    await ask("end_tournament", cy, **cup)
    assert (await ask("list_own_tournaments", bo))["tournaments"]
    assert (await ask("list_all_tournaments", key))["tournaments"]
    await ask("end_any_tournament", key, **cup)
    await ask("erase_tournament", key, **cup)

    user = {"player_id": (await ask("sign_in_user", key, {"name": "Di"}, user="di-7"))["id"]}
    table = {"variant": "wallrush-2", "players": [user["player_id"], None], "starter": 0}
    game_id = (await ask("seat_players", key, table))["id"]
    await ask("create_seat_link", key, {"game": game_id}, **user)
    assert (await ask("list_all_games", key))["games"]
    await ask("end_game", key, game_id=game_id)
    await ask("end_game", key, **game, refused="game_over")
    assert (await ask("read_results", key, query={"limit": 1}))["results"]
    assert (await ask("find_players", key, query={"name": "di"}))["players"]
    await ask("moderate_player", key, {"banned": True}, **user)
    await ask("seat_players", key, table, refused="not_allowed")
    await ask("erase_any_player", key, **user)
    await ask("put_notice", key, {"text": "Back soon", "drain": True})
    await ask("create_game", cy, {"mode": "device"}, refused="unavailable")
    assert await ask("read_notice") == await ask("check_notice", key)
    await ask("remove_notice", key)

    assert succeeded.keys() == by_name.keys()
    check_examples(succeeded)


def test_every_example_fits_its_schema():
    for operation in OPERATIONS.values():
        success = next(iter(operation["responses"].values()))
        for content in success.get("content", {}).values():
            check(content["schema"], content["example"])
        for content in operation.get("requestBody", {}).get("content", {}).values():
            check(content["schema"], content["example"])
        assert all("example" in one for one in operation["parameters"] if one["required"])
