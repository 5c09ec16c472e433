"""A puzzle with the answer to every move, so that judging an attempt needs no search."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from hedgerun.core.notation import OUT
from hedgerun.core.position import Position
from hedgerun.core.record import play_through
from hedgerun.core.refusal import RuleError

Status = Literal["right", "wrong", "solved"]
Theme = Literal[
    "block",
    "guard",
    "last_moment",
    "two_walls",
    "sacrifice",
    "waiting",
    "jump",
    "deny_jump",
    "step_back",
    "long",
]


class Defence(NamedTuple):
    reply: str
    then: "Answers"


@dataclass(frozen=True, slots=True)
class Answers:
    """To each move that the solver could make in one position."""

    right: Mapping[str, Defence | None]  # the fastest first. None if the move solves the puzzle.
    usual_refutation: str
    refutations: Mapping[str, str]  # of the wrong moves that need another one
    slow: frozenset[str]  # wrong moves that are not proven to lose. They have no win in time.

    def line(self) -> list[str]:
        """The fastest moves and the replies to them, until the puzzle is solved."""
        move, defence = next(iter(self.right.items()))
        return [move, defence.reply, *defence.then.line()] if defence else [move]


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    variant: str
    starter: int
    moves: tuple[str, ...]  # from the start of its game to its position
    first_rating: int
    themes: tuple[Theme, ...]
    answers: Answers

    def position(self) -> Position:
        return play_through(Position.start(self.variant, self.starter), self.moves)[-1]


class Verdict(NamedTuple):
    status: Status
    reply: str | None = None  # to a right move
    solution: list[str] | None = None  # from the puzzle's position, by the right moves so far
    refutation: str | None = None  # of a wrong move
    loses: bool | None = None  # whether that is proven to win for the defender


def judge(puzzle: Puzzle, moves: Sequence[str]) -> Verdict:
    """Of the moves since the puzzle's position, up to the first that ends the attempt.

    So a wrong move counts wherever it stands, and no list of moves can test one for free.
    """
    played = _legal(puzzle.position(), moves)
    if len(played) % 2 == 0:
        raise RuleError("bad_request", "moves: The last of them must be your own.")
    answers, ply = puzzle.answers, 0
    while (move := played[ply]) in answers.right:
        if (defence := answers.right[move]) is None:
            return Verdict("solved", solution=played[: ply + 1])
        if ply + 1 == len(played):
            return Verdict("right", reply=defence.reply)
        if played[ply + 1] != defence.reply:
            detail = f"moves: The reply to {move} is {defence.reply}, not {played[ply + 1]}."
            raise RuleError("bad_request", detail, ply + 1)
        answers, ply = defence.then, ply + 2
    return Verdict(
        "wrong",
        solution=played[:ply] + answers.line(),
        refutation=answers.refutations.get(move, answers.usual_refutation),
        loses=move not in answers.slow,
    )


def give_up(puzzle: Puzzle, moves: Sequence[str]) -> Verdict:
    """After right moves and their replies, or before any move."""
    answers, played = puzzle.answers, _legal(puzzle.position(), moves)
    if len(played) % 2:
        raise RuleError("bad_request", "moves: To give up, send them up to the last reply.")
    for move, reply in zip(played[::2], played[1::2], strict=True):
        if (defence := answers.right.get(move)) is None or defence.reply != reply:
            return Verdict("wrong", solution=puzzle.answers.line())
        answers = defence.then
    return Verdict("wrong", solution=played + answers.line())


def _legal(position: Position, moves: Sequence[str]) -> list[str]:
    played = []
    for ply, typed in enumerate(moves):
        try:
            played.append(position.spelled(typed))
            if played[-1] == OUT:
                raise RuleError("illegal_step", "Only the server plays out. Move, or place a wall.")
            position = position.play(played[-1])
        except RuleError as fault:
            raise RuleError(fault.code, fault.detail, ply) from None
    return played
