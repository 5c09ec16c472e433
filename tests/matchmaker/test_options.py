"""The options of a room, and the clocks of a game that needs none."""

import pytest

from hedgerun.storage.live import keys
from tests.support.players import refusal

DAY = 86_400
OPTIONS = {"level": "hard", "turn_seconds": DAY, "bank_seconds": 7 * DAY, "listed": True}


async def test_a_rooms_options_reach_its_game_and_play_again_keeps_them(world):
    ada, bo = await world.players(2)
    room = await ada.open_room("pointrush-3", **OPTIONS)
    await bo.join_room(room.code)

    game = await ada.game((await ada.start_room(room.code)).game)
    await bo.leave(game.id)
    again = await ada.play_again(game.id)

    assert (game.seats[2].bot, game.seats[1].bank_ms, game.listed) == ("hard", 7_000 * DAY, True)
    assert game.turn_ms == pytest.approx(1_000 * DAY, abs=60_000)
    assert room.model_dump().items() >= OPTIONS.items() <= again.model_dump().items()


@pytest.mark.parametrize(
    ("variant", "asked", "in_a_room", "alone"),
    [
        ("wallrush-2", {}, (60, None), (None, None)),
        ("wallrush-2", {"turn_seconds": 5}, (5, None), (5, None)),
        ("wallrush-2", {"bank_seconds": 90}, (60, 90), (60, 90)),
        ("pointrush-2", {"clock": False}, (None, None), (None, None)),
        ("pointrush-2", {"turn_seconds": 10}, (10, 300), (10, 300)),
        ("pointrush-2", {"turn_seconds": DAY}, (DAY, None), (DAY, None)),
        ("pointrush-2", {"bank_seconds": None}, (32, None), (32, None)),
    ],
)
async def test_the_clocks_are_as_chosen(world, variant, asked, in_a_room, alone):
    ada = await world.player()
    room = await ada.open_room(variant, **asked)
    game = await ada.game((await ada.start_room(room.code)).game)
    own = await ada.play_computers(variant, **asked)

    shown = [(one.turn_seconds, one.bank_seconds) for one in (room, game, own)]
    assert shown == [in_a_room, in_a_room, alone]
    assert room.clock == (game.turn_ms is not None)


async def test_a_time_out_of_range_is_refused_by_name(world):
    ada = await world.player()
    assert (await refusal(ada.open_room(turn_seconds=4))).detail.startswith("turn_seconds")
    too_long = ada.play_on_one_device(bank_seconds=7 * DAY + 1)
    assert (await refusal(too_long)).detail.startswith("bank_seconds")


async def test_a_host_who_does_not_play_runs_the_room_and_the_next_one(world):
    teacher, ada, bo = await world.players(3)
    wire = await world.wire(teacher)
    room = await teacher.open_room("pointrush-2", host_plays=False)
    assert (room.members, room.host_plays) == ([], False)
    assert (await refusal(teacher.start_room(room.code))).cause == "no_members"

    await ada.join_room(room.code), await bo.join_room(room.code)

    while (game_id := (await wire.next("room"))["room"]["game"]) is None:
        pass
    assert [seat.player for seat in (await bo.leave(game_id)).seats] == [ada.id, bo.id]
    again = await teacher.play_again(game_id)
    assert (again.host, again.host_plays) == (teacher.id, False)
    assert (await ada.play_again(game_id)).code == again.code


async def test_one_request_tells_where_it_is_your_turn(world):
    ada, bo = await world.players(2)
    room = await ada.open_room("pointrush-2", turn_seconds=3 * DAY)
    slow = (await bo.join_room(room.code)).game
    await ada.move(slow, 0, "f2")
    await bo.leave((await bo.play_computers()).id)
    own = await bo.play_on_one_device()

    newest, oldest = await bo.live_games()

    assert (newest.id, newest.mode, newest.turn_ms) == (own.id, "device", None)
    assert (oldest.id, oldest.seat, oldest.is_your_turn) == (slow, 1, True)
    assert [seat.name for seat in oldest.seats] == ["P0", "P1"]
    assert oldest.turn_ms == pytest.approx(3_000 * DAY, abs=60_000)
    assert [game.is_your_turn for game in await ada.live_games()] == [False]


async def test_a_short_game_does_not_shorten_the_life_of_a_list_with_a_slow_one(world):
    node, ada = await world.node(), await world.player()
    await ada.play_on_one_device("wallrush-2", turn_seconds=7 * DAY)
    await ada.play_on_one_device("wallrush-2")
    assert await node.store.call("TTL", keys.playing(ada.id)) > 324 * 7 * DAY
