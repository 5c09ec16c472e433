"""What Hard and Nightmare never miss, however little they think. The core is the judge."""

from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from hedgerun.bots.engine.levels import choose_move
from hedgerun.core import VARIANTS
from tests.bots.positions import arranged, crowded

strong = pytest.mark.parametrize("level", ["hard", "nightmare"])
everywhere = pytest.mark.parametrize("variant", VARIANTS)


def winning_moves(position, seat):
    goal = position.variant.board.named(position.variant.goals[seat])
    return set(replace(position, turn=seat).pawn_moves()) & set(goal)


def threatened(position, seat):
    rivals = set(range(position.variant.players)) - {seat}
    return any(winning_moves(position, rival) for rival in rivals)


def safe_moves(position, moves):
    return {move for move in moves if not threatened(position.play(move), position.turn)}


def wins(position):
    return winning_moves(position, position.turn)


def blocks(position):
    if wins(position) or not threatened(position, position.turn):
        return None
    safe = safe_moves(position, position.legal_moves())
    return safe if safe - set(position.pawn_moves()) else None


def careful_moves(position):
    if wins(position) or threatened(position, position.turn):
        return None
    steps = position.pawn_moves()
    if safe_moves(position, steps) == set(steps):
        return None
    return safe_moves(position, position.legal_moves())


@cache
def puzzles(variant, solve):
    solved = ((position, solve(position)) for position in islice(crowded(variant), 3000))
    found = list(islice(((position, right) for position, right in solved if right), 6))
    assert len(found) == 6
    return found


def assert_solves(level, variant, solve):
    for seed, (position, right) in enumerate(puzzles(variant, solve)):
        for playouts in (0, 30):
            assert choose_move(position, level, playouts=playouts, seed=seed) in right


@strong
@everywhere
def test_a_win_in_one_is_taken(level, variant):
    assert_solves(level, variant, wins)


@strong
@everywhere
def test_a_rival_who_would_win_next_move_is_stopped_whenever_a_wall_can(level, variant):
    assert_solves(level, variant, blocks)


@strong
@everywhere
def test_no_step_gives_a_rival_a_jump_onto_the_goal(level, variant):
    assert_solves(level, variant, careful_moves)


@strong
@pytest.mark.parametrize("ply", [0, 300, 430])
def test_the_obvious_step_is_refused_when_a_rival_would_jump_it_to_win(level, ply):
    position = replace(arranged("pointrush-2", "e5 f4", "d5h"), ply=ply)
    assert position.nearest_step() == "f5"
    assert choose_move(position, level, playouts=30, seed=1) != "f5"


@pytest.mark.parametrize("variant", ["wallrush-2", "pointrush-2"])
def test_nightmare_keeps_the_win_in_a_race_without_walls(variant):
    @cache
    def wins_within(squares, turn, maze, plies):
        position = replace(blank, squares=squares, turn=turn, maze=maze)
        return any(move_wins(position, move, plies) for move in position.pawn_moves())

    def move_wins(position, move, plies):
        after = position.play(move)
        if after.turn is None or plies == 1:
            return after.turn is None
        replies = [after.play(reply) for reply in after.legal_moves()]
        return all(
            reply.turn is not None and wins_within(reply.squares, reply.turn, reply.maze, plies - 2)
            for reply in replies
        )

    blank = replace(next(crowded(variant)), walls_left=(0, 0), ply=0)
    races = (replace(position, walls_left=(0, 0)) for position in islice(crowded(variant), 150))
    won = [
        race
        for race in races
        if not wins(race) and wins_within(race.squares, race.turn, race.maze, 7)
    ]
    assert len(won) >= 5
    for race in won:
        assert move_wins(race, choose_move(race, "nightmare", playouts=300, seed=1), 7)
