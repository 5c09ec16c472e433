"""`hedgerun puzzles mine` and `hedgerun puzzles export`."""

import argparse

from hedgerun.cli.pipes import until_output_closes
from hedgerun.core.variants import RATED_VARIANTS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It finds the data as `hedgerun serve` does, which may be running meanwhile."
    commands = parser.add_subparsers(required=True, metavar="COMMAND", dest="command")
    job = "find puzzles, prove them, and add them to the server's"
    mine = commands.add_parser("mine", help=job, description=job.capitalize() + ".")
    mine.epilog = "Stop it at any time. Run again, it skips the games that it has done."
    source = mine.add_mutually_exclusive_group()
    source.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="records, or - for standard input. By default, the archive's public games",
    )
    source.add_argument(
        "--play", type=_count, metavar="N", help="instead, N games that computers play now"
    )
    mine.add_argument(
        "--variant",
        type=str.lower,
        choices=RATED_VARIANTS,
        help="for --play, and for a record with no tags",
    )
    job = "print every puzzle as a line of JSON, with its solution"
    export = commands.add_parser("export", help=job, description=job.capitalize() + ".")
    export.add_argument("--mined", action="store_true", help="leave out the set that is shipped")


def run(args: argparse.Namespace) -> int:
    from hedgerun.cli.puzzles.exporting import export
    from hedgerun.cli.puzzles.mining import mine

    with until_output_closes():
        if args.command == "mine":
            return mine(args)
        export(only_mined=args.mined)
    return 0


def _count(typed: str) -> int:
    if not (digits := typed.replace(",", "")).isdecimal() or not int(digits):
        raise argparse.ArgumentTypeError(f"{typed!r} is not a number of games")
    return int(digits)
