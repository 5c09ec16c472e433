"""Rates, limits and who a caller is."""

import asyncio

import aiohttp
import pytest
from aiohttp.test_utils import make_mocked_request

from hedgerun.game.move_metrics import MoveMetrics
from hedgerun.game.referee.overload import Overload
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ApiError
from hedgerun.runtime.http.callers import Callers
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.storage.live import keys
from tests.support.players import code_of, eventually, refusal


async def use_up(node, rate, whose):
    await node.store.call("SET", keys.rate(rate.name, whose), rate.most, "EX", rate.seconds)


@pytest.mark.parametrize("most", [7, 2_010])
async def test_a_rate_holds_across_nodes_and_for_each_caller_apart(world, most):
    rate = limits.Rate("tries", most, 600)
    limiters = [world.idle_node(rate_limits=True).storage.limiter for _ in range(2)]

    async def count_allowed(limiter):
        for allowed in range(most + 1):
            try:
                await limiter.spend(rate, "ada")
            except ApiError as refused:
                assert refused.code == "rate_limited"  # noqa: PT017
                return allowed
        return most + 1

    assert sum(await asyncio.gather(*map(count_allowed, limiters))) == most
    await limiters[0].spend(rate, "bo")


async def test_a_use_on_trust_waits_for_no_store_and_is_counted_all_the_same(world):
    rate, limiter = limits.Rate("tries", 3, 600), world.idle_node(rate_limits=True).storage.limiter

    async def is_paid():
        return not background

    async with Tasks() as background:
        for _ in range(rate.most):
            assert limiter.spend_at_once(rate, "ada", background)
            assert not limiter.spend_at_once(rate, "ada", background)  # one debt at a time
            await eventually(is_paid)
        assert not limiter.spend_at_once(rate, "ada", background)
    assert await code_of(limiter.spend(rate, "ada")) == "rate_limited"


async def test_a_node_trusts_only_one_use_of_a_rate_that_was_used_up_elsewhere(world):
    node = world.idle_node(rate_limits=True)
    limiter = node.storage.limiter
    await use_up(node, limits.MOVES, "ada")

    async def is_paid():
        return not background

    async with Tasks() as background:
        assert limiter.spend_at_once(limits.MOVES, "ada", background)
        await eventually(is_paid)
        assert not limiter.spend_at_once(limits.MOVES, "ada", background)


async def test_a_burst_on_one_node_leaves_the_rest_of_a_rate_to_the_others(world):
    one, other = [world.idle_node(rate_limits=True).storage.limiter for _ in range(2)]
    await asyncio.gather(*(one.spend(limits.REQUESTS, "class") for _ in range(100)))
    await other.spend(limits.REQUESTS, "class")
    taken = await world.idle_node().store.get(keys.rate(limits.REQUESTS.name, "class"))
    assert int(taken) == 2 * limits.REQUESTS.most // 50


async def test_each_rate_is_refused_with_a_time_to_come_back(world):
    node = await world.node(rate_limits=True)
    ada, stranger = await world.player(), await world.client()
    game, room = await ada.play_on_one_device("pointrush-2"), await ada.open_room()

    for rate, whose, request in [
        (limits.NEW_PLAYERS, "127.0.0.1", stranger.sign_up),
        (limits.ANONYMOUS_CODE_GUESSES, "127.0.0.1", lambda: stranger.room(room.code)),
        (limits.NEW_ROOMS, ada.id, ada.open_room),
        (limits.NEW_GAMES, ada.id, ada.play_computers),
        (limits.MOVES, ada.id, lambda: ada.move(game.id, 0, "f2")),
    ]:
        await use_up(node, rate, whose)
        fault = await refusal(request())
        assert (fault.code, rate.name in fault.detail) == ("rate_limited", True)
        assert 0 < fault.retry_after <= rate.seconds

    wire = await world.wire(ada)
    await wire.send("move", game=game.id, ply=0, move="f2")
    assert (await wire.expect("error"))["code"] == "rate_limited"


async def test_only_wrong_codes_count_as_guesses(world):
    node = await world.node(rate_limits=True)
    ada = await world.player()
    await ada.room((await ada.open_room()).code)
    assert await code_of(ada.room("ZZZZZZ")) == "unknown_room"
    assert await node.store.get(keys.rate(limits.CODE_GUESSES.name, ada.id)) == b"1"


async def test_watches_and_live_games_are_limited_until_one_is_given_up(world, monkeypatch):
    monkeypatch.setattr(limits, "WATCHES_PER_SOCKET", 1)
    monkeypatch.setattr(limits, "LIVE_GAMES_PER_PLAYER", 2)
    await world.node(rate_limits=True)
    ada = await world.player()
    first, second = await ada.play_on_one_device(), await ada.play_on_one_device()
    wire = await world.watching(first)

    await wire.send("watch", game=second.id)
    await wire.send("unwatch", game=first.id)
    await wire.send("watch", game=second.id)
    assert [told.get("code", told["type"]) for told in await wire.drain()] == [
        "rate_limited",
        "snapshot",
    ]
    assert "2 games in play" in (await refusal(ada.play_computers())).detail
    await ada.leave(first.id)
    await ada.play_computers()


async def test_a_players_sockets_are_limited(world):
    ada = await world.player()
    for _ in range(limits.SOCKETS_PER_PLAYER):
        await world.wire(ada)
    wire = await world.wire(hello=False)
    await wire.send("hello", token=ada.token)
    assert (await wire.expect("error"))["code"] == "rate_limited"


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("203.0.113.9", "198.51.100.1", "203.0.113.9"),
        ("10.0.0.2", "198.51.100.1", "198.51.100.1"),
        ("10.0.0.2", "192.0.2.66, 198.51.100.1, 10.0.0.3", "198.51.100.1"),
        ("::ffff:10.0.0.2", "2001:db8:1:2:3::4", "2001:db8:1:2::/64"),
        ("10.0.0.2", "", "10.0.0.2"),
        ("10.0.0.2", "192.0.2.66, nonsense", "10.0.0.2"),
    ],
)
def test_a_forwarded_address_is_believed_only_from_a_proxy(peer, forwarded, address):
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded}).clone(remote=peer)
    assert Callers(["10.0.0.0/8"]).address(request) == address


@pytest.mark.parametrize(
    ("peer", "base"), [("10.0.0.2", "https://a.example"), ("192.0.2.1", "http://b:81")]
)
def test_a_forwarded_host_and_scheme_are_believed_only_from_a_proxy(peer, base):
    headers = {"Host": "b:81", "X-Forwarded-Host": "a.example", "X-Forwarded-Proto": "https"}
    request = make_mocked_request("GET", "/", headers).clone(remote=peer)
    assert Callers(["10.0.0.2"]).base_url(request) == base


async def test_only_our_own_and_the_listed_origins_may_use_the_api(world):
    friend, stranger = "https://friend.example", "https://stranger.example"
    url, http = (await world.node(allowed_origins=f"{friend}/")).url, world.http

    for method, origin, allowed in [
        ("OPTIONS", friend, friend),
        ("GET", friend, friend),  # a 401, which a page must be able to read too
        ("OPTIONS", stranger, None),
        ("GET", stranger, None),
    ]:
        response = await http.request(method, f"{url}/v1/queue", headers={"Origin": origin})
        assert response.headers.get("Access-Control-Allow-Origin") == allowed
    for origin in (url, friend):
        await (await http.ws_connect(f"{url}/v1/ws", origin=origin)).close()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await http.ws_connect(f"{url}/v1/ws", origin=stranger)


@pytest.mark.parametrize(
    ("lags", "is_lasting"),
    [([0.001] * 40, False), ([0.001] * 40 + [20], False), ([0.2] * 4, False), ([0.2] * 12, True)],
    ids=["calm", "one freeze", "a burst", "overload"],
)
def test_only_lasting_lag_counts_as_overload(lags, is_lasting):
    overload, now = Overload(MoveMetrics()), 0
    for lag in lags:
        overload.observe(now := now + 0.1 + lag, lag)
    assert overload.is_lasting == is_lasting


async def test_a_node_whose_moves_stay_slow_tells_every_process_that_it_is_full(world, monkeypatch):
    moves = MoveMetrics()
    monkeypatch.setattr("hedgerun.game.metrics.MoveMetrics", lambda: moves)
    await world.node("game")
    matchmaker = await world.node("matchmaker")

    async def is_full():
        for _ in range(100):
            moves.observe(0.2)
        return matchmaker.metric("full") == 1

    await eventually(is_full)


async def test_a_full_server_refuses_new_games_and_plays_on(world):
    node = await world.node()
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2")

    await node.store.call("SET", keys.FULL, 1)
    await node.storage.capacity.refresh()

    for request in (ada.play_computers(), ada.queue(), ada.open_room()):
        assert await code_of(request) == "unavailable"
    await ada.move(game.id, 0, "f2")
