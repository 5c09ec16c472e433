"""Another site's users, their tables and the links to their seats."""

import asyncio

from hedgerun.protocol.limits import DEVICES_PER_PLAYER
from tests.support.archives import all_of_redis, all_of_sql
from tests.support.players import code_of, refusal
from tests.support.world import every_store


@every_store
async def test_a_user_is_the_same_player_each_time_however_requests_race(world):
    admins = [await world.admin(await world.node("game")) for _ in range(2)]
    users = await asyncio.gather(*(admins[n % 2].user("ada@example.org", "Ada") for n in range(8)))
    (player,) = {user.id for user in users}
    for user in users:
        assert (await (await world.client(token=user.token)).me()).id == player
    assert (await admins[0].user("ada@example.org")).name == "Ada"
    assert (await admins[0].user("ada@example.org", "Ada L.")).name == "Ada L."
    assert [one.id for one in (await admins[0].players()).players] == [player]
    assert "example.org" not in await all_of_redis(world.nodes[0])


@every_store
async def test_a_user_outlives_a_wiped_redis_at_once(world):
    node, admin = await world.node("game"), await world.admin()
    user = await admin.user("ada@example.org", "Ada")
    await node.store.client.flushall()
    again = await admin.user("ada@example.org")
    assert (again.id, again.name) == (user.id, "Ada")
    assert "example.org" not in await all_of_sql(world.database_url)


async def test_a_users_id_can_be_any_text(world):
    admin = await world.admin()
    ids = ["7", "07", "a", "A", "a/b", "a%2Fb", "a b", "{1-2}", "auth0|5?x#y", "李雷", "x" * 255]
    players = [[(await admin.user(one)).id for one in ids] for _ in range(2)]
    assert (players[0], len(set(players[0]))) == (players[1], len(ids))
    assert await code_of(admin.user("x" * 256)) == "bad_request"


async def test_a_site_that_keeps_asking_for_tokens_signs_no_browser_out(world):
    admin, browser = await world.admin(), await world.client()
    await browser.sign_in((await admin.seat_link((await admin.user("7")).id)).url)
    for _ in range(DEVICES_PER_PLAYER + 1):
        await admin.user("7")
    assert len(await browser.devices()) == DEVICES_PER_PLAYER


async def test_players_are_seated_in_order_with_a_rooms_options_and_are_told(world):
    await world.node()
    other = await world.node("game")
    ada, bo, admin = await world.player("Ada"), await world.player("Bo"), await world.admin()
    wires = [await world.wire(one, other) for one in (ada, bo)]
    await bo.queue()
    game = await admin.create_game(
        "Pointrush-3",
        [bo.id, None, ada.id],
        level="hard",
        turn_seconds=90,
        bank_seconds=None,
        listed=True,
        starter=2,
    )
    seats = [(seat.player, seat.bot) for seat in game.seats]
    assert seats == [(bo.id, None), (None, "hard"), (ada.id, None)]
    assert (game.mode, game.turn, game.turn_seconds, game.bank_seconds) == ("room", 2, 90, None)
    assert [(await wire.next("matched"))["game"] for wire in wires] == [game.id] * 2
    assert [one.id for one in await ada.listed_games()] == (await ada.me()).playing == [game.id]
    assert (await bo.ticket()).status == "idle"


@every_store
async def test_one_idempotency_key_makes_one_game_on_any_node(world):
    admins = [await world.admin(await world.node("game")) for _ in range(2)]
    ada = await world.player()
    table = "wallrush-2", [ada.id, None]
    racing = (admins[n % 2].create_game(*table, idempotency_key="round 1") for n in range(6))
    assert list({game.id for game in await asyncio.gather(*racing)}) == (await ada.me()).playing
    changed = admins[0].create_game(*table, idempotency_key="round 1", clock=False)
    assert (await refusal(changed)).cause == "idempotency_key_reused"
    await admins[0].create_game(*table), await admins[0].create_game(*table)
    assert len((await ada.me()).playing) == 3


async def test_a_table_that_cannot_be_seated_is_refused_with_its_cause(world):
    (ada, troll), admin = await world.players(2), await world.admin()
    await admin.change_player(troll.id, banned=True)
    for players, options, code, words in [
        ([ada.id], {}, "bad_request", "has 2 seats"),
        ([ada.id, ""], {}, "bad_request", "null for a computer"),
        ([ada.id, ada.id], {}, "bad_request", "only one seat"),
        ([None, None], {}, "bad_request", "needs a player"),
        ([ada.id, None], {"starter": 2}, "bad_request", "0 to 1"),
        ([ada.id, None], {"turn_second": 9}, "bad_request", "turn_second"),
        ([ada.id, None], {"idempotency_key": "k" * 256}, "bad_request", "Idempotency-Key"),
        ([ada.id, "user-7"], {}, "unknown_player", "user-7"),
        ([ada.id, troll.id], {}, "not_allowed", "is banned"),
    ]:
        refused = await refusal(admin.create_game("wallrush-2", players, **options))
        assert (refused.code, words in refused.detail) == (code, True), refused.detail
    assert (await admin.games()).games == []


async def test_a_link_to_a_seat_works_once(world):
    (ada, bo), admin = await world.players(2), await world.admin()
    game, browser = await ada.play_computers(), await world.client()
    link = await admin.seat_link(ada.id, game.id)
    assert link.url == f"{world.nodes[0].url}/link?player={ada.id}&game={game.id}#{link.code}"
    assert (await browser.sign_in(link.url)).id == ada.id
    assert await code_of(browser.sign_in(link.code)) == "unauthorized"
    assert await code_of(admin.seat_link(bo.id, game.id)) == "not_your_seat"
    assert await code_of(admin.seat_link("nobody")) == "unknown_player"
