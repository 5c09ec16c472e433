"""How often the engine's chances come true, in its games against itself.

python -m benchmarks.engine_chances wallrush-2 --games 200 --playouts 100

It also prints the boldness that fits those games best, for `evaluation/calibration.py`.
"""

import argparse
from collections.abc import Iterator
from math import log
from random import Random
from statistics import fmean

from hedgerun.bots.engine.analysis import best_move
from hedgerun.bots.engine.evaluation.calibration import BOLDNESS, emboldened
from hedgerun.bots.matches.openings import opening
from hedgerun.core import VARIANTS, Position

Forecast = tuple[tuple[float, ...], int]  # each seat's chance, and the seat that won
OPENING_ROUNDS = 3
BANDS = (10, 30, 50, 70, 90)  # each takes the chances within 10 points of it
POWERS = [tenths / 10 for tenths in range(4, 26)]


def forecasts(variant: str, playouts: int, chance: Random) -> Iterator[Forecast]:
    """Those of one game, until its result is proven. A game with no winner has none."""
    positions, given = [Position.start(variant)], []
    for move in opening(positions[0], OPENING_ROUNDS, chance):
        positions.append(positions[-1].play(move))
    while positions[-1].turn is not None:
        found = best_move(positions[-1], positions[:-1], playouts=playouts)
        if found.proven:
            winner = found.chances.index(1)
            yield from ((chances, winner) for chances in given)
            return
        given.append(found.chances)
        positions.append(positions[-1].play(found.move))


def surprise(found: list[Forecast], power: float) -> float:
    return -fmean(log(emboldened(list(chances), power)[won] + 1e-4) for chances, won in found)


def cell(found: list[Forecast], band: int) -> str:
    """The mean chance that was given in a band, and how often those seats won."""
    near = [
        (given, seat == winner)
        for chances, winner in found
        for seat, given in enumerate(chances)
        if abs(100 * given - band) <= 10
    ]
    return "{:.0%}: {:.0%} |".format(*map(fmean, zip(*near, strict=True))) if near else "|"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("variants", nargs="+", choices=VARIANTS)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--playouts", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    print("| variant |", *(f"{band}% |" for band in BANDS), "best boldness |")
    for variant in args.variants:
        chance = Random(args.seed)
        found = [
            each for _ in range(args.games) for each in forecasts(variant, args.playouts, chance)
        ]
        cells = [cell(found, band) for band in BANDS]
        best = min(POWERS, key=lambda power: surprise(found, power))
        print(f"| `{variant}` |", *cells, f"{best * BOLDNESS[variant]:.1f} |", flush=True)


if __name__ == "__main__":
    main()
