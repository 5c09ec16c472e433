"""The computers' strength (see benchmarks/README.md). Each cell is one seeded match of the arena.

python -m benchmarks.engine_strength calibration easy normal --variant wallrush-edge
python -m benchmarks.engine_strength ladder nightmare --games 96 --playouts 5000
python -m benchmarks.engine_strength soundness --games 1000 --playouts 50
"""

import argparse
from itertools import pairwise
from random import Random

from hedgerun.bots.engine.levels import THINK_SECONDS
from hedgerun.bots.matches.arena import Match, interval
from hedgerun.bots.matches.sparring import TEST_PLAYERS
from hedgerun.core import VARIANTS

LEVEL_BELOW = {upper: lower for lower, upper in pairwise(THINK_SECONDS)}


def cell(variant: str, one: str, rest: str, args: argparse.Namespace) -> str:
    """How often `one` wins at a table of `rest`."""
    players = (one, *[rest] * (VARIANTS[variant].players - 1))
    outcomes = Match(variant, players, playouts=args.playouts).outcomes(args.games, args.jobs)
    wins = sum(outcome.winner == 0 for outcome in outcomes)
    low, high = interval(wins, args.games)
    return f"{wins / args.games:.0%} ({100 * low:.0f}-{100 * high:.0f})"


def calibration(args: argparse.Namespace) -> None:
    for level in args.levels or THINK_SECONDS:
        for player in TEST_PLAYERS:
            print(f"{player} against {level}: {cell(args.variant, player, level, args)}")


def ladder(args: argparse.Namespace) -> None:
    for level in args.levels or LEVEL_BELOW:
        below = LEVEL_BELOW.get(level, level)
        for variant in VARIANTS:
            print(f"{variant}, {level} against {below}: {cell(variant, level, below, args)}")


def soundness(args: argparse.Namespace) -> None:
    """Tables of levels drawn by lot. The core referees, and raises at an illegal move."""
    chance, variants = Random(0), list(VARIANTS.values())
    moves = unfinished = longest = 0
    for game in range(args.games):
        variant = variants[game % len(variants)]
        players = tuple(chance.choices(args.levels or list(THINK_SECONDS), k=variant.players))
        outcome = Match(variant.id, players, playouts=args.playouts).play(game)
        moves += len(outcome.moves)
        unfinished += outcome.winner is None
        longest = max(longest, len(outcome.moves) / variant.move_limit)
    print(f"{args.games} games, {moves} legal moves, {unfinished} at the move limit")
    print(f"The longest took {longest:.0%} of the limit.")


def main() -> None:
    tables = {table.__name__: table for table in (calibration, ladder, soundness)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("table", choices=tables)
    parser.add_argument("levels", nargs="*", help="default: all")
    parser.add_argument("--variant", default="wallrush-centre", choices=VARIANTS)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--playouts", type=int, help="default: each level's own time")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    tables[args.table](args)


if __name__ == "__main__":
    main()
