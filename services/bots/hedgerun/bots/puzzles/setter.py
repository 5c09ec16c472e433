"""Whether a position is a puzzle, and if it is, the proven answer to every move."""

from collections import Counter

from hedgerun.bots.engine.codes import WHOLE_ROUTE
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.moves import Moves
from hedgerun.bots.engine.translation import field_of, name_of
from hedgerun.bots.puzzles.prover import LONGEST, NEVER, Prover, Way
from hedgerun.core.position import Position
from hedgerun.core.puzzles import Answers, Defence

SLOWER_BY = 2  # turns, that a right move may cost
MOST_RIGHT_FIRST_MOVES = 3
# All the positions that right moves lead to are stored, so there must be few of them.
MOST_POSITIONS, MOST_TURNS = 12, 6
_LONGEST_WIN = 30  # turns. With the search's 40, no proof runs into the move limit:
_PLIES_NEEDED = 2 * (MOST_TURNS + LONGEST + 1)


class _UnfitError(Exception):
    """The position is a puzzle by the rules, but not one that can be set."""


def looks_like_a_puzzle(position: Position, prover: Prover) -> bool:
    """A guess, which spares most positions the cost of a proof."""
    field, steps = field_of(position), Moves()
    steps.add_best_steps(field)

    def wins(move: int) -> bool:
        return prover.bound(field.after(move), field.turn, LONGEST, Way.GUESS) <= LONGEST

    return not any(map(wins, steps.listed())) and any(map(wins, _moves_of(field)))


def answers_to(position: Position, prover: Prover) -> Answers | None:
    """None if it is no puzzle. `UndecidedError` if the prover's budget ends first."""
    seat = position.turn
    if seat is None or position.ply + _PLIES_NEEDED > position.variant.move_limit:
        return None
    field, steps = field_of(position), Moves()
    steps.add_best_steps(field)
    if any(prover.bound(field.after(step), seat, LONGEST) != NEVER for step in steps.listed()):
        return None
    if prover.bound(field, seat, _LONGEST_WIN) > _LONGEST_WIN:
        return None
    try:
        return _Setter(prover, seat).answers(position, turn=1)
    except _UnfitError:
        return None


class _Setter:
    def __init__(self, prover: Prover, seat: int) -> None:
        self._prover, self._seat = prover, seat
        self._positions = 0

    def answers(self, position: Position, turn: int) -> Answers:
        self._positions += 1
        if self._positions > MOST_POSITIONS or turn > MOST_TURNS:
            raise _UnfitError
        prover, seat, field = self._prover, self._seat, field_of(position)
        fewest = prover.fewest_turns(field, seat, LONGEST - SLOWER_BY)
        if fewest is None:
            raise _UnfitError
        allowed = fewest + SLOWER_BY - 1  # after this move
        right, wrong = {}, []
        for move in _moves_of(field):
            if prover.bound(after := field.after(move), seat, allowed) > allowed:
                wrong.append(move)
                continue
            right[name_of(move)] = prover.fewest_turns(after, seat, allowed) or 0
            if turn == 1 and len(right) > MOST_RIGHT_FIRST_MOVES:
                raise _UnfitError
        defences = {
            move: self._defence(position.play(move), right[move], turn)
            for move in sorted(right, key=right.__getitem__)
        }
        return self._with_refutations(defences, field, wrong, allowed)

    def _defence(self, position: Position, turns: int, turn: int) -> Defence | None:
        """The longest. Among equals, one that the solver cannot answer by just walking."""
        if position.turn is None or self._walking_wins(field := field_of(position)):
            return None
        longest = [
            reply
            for reply in _moves_of(field)
            if self._prover.bound(field.after(reply), self._seat, turns - 1) >= turns
        ]
        testing = (reply for reply in longest if not self._walks(field.after(reply), Way.BEST_WALK))
        reply = name_of(next(testing, longest[0]))
        return Defence(reply, self.answers(position.play(reply), turn + 1))

    def _walking_wins(self, field: Field) -> bool:
        """A puzzle must not end while a choice between equal steps can still lose."""
        if not self._walks(field, Way.BEST_WALK):
            return False
        if not self._walks(field, Way.EVERY_WALK):
            raise _UnfitError
        return True

    def _walks(self, field: Field, way: Way) -> bool:
        turns = self._prover.bound(field, self._seat, LONGEST, way)
        if LONGEST < turns < NEVER:  # the defender may be able to stand in the way for ever
            raise _UnfitError
        return turns <= LONGEST

    def _with_refutations(
        self, right: dict[str, Defence | None], field: Field, wrong: list[int], allowed: int
    ) -> Answers:
        replies, slow = {}, set()
        for move in wrong:
            after = field.after(move)
            loses = self._prover.bound(after, self._seat, LONGEST) == NEVER
            replies[name_of(move)] = name_of(self._refutation(after, allowed, loses))
            if not loses:
                slow.add(name_of(move))
        usual = Counter(replies.values()).most_common(1)[0][0] if replies else ""
        others = {move: reply for move, reply in replies.items() if reply != usual}
        return Answers(right, usual, others, frozenset(slow))

    def _refutation(self, field: Field, allowed: int, loses: bool) -> int:
        turns, enough = (LONGEST, NEVER) if loses else (allowed, allowed + 1)
        for reply in _moves_of(field):
            if self._prover.bound(field.after(reply), self._seat, turns) >= enough:
                return reply
        raise _UnfitError  # the table has forgotten the proof, and this search found a stand-off


def _moves_of(field: Field) -> list[int]:
    """All that are legal, the most natural first."""
    moves = Moves()
    moves.add_best_steps(field)
    moves.add_walls_against(field, 1 - field.turn, WHOLE_ROUTE)
    moves.add_other_steps(field)
    moves.add_every_wall(field)
    return moves.listed()
