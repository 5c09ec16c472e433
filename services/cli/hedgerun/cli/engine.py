"""`hedgerun engine`: answer the line protocol of docs/engines.md on standard input and output."""

import argparse
import sys
from collections.abc import Iterator
from typing import get_args

from hedgerun.core.game import Level


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=get_args(Level),
        help="play as this computer does (default: the best move, with its line and chances)",
    )


def run(args: argparse.Namespace) -> int:
    from hedgerun.bots.matches.session import LONGEST_LINE, Session

    session = Session(args.level)
    for line in _lines(LONGEST_LINE):
        if line.strip().lower() == "quit":
            break
        for answer in session.answer(line):
            print(answer, flush=True)
    return 0


def _lines(longest: int) -> Iterator[str]:
    """Of a longer line, only enough is kept to show that it is too long."""
    while line := sys.stdin.buffer.readline(longest + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(longest)
        yield line.decode("ascii" if len(line) > longest else "utf-8", errors="replace")
