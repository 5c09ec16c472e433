"""`hedgerun export`: print every archived game."""

import argparse
import sys
from datetime import UTC, date, datetime, time, timedelta

from hedgerun.cli.pipes import until_output_closes
from hedgerun.core.refusal import RuleError
from hedgerun.core.variants import VARIANTS, find_variant


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It finds the archive as `hedgerun serve` does, which may be running meanwhile."
    parser.add_argument("--json", action="store_true", help="a JSON object a line, not records")
    parser.add_argument("--variant", type=_variant, help=f"only one of {', '.join(VARIANTS)}")
    parser.add_argument(
        "--since",
        type=_day,
        metavar="DATE",
        help="games that ended on this day (UTC) or later",
    )
    parser.add_argument(
        "--until", type=_day, metavar="DATE", help="games that ended on this day or earlier"
    )


def run(args: argparse.Namespace) -> int:
    import uvloop

    with until_output_closes():
        uvloop.run(_export(args))
    return 0


async def _export(args: argparse.Namespace) -> None:
    import orjson

    from hedgerun.game.play.views import game_summary
    from hedgerun.protocol.record_text import record_text
    from hedgerun.settings import read_settings
    from hedgerun.storage.database.alone import finished_games

    output = sys.stdout.buffer
    async with finished_games(read_settings()) as games:
        async for finished in games.all(
            variant=args.variant,
            from_ms=_start_ms(args.since) if args.since else 0,
            before_ms=_start_ms(args.until, days_later=1) if args.until else None,
        ):
            if args.json:
                fields = game_summary(finished).model_dump() | {
                    "starter": finished.game.setup.starter,
                    "moves": finished.moves(),
                }
                output.write(orjson.dumps(fields) + b"\n")
            else:
                output.write(record_text(finished.game, finished.moves()).encode() + b"\n")


def _start_ms(day: date, days_later: int = 0) -> int:
    seconds = datetime.combine(day, time(), UTC).timestamp() + timedelta(days_later).total_seconds()
    return round(seconds * 1000)


def _day(typed: str) -> date:
    try:
        return date.fromisoformat(typed.strip().replace(".", "-").replace("/", "-"))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{typed!r} is not a date like 2026-12-31") from None


def _variant(typed: str) -> str:
    try:
        return find_variant(typed).id
    except RuleError as fault:
        raise argparse.ArgumentTypeError(fault.detail) from None
