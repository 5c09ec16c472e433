"""An increment, wherever clocks are chosen."""

import pytest

from tests.support.players import refusal

BLITZ = {"bank_seconds": 180, "increment_seconds": 2}


def times(one):
    return one.turn_seconds, one.bank_seconds, one.increment_seconds


async def test_games_rooms_and_challenges_show_it_and_playing_again_keeps_it(world):
    ada, bo = await world.players(2)
    own = await ada.play_on_one_device("wallrush-2", **BLITZ)
    room = await ada.open_room("wallrush-2", **BLITZ)
    game = await ada.game((await ada.start_room(room.code)).game)
    await ada.leave(game.id)
    again = await ada.play_again(game.id)
    challenge = await ada.challenge("wallrush-2", rated=True, **BLITZ)
    duel = await bo.game((await bo.accept(challenge.id)).game)
    await bo.leave(duel.id)
    rematch = await ada.rematch(duel.id)

    shown = own, room, game, again, challenge, duel, rematch
    assert {times(one) for one in shown} == {(220, 180, 2)}
    assert {one.speed for one in (own, game, challenge, duel, rematch)} == {"blitz"}


@pytest.mark.parametrize(
    ("variant", "asked"),
    [
        ("wallrush-2", {}),
        ("pointrush-2", {"bank_seconds": None}),
        ("pointrush-2", {"clock": False}),
    ],
)
async def test_an_increment_with_no_bank_is_refused(world, variant, asked):
    ada = await world.player()
    for start in ada.play_computers, ada.open_room, ada.challenge:
        refused = await refusal(start(variant, increment_seconds=2, **asked))
        assert refused.code == "bad_request"
        assert refused.detail.startswith("increment_seconds: An increment needs a bank")
