"""Ratings: Glicko-2, as Mark Glickman's "Example of the Glicko-2 system" defines it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import NamedTuple

TAU = 0.5
PROVISIONAL_DEVIATION = 110  # even play gets below it in about 14 games
OPPONENTS_TO_ESTABLISH = 4  # so that two accounts cannot establish each other
RATED_GAMES_OF_A_PAIR = 10  # in 24 hours, unless both are programs
_PERIOD_DAYS = 4.66  # at the starting volatility, a deviation of 60 grows to 110 in a year
_DAY_MS = 24 * 3_600_000
_SCALE = 173.7178
_TOLERANCE = 1e-6


@dataclass(frozen=True, slots=True)
class Rating:
    rating: float = 1500
    deviation: float = 350  # as of `rated_ms`
    volatility: float = 0.06
    games: int = 0
    rated_ms: int = 0  # when its last game ended
    opponents: tuple[str, ...] = ()  # a short mark for each of the first few

    def deviation_at(self, now_ms: int) -> float:
        days = max(now_ms - self.rated_ms, 0) // _DAY_MS
        return min(math.sqrt(self.deviation**2 + days * self._daily_variance), _START.deviation)

    @property
    def established_until_ms(self) -> int:
        """From then on it is provisional, unless its player plays."""
        if len(self.opponents) < OPPONENTS_TO_ESTABLISH or self.deviation > PROVISIONAL_DEVIATION:
            return 0
        days = (PROVISIONAL_DEVIATION**2 - self.deviation**2) // self._daily_variance
        return self.rated_ms + (int(days) + 1) * _DAY_MS

    @property
    def _daily_variance(self) -> float:
        return (_SCALE * self.volatility) ** 2 / _PERIOD_DAYS


class RatingChange(NamedTuple):
    before: float
    after: float


_START = Rating()


def after_a_duel(
    before: Sequence[Rating], players: Sequence[str | None], winner: int | None, ended_ms: int
) -> list[Rating]:
    """Both seats' ratings after their game."""
    rested = [replace(one, deviation=one.deviation_at(ended_ms)) for one in before]

    def after(seat: int) -> Rating:
        own, score = rested[seat], 0.5 if winner is None else float(winner == seat)
        mark = sha256(str(players[1 - seat]).encode()).hexdigest()[:6]
        opponents = own.opponents if mark in own.opponents else (*own.opponents, mark)
        return replace(
            updated(own, [(rested[1 - seat], score)]),
            rated_ms=max(ended_ms, own.rated_ms),
            opponents=opponents[:OPPONENTS_TO_ESTABLISH],
        )

    return [after(0), after(1)]


def updated(own: Rating, games: Sequence[tuple[Rating, float]]) -> Rating:
    """The rating after one period of games, each an opponent and a score of 1, 0.5 or 0."""
    phi = own.deviation / _SCALE
    information = surprise = 0.0
    for opponent, score in games:
        weight = 1 / math.sqrt(1 + 3 * (opponent.deviation / _SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(weight * (opponent.rating - own.rating) / _SCALE))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)
    volatility = _volatility(own.volatility, phi, 1 / information, surprise / information)
    new_phi = 1 / math.sqrt(1 / (phi**2 + volatility**2) + information)
    return Rating(
        rating=own.rating + _SCALE * new_phi**2 * surprise,
        deviation=min(_SCALE * new_phi, _START.deviation),
        volatility=volatility,
        games=own.games + len(games),
    )


def _volatility(sigma: float, phi: float, variance: float, delta: float) -> float:
    """The root of `f`, by the Illinois method. The letters are the paper's."""
    start, excess = math.log(sigma**2), delta**2 - phi**2 - variance

    def f(x: float) -> float:
        spread = math.exp(x)
        pull = spread * (excess - spread) / (2 * (phi**2 + variance + spread) ** 2)
        return pull - (x - start) / TAU**2

    a, b = start, math.log(excess) if excess > 0 else start - TAU
    while excess <= 0 and f(b) < 0:
        b -= TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return math.exp(a / 2)
