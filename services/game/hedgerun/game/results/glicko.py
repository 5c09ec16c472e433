"""Glicko-2, as Mark Glickman's "Example of the Glicko-2 system" defines it."""

import math
from collections.abc import Sequence

from hedgerun.storage.formats.ratings import Rating

TAU = 0.5
_SCALE = 173.7178
_START = Rating()
_TOLERANCE = 1e-6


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
