"""`hedgerun load`: play many real games against a running server, and time them."""

import argparse
import json
import math
import sys
from collections.abc import Callable
from dataclasses import asdict
from typing import get_args
from urllib.parse import urlsplit

from hedgerun.core.game import STAND_IN, Level
from hedgerun.core.refusal import RuleError, quoted
from hedgerun.core.variants import DEFAULT_VARIANT, VARIANTS, find_variant

_DAY_SECONDS = 86_400


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Start the server with HEDGERUN_RATE_LIMITS=off. Use one that no people play on: these "
        "players join its queue and stay in its store. The exit code is 1 if there was any error."
    )
    parser.add_argument("url", type=_url, metavar="URL", help="such as http://127.0.0.1:8080")
    parser.add_argument(
        "--tables", type=_tables, default=50, help="games at a time (default: %(default)s)"
    )
    parser.add_argument(
        "--variant",
        type=_variant,
        default=DEFAULT_VARIANT,
        help=f"{', '.join(VARIANTS)} (default: %(default)s)",
    )
    parser.add_argument(
        "--pace",
        type=_seconds(0, 3_600),
        default=2,
        metavar="SECONDS",
        help="between a table's moves; 0 is as fast as the server answers (default: %(default)s)",
    )
    parser.add_argument(
        "--duration",
        type=_seconds(0.1, _DAY_SECONDS),
        default=30,
        metavar="SECONDS",
        help="to measure for, once every table is playing (default: %(default)s)",
    )
    parser.add_argument(
        "--computers",
        type=_share,
        default=0,
        metavar="SHARE",
        help="of tables where one person plays against computers, as 0.25 or 25%% (default: 0)",
    )
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=get_args(Level),
        default=STAND_IN,
        help="of those computers (default: %(default)s)",
    )
    parser.add_argument(
        "--prompts", action="store_true", help="ask for the legal moves, as the web client does"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    import uvloop

    from hedgerun.load.run import LoadError, measure, summary
    from hedgerun.load.traffic import Plan

    def say(line: str) -> None:
        print(line, file=sys.stderr, flush=True)

    plan = Plan(args.url, args.variant, args.pace, args.computers, args.level, args.prompts)
    try:
        report = uvloop.run(measure(plan, args.tables, args.duration, say))
    except LoadError as fault:
        say(f"hedgerun: {fault}")
        return 1
    print(json.dumps(asdict(report), indent=2) if args.json else summary(report))
    return 1 if report.errors else 0


def _url(text: str) -> str:
    url = text.strip() if "://" in text else f"http://{text.strip()}"
    try:
        parts = urlsplit(url)
        is_usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_usable = False
    if not is_usable or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is not an address like http://127.0.0.1:8080"
        )
    return url.rstrip("/")


def _variant(text: str) -> str:
    try:
        return find_variant(text).id
    except RuleError as refusal:
        raise argparse.ArgumentTypeError(str(refusal)) from None


def _tables(text: str) -> int:
    count = _number(text.replace(",", ""))
    if not (1 <= count <= 100_000 and count.is_integer()):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from 1 to 100,000")
    return int(count)


def _seconds(least: float, most: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        if not least <= (seconds := _number(text.removesuffix("s"))) <= most:
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not a number of seconds from {least} to {most:,}"
            )
        return seconds

    return read


def _share(text: str) -> float:
    share = _number(text[:-1]) / 100 if text.endswith("%") else _number(text)
    if not 0 <= share <= 1:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a share from 0 to 1, or to 100%")
    return share


def _number(text: str) -> float:
    """NaN, which lies in no range, for what is not a number."""
    try:
        return float(text)
    except ValueError:
        return math.nan
