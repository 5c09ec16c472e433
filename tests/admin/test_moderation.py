"""Bans, forced renames, erasure, ending a game, and finding what to moderate."""

import pytest

from hedgerun.client import ApiError
from hedgerun.game.players.revocations import Revocations
from hedgerun.protocol.errors import UnavailableError
from hedgerun.storage import recorder
from hedgerun.storage.live.games.reader import read_finished
from tests.support.archives import (
    all_of_sql,
    duel,
    short_game,
    until_no_trace,
    until_out_of_redis,
    until_settled,
)
from tests.support.players import code_of, game_when, next_of, refusal
from tests.support.world import every_store


async def is_banned(request):
    refused = await refusal(request)
    return (refused.code, refused.cause) == ("unauthorized", "banned")


async def leaders(client):
    return {leader.id for leader in await client.leaderboard("pointrush-2")}


@every_store
async def test_a_ban_reaches_every_node_and_can_be_lifted(world):
    node, other = await world.node(), await world.node("game")
    ada, troll, admin = await world.player("Ada"), await world.player(), await world.admin()
    await duel(ada, troll), await troll.me()
    recovery = await troll.new_recovery_code()
    cookie = await node.storage.devices.cookie(await node.storage.sign_in(troll.token), "", "")
    live, own = await world.room_game("wallrush-2", [ada, troll]), await troll.play_computers()
    room = await troll.join_room((await ada.open_room("wallrush-edge")).code)
    wire, adas = await world.wire(troll, other), await world.watching(live, ada, other)

    assert (await admin.change_player(troll.id, banned=True)).banned
    assert (await wire.next("error"))["cause"] == "banned"
    assert await wire.receive() == {"type": "closed", "code": 1008}
    assert (await adas.next("ended"))["result"] == {"winner": 0, "reason": "left"}
    assert (await ada.game(own.id)).status == "over"
    await until_settled(node)
    assert [member.player for member in (await ada.room(room.code)).members] == [ada.id]
    assert await leaders(ada) == {ada.id}
    assert await is_banned(troll.me())
    assert await is_banned(troll.socket().__aenter__())
    assert await is_banned((await world.client()).sign_in(recovery))
    assert await is_banned(node.storage.devices.renew(cookie))

    assert not (await admin.change_player(troll.id, banned=False)).banned
    assert (await troll.me()).ratings["pointrush-2"].games == 1
    assert await leaders(ada) == {ada.id, troll.id}


async def test_a_ban_ends_a_ticket_and_the_reading_of_a_socket(world):
    troll, admin = await world.player(), await world.admin()
    await troll.queue()
    async with troll.socket() as socket:
        await admin.change_player(troll.id, banned=True)
        assert await is_banned(next_of(socket, ApiError))
    await until_settled(world.nodes[0])
    await admin.change_player(troll.id, banned=False)
    assert (await troll.ticket()).status == "idle"


@every_store
async def test_a_ban_and_its_lifting_outlive_a_wiped_redis_with_no_archive_service(world):
    node = await world.node("game", "matchmaker")
    troll, admin = await world.player(), await world.admin()
    await admin.change_player(troll.id, banned=True)
    await node.store.client.flushall()
    assert await is_banned(troll.me())
    await admin.change_player(troll.id, banned=False)
    await node.store.client.flushall()
    assert await troll.me()


@pytest.mark.parametrize("fault", [UnavailableError, RuntimeError])
async def test_a_sanction_that_is_cut_short_is_finished_from_the_outbox(world, monkeypatch, fault):
    troll, admin = await world.player("Rude"), await world.admin()
    game, carry_out = await troll.play_computers(), Revocations.carry_out

    async def fail_once(*_, **__):
        monkeypatch.setattr(Revocations, "carry_out", carry_out)
        raise fault

    monkeypatch.setattr(Revocations, "carry_out", fail_once)
    await admin.change_player(troll.id, name="Polite", banned=True)
    anyone = await world.client()
    await game_when(anyone, game.id, lambda now: now.result and now.seats[0].name == "Polite")


@every_store
async def test_a_forced_name_shows_everywhere_and_the_old_one_is_nowhere(world):
    node, other = await world.node(), await world.node("game")
    ada, troll, admin = await world.player("Ada"), await world.player("Rude"), await world.admin()
    rated = await duel(ada, troll)
    own = await troll.leave((await troll.play_on_one_device("wallrush-2", names=["Rude2"])).id)
    await until_settled(node)
    started = await troll.join_room((await ada.open_room("pointrush-2")).code, "Rude3")
    room = await troll.join_room((await ada.open_room("wallrush-2")).code, "Rude4")
    wire = await world.watching(await ada.game(started.game), ada, other)

    assert (await admin.change_player(troll.id, name="Polite")).name == "Polite"
    assert (await wire.next("snapshot"))["game"]["seats"][1]["name"] == "Polite"
    reader = await world.client(other)
    shown = [
        *[await reader.game(game) for game in (rated.id, own.id, started.game)],
        *[await ada.room(code) for code in (room.code, started.code)],
        await reader.record(rated.id),
        await reader.history(ada.id),
        await reader.leaderboard("pointrush-2"),
        await admin.results(),
    ]
    for one in map(str, shown):
        assert ("Polite" in one, "Rude" in one) == (True, False)
    assert (await ada.move(started.game, 0, "f2")).ply == 0
    assert "Rude" not in await all_of_sql(world.database_url)


async def test_a_forced_name_reaches_games_that_have_left_redis_or_are_on_their_way(
    world, tmp_path, monkeypatch
):
    node = await world.node(database_url=f"sqlite:///{tmp_path}/a", hot_seconds=0)
    troll, admin = await world.player("Rude"), await world.admin()
    old = await troll.leave((await troll.play_computers()).id)
    await until_out_of_redis(node, old.id)

    async def read_and_then_rename(_, game_id):
        finished = await read_finished(node.store, game_id)
        await admin.change_player(troll.id, name="Polite")
        return finished

    monkeypatch.setattr(recorder, "read_finished", read_and_then_rename)
    late = await troll.leave((await troll.play_computers()).id)
    await until_out_of_redis(node, late.id)
    assert [(await troll.game(one.id)).seats[0].name for one in (old, late)] == ["Polite"] * 2


@every_store
async def test_the_operator_erases_a_player_even_a_banned_one(world):
    node, admin = await world.node(), await world.admin()
    user = await admin.user("site-7", "Rude")
    troll = await world.client(token=user.token)
    game = await short_game(troll)
    await admin.change_player(user.id, name="Polite", banned=True)
    await admin.erase_player(user.id)
    await until_settled(node)
    assert (await troll.game(game.id)).seats[0].name == "Former player"
    await until_no_trace(node, user.id, "Rude", "Polite")
    for request in (admin.erase_player(user.id), admin.change_player(user.id, banned=True)):
        assert await code_of(request) == "unknown_player"
    assert (await admin.user("site-7")).id != user.id


async def test_a_game_that_the_operator_ends_has_no_winner_and_is_not_rated(world, tmp_path):
    node = await world.node(database_url=f"sqlite:///{tmp_path}/a", hot_seconds=0)
    (ada, bo), admin = await world.players(2), await world.admin()
    await ada.queue("pointrush-2")
    game = await ada.game(await bo.quick_match("pointrush-2"))
    await ada.move(game.id, 0, "f2"), await bo.move(game.id, 1, "f10")
    wire = await world.watching(game)
    ended = await admin.end_game(game.id)
    result = {"winner": None, "reason": "abandoned", "cause": "operator"}
    assert (game.rated, ended.rated, dict(ended.result)) == (True, False, result)
    assert (await wire.next("ended"))["result"] == result
    await until_out_of_redis(node, game.id)
    assert (await admin.end_game(game.id)).result == (await ada.events(game.id))[-1].result
    assert (await ada.me()).ratings == {}
    assert await code_of(admin.end_game((await short_game(ada)).id)) == "game_over"
    assert await code_of(admin.end_game("nonsense")) == "unknown_game"


async def all_pages(read, field, **query):
    found, after = [], None
    while True:
        page = await read(after=after, limit=2, **query)
        assert len(getattr(page, field)) <= 2
        found += [one.id for one in getattr(page, field)]
        if (after := page.next) is None:
            return found


async def test_every_live_game_is_listed_once_page_by_page(world):
    await world.node(partitions=3)
    ada, admin = await world.player(), await world.admin()
    await short_game(ada)
    live = [(await ada.play_computers()).id for _ in range(7)]
    assert await all_pages(admin.games, "games") == sorted(live)


@every_store
async def test_players_are_found_by_a_part_of_their_name_as_people_type_it(world):
    await world.node("game", "matchmaker")
    names = ["ZOË", "Zoe", "Bozo\u00ade", "\uff5a\uff4f\uff45 5", "Ada", "100%", "Σίσυφος"]
    ids = {name: (await world.player(name)).id for name in names}
    admin = await world.admin()
    await admin.change_player(ids["Zoe"], banned=True)

    async def check():
        for query, wanted in [
            ({}, names),
            ({"name": "zoë"}, names[:4]),
            ({"name": "zoe", "banned": True}, ["Zoe"]),
            ({"name": "%"}, ["100%"]),
            ({"name": " ΣΙΣΥΦΟΣ\0"}, ["Σίσυφος"]),
            ({"name": "nobody"}, []),
        ]:
            assert await all_pages(admin.players, "players", **query) == sorted(
                map(ids.get, wanted)
            )

    await check()


@pytest.mark.parametrize("name", ["", " \u3164", "n" * 41])
async def test_a_forced_name_must_be_a_name(world, name):
    admin, ada = await world.admin(), await world.player()
    assert (await refusal(admin.change_player(ada.id, name=name))).detail.startswith("name: ")


async def test_a_forced_name_is_locked_against_every_way_to_take_the_old_one_again(world):
    admin, host = await world.admin(), await world.player()
    user = await admin.user("site-7", "Rude")
    troll, room = await world.client(token=user.token), await host.open_room()

    assert (await admin.change_player(user.id, name="Polite")).name_locked

    assert await code_of(troll.rename("Rude")) == "name_locked"
    assert await code_of(troll.join_room(room.code, "Rude")) == "name_locked"
    assert await code_of(troll.play_on_one_device(names=["Rude"])) == "name_locked"
    assert (await admin.user("site-7", "Rude")).name == "Polite"
    assert (await troll.join_room(room.code)).members[1].name == "Polite"
    assert (await admin.change_player(user.id, banned=False)).name_locked
    assert ((await troll.me()).name, (await troll.me()).name_locked) == ("Polite", True)

    await admin.change_player(user.id, name_locked=False)
    assert (await troll.rename("Kind")).name == "Kind"
    await admin.change_player(user.id, name="Polite", name_locked=False)
    assert (await troll.rename("Kinder")).name == "Kinder"


async def test_a_banned_user_gets_no_token(world):
    admin = await world.admin()
    user = await admin.user("site-7")
    await admin.change_player(user.id, banned=True)
    refused = await refusal(admin.user("site-7"))
    assert (refused.code, refused.cause) == ("not_allowed", "banned")
