"""How much stronger one side of a match is, and whether enough games have been played to tell."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, log, log10, sqrt
from statistics import NormalDist, fmean
from typing import Literal

ERROR_RATE = 0.05  # of the interval, and of each verdict of the sequential test
BOUND = log((1 - ERROR_RATE) / ERROR_RATE)  # Wald's, on the logarithm of the likelihood ratio


@dataclass(frozen=True, slots=True)
class Tally:
    """One side's mean score in each set of games. A set has one opening, played from every seat.

    The games of a set are not independent, so the sets are what is counted.
    """

    scores: Sequence[float]
    fair_share: float

    def elo(self) -> float:
        return self._elo_of(fmean(self.scores))

    def interval(self) -> tuple[float, float]:
        margin = NormalDist().inv_cdf(1 - ERROR_RATE / 2) * sqrt(
            self._variance() / len(self.scores)
        )
        return self._elo_of(fmean(self.scores) - margin), self._elo_of(fmean(self.scores) + margin)

    def likelihood_ratio(self, low: float, high: float) -> float:
        """The logarithm of how much likelier these scores are at `high` Elo than at `low`."""
        least, most = self._score_of(low), self._score_of(high)
        surplus = fmean(self.scores) - (least + most) / 2
        return len(self.scores) * (most - least) * surplus / self._variance()

    def verdict(self, low: float, high: float) -> Literal["high", "low"] | None:
        ratio = self.likelihood_ratio(low, high)
        return None if abs(ratio) < BOUND else "high" if ratio > 0 else "low"

    def _variance(self) -> float:
        """With a lost and a won set added, so that a few equal scores do not look certain."""
        mean = fmean(self.scores)
        return fmean((score - mean) ** 2 for score in (*self.scores, 0, 1))

    def _elo_of(self, score: float) -> float:
        if not 0 < score < 1:
            return inf if score >= 1 else -inf
        return 400 * log10(score / (1 - score) * (1 - self.fair_share) / self.fair_share)

    def _score_of(self, elo: float) -> float:
        weight: float = self.fair_share * 10 ** (elo / 400)
        return weight / (weight + 1 - self.fair_share)
