"""One player on several devices."""

import asyncio
from http.cookies import SimpleCookie
from types import SimpleNamespace

import aiohttp
import pytest
from yarl import URL

from hedgerun.client import Client
from hedgerun.protocol import limits
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.credentials import read_code
from hedgerun.storage.live import keys
from tests.support.answers import delivering_late, losing_first_answers
from tests.support.archives import all_of_redis, all_of_sql, until_settled
from tests.support.players import code_of, eventually, refusal
from tests.support.postgres import sql
from tests.support.world import World, every_store

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1"
)


async def another_device(world, player):
    device = await world.client()
    await device.sign_in((await player.new_link()).code)
    return device


def cookie_name(world):
    return f"hedgerun_device_{world.nodes[0].storage.database.id}"


async def post(world, path, token=None, cookie=None, body=None, **headers):
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    headers |= {"Cookie": f"{cookie_name(world)}={cookie}"} if cookie else {}
    return await world.http.post(f"{world.nodes[0].url}/v1/{path}", json=body, headers=headers)


async def test_a_link_works_once_and_both_devices_play_the_same_game(world):
    ada, phone = await world.player("Ada"), await world.client()
    game = await ada.play_on_one_device("pointrush-2")
    link = await ada.new_link()

    assert link.url == f"{world.nodes[0].url}/link#{link.code}"
    joined = await phone.sign_in(link.code)

    assert (joined.id, joined.name) == (ada.id, "Ada")
    assert joined.token != ada.token
    await phone.move(game.id, 0, "f2")
    await ada.move(game.id, 1, "f10")
    assert "has been used" in (await refusal(phone.sign_in(link.code))).detail


@every_store
async def test_of_many_who_race_for_one_link_one_gets_it(world):
    ada = await world.player()
    body = {"code": (await ada.new_link()).code}
    answers = await asyncio.gather(*(post(world, "tokens", body=body) for _ in range(6)))
    assert sorted(answer.status for answer in answers) == [201, 401, 401, 401, 401, 401]


async def test_a_recovery_code_works_many_times_until_another_replaces_it(world):
    ada, other = await world.player(), await world.client()
    first = await ada.new_recovery_code()
    assert [(await other.sign_in(first)).id for _ in range(2)] == [ada.id, ada.id]

    second = await ada.new_recovery_code()

    assert "replaced" in (await refusal(other.sign_in(first))).detail
    assert (await other.sign_in(second)).id == ada.id


async def test_a_code_is_read_as_people_type_and_paste_it(world):
    ada, other = await world.player(), await world.client()
    code = await ada.new_recovery_code()
    for typed in (
        code.lower(),
        code.replace("-", ""),
        f" {code.replace('-', '  ')}\r\n",
        f'"{code.replace("-", chr(0x2013))}".',
        f"\ufeff{code}\u200b",
        "".join(chr(ord(letter) + 0xFEE0) for letter in code),  # full width
        f"https://example.org/link#{code}",
    ):
        assert (await other.sign_in(typed)).id == ada.id
    assert read_code("oO0-iIlL1") == "00011111"
    for wrong in ("", code[:-1], "é" * 20):
        assert await code_of(other.sign_in(wrong)) == "unauthorized"


async def test_guesses_are_limited_for_each_address(world):
    node = await world.node(rate_limits=True)
    guesser, rate = await world.client(), limits.NEW_TOKENS
    await node.store.call("SET", keys.rate(rate.name, "127.0.0.1"), rate.most - 1, "EX", 60)
    assert [await code_of(guesser.sign_in("A" * 12)) for _ in range(2)] == [
        "unauthorized",
        "rate_limited",
    ]


async def test_no_store_holds_a_token_or_a_code(world):
    ada = await world.player()
    codes = [(await ada.new_link()).code, await ada.new_recovery_code()]
    cookie = (await post(world, "tokens/cookie", ada.token)).cookies[cookie_name(world)]
    await until_settled(node := world.nodes[0])

    stored = await all_of_redis(node) + await all_of_sql(world.database_url)

    assert ada.id in stored
    for secret in (ada.token, cookie.value, *codes, *map(read_code, codes)):
        assert secret not in stored


@every_store
async def test_a_removed_device_is_shut_out_on_every_node_and_the_others_stay(world):
    await world.node(), await world.node("game")
    ada = await world.player()
    phone = await another_device(world, ada)
    unused = await phone.new_link()
    own, theirs = await world.wire(ada), await world.wire(phone, world.nodes[1])
    first, second = await ada.devices()
    assert (first.current, second.current) == (True, False)

    await ada.remove_device(second.id)

    assert (await theirs.expect("error"))["code"] == "unauthorized"
    assert (await theirs.expect("closed"))["code"] == 1008
    assert await code_of(phone.me()) == await code_of(phone.sign_in(unused.code)) == "unauthorized"
    await own.send("ping")
    await own.expect("pong")
    assert [device.id for device in await ada.devices()] == [first.id]
    assert await code_of(ada.remove_device(second.id)) == "unknown_device"


async def test_nobody_removes_another_players_device(world):
    ada, bo = await world.players(2)
    (device,) = await ada.devices()
    assert await code_of(bo.remove_device(device.id)) == "unknown_device"
    assert (await ada.me()).id == ada.id


async def test_a_device_is_labelled_by_its_browser_whatever_the_header_holds(world):
    ada = await world.player()
    body = {"code": await ada.new_recovery_code()}
    for agent in (IPHONE, "é" * 1_000):
        assert (await post(world, "tokens", body=body, **{"User-Agent": agent})).status == 201
    await until_settled(world.nodes[0])

    labels = [device.label for device in await ada.devices()]
    assert labels[1:] == ["Mobile Safari on iOS", "Unknown device"]


async def test_at_the_limit_the_device_longest_unseen_makes_way(world):
    ada, other = await world.player(), await world.client()
    code = await ada.new_recovery_code()
    for _ in range(limits.DEVICES_PER_PLAYER):
        await other.sign_in(code)
    assert len(await other.devices()) == limits.DEVICES_PER_PLAYER
    assert await code_of(ada.me()) == "unauthorized"


async def test_the_cookie_gets_a_new_token_for_the_same_device_and_does_nothing_else(world):
    ada = await world.player()
    cookie = (await post(world, "tokens/cookie", ada.token)).cookies[cookie_name(world)]
    assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (
        True,
        "Strict",
        "/v1/tokens",
    )
    again = await post(world, "tokens/cookie", ada.token, cookie.value)
    assert again.cookies[cookie_name(world)].value == cookie.value

    tabs = []
    for _ in range(2):
        answer = await (await post(world, "tokens/renewal", cookie=cookie.value)).json()
        tabs.append(await world.client(token=answer["player"]["token"]))

    assert [(await tab.me()).id for tab in tabs] == [ada.id, ada.id]
    assert await code_of((await world.client(token=cookie.value)).me()) == "unauthorized"
    assert (await post(world, "players/me/links", cookie=cookie.value)).status == 401
    assert (await post(world, "tokens/renewal", cookie=tabs[0].token)).status == 401
    assert await (await post(world, "tokens/renewal")).json() == {"player": None}
    (device,) = await tabs[0].devices()
    await tabs[0].remove_device(device.id)
    assert (await post(world, "tokens/renewal", cookie=cookie.value)).status == 401


@pytest.fixture
async def browser():
    """Asks a world's first node, with one jar of cookies for every port."""
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as http:

        async def ask(world, method, path, player=None):
            headers = {"Authorization": f"Bearer {player.token}"} if player else {}
            url = f"{world.nodes[0].url}/v1/tokens/{path}"
            return await http.request(method, url, headers=headers, raise_for_status=True)

        async def players_in(*worlds):
            answers = [await (await ask(one, "POST", "renewal")).json() for one in worlds]
            return [answer["player"] and answer["player"]["name"] for answer in answers]

        yield SimpleNamespace(ask=ask, players_in=players_in, jar=http.cookie_jar)


async def test_two_servers_on_one_host_keep_their_own_cookies(world, browser):
    other = await world.enter_async_context(World("memory://"))
    ada, bo = await world.player("Ada"), await other.player("Bo")
    await browser.ask(world, "POST", "cookie", ada)
    assert await browser.players_in(other) == [None]
    await browser.ask(other, "POST", "cookie", bo)
    assert await browser.players_in(world, other) == ["Ada", "Bo"]
    await browser.ask(other, "DELETE", "cookie")
    assert await browser.players_in(world, other) == ["Ada", None]


@pytest.mark.parametrize(("method", "names_left"), [("POST", ["Ada"]), ("DELETE", [None])])
async def test_a_cookie_with_no_servers_id_works_at_its_own_server_until_it_is_replaced(
    world, browser, method, names_left
):
    other = await world.enter_async_context(World("memory://"))
    ada, bo = await world.player("Ada"), await other.player("Bo")
    value = (await post(world, "tokens/cookie", ada.token)).cookies[cookie_name(world)].value
    bare = SimpleCookie(f"hedgerun_device={value}; Path=/v1/tokens")
    browser.jar.update_cookies(bare, URL(world.nodes[0].url))

    assert await browser.players_in(other) == [None]
    await browser.ask(other, method, "cookie", bo)
    assert await browser.players_in(world) == ["Ada"]

    await browser.ask(world, method, "cookie", ada)
    assert "hedgerun_device" not in [cookie.key for cookie in browser.jar]
    assert await browser.players_in(world) == names_left


async def test_the_cookie_is_secure_and_under_the_path_of_the_public_url(world):
    await world.node(public_url="https://example.org/games/")
    ada = await world.player()
    cookie = (await post(world, "tokens/cookie", ada.token)).cookies[cookie_name(world)]
    assert (cookie["secure"], cookie["path"]) == (True, "/games/v1/tokens")
    assert (await ada.new_link()).url.startswith("https://example.org/games/link#")


async def test_a_link_ends_after_ten_minutes(world, monkeypatch):
    ada, phone = await world.player(), await world.client()
    links, now_ms = [await ada.new_link() for _ in range(2)], wall_ms()
    assert links[0].expires_in_ms == 600_000

    monkeypatch.setattr("hedgerun.storage.database.devices.wall_ms", lambda: now_ms + 540_000)
    assert (await phone.sign_in(links[0].code)).id == ada.id
    monkeypatch.setattr("hedgerun.storage.database.devices.wall_ms", lambda: now_ms + 600_010)
    assert await code_of(phone.sign_in(links[1].code)) == "unauthorized"


async def test_only_the_last_few_links_work(world):
    ada, phone = await world.player(), await world.client()
    first, *others = [await ada.new_link() for _ in range(limits.LINKS_PER_PLAYER + 1)]
    assert await code_of(phone.sign_in(first.code)) == "unauthorized"
    assert {(await phone.sign_in(link.code)).id for link in others} == {ada.id}


async def test_a_visit_is_noted_at_most_once_an_hour(world):
    async def after_a_visit_with(seen_ms):
        await sql(world.database_url, f"UPDATE devices SET seen_ms = {seen_ms}")
        await world.nodes[0].store.call("DEL", keys.player(ada.id))
        await ada.me(), await ada.rename("Ada")
        return (await sql(world.database_url, "SELECT seen_ms FROM devices"))[0][0]

    async def is_noted():
        return await after_a_visit_with(now_ms - 3_660_000) >= now_ms

    ada, now_ms = await world.player(), wall_ms()
    assert await after_a_visit_with(now_ms - 3_000_000) == now_ms - 3_000_000
    await eventually(is_noted)


@every_store
async def test_a_change_that_was_decided_on_an_old_list_of_devices_is_refused(world):
    ada = await world.player()
    phone = await another_device(world, ada)
    before = await ada.device_list()
    own, other = before.devices
    assert other.added_at >= own.added_at

    code = await phone.new_recovery_code(revision=before.revision)
    assert await code_of(ada.new_recovery_code(revision=before.revision)) == "changed"
    with_a_code = await ada.device_list()
    await phone.remove_device(other.id, revision=with_a_code.revision)
    assert await code_of(ada.remove_device(own.id, revision=with_a_code.revision)) == "changed"

    assert [device.id for device in await ada.devices()] == [own.id]
    assert (await phone.sign_in(code)).id == ada.id


async def test_checking_a_code_says_whose_it_is_and_leaves_it_unused(world):
    ada, phone = await world.player("Ada"), await world.client()
    code = (await ada.new_link()).code

    assert (await phone.check_code(code)).name == "Ada"
    await phone.sign_in(code)
    for wrong in (code, "nonsense"):
        assert await code_of(phone.check_code(wrong)) == "unauthorized"


async def test_a_recovery_code_works_though_its_request_had_to_be_sent_again(world):
    ada, url = await world.player(), world.nodes[0].url

    async def code_through(gateway):
        async with Client(gateway, ada.token) as client:
            return await client.new_recovery_code()

    async with losing_first_answers(world.http, url) as (gateway, _):
        assert (await ada.check_code(await code_through(gateway))).id == ada.id
    async with delivering_late(world.http, url, "/v1/players/me/recovery") as gateway:
        code = await code_through(gateway)
    assert (await ada.check_code(code)).id == ada.id
