"""What a person would say of a puzzle: its themes, and how hard it is before anyone has tried."""

from collections.abc import Iterator
from dataclasses import replace
from math import log2
from typing import NamedTuple, get_args

from hedgerun.core.position import Position
from hedgerun.core.puzzles import Answers, Theme

# Rating points. They are a guess, which attempts correct: no person's results went into them.
_EASIEST = 700
_FOR_EACH_DOUBLING = 150  # of the moves that look as good as the right one
_FOR_EACH_STEP_AWAY = 60  # between a wall and the nearer pawn
_FOR_EACH_STEP_TO_COUNT = 35  # of both routes, which the solver must compare
_FOR_EACH_RIVAL_WALL = 200
_FOR_EACH_LATER_TURN = 90
_LATER_SHARE = 0.2  # a later move is easier, as the idea has been found
_HARDEST = 2700


class _Turn(NamedTuple):
    before: Position
    move: str
    answers: Answers

    @property
    def is_wall(self) -> bool:
        return self.move[-1] in "hv"


def themes_of(position: Position, answers: Answers) -> tuple[Theme, ...]:
    turns = list(_turns(position, answers))
    found = {theme for turn in turns for theme in _themes_of_a_turn(turn)}
    if _steps(position, _rival(position)) == 1:
        found.add("last_moment")
    if sum(turn.is_wall for turn in turns) > 1:
        found.add("two_walls")
    if len(turns) > 2:
        found.add("long")
    if _has_a_jump(position, answers.line()):
        found.add("jump")
    # Nearly every solution has a wall that blocks, so that is its theme only if it has no other.
    found = found - {"block"} or found
    return tuple(theme for theme in get_args(Theme) if theme in found)


def first_rating(position: Position, answers: Answers) -> int:
    first, *later = map(_difficulty, _turns(position, answers))
    rating = (
        _EASIEST
        + first
        + sum(_FOR_EACH_LATER_TURN + _LATER_SHARE * points for points in later)
        + _FOR_EACH_RIVAL_WALL * position.walls_left[_rival(position)]
        + _FOR_EACH_STEP_TO_COUNT * (_steps(position, 0) + _steps(position, 1))
    )
    return min(round(rating), _HARDEST)


def _turns(position: Position, answers: Answers) -> Iterator[_Turn]:
    move, defence = next(iter(answers.right.items()))
    yield _Turn(position, move, answers)
    if defence:
        yield from _turns(position.play(move).play(defence.reply), defence.then)


def _themes_of_a_turn(turn: _Turn) -> Iterator[Theme]:
    before, after, rival = turn.before, turn.before.play(turn.move), _rival(turn.before)
    seat, step = 1 - rival, before.nearest_step()
    own_delay = _steps(after, seat) - _steps(before, seat)
    if step not in turn.answers.right and after.turn is not None:
        walked = before.play(step)
        refutation = turn.answers.refutations.get(step, turn.answers.usual_refutation)
        if _jumps(walked, refutation) and not _jumps(after, after.nearest_step()):
            yield "deny_jump"
    if not turn.is_wall:
        if _steps(after, seat) > _steps(before.play(step), seat):
            yield "step_back"  # or aside
        return
    blocks = _steps(after, rival) > _steps(before, rival)
    guards = _worst_delay(after, seat) < _worst_delay(replace(before, turn=rival), seat)
    if blocks:
        yield "block"
    if guards:
        yield "guard"
    if own_delay > 0:
        yield "sacrifice"
    if not (blocks or guards or own_delay):
        yield "waiting"


def _difficulty(turn: _Turn) -> float:
    """People first try the moves that gain the most steps at once, and walls near a pawn."""
    before, seat = turn.before, 1 - _rival(turn.before)
    leads = {}
    for move in before.legal_moves():
        after = before.play(move)
        leads[move] = _steps(after, 1 - seat) - _steps(after, seat)
    best = max(turn.answers.right, key=leads.__getitem__)
    as_good = [move for move, lead in leads.items() if lead >= leads[best]]
    right = sum(move in turn.answers.right for move in as_good)
    away = min(_apart(best.rstrip("hv"), pawn or "") for pawn in before.pawns)
    return _FOR_EACH_DOUBLING * log2(len(as_good) / right) + _FOR_EACH_STEP_AWAY * away


def _has_a_jump(position: Position, line: list[str]) -> bool:
    """Whether the solver jumps, in the line or in the next two turns of walking."""
    seat = position.turn
    for ply in range(len(line) + 4):
        if position.turn is None:
            break
        move = line[ply] if ply < len(line) else position.nearest_step()
        if position.turn == seat and _jumps(position, move):
            return True
        position = position.play(move)
    return False


def _worst_delay(position: Position, seat: int) -> int:
    """The most steps that one wall of the mover's could add to the seat's route."""
    longest = max(_steps(position.play(move), seat) for move in position.legal_moves())
    return longest - _steps(position, seat)


def _jumps(position: Position, move: str) -> bool:
    if move[-1] in "hv" or position.turn is None:
        return False
    return _apart(position.pawns[position.turn] or "", move) > 1


def _apart(one: str, other: str) -> int:
    return abs(ord(one[0]) - ord(other[0])) + abs(int(one[1:]) - int(other[1:]))


def _rival(position: Position) -> int:
    return 0 if position.turn else 1


def _steps(position: Position, seat: int) -> int:
    return position.distances()[seat] or 0
