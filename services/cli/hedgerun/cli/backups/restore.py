"""`hedgerun restore FILE`."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Stop the server first. The data from before is kept in the data folder."
    parser.add_argument("file", type=Path, metavar="FILE", help="from `hedgerun backup`")


def run(args: argparse.Namespace) -> int:
    from hedgerun.cli.backups.restoring import restore
    from hedgerun.cli.backups.running import carry_out

    return carry_out(restore, args.file, "The backup was not restored")
