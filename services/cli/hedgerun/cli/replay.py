"""`hedgerun replay`: check the records of a file, and draw a record's last position."""

import argparse
import codecs
import io
import os
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO

from hedgerun.core.record.replaying import replay_record
from hedgerun.core.record.splitting import no_such_record, split_records
from hedgerun.core.refusal import RuleError
from hedgerun.core.variants import VARIANTS

_PIECE_BYTES = 256 * 1024  # the first piece tells the encoding, and holds the longest record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Of a file with many records, it checks all and prints a line for each."
    parser.add_argument("file", metavar="FILE", help="one record or many, or - for standard input")
    parser.add_argument("--variant", help=f"for a record with no tags: {', '.join(VARIANTS)}")
    parser.add_argument(
        "--starter", type=int, metavar="N", help="the seat that began, if the record does not say"
    )
    parser.add_argument("--number", type=int, metavar="N", help="only this record, counted from 1")
    parser.add_argument("--json", action="store_true", help="print the position as JSON")


def run(args: argparse.Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # the locale's may not hold every name
    try:
        with (
            nullcontext(sys.stdin.buffer)
            if args.file == "-"
            else Path(args.file).open("rb") as file
        ):
            return 0 if _check_file(file, args) else 1
    except BrokenPipeError:  # as with `| head`. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as fault:
        print(f"hedgerun: Cannot read {args.file}: {fault.strerror}.", file=sys.stderr)
    except RuleError as fault:
        print(f"hedgerun: {fault.code}. {fault.detail}", file=sys.stderr)
    return 1


def _check_file(file: BinaryIO, args: argparse.Namespace) -> bool:
    from hedgerun.protocol.limits import RECORD_CHARACTERS

    pieces = split_records(_lines(file, RECORD_CHARACTERS), RECORD_CHARACTERS)
    records = enumerate((text for text in pieces if text is not None), 1)
    first_two = list(islice(records, 2))
    is_one_of_many, faults = len(first_two) > 1, 0
    for number, text in chain(first_two, records):
        if args.number in (None, number) or len(text) > RECORD_CHARACTERS:
            faults += not _check_record(text, number, args, is_one_of_many=is_one_of_many)
        if args.number == number:
            return not faults
    if args.number is not None and not faults:
        raise no_such_record(args.number, number)
    return not faults


def _check_record(
    text: str, number: int, args: argparse.Namespace, *, is_one_of_many: bool
) -> bool:
    from hedgerun.cli.drawing import draw, summary
    from hedgerun.protocol.errors import ApiError
    from hedgerun.protocol.limits import check_record_length
    from hedgerun.protocol.records import LastPosition, RecordView
    from hedgerun.protocol.views import PositionView

    try:
        check_record_length(text)
        replayed = replay_record(text, args.variant, args.starter)
    except (RuleError, ApiError) as fault:
        which = f" in record {number}" if is_one_of_many else ""
        where = "" if fault.ply is None else f" at ply {fault.ply}"
        print(f"hedgerun: {fault.code}{which}{where}. {fault.detail}", file=sys.stderr)
        return False
    record, last = RecordView.of(replayed, number), replayed.line[-1]
    if args.json:
        view = LastPosition(**dict(PositionView.of(replayed.line)), record=record)
        print(view.model_dump_json(exclude={"records"}))  # which is not known before the end
    elif is_one_of_many and args.number is None:
        print(f"{number}. {summary(last, record)}")
    else:
        print(draw(last, record))
    return True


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
