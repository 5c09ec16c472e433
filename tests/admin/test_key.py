"""The server key: what it guards, how it changes, and what is logged."""

import re

import pytest
from structlog.testing import capture_logs

from hedgerun.cli.wiring import new_api
from hedgerun.client import AdminClient
from hedgerun.game.service import GameService
from hedgerun.matchmaker.service import MatchmakerService
from hedgerun.protocol.limits import KEY_GUESSES
from hedgerun.runtime.errors import StartupError
from hedgerun.settings import read_settings
from tests.support.players import code_of
from tests.support.world import SERVER_KEY

NEW_KEY = "n" * 32


@pytest.fixture
async def admin_routes(world):
    """From the router itself, so that a new route cannot be missed."""
    node = world.idle_node()
    parts = node.settings, node.storage, node.metrics
    api = new_api(*parts)
    GameService(*parts).add_routes(api)
    MatchmakerService(*parts).add_routes(api)
    served = {(route.method, route.resource.canonical) for route in api.app.router.routes()}
    found = sorted((method, path) for method, path in served if "admin" in path)
    assert len(found) >= 12
    return found


async def ask(world, url, method, path, key, body=None):
    headers = {} if key is None else {"Authorization": f"Bearer {key}"}
    return await world.http.request(method, url + path, json=body, headers=headers)


async def test_every_admin_route_refuses_a_players_token_no_key_and_a_wrong_key(
    world, admin_routes
):
    node = await world.node(public_url="http://example.org/play")
    keyless = await world.node("game", server_key=[])
    ada = await world.player("Ada")
    wrong = [None, "", ada.token, NEW_KEY, SERVER_KEY[:-1], SERVER_KEY + "x", "é" * 40]
    attempts = [(url, key) for url in (node.url, f"{node.url}/play") for key in wrong]
    attempts += [(keyless.url, key) for key in (None, "", SERVER_KEY)]
    for method, pattern in admin_routes:
        path = re.sub(r"{\w+}", ada.id, pattern)
        for url, key in attempts:
            response = await ask(world, url, method, path, key, {"banned": True})
            assert (response.status, (await response.json())["code"]) == (401, "unauthorized")
    assert (await ada.me()).name == "Ada"
    assert await code_of((await world.client(token=SERVER_KEY)).me()) == "unauthorized"


async def test_every_admin_route_logs_what_it_touched_and_no_secret(world, admin_routes):
    node, ada = await world.node(), await world.player("Ada Lovelace")
    await ada.leave((await ada.play_computers()).id), await ada.me()
    game = await ada.play_computers()
    parts = {"user": "ada@example.org", "player_id": ada.id, "game_id": game.id}
    parts["tournament_id"] = (await ada.create_tournament("Cup", "wallrush-2", "swiss")).id
    bodies = {
        ("POST", "/v1/admin/games"): {"variant": "wallrush-2", "players": [ada.id, None]},
        ("PUT", "/v1/admin/notice"): {"text": "Hello"},
        ("PATCH", "/v1/admin/players/{player_id}"): {"name": "Ada Byron"},
    }
    for method, path in reversed(admin_routes):  # so that the erasure comes last
        with capture_logs() as logs:
            body = bodies.get((method, path))
            response = await ask(world, node.url, method, path.format(**parts), SERVER_KEY, body)
        assert response.ok
        (line,) = [one for one in logs if one["event"].startswith("admin: ")]
        assert (line["address"], line["key_number"]) == ("127.0.0.1", 1)
        assert all(parts[name] in line.values() for name in re.findall(r"{(\w+_id)}", path))
        answer = {} if response.status == 204 else await response.json()
        secrets = SERVER_KEY, parts["user"], "Ada ", answer.get("token"), answer.get("code")
        assert not any(secret in str(line) for secret in secrets if secret)


async def test_two_keys_work_at_once_and_the_log_says_which_was_used(world):
    node = await world.node(server_key=f"{NEW_KEY}, {SERVER_KEY}")
    with capture_logs() as logs:
        for key in (NEW_KEY, SERVER_KEY):
            async with AdminClient(node.url, key) as admin:
                await admin.games()
    assert [line["key_number"] for line in logs] == [1, 2]


async def test_guesses_are_limited_over_all_nodes_and_players_are_not_affected(world):
    nodes = [await world.node("game", rate_limits=True) for _ in range(2)]
    admin = await world.admin()
    await admin.games()
    statuses = [
        (await ask(world, nodes[n % 2].url, "GET", "/v1/admin/games", f"guess-{n}")).status
        for n in range(KEY_GUESSES.most + 1)
    ]
    assert statuses == [401] * KEY_GUESSES.most + [429]
    assert await code_of(admin.games()) == "rate_limited"
    assert await (await world.player()).me()


@pytest.mark.parametrize("key", ["too-short", f"{NEW_KEY},too-short", "é" * 40])
def test_a_weak_key_stops_the_start_and_is_not_shown(monkeypatch, key):
    monkeypatch.setenv("HEDGERUN_SERVER_KEY", key)
    with pytest.raises(StartupError, match="HEDGERUN_SERVER_KEY should be at least 32") as fault:
        read_settings()
    assert key[-9:] not in str(fault.value)
    monkeypatch.setenv("HEDGERUN_SERVER_KEY", NEW_KEY)
    assert NEW_KEY not in repr(read_settings())
