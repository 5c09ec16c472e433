"""`hedgerun backup FILE`."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It finds the data as `hedgerun serve` does, which may be running meanwhile."
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="an earlier backup of this name is replaced"
    )


def run(args: argparse.Namespace) -> int:
    from hedgerun.cli.backups.running import carry_out
    from hedgerun.cli.backups.taking import take

    return carry_out(take, args.file, "Nothing was backed up")
