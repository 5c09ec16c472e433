"""The engine's opinion of a position, for hints and reviews.

Thinking ends after `seconds` or `playouts`, whichever comes first. With only `playouts`, the same
arguments always give the same answer. `history` is the game's earlier positions, oldest first.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from hedgerun.bots.engine.budget import Budget
from hedgerun.bots.engine.dice import Dice
from hedgerun.bots.engine.evaluation.calibration import CORRECTIONS, Correction
from hedgerun.bots.engine.moves import Moves
from hedgerun.bots.engine.search.finding import Finding
from hedgerun.bots.engine.searcher import Searcher, add_serious_walls, pawns_in
from hedgerun.bots.engine.tactics import safest
from hedgerun.bots.engine.translation import name_of, number_of
from hedgerun.core.notation import OUT
from hedgerun.core.position import Position

DEFAULT_SECONDS = 0.3  # with no limit given: as long as Nightmare thinks


@dataclass(frozen=True, slots=True)
class Assessment:
    line: tuple[str, ...]  # a move, and the play that is expected to follow it
    chances: tuple[float, ...]  # each seat's chance to win after the move; they add up to 1
    proven: bool  # the search saw to the end, so the chances are 0 and 1

    @property
    def move(self) -> str:
        return self.line[0]


def best_move(
    position: Position,
    history: Sequence[Position] = (),
    *,
    seconds: float | None = None,
    playouts: int | None = None,
) -> Assessment:
    """The best move that the engine finds. A finished game raises `ValueError`."""
    return _Analyst(position, history, seconds, playouts).assess(None, share=1)


def compare_move(
    position: Position,
    move: str,
    history: Sequence[Position] = (),
    *,
    seconds: float | None = None,
    playouts: int | None = None,
) -> tuple[Assessment, Assessment]:
    """The best move and `move`, each searched for as long as the other, within one budget.

    The first never gives the mover a lower chance: if `move` proves as good, it is both.
    An illegal move raises `RuleError`, and `out`, which nobody chooses, raises `ValueError`.
    """
    analyst = _Analyst(position, history, seconds, playouts)
    move = position.play(move).move_from(position)
    if move == OUT:
        raise ValueError("Going out is not a move that a player chooses.")
    best = analyst.assess(None, share=0.5)
    if best.move == move:
        return best, best
    if not best.proven:
        best = analyst.assess(best.move, share=0.25)
    given = analyst.assess(move, share=0.25)
    mover = analyst.field.turn
    return (best if best.chances[mover] > given.chances[mover] else given), given


class _Analyst:
    """Several searches of one position, which share a budget."""

    def __init__(
        self,
        position: Position,
        history: Sequence[Position],
        seconds: float | None,
        playouts: int | None,
    ) -> None:
        self.position = position
        self.searcher = Searcher(position, history, playouts, Dice(0))
        self.field = self.searcher.field
        self.seconds = DEFAULT_SECONDS if seconds is None and playouts is None else seconds
        self.playouts = playouts

    def assess(self, move: str | None, share: float) -> Assessment:
        """Search one move, or all that are worth it, for a share of the budget."""
        budget = Budget(
            None if self.seconds is None else self.seconds * share,
            None if self.playouts is None else round(self.playouts * share),
        )
        moves = self._candidates() if move is None else [number_of(move)]
        return assessment(self.position, self.searcher.choose(moves, budget))

    def _candidates(self) -> list[int]:
        moves = Moves()
        moves.add_best_steps(self.field)
        if self.field.can_win(self.field.turn):
            return moves.listed()
        moves.add_other_steps(self.field)
        add_serious_walls(moves, self.field, pawns_in(self.position))
        moves.add_last_resort(self.field)
        return safest(self.field, moves)


def assessment(position: Position, finding: Finding) -> Assessment:
    """A search's finding in the rules' terms. A search does not know of the move limit."""
    assert position.turn is not None
    plies_left = position.variant.move_limit - position.ply
    return Assessment(
        line=tuple(map(name_of, finding.line[:plies_left])),
        chances=_correction(position).of(finding.chances, position.turn),
        proven=finding.ends_in is not None and finding.ends_in <= plies_left,
    )


def _correction(position: Position) -> Correction:
    """The last two pawns of a larger table get another search than the one that was fitted."""
    is_fitted = position.variant.players == 2 or pawns_in(position) > 2
    return CORRECTIONS[position.variant.id] if is_fitted else Correction()
