"""What `hedgerun connect` is told on its command line."""

import argparse
import math
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self, get_args
from urllib.parse import urlsplit

from hedgerun.cli.engine_command import engine_command
from hedgerun.core.refusal import RuleError, quoted
from hedgerun.core.terms import Speed
from hedgerun.core.variants import RATED_VARIANTS, find_variant

NO_CLOCK = "none"
_SPEEDS = (*get_args(Speed), NO_CLOCK)
MOST_GAMES = 50  # with as many slow games, it is all that one socket can watch
_MOST_SECONDS = 3_600


@dataclass(frozen=True, slots=True)
class Options:
    url: str
    engine: list[str]
    name: str
    token_file: Path | None
    variants: list[str]
    speeds: list[str]
    games: int
    seconds: float
    seek: bool
    show_stderr: bool

    @classmethod
    def of(cls, args: argparse.Namespace) -> Self:
        given = {field.name: getattr(args, field.name) for field in fields(cls)}
        given["variants"] = args.variants or ["wallrush-2"]
        given["speeds"] = args.speeds or list(_SPEEDS)
        return cls(**given)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Ctrl-C finishes the games in play. A second one stops at once."
    add = parser.add_argument
    add("url", type=_url, metavar="URL", help="the server, such as http://127.0.0.1:8080")
    add("--engine", type=engine_command, required=True, metavar="COMMAND", help="what to run")
    add("--name", type=_name, required=True, help="what other players see")
    add(
        "--token-file",
        type=lambda text: Path(text).expanduser(),
        metavar="FILE",
        help="where the account is kept (default: in the data folder, by server and name)",
    )
    add(
        "--variant",
        dest="variants",
        type=_variant,
        nargs="+",
        action="extend",
        metavar="V",
        help=f"what it plays: {', '.join(RATED_VARIANTS)} (default: wallrush-2)",
    )
    add(
        "--speed",
        dest="speeds",
        type=str.lower,
        choices=_SPEEDS,
        nargs="+",
        action="extend",
        help=f"the speeds that it plays; {NO_CLOCK} is no clock (default: all)",
    )
    add("--games", type=_games, default=2, metavar="N", help="at once (default: %(default)s)")
    add(
        "--seconds",
        type=_seconds,
        default=1,
        help="the most thinking time for a move; the clock may allow less (default: %(default)s)",
    )
    add("--seek", action="store_true", help="challenge other programs to rated games")
    add("--show-stderr", action="store_true", help="show what the engine writes there")


def _url(typed: str) -> str:
    url = (typed if "://" in typed else f"http://{typed.strip()}").strip().rstrip("/")
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{quoted(typed)} is not like https://play.example.org")


def _name(typed: str) -> str:
    if not typed.strip():
        raise argparse.ArgumentTypeError("a name cannot be blank")
    return " ".join(typed.split())


def _variant(typed: str) -> str:
    try:
        if (variant := find_variant(typed).id) in RATED_VARIANTS:
            return variant
    except RuleError:
        pass
    raise argparse.ArgumentTypeError(f"{quoted(typed)} is not {' or '.join(RATED_VARIANTS)}")


def _games(typed: str) -> int:
    if not (typed.isdecimal() and 1 <= int(typed) <= MOST_GAMES):
        raise argparse.ArgumentTypeError(f"{quoted(typed)} is not a number from 1 to {MOST_GAMES}")
    return int(typed)


def _seconds(typed: str) -> float:
    try:
        seconds = float(typed)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= _MOST_SECONDS:
        raise argparse.ArgumentTypeError(
            f"{quoted(typed)} is not a number of seconds above 0 and up to {_MOST_SECONDS}"
        )
    return seconds
