"""How often a review's chances come true. Needs numpy and scipy.

python -m benchmarks.engine_chances fit
python -m benchmarks.engine_chances check wallrush-centre --games 1000

`fit` prints the powers for `evaluation/calibration.py`. `check` tests them on other games.
Games and opinions are kept in the folder, so a run that was stopped goes on. After a change to a
search or a net, delete the opinions.

Half of the tables are all Nightmare, and the others are drawn from Normal, Hard and Nightmare, with
40 playouts a move. Eight plies of each game are reviewed. The positions of one game share its
result, so the 95% intervals come from resampling whole games.
"""

import argparse
import json
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import log
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
from scipy.optimize import minimize

from hedgerun.bots.engine.evaluation.calibration import CORRECTIONS, Correction
from hedgerun.bots.matches.arena import Match
from hedgerun.bots.review import chances_among_several, judge
from hedgerun.core import VARIANTS, Position
from hedgerun.core.record import play_through

SEEDS = {"fit": 0, "check": 1}
TABLES = {"nightmares": ["nightmare"], "mixed": ["normal", "hard", "nightmare"]}  # drawn by lot
OPENING_ROUNDS, PLAYOUTS = 2, 40  # of the games
BANDS = 5
RESAMPLES = 2000
JUMP = 0.2
NEVER_SURE = 1e-3  # a computer can throw a proven win away


class Game(NamedTuple):
    table: str
    starter: int
    moves: list[str]
    winner: int | None


class Forecast(NamedTuple):
    ply: int
    mover: int
    uncorrected: list[float]

    def chances(self, correction: Correction) -> tuple[float, ...]:
        return correction.of(self.uncorrected, self.mover)


Reviewed = tuple[Game, list[Forecast]]


def play(variant: str, seed: int, number: int) -> Game:
    chance, table = Random(f"{seed}/{number}"), list(TABLES)[number % len(TABLES)]
    players = tuple(chance.choices(TABLES[table], k=VARIANTS[variant].players))
    match = Match(
        variant, players, chance.getrandbits(32), playouts=PLAYOUTS, opening_rounds=OPENING_ROUNDS
    )
    game = chance.randrange(len(players) ** 2)
    (seated, starter), outcome = match.seating(game), match.play(game)
    winner = None if outcome.winner is None else seated.index(outcome.winner)
    return Game(table, starter, list(outcome.moves), winner)


def forecasts(variant: str, game: Game, plies: int, effort: float) -> list[Forecast]:
    """Those of a review, at so many plies that are drawn by lot."""
    drawn = Random(" ".join(game.moves)).sample(range(len(game.moves)), min(plies, len(game.moves)))
    positions = play_through(Position.start(variant, game.starter), game.moves)

    def chances(ply: int) -> tuple[float, ...]:
        if VARIANTS[variant].players > 2:  # the rest of a review's work does not change them
            return chances_among_several(positions[ply], positions[:ply])
        return judge(variant, game.starter, game.moves[: ply + 1], effort).chances

    with patch.dict(CORRECTIONS, {variant: Correction()}):
        return [Forecast(ply, positions[ply].turn, list(chances(ply))) for ply in sorted(drawn)]


def stored(path: Path, count: int, make: Callable[[int], object]) -> list:
    """The first lines of a file of JSON. Those that it lacks are made, and added at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+", buffering=1) as file:
        file.seek(0)
        for number in range(len(file.readlines()), count):
            file.write(json.dumps(make(number)) + "\n")
    return [json.loads(line) for line in path.read_text().splitlines()[:count]]


def reviewed(variant: str, args: argparse.Namespace) -> list[Reviewed]:
    """The games that somebody won, each with its forecasts."""
    name, new_game = f"{variant}.{args.job}", partial(play, variant, SEEDS[args.job])
    games = [Game(*each) for each in stored(args.folder / f"{name}.games", args.games, new_game)]
    opinions = stored(
        args.folder / f"{name}.{args.plies}.{args.effort}.opinions",
        args.games,
        lambda number: forecasts(variant, games[number], args.plies, args.effort),
    )
    return [
        (game, [Forecast(*each) for each in given])
        for game, given in zip(games, opinions, strict=True)
        if game.winner is not None
    ]


def surprise(found: list[Reviewed], correction: Correction) -> float:
    """The mean log loss."""
    return -fmean(
        log(one.chances(correction)[game.winner] + NEVER_SURE)
        for game, given in found
        for one in given
    )


def fitted(found: list[Reviewed], movers_share: float) -> list[float]:
    """The two powers of the correction that is least surprised by the results."""
    best = minimize(lambda logs: surprise(found, Correction(*np.exp(logs), movers_share)), [0, 0])
    return np.exp(best.x).round(2).tolist()


def bands(found: list[Reviewed], correction: Correction) -> list[str]:
    """For each band and for the mover: how often it won, less its chance, in points.

    The positions of one game share its result, so the 95% interval resamples whole games.
    """
    errors, counts = np.zeros((2, len(found), BANDS + 1))
    for number, (game, given) in enumerate(found):
        for one in given:
            for seat, chance in enumerate(one.chances(correction)):
                band = min(int(chance * BANDS), BANDS - 1)
                columns = [band, BANDS] if seat == one.mover else [band]
                errors[number, columns] += 100 * ((seat == game.winner) - chance)
                counts[number, columns] += 1
    draws = np.random.default_rng(0).integers(len(found), size=(RESAMPLES, len(found)))
    resampled = errors[draws].sum(1) / counts[draws].sum(1).clip(1)
    lows, highs = np.percentile(resampled, [2.5, 97.5], 0)
    cells = zip(errors.sum(0) / counts.sum(0).clip(1), lows, highs, strict=True)
    return [f"{error:+.1f} ({low:+.0f} to {high:+.0f})" for error, low, high in cells]


def unsteadiness(found: list[Reviewed], correction: Correction) -> list[str]:
    """The mean of the greatest change from one ply to the next, and how often it is a jump."""
    changes = [
        np.abs(np.subtract(*(one.chances(correction) for one in pair))).max()
        for _, given in found
        for pair in pairwise(given)
        if pair[0].ply + 1 == pair[1].ply
    ]
    if not changes:
        return ["", ""]
    return [f"{100 * fmean(changes):.1f}", f"{fmean(each >= JUMP for each in changes):.1%}"]


def check(variant: str, found: list[Reviewed]) -> None:
    correction = CORRECTIONS[variant]
    parts = {table: [each for each in found if each[0].table == table] for table in TABLES}
    for table, games in ({"all": found} | parts).items():
        cells = [*bands(games, correction), *unsteadiness(games, correction)]
        loss = f"{surprise(games, correction):.3f}"
        print(f"| `{variant}`", table, len(games), *cells, loss, sep=" | ", end=" |\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("job", choices=SEEDS)
    parser.add_argument("variants", nargs="*", help="default: all")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--plies", type=int, default=8, help="that are reviewed in each game")
    parser.add_argument("--effort", type=float, default=1.0, help="for two pawns; a server has 1")
    parser.add_argument("--folder", type=Path, default=Path("build/chances"))
    args = parser.parse_args()
    if args.job == "check":
        limits = [f"{100 * n // BANDS}-{100 * (n + 1) // BANDS}%" for n in range(BANDS)]
        print(
            "| Variant | Table | Games", *limits, "Mover | Change | Jumps | Log loss |", sep=" | "
        )
    for variant in args.variants or VARIANTS:
        found = reviewed(variant, args)
        if args.job == "fit":
            print(variant, *fitted(found, CORRECTIONS[variant].movers_share), flush=True)
        else:
            check(variant, found)


if __name__ == "__main__":
    main()
