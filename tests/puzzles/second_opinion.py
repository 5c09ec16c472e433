"""`make check-puzzles`: the plain solver checks every shipped puzzle that it can finish."""

import argparse
import time
from collections import Counter

from hedgerun.storage.puzzles.lines import read_puzzle
from hedgerun.storage.puzzles.shipped import shipped_lines
from tests.puzzles.plain_solver import LONGEST, Solver, TooLongError

SHIPPED = [read_puzzle(line) for line in shipped_lines()]


def check(puzzle, most_states):
    """How far the solver got: `nothing`, `first moves` or `all`. A disagreement raises."""
    solver, reached = Solver(puzzle.variant, puzzle.starter, puzzle.moves, most_states), "nothing"
    start, rival = solver.start, 1 - solver.start[-1]
    try:
        assert solver.right_moves(start) == set(puzzle.answers.right), puzzle.id
        reached = "first moves"
        for step in solver.nearest_moves(start):
            assert solver.wins(solver.after(start, step), rival, LONGEST), puzzle.id
        _check_answers(solver, start, puzzle.answers, puzzle.id)
    except TooLongError:
        return reached
    return "all"


def _check_answers(solver, state, answers, name):
    seat = state[-1]
    assert solver.right_moves(state) == set(answers.right), name
    for move in solver.moves(state):
        after, written = solver.after(state, move), solver.write(move)
        if written not in answers.right:
            reply = answers.refutations.get(written, answers.usual_refutation)
            assert solver.read(reply) in solver.moves(after), name
            refuted = solver.after(after, solver.read(reply))
            assert written in answers.slow or solver.wins(refuted, 1 - seat, LONGEST), name
            continue
        defence = answers.right[written]
        assert solver.wins(after, seat, LONGEST, True) == (defence is None), name
        if defence:
            defended = solver.after(after, solver.read(defence.reply))
            assert solver.fewest_turns(defended, seat) == solver.fewest_turns(after, seat), name
            _check_answers(solver, defended, defence.then, name)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--states", type=int, default=5_000, help="the most for one puzzle")
    states = parser.parse_args().states
    reached = Counter((puzzle.variant, check(puzzle, states)) for puzzle in SHIPPED)
    for (variant, how_far), count in sorted(reached.items()):
        print(f"{variant}: agrees on {how_far}: {count}")
    print(f"{time.process_time():.0f} s of CPU")
