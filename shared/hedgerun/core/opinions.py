"""What an engine thinks of a position and its move, and the verdicts that follow."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

Verdict = Literal["inaccuracy", "mistake", "blunder"]

# The least loss for each verdict. Ten points are about one step in a duel of equals, and less
# than that is within what two short searches of equal moves differ by.
_VERDICTS: dict[Verdict, float] = {"blunder": 0.3, "mistake": 0.2, "inaccuracy": 0.1}
_LEAST_TURNING_LOSS = 0.03
DIGITS = 4  # of a chance


class Opinion(NamedTuple):
    seat: int  # the mover
    line: tuple[str, ...]  # the best move, and the play that is expected to follow it
    chances: tuple[float, ...]  # each seat's, with the best move
    loss: float = 0  # how much of the mover's chance the played move gave away

    @property
    def verdict(self) -> Verdict | None:
        return next((name for name, least in _VERDICTS.items() if self.loss >= least), None)


def confirmed(opinions: Iterable[Opinion], plies: int) -> Iterator[Opinion]:
    """The opinions of a game of `plies` plies, each checked against that of the next ply.

    With several pawns, two searches can disagree widely. A loss stands only as far as the search
    of the next position sees it too.
    """
    before = None
    for ply, opinion in enumerate(opinions, 1):
        if before:
            fall = round(before.chances[before.seat] - opinion.chances[before.seat], DIGITS)
            yield before._replace(loss=max(min(before.loss, fall), 0))
        if ply == plies:
            yield opinion
        before = opinion


def turning_point(opinions: Sequence[Opinion], seat: int) -> int | None:
    """The ply that cost a seat most, if any cost it much. Of equal losses, the last one."""
    losses = [(one.loss, ply) for ply, one in enumerate(opinions) if one.seat == seat]
    loss, ply = max(losses, default=(0, 0))
    return ply if loss >= _LEAST_TURNING_LOSS else None
