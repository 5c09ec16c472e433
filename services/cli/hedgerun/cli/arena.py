"""`hedgerun arena`: play computers and test players against each other."""

import argparse
import json
import math
import sys
from collections import Counter
from typing import TYPE_CHECKING, Any

from hedgerun.core.refusal import RuleError, quoted
from hedgerun.core.variants import DEFAULT_VARIANT, VARIANTS, find_variant
from hedgerun.runtime.process.resources import usable_cores

if TYPE_CHECKING:
    from hedgerun.bots.matches.arena import Match


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "players",
        nargs="+",
        metavar="PLAYER",
        help="a level (easy, normal, hard, nightmare) or a test player (racer, keeper-1, keeper-2, "
        "keeper-3, blocker) for each seat; the last one fills the seats that are left",
    )
    parser.add_argument(
        "--variant", default=DEFAULT_VARIANT, help=f"{', '.join(VARIANTS)} (default: %(default)s)"
    )
    parser.add_argument(
        "--games", type=_count, default=100, help="how many to play (default: %(default)s)"
    )
    budget = parser.add_mutually_exclusive_group()
    budget.add_argument(
        "--seconds", type=_seconds, help="thinking time for a move (default: each level's own)"
    )
    budget.add_argument(
        "--playouts", type=_count, help="playouts for a move, with which a seed repeats exactly"
    )
    parser.add_argument("--seed", type=int, default=0, help="(default: %(default)s)")
    parser.add_argument(
        "--jobs", type=_count, default=usable_cores(), help="processes (default: one for each core)"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    try:
        match = _match(args)
    except RuleError as refusal:
        print(refusal, file=sys.stderr)
        return 2
    from tqdm import tqdm

    outcomes = match.outcomes(args.games, args.jobs)
    wins: Counter[str | None] = Counter()
    try:
        for outcome in tqdm(outcomes, total=args.games, unit="game", leave=False, disable=None):
            wins[None if outcome.winner is None else match.players[outcome.winner]] += 1
    except KeyboardInterrupt:
        print(f"Stopped after {wins.total()} of {args.games} games.", file=sys.stderr)
    if wins:
        report = _report(match, wins)
        print(json.dumps(report, indent=2) if args.json else _table(report))
    return 0 if wins.total() == args.games else 130


def _match(args: argparse.Namespace) -> "Match":
    from hedgerun.bots.matches.arena import PLAYERS, Match

    variant = find_variant(args.variant)
    names = " ".join(args.players).replace(",", " ").lower().split() or [""]
    for name in names:
        if name not in PLAYERS:
            choices = ", ".join(PLAYERS)
            raise RuleError("bad_request", f"There is no player {quoted(name)}. Choose {choices}.")
    if len(names) > variant.players:
        raise RuleError(
            "bad_request", f"{variant.id} has {variant.players} seats, too few for {len(names)}."
        )
    names += names[-1:] * (variant.players - len(names))
    return Match(variant.id, tuple(names), args.seed, args.seconds, args.playouts)


def _report(match: "Match", wins: Counter[str | None]) -> dict[str, Any]:
    from hedgerun.bots.engine.levels import COMPILED
    from hedgerun.bots.matches.arena import interval

    games = wins.total()
    return {
        "variant": match.variant,
        "games": games,
        "seed": match.seed,
        "seconds": match.seconds,
        "playouts": match.playouts,
        "compiled": COMPILED,
        "move_limit": wins[None],
        "players": [
            {
                "name": name,
                "seats": seats,
                "wins": wins[name],
                "rate": wins[name] / games,
                "interval": interval(wins[name], games),
                "fair_share": seats / len(match.players),
            }
            for name, seats in Counter(match.players).items()
        ],
    }


def _table(report: dict[str, Any]) -> str:
    lines = [
        f"{report['variant']}, games: {report['games']}, seed: {report['seed']}",
        "player     seats   wins    rate    95% interval  fair share",
    ]
    for player in report["players"]:
        low, high = player["interval"]
        lines.append(
            f"{player['name']:<10} {player['seats']:>5} {player['wins']:>6} {player['rate']:>7.1%}"
            f" {f'{low:.1%} - {high:.1%}':>15} {player['fair_share']:>11.0%}"
        )
    if report["move_limit"]:
        lines.append(f"Games that reached the move limit: {report['move_limit']}")
    if not report["compiled"]:
        lines.append("The engine is not compiled, so in a given time it plays more weakly.")
    return "\n".join(lines)


def _count(text: str) -> int:
    try:
        count = int(text.replace(",", ""))
    except ValueError:
        count = 0
    if not 1 <= count <= 1_000_000:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from 1 to 1,000,000")
    return count


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= 10:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds from 0 to 10")
    return seconds
