"""The file of records that a command is given, with the flags that say how to read it."""

import argparse
import codecs
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import partial
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from hedgerun.cli.pipes import until_output_closes
from hedgerun.core.record.splitting import split_records
from hedgerun.core.refusal import RuleError
from hedgerun.core.variants import VARIANTS

_PIECE_BYTES = 256 * 1024  # the first piece tells the encoding, and holds the longest record


def add_file_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="one record or many, or - for standard input")
    parser.add_argument("--variant", help=f"for a record with no tags: {', '.join(VARIANTS)}")
    parser.add_argument(
        "--starter", type=int, metavar="N", help="the seat that began, if the record does not say"
    )
    parser.add_argument("--number", type=int, metavar="N", help="only this record, counted from 1")


def run_on_records(name: str, work: Callable[[Iterator[str]], bool]) -> int:
    """Hand the text of each record to `work`, and return the exit code."""
    from hedgerun.protocol.errors import ApiError
    from hedgerun.protocol.limits import RECORD_CHARACTERS

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # the locale's may not hold every name
    try:
        with (
            until_output_closes(),
            nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file,
        ):
            pieces = split_records(_lines(file, RECORD_CHARACTERS), RECORD_CHARACTERS)
            return 0 if work(text for text in pieces if text is not None) else 1
    except OSError as fault:
        print(f"hedgerun: Cannot read {name}: {fault.strerror}.", file=sys.stderr)
    except (RuleError, ApiError) as fault:
        print(f"hedgerun: {fault.code}. {fault.detail}", file=sys.stderr)
    return 1


def _lines(file: BinaryIO, longest: int) -> Iterator[str]:
    """A piece at a time, so that a file of any size takes little memory."""
    from hedgerun.protocol.encodings import encoding_of

    head = file.read(_PIECE_BYTES)
    pieces = chain([head], iter(partial(file.read, _PIECE_BYTES), b""))
    unfinished = ""
    for piece in codecs.iterdecode(pieces, encoding_of(head), "replace"):
        *lines, unfinished = (unfinished + piece).splitlines(keepends=True)
        yield from lines
        if len(unfinished) > longest:
            break
    yield unfinished
