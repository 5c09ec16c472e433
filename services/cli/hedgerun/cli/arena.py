"""`hedgerun arena`: play computers and test players against each other."""

import argparse
import json
import math
import re
import sys
from collections import Counter
from contextlib import closing
from statistics import fmean
from typing import TYPE_CHECKING, Any

from hedgerun.cli.engine_command import engine_command
from hedgerun.core.refusal import RuleError, quoted
from hedgerun.core.variants import DEFAULT_VARIANT, VARIANTS, find_variant
from hedgerun.runtime.process.resources import usable_cores

if TYPE_CHECKING:
    from hedgerun.bots.matches.arena import Match, Outcome
    from hedgerun.bots.matches.elo import Tally

_USUAL_OPENING, _LONGEST_OPENING = 2, 3  # rounds. After more, a pawn could be about to win.
_MOST_ELO = 1000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "players",
        nargs="+",
        metavar="PLAYER",
        help="a level (easy, normal, hard, nightmare), a test player (racer, keeper-1, keeper-2, "
        "keeper-3, blocker) or an --engine for each seat; the last one fills the other seats",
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
    parser.add_argument(
        "--engine",
        type=_engine,
        action="append",
        default=[],
        metavar="NAME=COMMAND",
        help="an outside engine that can then be named as a player; may be given several times",
    )
    parser.add_argument(
        "--grace", type=_seconds, help="seconds that an outside engine may be late (default: 5)"
    )
    parser.add_argument(
        "--opening",
        type=int,
        choices=range(_LONGEST_OPENING + 1),
        metavar="ROUNDS",
        help=f"random rounds, up to {_LONGEST_OPENING}, that are played once from every seat "
        f"(default: {_USUAL_OPENING} with --engine or --sprt, and otherwise 0)",
    )
    parser.add_argument(
        "--sprt",
        type=_elo,
        nargs=2,
        metavar=("LOW", "HIGH"),
        help="stop once the games tell whether the first player is LOW or HIGH Elo stronger",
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

    outcomes: list[Outcome] = []
    status = 0
    try:
        with closing(match.outcomes(args.games, args.jobs)) as games:
            for outcome in tqdm(games, total=args.games, unit="game", leave=False, disable=None):
                outcomes.append(outcome)
                for forfeit in outcome.forfeits:
                    tqdm.write(f"Game {len(outcomes)}: {forfeit}", file=sys.stderr)
                if args.sprt and (tally := _tally(match, outcomes)) and tally.verdict(*args.sprt):
                    break
    except KeyboardInterrupt:
        print(f"Stopped after {len(outcomes)} of {args.games} games.", file=sys.stderr)
        status = 130
    if outcomes:
        report = _report(match, outcomes, args.sprt)
        print(json.dumps(report, indent=2) if args.json else _table(report))
    return status


def _match(args: argparse.Namespace) -> "Match":
    from hedgerun.bots.matches.arena import GRACE_SECONDS, PLAYERS, Match

    variant = find_variant(args.variant)
    names = " ".join(args.players).replace(",", " ").lower().split() or [""]
    known = list(PLAYERS)
    for name, _ in args.engine:
        if name in known:
            raise RuleError("bad_request", f"The name {quoted(name)} is taken. Choose another.")
        known.append(name)
    for name in names:
        if name not in known:
            choices = ", ".join(known)
            raise RuleError("bad_request", f"There is no player {quoted(name)}. Choose {choices}.")
    if args.sprt and len(set(names)) != 2:
        raise RuleError("bad_request", "--sprt compares two players, so name exactly two.")
    if args.sprt and args.sprt[0] >= args.sprt[1]:
        raise RuleError("bad_request", "Give --sprt the lower Elo first, as in --sprt 0 30.")
    if len(names) > variant.players:
        raise RuleError(
            "bad_request", f"{variant.id} has {variant.players} seats, too few for {len(names)}."
        )
    names += names[-1:] * (variant.players - len(names))
    engines = {name: command for name, command in args.engine if name in names}
    usual_opening = _USUAL_OPENING if engines or args.sprt else 0
    return Match(
        variant.id,
        tuple(names),
        args.seed,
        args.seconds,
        args.playouts,
        opening_rounds=usual_opening if args.opening is None else args.opening,
        engines=engines,
        grace=GRACE_SECONDS if args.grace is None else args.grace,
    )


def _tally(match: "Match", outcomes: list["Outcome"]) -> "Tally | None":
    """The first player's scores in the sets that are whole, if it has one kind of rival."""
    from hedgerun.bots.matches.elo import Tally

    first, seats = match.players[0], len(match.players)
    if len(set(match.players)) != 2 or len(outcomes) < seats:
        return None
    fair_share = match.players.count(first) / seats
    scores = [
        fair_share if each.winner is None else match.players[each.winner] == first
        for each in outcomes
    ]
    starts = range(0, len(scores) - seats + 1, seats)
    return Tally([fmean(scores[start : start + seats]) for start in starts], fair_share)


def _report(match: "Match", outcomes: list["Outcome"], sprt: list[float] | None) -> dict[str, Any]:
    from hedgerun.bots.engine.levels import COMPILED
    from hedgerun.bots.matches.arena import interval

    games, tally = len(outcomes), _tally(match, outcomes)
    wins = Counter(None if each.winner is None else match.players[each.winner] for each in outcomes)
    return {
        "variant": match.variant,
        "games": games,
        "seed": match.seed,
        "seconds": match.seconds,
        "playouts": match.playouts,
        "compiled": COMPILED,
        "move_limit": wins[None],
        "engines": list(match.engines),
        "opening": match.opening_rounds,
        "forfeits": sum(len(each.forfeits) for each in outcomes),
        "elo": tally and _elo_report(tally),
        "sprt": _sprt_report(tally, *sprt) if tally and sprt else None,
        "players": [
            {
                "name": name,
                "seats": seats,
                "wins": wins[name],
                "rate": wins[name] / games,
                "interval": interval(wins[name], games),
                "fair_share": seats / len(match.players),
                "cpu_seconds": sum(each.cpu_seconds.get(name, 0) for each in outcomes),
                "turn_seconds": sum(each.turn_seconds.get(name, 0) for each in outcomes),
            }
            for name, seats in Counter(match.players).items()
        ],
    }


def _elo_report(tally: "Tally") -> dict[str, float | None]:
    """JSON has no infinity, so that is null."""
    values = zip(("estimate", "low", "high"), (tally.elo(), *tally.interval()), strict=True)
    return {name: value if math.isfinite(value) else None for name, value in values}


def _sprt_report(tally: "Tally", low: float, high: float) -> dict[str, Any]:
    from hedgerun.bots.matches.elo import BOUND

    ratio, verdict = tally.likelihood_ratio(low, high), tally.verdict(low, high)
    return {"low": low, "high": high, "llr": ratio, "bound": BOUND, "verdict": verdict}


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
    if elo := report["elo"]:
        estimate, low, high = ("?" if each is None else f"{each:+.0f}" for each in elo.values())
        lines.append(f"Elo of {report['players'][0]['name']}: {estimate} ({low} to {high})")
    if test := report["sprt"]:
        verdict = f"accepts {test[test['verdict']]:+g}" if test["verdict"] else "undecided"
        lines.append(
            f"SPRT of {test['low']:+g} against {test['high']:+g} Elo: {verdict} "
            f"(LLR {test['llr']:.2f}, bounds {-test['bound']:.2f} and {test['bound']:.2f})"
        )
    lines += [
        f"{player['name']} used {player['cpu_seconds']:.1f} s of CPU, "
        f"and its turns took {player['turn_seconds']:.1f} s"
        for player in report["players"]
        if player["name"] in report["engines"]
    ]
    if report["forfeits"]:
        lines.append(f"Forfeits by outside engines: {report['forfeits']}")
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


def _elo(text: str) -> float:
    try:
        elo = float(text)
    except ValueError:
        elo = math.nan
    if not abs(elo) <= _MOST_ELO:
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is not a number from -{_MOST_ELO} to {_MOST_ELO}"
        )
    return elo


def _engine(text: str) -> tuple[str, list[str]]:
    name, _, line = text.partition("=")
    if not line.strip() or not re.fullmatch(r"[\w.-]+", name.strip()):
        raise argparse.ArgumentTypeError(
            f'{quoted(text)} is not a name and a command, as in mine="./my-engine --fast"'
        )
    return name.strip().lower(), engine_command(line)
