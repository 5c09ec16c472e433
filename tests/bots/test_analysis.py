"""The engine's best move, line and chances."""

from itertools import islice

import pytest

from hedgerun.bots.engine.analysis import best_move, compare_move
from hedgerun.core import VARIANTS, Position, RuleError
from tests.bots.positions import arranged, crowded

everywhere = pytest.mark.parametrize("variant", VARIANTS)


@everywhere
@pytest.mark.parametrize("playouts", [0, 100])
def test_the_line_is_legal_and_the_standing_seats_share_the_chances(variant, playouts):
    for position in [Position.start(variant), *islice(crowded(variant), 20)]:
        found = best_move(position, playouts=playouts)
        assert sum(found.chances) == pytest.approx(1)
        for square, chance in zip(position.squares, found.chances, strict=True):
            assert 0 <= chance <= (square is not None)
        assert found.move == found.line[0]
        for move in found.line:
            assert move in position.legal_moves()
            position = position.play(move)


@everywhere
def test_the_line_looks_past_the_first_move_and_repeats_exactly(variant):
    found = best_move(Position.start(variant), playouts=300)
    assert len(found.line) > 2
    assert found == best_move(Position.start(variant), playouts=300)


def test_a_move_that_throws_away_a_won_race_is_proven_to_lose():
    best, given = compare_move(arranged("wallrush-2", "a6 i4"), "A5", playouts=400)
    assert (best.move, best.chances, best.proven) == ("a7", (1, 0), True)
    assert (given.move, given.chances, given.proven) == ("a5", (0, 1), True)


def test_in_a_lost_race_any_move_is_as_good_as_the_best():
    best, given = compare_move(arranged("wallrush-2", "a2 i3"), "a1", playouts=400)
    assert best == given


def test_letting_the_next_of_four_players_win_costs_the_movers_chance():
    position = arranged("wallrush-edge", "e7 h2 a8 h6", stock=1)
    best, given = compare_move(position, "e8", playouts=400)
    assert position.play(best.move).distances()[1] > 1
    assert given.chances[1] > 0.95 > best.chances[1]


@everywhere
def test_the_best_move_is_never_worse_than_the_given_one(variant):
    for position in islice(crowded(variant), 10):
        best, given = compare_move(position, position.legal_moves()[-1], playouts=40)
        assert given.move == position.legal_moves()[-1]
        assert best.chances[position.turn] >= given.chances[position.turn]


def test_a_move_that_nobody_can_choose_is_refused():
    with pytest.raises(RuleError, match="cannot go to e5"):
        compare_move(Position.start(), "e5")
    with pytest.raises(ValueError, match="Going out"):
        compare_move(Position.start(), "out")
