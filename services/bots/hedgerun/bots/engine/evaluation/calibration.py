"""From the chances that a search finds to how often such positions are won."""

from collections.abc import Sequence
from typing import NamedTuple

# Among several pawns, a search overrates the mover, because it picks the mover's best line. With
# this share of its odds, a seat that plays the best move keeps about the same chance a ply later.
MOVERS_SHARE = 0.85


class Correction(NamedTuple):
    """Each chance is raised to a power: above 1 the favourite gains, and below 1 the others do.

    The power goes from `when_open` to `when_decided` as the favourite's chance nears 1. Certain
    chances stay as they are, and with the defaults all do.
    """

    when_open: float = 1
    when_decided: float = 1
    movers_share: float = 1

    def of(self, chances: Sequence[float], mover: int) -> tuple[float, ...]:
        power = self.when_open + (self.when_decided - self.when_open) * max(chances) ** 2
        odds = [chance**power for chance in chances]
        odds[mover] *= self.movers_share
        return tuple(each / sum(odds) for each in odds)


# `python -m benchmarks.engine_chances fit` prints the powers.
CORRECTIONS = {
    "wallrush-centre": Correction(0.64, 1.49, MOVERS_SHARE),
    "wallrush-edge": Correction(0.89, 1.29, MOVERS_SHARE),
    "wallrush-2": Correction(0.87, 0.92),
    "pointrush-2": Correction(1.47, 1.2),
    "pointrush-3": Correction(0.46, 1.34, MOVERS_SHARE),
    "pointrush-4": Correction(0.6, 1.53, MOVERS_SHARE),
}
