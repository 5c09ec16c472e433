import copy
import inspect
import json
import pickle
import random
from pathlib import Path

import pytest

from hedgerun.core import VARIANTS, Position, RuleError
from hedgerun.core.position import Result
from tests.support.games import BOXED_IN, position_after, random_move

CASES = Path(__file__).parents[1] / "cases"
POSITIONS = json.loads((CASES / "positions.json").read_text())
PERFT = json.loads((CASES / "perft.json").read_text())


def fault_of(position, move):
    with pytest.raises(RuleError) as refusal:
        position.play(move)
    return refusal.value.code


@pytest.mark.parametrize("case", POSITIONS, ids=lambda case: f"{case['variant']} {case['about']}")
def test_a_known_position_has_exactly_its_moves_distances_and_refusals(case):
    position = position_after(case["moves"], case["variant"], case["starter"])
    outcome = position.outcome()

    assert position.turn == case["turn"]
    assert (outcome and outcome.winner) == case["winner"]
    assert position.pawns == case["pawns"]
    assert list(position.walls_left) == case["walls_left"]
    assert position.distances() == case["distances"]
    assert sorted(position.legal_moves()) == case["legal"].split()
    assert {move: fault_of(position, move) for move in case["refused"]} == case["refused"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_move_counts_from_the_start_match_to_depth_two(variant):
    start = Position.start(variant)
    replies = sum(len(start.play(move).legal_moves()) for move in start.legal_moves())
    assert [len(start.legal_moves()), replies] == PERFT[variant][:2]


def test_pawn_moves_are_listed_before_walls():
    position = position_after("e3h e8", "wallrush-2")
    assert position.legal_moves()[:5] == ["d1", "e2", "f1", "a1h", "a1v"]


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("i1h", "off_board"),
        ("a9v", "off_board"),
        ("j1", "off_board"),
        ("e10", "off_board"),
        ("e3", "illegal_step"),
        ("e1", "illegal_step"),
        ("pass", "illegal_step"),
        ("e3-f3", "bad_notation"),
        ("", "bad_notation"),
    ],
)
def test_a_bad_first_move_is_refused_with_its_cause(move, code):
    assert fault_of(Position.start("wallrush-2"), move) == code


def test_a_wall_off_the_board_says_so_even_with_an_empty_stock():
    assert fault_of(position_after(BOXED_IN), "i9h") == "off_board"


def test_on_the_large_board_h10h_is_a_wall_and_h10_a_square():
    position = position_after("h10h f10 f2 g10 f3 h10", "pointrush-2")
    assert (position.walls, position.pawns) == (["h10h"], ["f3", "h10"])


@pytest.mark.parametrize("variant", ["pointrush-3", "pointrush-4"])
def test_a_wall_may_not_shut_in_a_third_pawn_unless_it_is_out(variant):
    fourth = " k5" if variant == "pointrush-4" else ""
    assert fault_of(position_after(f"e10v f10h g11{fourth}", variant), "g10v") == (
        "wall_blocks_route"
    )
    position = position_after(f"e10v f10h out{fourth}", variant).play("g10v")
    assert position.distances()[2] is None


@pytest.mark.parametrize("variant", ["wallrush-centre", "wallrush-edge"])
def test_a_wall_may_not_shut_in_a_third_pawn_in_wallrush_either(variant):
    assert fault_of(position_after("d8v e8h f9 i4", variant), "f8v") == "wall_blocks_route"


def test_the_nearest_step_jumps_or_side_steps_a_pawn_in_the_way():
    assert position_after("e2 e8 e3 e7 e4 e6 e5", "wallrush-2").nearest_step() == "e4"
    assert position_after("e2 e8 e3 e7 e4 e6 e5 e6h", "wallrush-2").nearest_step() == "d6"


def test_ties_for_the_nearest_step_go_to_the_lowest_file_then_rank():
    assert position_after("d1 a4 d9 i4").nearest_step() == "d2"
    assert position_after("f1 a4 d9 i4").nearest_step() == "e1"


@pytest.mark.parametrize(("variant", "limit"), [("wallrush-2", 324), ("pointrush-2", 484)])
def test_shuffling_ends_at_the_move_limit_with_no_winner(variant, limit):
    shuffle = "d1 d9 e1 e9 " if variant == "wallrush-2" else "e1 e11 f1 f11 "
    position = position_after(shuffle * (limit // 4), variant)
    assert (position.ply, position.outcome()) == (limit, Result(None, "move_limit"))


@pytest.mark.parametrize("variant", VARIANTS)
def test_in_random_games_a_move_is_listed_exactly_when_it_can_be_played(variant):
    chance, board = random.Random(variant), VARIANTS[variant].board
    for _ in range(4):
        position = Position.start(variant)
        while position.turn is not None:
            legal, refused = position.options()
            for move in [*board.names, *board.walls_by_name]:
                if move in legal:
                    assert position.play(move).ply == position.ply + 1
                elif move in board.squares:
                    assert fault_of(position, move) == "illegal_step"
                else:
                    assert fault_of(position, move) == refused.get(move, "no_walls_left")
            position = position.play(random_move(position, chance))

            assert None not in position.distances()
            assert len(set(position.pawns)) == len(position.pawns)
            stock = position.variant.walls * position.variant.players
            assert len(position.walls) + sum(position.walls_left) == stock


def test_the_public_methods_keep_their_signatures_when_compiled():
    assert list(inspect.signature(Position.play).parameters) == ["self", "move"]
    assert list(inspect.signature(Position.start).parameters) == ["variant", "starter"]


def test_a_position_is_a_value_that_can_be_pickled_copied_and_hashed():
    position = Position.start().play("e2").play("c3h")

    for twin in (pickle.loads(pickle.dumps(position)), copy.deepcopy(position)):
        assert (twin.pawns, twin.options()) == (position.pawns, position.options())
    assert {position, copy.copy(position), Position.start().play("e2").play("c3h")} == {position}
    with pytest.raises(AttributeError):
        position.ply = 0
