"""What every level promises."""

from dataclasses import replace
from itertools import count, islice

import pytest

from hedgerun.bots.engine import budget
from hedgerun.bots.engine.levels import THINK_SECONDS, choose_move
from hedgerun.core import VARIANTS, Position
from tests.bots.positions import arranged, crowded
from tests.support.games import position_after

every_level = pytest.mark.parametrize("level", THINK_SECONDS)
everywhere = pytest.mark.parametrize("variant", VARIANTS)


@pytest.fixture
def clock(monkeypatch):
    """A clock that gains 10 ms each time that it is read. `next` tells how often that was."""
    readings = count()
    monkeypatch.setattr(budget, "perf_counter", lambda: next(readings) / 100)
    return readings


def cornered(variant, stock):
    """The mover on a1, behind two pawns in a blind alley. With two seats it can jump out."""
    players = VARIANTS[variant].players
    return arranged(variant, " ".join(["a1", "a2", "a3", "c8"][:players]), "a1v", stock)


@every_level
@everywhere
def test_a_computer_that_faces_pawns_or_has_no_walls_moves_legally(level, variant):
    for seed, position in enumerate(islice(crowded(variant), 12)):
        for limit in ({"seconds": 0}, {"playouts": 10}):
            assert choose_move(position, level, seed=seed, **limit) in position.legal_moves()


@every_level
@everywhere
@pytest.mark.parametrize("stock", [0, 1])
def test_a_computer_that_cannot_step_places_a_wall_or_passes(level, variant, stock):
    position = cornered(variant, stock)
    assert position.pawn_moves() == (["a3"] if position.variant.players == 2 else [])
    for seed in range(3):
        assert choose_move(position, level, playouts=10, seed=seed) in position.legal_moves()


def corridors(variant):
    """Every pawn in one corridor: face to face, and at the one door to the centre."""
    players = VARIANTS[variant].players
    if VARIANTS[variant].goal == "edge":
        pawns = ["e3 e6", "e4 e5"] if players == 2 else ["e3 e4 e6 e5", "e4 e3 e5 e6"]
        return [arranged(variant, row, "d3v d5v e3v e5v") for row in pawns]
    if VARIANTS[variant].board.size == 9:
        walls, pawns = "d5v e5v e6h", ["e1 e2 e3 e4", "d4 f4 e3 d3"]
    else:
        walls, pawns = "e6v f6v f7h", ["f1 f2 f3 f4", "e5 g5 f4 e4"]
    return [arranged(variant, " ".join(row.split()[:players]), walls) for row in pawns]


@every_level
@everywhere
def test_computers_that_meet_in_a_corridor_end_the_game_at_the_goal(level, variant):
    for position in corridors(variant):
        while position.turn is not None:
            position = position.play(choose_move(position, level, playouts=10, seed=position.ply))
        assert position.outcome().reason == "goal"


@every_level
def test_just_before_the_move_limit_no_pawn_hangs_back(level):
    position = replace(arranged("pointrush-2", "e5 f4", "d5h"), ply=440)
    assert choose_move(position, level, playouts=30, seed=1) == "f5"


@every_level
@pytest.mark.parametrize("variant", ["wallrush-centre", "wallrush-2"])
def test_a_seed_and_a_count_of_playouts_repeat_exactly(level, variant):
    def answers():
        return [choose_move(position, level, playouts=20, seed=7) for position in positions]

    positions = list(islice(crowded(variant), 15))
    assert answers() == answers()


@every_level
@pytest.mark.parametrize("variant", ["wallrush-centre", "wallrush-2"])
def test_thinking_stops_at_the_levels_time(level, variant, clock):
    pawns = "e1 c5 e7 f5" if variant == "wallrush-centre" else "e1 e5"
    choose_move(arranged(variant, pawns, stock=5, turn=0), level, seed=1)
    assert 1 < next(clock) <= 100 * THINK_SECONDS[level] + 3


@every_level
def test_a_computer_with_one_move_answers_at_once(level, clock):
    assert choose_move(cornered("wallrush-2", stock=0), level) == "a3"
    assert next(clock) == 1


@pytest.mark.parametrize(
    ("level", "pawns", "share"),
    [
        ("easy", "e6 e2", 0.22),
        ("easy", "e5 e2", 1),
        ("normal", "e7 e3", 0.62),
        ("normal", "e7 e2", 1),
    ],
)
def test_easy_and_normal_think_on_their_share_of_turns_and_when_behind(level, pawns, share, clock):
    position = arranged("wallrush-2", pawns, stock=1)
    thought = 0
    for seed in range(400):
        before = next(clock)
        move = choose_move(position, level, playouts=1, seed=seed)
        if next(clock) - before > 2:
            thought += 1
        else:
            assert move == position.nearest_step()
    assert thought / 400 == pytest.approx(share, abs=0.06 if share < 1 else 0)


@every_level
def test_a_computer_far_behind_spends_a_wall_to_delay_the_leader(level):
    position = arranged("wallrush-2", "e1 a2", "a2v", stock=3)
    moves = [choose_move(position, level, playouts=100, seed=seed) for seed in range(3)]
    assert all(position.play(move).distances()[1] > 1 for move in moves)


def test_a_finished_game_is_refused():
    position = position_after("e2 d9 e3 c9 e4 b9 e5 a9 e6 b9 e7 a9 e8 b9 e9", "wallrush-2")
    with pytest.raises(ValueError, match="over"):
        choose_move(position, "easy")


def test_without_a_seed_games_differ():
    position = Position.start("pointrush-2").play("e1").play("f10")
    assert len({choose_move(position, "easy", playouts=1) for _ in range(60)}) > 1
