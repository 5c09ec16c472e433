"""A game's terms, its places, and what it adds to a player's record."""

from dataclasses import replace

import pytest

from hedgerun.core.commands import Leave
from hedgerun.core.game import Seat
from hedgerun.core.position import Result
from hedgerun.core.results import outcome, places
from hedgerun.core.terms import speed_of, terms_for
from tests.support.games import position_after
from tests.support.table import Table

TAKEN_OVER, LEFT = Seat("taken_over", "normal"), Seat("left", "normal")


def ended(winner, *, seats=(), people=4, mode="room", **setup):
    """In the centre variant, with amber 1 step from the goal, pink and teal 3, and violet 4."""
    game = Table("wallrush-centre", mode=mode, people=people).game
    position = position_after("e2 b5 e8 a1h e3 c1h e1h g1h e4")
    assert position.distances() == [1, 3, 3, 4]
    return replace(
        game,
        setup=replace(game.setup, **setup),
        position=position,
        seats=(*seats, *game.seats[len(seats) :]),
        result=Result(winner, "abandoned" if winner is None else "goal"),
    )


@pytest.mark.parametrize(
    ("turn_seconds", "bank_seconds", "speed"),
    [(11, None, "blitz"), (12, None, "standard"), (60, 239, "blitz"), (3_600, 5, "daily")],
)
def test_a_games_speed_follows_from_its_clocks(turn_seconds, bank_seconds, speed):
    assert speed_of(turn_seconds * 1000, bank_seconds and bank_seconds * 1000) == speed


def test_terms_follow_from_where_a_game_came_from_and_what_was_asked():
    quick, room = terms_for("quick", 1, 5_000, None), terms_for("room", 2, None, None)
    assert (quick.speed, quick.public, quick.hints, quick.strict) == ("standard", True, True, True)
    assert (room.speed, room.public, room.hints, room.strict) == (None, False, False, False)
    assert terms_for("room", 2, None, None, listed=True).public
    assert terms_for("room", 2, None, None, rated=True).public
    assert terms_for("operator", 2, None, None).mode == "room"


@pytest.mark.parametrize(
    ("game", "wanted"),
    [
        (ended(0), [1, 2, 2, 4]),
        (ended(3), [2, 3, 3, 1]),
        (ended(None), [1, 1, 1, 1]),
        (ended(None, seats=[Seat(), LEFT]), [1, 4, 1, 1]),
        (ended(0, seats=[TAKEN_OVER]), [4, 1, 1, 3]),
    ],
)
def test_the_winner_is_first_and_the_others_follow_by_their_routes(game, wanted):
    assert places(game) == wanted


@pytest.mark.parametrize(
    ("game", "wanted"),
    [
        (ended(0), "won"),
        (ended(1), "lost"),
        (ended(None), "no_winner"),
        (ended(0, takebacks=1), None),
        (ended(1, takebacks=1), "lost"),
        (ended(0, seats=[Seat(had_a_hint=True)]), None),
        (ended(1, seats=[Seat(had_a_hint=True)]), "lost"),
        (ended(0, seats=[Seat(), Seat(had_a_hint=True)]), "won"),
        (ended(0, start_ply=9), None),
        (ended(1, start_ply=9), None),
        (ended(0, mode="device"), None),
        (ended(0, seats=[TAKEN_OVER]), "lost"),
        (ended(0, seats=[LEFT]), "lost"),
        (ended(None, seats=[TAKEN_OVER]), "lost"),
    ],
)
def test_only_a_win_by_ones_own_hand_counts_and_every_loss_does(game, wanted):
    assert outcome(game, 0) == wanted


def test_a_game_that_ends_because_its_only_person_leaves_has_no_winner():
    table = Table("wallrush-centre", mode="computer", people=1)
    table.send(Leave(table.game.setup.players[0]))
    assert outcome(table.game, 0) == "no_winner"
