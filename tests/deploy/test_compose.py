"""The compose file's services, behind its gateway."""

import asyncio
import re
import ssl

import aiohttp
import pytest
import redis
from yarl import URL

from hedgerun.client import Client, Moved
from hedgerun.protocol.errors import ApiError, Problem
from hedgerun.reference.openapi import ROUTES
from tests.deploy.stores import until_archived
from tests.support.players import eventually, next_of, play_to_the_end
from tests.support.wire import Wire


@pytest.fixture(scope="module")
def shared_stack(new_stack):
    with new_stack(game=2, prometheus=0) as stack:
        yield stack


@pytest.fixture
def stack(shared_stack):
    shared_stack.up()
    return shared_stack


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
async def ada(stack):
    async with Client(stack.url) as client:
        client.id = (await client.sign_up("Ada")).id
        yield client


async def test_a_room_is_played_through_the_gateway(stack, ada):
    room = await ada.open_room("pointrush-3")
    async with Client(stack.url) as bo:
        await bo.sign_up("Bo")
        await bo.join_room(room.code)
        game_id = (await ada.start_room(room.code)).game
        seen = await asyncio.gather(
            play_to_the_end(ada, game_id), play_to_the_end(bo, game_id, msgpack=True)
        )
    assert room.url == f"{stack.url}/r/{room.code}"
    assert seen[0].moves == seen[1].moves
    assert seen[0].result.reason == "goal"


async def test_a_quick_match_is_played_through_the_gateway(ada, client_frames):
    game = await play_to_the_end(ada, await ada.quick_match("wallrush-centre"))
    assert (game.mode, game.result.reason) == ("quick", "goal")
    assert {("client", "move"), ("server", "ended")} <= {(by, m["type"]) for by, m in client_frames}


async def test_every_route_reaches_a_service_that_has_it(stack, http):
    for route in (route for group in ROUTES.values() for route in group):
        path = re.sub(r"{\w+}", "x", route.path)
        response = await http.request(route.method, stack.url + path)
        answer = {} if response.ok else await response.json()
        assert answer.get("code") not in ("not_found", "method_not_allowed", "unavailable"), path
    for path in ("/", "/r/K7M2QX", "/docs", "/openapi.json", "/asyncapi.json", "/readyz"):
        assert (await http.get(stack.url + path)).status == 200


@pytest.mark.parametrize("path", ["/metrics", "/metrics?x", "//metrics", "/%6detrics"])
async def test_the_gateway_hides_the_metrics(stack, http, path):
    response = await http.get(URL(stack.url + path, encoded=True))
    problem = Problem(**await response.json())
    assert response.status == 404
    assert problem == ApiError("not_found", problem.detail).problem()


async def test_rates_count_the_players_own_address_whatever_they_claim(stack):
    from_elsewhere = aiohttp.TCPConnector(local_addr=("127.0.0.250", 0))
    async with aiohttp.ClientSession(connector=from_elsewhere) as http:
        await http.post(f"{stack.url}/v1/players", headers={"X-Forwarded-For": "127.0.0.251"})
    with redis.Redis.from_url(stack.containers["redis"][0].url("6379", "redis")) as store:
        assert store.keys("hr:rate:*:127.0.0.25?") == [b"hr:rate:new-players:127.0.0.250"]


async def test_sockets_spread_over_the_replicas_and_one_can_stop_under_a_game(stack, ada, http):
    async def has_sockets(node):
        wire = await Wire.open(http, stack.url)
        wires.append(wire)
        return "hedgerun_sockets 0.0" not in await (await http.get(node + "/metrics")).text()

    wires, (first, second) = [], stack.containers["game"]
    await eventually(lambda: has_sockets(first.url("8080")))
    await eventually(lambda: has_sockets(second.url("8080")))
    for wire in wires:
        await wire.close()

    game = await ada.play_on_one_device("pointrush-2", clock=False)
    async with ada.socket() as socket:
        await socket.watch(game.id)
        # One of the two has the socket, so it has to move at least once.
        for ply, (node, move) in enumerate([(first, "f2"), (second, "f10")]):
            assert await asyncio.to_thread(node.stop) == 0
            await socket.move(game.id, ply, move)
            assert (await next_of(socket, Moved)).move == move
            await asyncio.to_thread(node.start)


async def test_with_no_replica_the_gateway_answers_as_the_api_would(stack, ada, http):
    stack.containers["matchmaker"][0].stop()
    response = await http.get(
        f"{stack.url}/v1/queue", headers={"Authorization": f"Bearer {ada.token}"}
    )
    problem = Problem(**await response.json())

    assert (response.status, response.headers["Retry-After"]) == (503, "1")
    assert problem == ApiError("unavailable", problem.detail).problem()
    assert ada.token not in stack.containers["gateway"][0].output

    # A page on another origin asks first, and must then be allowed to read the refusal.
    asking = {"Origin": "capacitor://localhost", "Access-Control-Request-Method": "DELETE"}
    preflight = await http.options(f"{stack.url}/v1/queue", headers=asking)
    assert preflight.status == 204
    assert "Authorization" in preflight.headers["Access-Control-Allow-Headers"]
    assert preflight.headers["Access-Control-Allow-Methods"] == "*"
    for answer in (preflight, response):
        assert answer.headers["Access-Control-Allow-Origin"] == "*"
    assert response.headers["Access-Control-Expose-Headers"] == "Retry-After"


async def test_the_services_and_not_the_gateway_say_which_origins_may_use_them(stack, http):
    for method in ("OPTIONS", "GET"):
        headers = {"Origin": "https://stranger.example"}
        response = await http.request(method, f"{stack.url}/v1/queue", headers=headers)
        assert "Access-Control-Allow-Origin" not in response.headers


async def test_a_site_name_turns_on_tls_and_links_follow(stack, ada, http):
    gateway = stack.containers["gateway"][0]
    gateway.stop()
    gateway.overrides = {"GATEWAY_SITE": "localhost"}  # for which Caddy is its own authority
    try:
        gateway.start()
        root = gateway.volumes["/data"] / "caddy/pki/authorities/local/root.crt"
        headers = {"Host": "localhost", "Authorization": f"Bearer {ada.token}"}

        async def open_room():
            url, trust = gateway.url("443", "https"), ssl.create_default_context(cafile=root)
            try:
                return await http.post(
                    f"{url}/v1/rooms", headers=headers, ssl=trust, server_hostname="localhost"
                )
            except aiohttp.ClientConnectionError:  # the certificate is still being made
                return None

        room = await (await eventually(open_room)).json()
        assert room["url"] == f"https://localhost/r/{room['code']}"
    finally:
        gateway.overrides = {}
        gateway.stop()


async def test_a_game_node_starts_and_is_played_on_while_the_database_is_down(stack, ada):
    stack.stop("postgres", "game")
    stack.up("game")
    game = await ada.play_on_one_device("pointrush-2")
    await ada.move(game.id, 0, "f2")
    await ada.leave(game.id)

    stack.up()
    await until_archived(stack, game)
