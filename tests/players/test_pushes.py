"""Web Push, to a push service of the test's own."""

import pytest
from aiohttp import request, web
from yarl import URL

from hedgerun.game.push.addresses import CheckedResolver, PublicHttps
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.live import keys
from tests.support.archives import until_empty, until_no_trace
from tests.support.players import refusal
from tests.support.push_service import OnlyLoopback, PushService
from tests.support.tournaments import started
from tests.support.world import SERVER_KEY, every_store

DAILY = {"turn_seconds": 86_400}


@pytest.fixture
async def pushes(monkeypatch):
    monkeypatch.setattr("hedgerun.game.push.sender.PublicHttps", OnlyLoopback)
    async with PushService() as service:
        yield service


async def until_all_are_sent(node):
    await until_empty(node, keys.HANDOFFS, keys.NEW_CHALLENGES, keys.PartitionKeys(0).daily_turns)


async def daily_game(world, first, second):
    admin = await world.admin()
    return await admin.create_game("wallrush-2", [first.id, second.id], starter=0, **DAILY)


async def test_a_daily_challenge_is_accepted_in_absence_survives_a_restart_and_is_played_out(
    world, pushes
):
    node = await world.node()
    ada, bo = await world.player("Ada"), await world.player("Zoë")
    browsers = {one.id: await pushes.browser().subscribe(one) for one in (ada, bo)}
    made = await ada.challenge(to=bo.id, **DAILY)
    push = await browsers[bo.id].next()
    assert (push["kind"], push["challenge"], push["opponents"]) == ("challenge", made.id, ["Ada"])
    await until_all_are_sent(node)
    await node.store.call("DEL", keys.polled(ada.id))
    await node.stop()
    await world.node(port=node.port)
    ada, bo = [await world.client(token=one.token) for one in (ada, bo)]
    players = {(await one.me()).id: one for one in (ada, bo)}

    game = await bo.game((await bo.accept(made.id)).game)

    for ply, move in enumerate(
        ["e2", "d9", "e3", "c9", "e4", "b9", "e5", "a9", "e6", "a8", "e7", "a7", "e8", "a6", "e9"]
    ):
        mover, other = game.seats[ply % 2], game.seats[1 - ply % 2]
        push = await browsers[mover.player].next()
        assert (push["kind"], push["game"], push["opponents"]) == ("turn", game.id, [other.name])
        await players[mover.player].move(game.id, ply, move)
    assert (await bo.game(game.id)).result.winner == 0
    await until_all_are_sent(world.nodes[1])
    assert all(browser.pushes.empty() for browser in browsers.values())


async def test_each_round_of_a_daily_tournament_is_pushed_to_whoever_is_to_move(world, pushes):
    players = await world.players(2)
    browsers = [await pushes.browser().subscribe(one) for one in players]
    cup = await started(players[0], players, rounds=2, break_seconds=0, **DAILY)

    for browser in browsers:
        push = await browser.next()
        assert (push["kind"], push["tournament"]) == ("turn", cup.id)
        await players[0].resign(push["game"])


async def test_nothing_is_pushed_to_a_watcher_or_for_a_game_that_is_not_daily(world, pushes):
    await world.admin()
    ada, bo = await world.players(2)
    browser, game = await pushes.browser().subscribe(bo), await daily_game(world, ada, bo)
    await world.watching(game, bo)
    await ada.move(game.id, 0, "e2")
    live = await world.room_game("pointrush-2", [ada, bo])
    await ada.move(live.id, 0, "f2")

    await until_all_are_sent(world.nodes[0])
    assert browser.pushes.empty()


@every_store
async def test_a_clock_that_runs_low_is_pushed_once_unless_the_move_is_made(
    world, pushes, monkeypatch
):
    monkeypatch.setattr("hedgerun.game.service._REMINDER_SECONDS", 0.05)
    await world.admin()
    ada, bo = await world.players(2)
    browser = await pushes.browser().subscribe(ada)
    moved, waiting = await daily_game(world, ada, bo), await daily_game(world, ada, bo)
    await browser.next(), await browser.next()
    await ada.move(moved.id, 0, "e2")
    await until_all_are_sent(node := world.nodes[0])
    due = await node.store.call("ZRANGEBYSCORE", keys.REMINDERS, 0, wall_ms() + 17.9 * 3_600_000)

    monkeypatch.setattr("hedgerun.game.push.occasions.wall_ms", lambda: wall_ms() + 18 * 3_600_000)

    push = await browser.next()
    assert (due, push["kind"], push["game"]) == ([], "time_low", waiting.id)
    assert not await node.store.call("EXISTS", keys.REMINDERS)
    assert browser.pushes.empty()


@pytest.mark.parametrize("end", ["unsubscribe", "remove", "ban", "erase", "change of player"])
async def test_pushes_stop(world, pushes, end):
    node, admin = await world.node(server_key=SERVER_KEY), await world.admin()
    ada, bo, cy = await world.players(3)
    phone = await world.client()
    await phone.sign_in((await ada.new_link()).code)
    browser = await pushes.browser().subscribe(phone)
    game = await admin.create_game(
        "wallrush-edge", [bo.id, ada.id, cy.id, None], starter=0, **DAILY
    )
    assert len((await ada.export_account()).devices_with_pushes) == 1

    match end:
        case "unsubscribe":
            await phone.unsubscribe()
        case "remove":
            await ada.remove_device((await ada.devices())[1].id)
        case "ban":
            await node.storage.administration.moderate(
                ada.id, name=None, banned=True, name_locked=None
            )
        case "erase":
            await ada.erase()
        case "change of player":
            await browser.subscribe(cy)
    await bo.move(game.id, 0, "e2")

    await until_all_are_sent(node)
    assert browser.pushes.empty()
    assert await node.storage.push_subscriptions.of(ada.id) == []
    if end == "change of player":
        await bo.challenge(to=cy.id)
        assert (await browser.next())["player"] == cy.id
    elif end != "ban":
        await until_no_trace(node, browser.endpoint)


async def test_a_subscription_that_is_gone_is_dropped_and_no_redirect_is_followed(world, pushes):
    ada, bo = await world.players(2)
    phone, elsewhere = await world.client(), pushes.browser()
    await phone.sign_in((await ada.new_link()).code)
    gone, moved = await pushes.browser().subscribe(ada), await pushes.browser().subscribe(phone)
    elsewhere.server_key, gone.answer = moved.server_key, web.Response(status=410)
    moved.answer = web.Response(status=307, headers={"Location": elsewhere.endpoint})

    await bo.challenge(to=ada.id)

    await until_all_are_sent(node := world.nodes[0])
    outcomes = [node.metric("pushes_total", outcome=one) for one in ("sent", "gone", "failed")]
    assert (outcomes, elsewhere.pushes.empty()) == ([0, 1, 1], True)
    assert [one.endpoint for one in await node.storage.push_subscriptions.of(ada.id)] == [
        moved.endpoint
    ]


async def test_a_push_service_that_hangs_holds_up_no_move(world, pushes):
    await world.admin()
    ada, bo = await world.players(2)
    browser = await pushes.browser().subscribe(ada)
    browser.may_answer.clear()
    game = await daily_game(world, ada, bo)
    await browser.next()

    await ada.move(game.id, 0, "e2"), await bo.move(game.id, 1, "e8")

    assert (await browser.next())["game"] == game.id
    browser.may_answer.set()


@pytest.mark.parametrize(
    "endpoint",
    [
        *("http://push.example.org/1", "https://push.example.org:8443/1", "https://localhost/1"),
        *("https://127.0.0.1/", "https://127.1/", "https://0x7f.1/", "https://2130706433/"),
        *("https://10.0.0.1/", "https://169.254.0.1/", "https://[::1]/", "https://[fd00::1]/"),
        *("https://[::ffff:10.0.0.1]/", "https://[64:ff9b::a00:1]/", "https://a:b@example.org/"),
    ],
)
def test_only_a_public_https_address_is_allowed(endpoint):
    assert PublicHttps().allows_url(URL("https://push.example.org/1"))
    assert not PublicHttps().allows_url(URL(endpoint, encoded=True))


async def test_a_name_that_leads_to_a_private_address_is_not_dialled():
    assert await CheckedResolver(OnlyLoopback()).resolve("localhost")
    with pytest.raises(OSError, match="no public address"):
        await CheckedResolver(PublicHttps()).resolve("localhost")


async def test_a_subscription_that_cannot_work_is_refused_with_its_cause(world):
    ada = await world.player()
    key, auth, public = await ada.push_key(), "A" * 22, "https://push.example.org/1"
    for subscription, words in [
        (("https://127.0.0.1/", key, auth), "endpoint:"),
        (("https://[", key, auth), "endpoint:"),
        ((public, "B" * 87, auth), "p256dh"),
        ((public, key, "short"), "keys:"),
    ]:
        assert words in (await refusal(ada.subscribe(*subscription))).detail
    assert await (await world.client(await world.node("game"))).push_key() == key


async def test_a_subscription_can_be_sent_with_the_request_that_ends_it(world, pushes):
    ada = await world.player()
    browser = await pushes.browser().subscribe(ada)
    keys = {"p256dh": browser.server_key, "auth": "A" * 22}
    body = {"endpoint": browser.endpoint, "expirationTime": None, "keys": keys}
    url = f"http://127.0.0.1:{world.nodes[0].port}/v1/players/me/push"
    headers = {"Authorization": f"Bearer {ada.token}"}

    async with request("DELETE", url, json=body, headers=headers) as answer:
        assert answer.status == 204

    assert (await ada.export_account()).devices_with_pushes == []
