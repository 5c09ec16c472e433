"""The prover and the shipped set, against a solver that shares no code with them."""

from collections import Counter
from dataclasses import replace
from importlib.resources import files
from random import Random
from typing import get_args

import pytest

from hedgerun.bots.engine.budget import Budget
from hedgerun.bots.engine.translation import field_of
from hedgerun.bots.puzzles.description import first_rating, themes_of
from hedgerun.bots.puzzles.games import computers_game
from hedgerun.bots.puzzles.miner import QUICK, missed_wins, puzzles_in
from hedgerun.bots.puzzles.prover import LONGEST, Prover, UndecidedError, Way
from hedgerun.bots.puzzles.setter import answers_to
from hedgerun.bots.puzzles.twins import puzzle_id
from hedgerun.core.position import Position
from hedgerun.core.puzzles import Theme
from hedgerun.core.record import play_through
from hedgerun.core.variants import RATED_VARIANTS, VARIANTS
from tests.puzzles.examples import EQUAL_MOVES, ONE_WALL, THREE_TURNS
from tests.puzzles.plain_solver import Solver
from tests.puzzles.second_opinion import SHIPPED, check


def prover():
    return Prover(Budget(None, None))


@pytest.mark.parametrize("variant", RATED_VARIANTS)
def test_a_plain_solver_agrees_on_every_legal_first_move_of_a_sample(variant):
    """Of the puzzles with one wall left, which it can finish. `make check-puzzles` tries all."""
    placed = 2 * VARIANTS[variant].walls - 1
    small = [
        one
        for one in SHIPPED
        if one.variant == variant and sum(move[-1] in "hv" for move in one.moves) == placed
    ]
    reached = Counter(check(puzzle, 2_000) for puzzle in Random(29).sample(small, 6))
    assert reached["all"] + reached["first moves"] >= 3


@pytest.mark.parametrize("puzzle", [ONE_WALL, EQUAL_MOVES, THREE_TURNS], ids=lambda one: one.id)
def test_it_agrees_on_later_moves_defences_refutations_and_where_a_puzzle_ends(puzzle):
    assert check(puzzle, 60_000) == "all"
    position = puzzle.position()
    assert answers_to(position, prover()) == puzzle.answers
    assert themes_of(position, puzzle.answers) == puzzle.themes
    assert first_rating(position, puzzle.answers) == puzzle.first_rating


@pytest.mark.parametrize("variant", RATED_VARIANTS)
def test_it_agrees_on_races_in_which_pawns_jump_and_stand_in_the_way(variant):
    chance, outcomes, ours = Random(variant), Counter(), prover()
    for puzzle in chance.sample([one for one in SHIPPED if one.variant == variant], 40):
        position, solver = puzzle.position(), Solver(variant, puzzle.starter, puzzle.moves, 10**6)
        walls = solver.start[0]
        near = [at for at in range(solver.size**2) if solver.steps(walls, 0, at) in range(2, 7)]
        here = there = chance.choice(near)
        for _ in range(chance.choice((1, 2, 3))):
            there = chance.choice(sorted(solver.neighbours(walls, there) - {here}) or [there])
        if here == there or solver.steps(walls, 1, there) not in range(1, 30):
            continue
        mover, stocks = chance.randrange(2), chance.choice([(0, 0)] * 4 + [(0, 1), (1, 0)])
        field = field_of(replace(position, squares=(here, there), walls_left=stocks, turn=mover))
        state = (walls, (here, there), stocks, mover)
        turns = solver.fewest_turns(state, 0, 7)
        assert ours.fewest_turns(field, 0, 7) == turns
        assert (ours.bound(field, 0, 7, Way.BEST_WALK) <= 7) == solver.wins(state, 0, 7, True)
        outcomes[turns and ("jumps" if turns < solver.steps(walls, 0, here) else "walks")] += 1
    assert set(outcomes) == {None, "jumps", "walks"}


def test_a_search_that_runs_out_of_budget_claims_nothing():
    position = THREE_TURNS.position()
    with pytest.raises(UndecidedError):
        Prover(Budget(None, 0)).bound(field_of(position), position.turn, LONGEST)


def test_no_puzzle_is_set_where_the_move_limit_could_spoil_its_proof():
    position = ONE_WALL.position()
    assert answers_to(position, prover()) == ONE_WALL.answers
    assert answers_to(replace(position, ply=position.variant.move_limit - 20), prover()) is None


def test_a_win_that_was_found_is_not_a_missed_one():
    found = [*ONE_WALL.moves, *ONE_WALL.answers.line()]
    missed = missed_wins(ONE_WALL.variant, ONE_WALL.starter, found, 600)
    assert ONE_WALL.id not in [one.id for one in missed]


def test_a_game_of_more_pawns_has_no_puzzles():
    assert puzzles_in("wallrush-centre", 0, ["e2", "b5"]) == []


def test_one_seed_gives_one_game_between_computers():
    games = [computers_game("wallrush-2", seed)[-1] for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]
    assert sum(games[0].walls_left) <= QUICK.walls_in_hand


def mirrored(move, size, *, across=False, down=False):
    last = size - 2 if move[-1] in "hv" else size - 1
    file, rank = ord(move[0]) - ord("a"), int(move[1:].rstrip("hv")) - 1
    file, rank = last - file if across else file, last - rank if down else rank
    return f"{chr(ord('a') + file)}{rank + 1}{move[-1] if move[-1] in 'hv' else ''}"


@pytest.mark.parametrize("variant", RATED_VARIANTS)
@pytest.mark.parametrize(("across", "down"), [(True, False), (False, True), (True, True)])
def test_mirror_twins_have_one_id(variant, across, down):
    puzzle = next(one for one in SHIPPED if one.variant == variant)
    size = puzzle.position().variant.board.size
    moves = [mirrored(move, size, across=across, down=down) for move in puzzle.moves]
    twin = play_through(Position.start(variant, puzzle.starter ^ down), moves)[-1]
    assert twin.walls != puzzle.position().walls
    assert puzzle_id(twin) == puzzle.id != puzzle_id(replace(twin, turn=1 - twin.turn))


def test_the_shipped_set_is_large_varied_and_small_on_disk():
    sizes = Counter(one.variant for one in SHIPPED)
    assert sizes["wallrush-2"] >= 1_500
    assert sizes["pointrush-2"] >= 500
    assert len({one.id for one in SHIPPED}) == len(SHIPPED)
    assert {len(one.answers.right) for one in SHIPPED} == {1, 2, 3}
    assert {len(one.answers.line()) for one in SHIPPED} >= {1, 3, 5, 7}
    themes = Counter(theme for one in SHIPPED for theme in one.themes)
    assert set(themes) == set(get_args(Theme))
    assert max(themes.values()) < len(SHIPPED) / 2
    assert (
        len(files("hedgerun.storage.puzzles").joinpath("shipped.jsonl.gz").read_bytes()) < 500_000
    )
