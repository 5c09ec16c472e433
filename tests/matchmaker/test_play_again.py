import pytest

from tests.support.players import eventually, refusal


@pytest.mark.parametrize("variant", ["wallrush-2", "wallrush-edge", "pointrush-3"])
async def test_the_people_take_turns_to_start_whoever_presses_first(world, variant):
    players = await world.players(2 if variant == "wallrush-2" else 3)
    game, starters = await world.room_game(variant, players), []
    for _ in players:
        for player in players:
            await player.leave(game.id)
        for player in players:
            room = await player.play_again(game.id)
        game = await players[0].game((await players[0].start_room(room.code)).game)
        starters.append(game.seats[game.starter].player)
        assert all(game.seats[member.seat].player == member.player for member in room.members)

    assert sorted(starters) == sorted(player.id for player in players)


async def test_nobody_is_taken_from_a_queue_a_room_or_another_game(world):
    pressing, queueing, hosting, playing = players = await world.players(4)
    game = await pressing.leave((await world.room_game("pointrush-4", players)).id)
    for player in players:
        await world.watching(game, player)
    await queueing.queue(), await playing.play_computers()
    own_room = await hosting.open_room()

    room = await pressing.play_again(game.id)

    assert [one.cause for one in room.left_out] == ["waiting", "waiting", "playing"]
    assert (await queueing.ticket()).status == "waiting"
    assert (await refusal(hosting.play_again(game.id))).cause == "hosting_another_room"
    assert (await hosting.room(own_room.code)).status == "open"
    assert len((await queueing.play_again(game.id)).members) == 2
    await pressing.start_room(room.code)
    assert (await refusal(playing.play_again(game.id))).code == "room_started"


async def test_a_game_against_computers_that_was_put_aside_keeps_nobody_out(world):
    pressing, other = players = await world.players(2)
    aside = await other.play_computers(starter=0)
    node = world.nodes[0]
    began_ms = await node.store.now_ms(aside.id)

    async def time_has_passed():
        return await node.store.now_ms(aside.id) > began_ms + 5

    await eventually(time_has_passed)
    game = await pressing.leave((await world.room_game("pointrush-2", players)).id)
    await world.watching(game, other)

    assert len((await pressing.play_again(game.id)).members) == 2


async def test_a_host_with_no_socket_is_replaced_by_the_next_member_with_one(world, monkeypatch):
    monkeypatch.setattr("hedgerun.matchmaker.rooms.room_rules.HOST_PATIENCE_MS", 50)
    monkeypatch.setattr("hedgerun.storage.live.lobby.edit._REVIEW_MS", 10)
    host, absent, present, loner = await world.players(4)
    game = await host.leave((await world.room_game("pointrush-3", [host, absent, present])).id)
    ordinary = await present.join_room((await loner.open_room()).code)
    hosts, wire = await world.wire(host), await world.wire(present)
    for player in (host, absent, present):
        room = await player.play_again(game.id)

    await hosts.close()

    while (told := (await wire.next("room"))["room"])["host"] != present.id:
        pass
    assert [member["connected"] for member in told["members"]] == [False, False, True]
    assert (await present.start_room(room.code)).game
    assert (await loner.room(ordinary.code)).host == loner.id


async def test_a_new_name_reaches_the_room_and_each_later_game_but_a_typed_one_stays(world):
    ada, bo = await world.players(2)
    room = await bo.join_room((await ada.open_room("wallrush-2")).code, "Typed")
    wire = await world.wire(bo)

    await ada.rename("Ada"), await bo.rename("Bo")

    assert [member.name for member in (await bo.room(room.code)).members] == ["Ada", "Typed"]
    while (await wire.next("room"))["room"]["members"][0]["name"] != "Ada":
        pass
    game = await bo.leave((await ada.start_room(room.code)).game)
    assert [seat.name for seat in game.seats] == ["Ada", "Typed"]
    await ada.rename("Ada II"), await ada.play_again(game.id)
    assert [member.name for member in (await bo.play_again(game.id)).members] == ["Ada II", "Typed"]


async def test_a_new_name_reaches_a_waiting_ticket(world):
    ada, bo = await world.players(2)
    await ada.queue("wallrush-2"), await ada.rename("Ada"), await bo.queue("wallrush-2")

    async def matched():
        return (await ada.ticket()).game

    game = await ada.game(await eventually(matched))
    assert {seat.name for seat in game.seats} == {
        "Ada",
        "P1",
    }
