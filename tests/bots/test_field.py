"""The engine knows the same rules as the core."""

from itertools import islice
from random import Random

import pytest

from hedgerun.bots.engine.moves import Moves
from hedgerun.bots.engine.translation import field_of, name_of
from hedgerun.core import Position
from hedgerun.core.variants import VARIANTS
from tests.bots.positions import arranged, crowded
from tests.support.games import BOXED_IN, BOXED_IN_WITH_A_WALL, position_after, random_move


def engine_moves(field):
    moves = Moves()
    moves.add_best_steps(field)
    moves.add_other_steps(field)
    moves.add_walls_against_all(field)
    moves.add_every_wall(field)
    moves.add_last_resort(field)
    return moves.listed()


@pytest.mark.parametrize("variant", VARIANTS)
def test_moves_distances_and_winners_equal_the_cores_in_random_games(variant):
    chance = Random(variant)
    for game in range(6):
        position = Position.start(variant, game % VARIANTS[variant].players)
        field = field_of(position)
        while position.turn is not None:
            moves = engine_moves(field)
            assert sorted(map(name_of, moves)) == sorted(position.legal_moves())
            assert sorted(engine_moves(field_of(position))) == sorted(moves)
            assert [field.distance(seat) for seat in range(field.players)] == position.distances()
            assert (field.turn, field.winner) == (position.turn, -1)
            played = random_move(position, chance)
            position = position.play(played)
            field.play(next(move for move in moves if name_of(move) == played))
        assert field.winner == position.outcome().winner


@pytest.mark.parametrize("moves", [BOXED_IN, BOXED_IN_WITH_A_WALL], ids=["no wall", "a wall"])
def test_a_boxed_in_pawn_has_the_cores_moves(moves):
    position = position_after(moves)
    assert sorted(map(name_of, engine_moves(field_of(position)))) == sorted(position.legal_moves())


@pytest.mark.parametrize("variant", VARIANTS)
def test_moves_equal_the_cores_where_pawns_crowd_or_are_out(variant):
    for position in islice(crowded(variant), 60):
        field = field_of(position)
        assert sorted(map(name_of, engine_moves(field))) == sorted(position.legal_moves())


@pytest.mark.parametrize(
    ("pawns", "stock", "expected"),
    [
        ("e8 h2 a8 h6", 1, {"e9"}),  # a win, though a rival is as near
        ("e2 b2 a8 b6", 1, {"a5v", "a6v"}),  # the last rival to move is one step from home
        ("e2 b2 a8 b6", 0, {"e1", "e3", "d2", "f2"}),
    ],
)
def test_a_likely_move_takes_a_win_or_else_stops_one(pawns, stock, expected):
    moves = Moves()
    moves.add_likely(field_of(arranged("wallrush-edge", pawns, stock=stock, turn=0)))
    assert set(map(name_of, moves.listed())) == expected
