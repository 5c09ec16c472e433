"""Giving a game up, and leaving only if that does what the player was told."""

import pytest

from tests.support.players import code_of


async def test_resigning_loses_a_rated_game_of_two_and_a_repeat_changes_nothing(world):
    ada, bo = players = await world.players(2)
    await ada.queue("pointrush-2")
    game = await bo.game(await bo.quick_match("pointrush-2"))
    first, second = sorted(players, key=lambda one: one.id != game.seats[0].player)
    await first.move(game.id, 0, "f2"), await second.move(game.id, 1, "f10")

    over = await second.resign(game.id)

    assert (over.result.winner, over.result.reason) == (0, "resigned")
    assert [(seat.place, seat.rating.after > 1500) for seat in over.seats] == [
        (1, True),
        (2, False),
    ]
    assert (await first.resign(game.id)).result == over.result
    assert '[Reason "resigned"]' in await ada.record(game.id)
    assert await code_of((await world.player()).resign(game.id)) == "not_your_seat"


@pytest.mark.parametrize("variant", ["pointrush-2", "pointrush-3"])
async def test_whoever_resigns_is_taken_into_play_again_unless_they_then_leave(world, variant):
    ada, bo = players = await world.players(2)
    game = await world.room_game(variant, players)
    await world.watching(game, bo)
    await bo.resign(game.id)

    room = await ada.play_again(game.id)
    assert [member.player for member in room.members] == [ada.id, bo.id]

    await ada.leave_room(room.code), await bo.leave(game.id)
    assert [one.cause for one in (await ada.play_again(game.id)).left_out] == ["left"]


async def test_at_a_table_of_four_a_computer_takes_the_seat_for_good(world):
    _, bo = players = await world.players(2)
    game = await bo.resign((await world.room_game("wallrush-edge", players)).id)

    assert (game.result, game.seats[1].state, game.seats[1].bot) == (None, "left", "normal")
    assert await code_of(bo.reclaim(game.id)) == "not_your_seat"
    assert await bo.live_games() == []


async def test_on_one_device_the_mover_resigns(world):
    ada = await world.player()
    game = await ada.play_on_one_device("wallrush-2", starter=1)
    assert (await ada.resign(game.id)).result.winner == 0


@pytest.mark.parametrize("how", ["leave", "resign"])
async def test_a_player_who_was_told_that_the_others_play_on_does_not_end_the_game(world, how):
    ada, bo = players = await world.players(2)
    game = await world.room_game("wallrush-edge", players)
    told, give_up = game.seats[0].on_leaving, getattr(ada, how)
    await bo.leave(game.id)

    assert await code_of(give_up(game.id, on_leaving=told)) == "changed"
    assert (await ada.game(game.id)).result is None
    for _ in range(2):
        assert (await give_up(game.id, on_leaving="ends_game")).result.reason == "abandoned"
