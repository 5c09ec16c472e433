"""The puzzles in one game."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from math import inf
from time import monotonic
from typing import NamedTuple

from hedgerun.bots.engine.budget import Budget
from hedgerun.bots.engine.levels import COMPILED
from hedgerun.bots.puzzles.description import first_rating, themes_of
from hedgerun.bots.puzzles.prover import Prover, UndecidedError
from hedgerun.bots.puzzles.setter import answers_to, looks_like_a_puzzle
from hedgerun.bots.puzzles.twins import puzzle_id
from hedgerun.core.notation import OUT
from hedgerun.core.position import Position
from hedgerun.core.puzzles import Puzzle
from hedgerun.core.record import play_through
from hedgerun.core.variants import VARIANTS


class Effort(NamedTuple):
    """For each position. The engine counts 32 positions as a playout, about 20 µs compiled."""

    walls_in_hand: int  # of both seats. Each one makes a proof about 30 times as long.
    playouts_to_guess: int
    playouts_to_prove: int


QUICK = Effort(3, 100, 6_000)  # finds the most in a given time, where games are plentiful
THOROUGH = Effort(6, 500, 20_000) if COMPILED else Effort(2, 100, 500)


def puzzles_in(
    variant: str,
    starter: int,
    moves: Sequence[str],
    seconds: float = inf,
    effort: Effort = THOROUGH,
) -> list[Puzzle]:
    """With no `seconds`, one game always gives the same puzzles."""
    found = list(_found(variant, starter, moves, seconds, effort))[::-1]
    # Puzzles among the same walls are nearly the same, so only the hardest of them is kept.
    alike = groupby(found, lambda puzzle: puzzle.position().walls_left)
    return [max(group, key=lambda puzzle: puzzle.first_rating) for _, group in alike]


def missed_wins(variant: str, starter: int, moves: Sequence[str], seconds: float) -> list[Puzzle]:
    """The puzzles in which the mover went on to make a wrong move."""
    found = list(_found(variant, starter, moves[:-1], seconds, THOROUGH))[::-1]
    return [one for one in found if moves[len(one.moves)] not in (OUT, *one.answers.right)]


def may_have_puzzles(variant: str, moves: Sequence[str], effort: Effort = THOROUGH) -> bool:
    """Whether a game of two goes on until few walls are left. It takes no search to tell."""
    game, placed = VARIANTS[variant], sum(move[-1] in "hv" for move in moves)
    return game.players == 2 and 2 * game.walls - placed <= effort.walls_in_hand


def _found(
    variant: str, starter: int, moves: Sequence[str], seconds: float, effort: Effort
) -> Iterator[Puzzle]:
    """The last first, because its proofs are the shortest, and help with the others."""
    if not may_have_puzzles(variant, moves, effort):
        return
    start, deadline = Position.start(variant, starter), monotonic() + seconds
    prover = Prover(Budget(None, 0))
    for position in reversed(play_through(start, moves)):
        if position.turn is None or sum(position.walls_left) > effort.walls_in_hand:
            continue
        with suppress(UndecidedError):
            prover.budget = Budget(deadline - monotonic(), effort.playouts_to_guess)
            if not looks_like_a_puzzle(position, prover):
                continue
            prover.budget = Budget(deadline - monotonic(), effort.playouts_to_prove)
            if answers := answers_to(position, prover):
                yield Puzzle(
                    id=puzzle_id(position),
                    variant=variant,
                    starter=starter,
                    moves=tuple(moves[: position.ply]),
                    first_rating=first_rating(position, answers),
                    themes=themes_of(position, answers),
                    answers=answers,
                )
