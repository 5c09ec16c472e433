"""`hedgerun replay`: check the records of a file, and draw a record's last position."""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from hedgerun.cli.record_files import add_file_arguments, run_on_records
from hedgerun.core.record.replaying import replay_record
from hedgerun.core.record.splitting import no_such_record
from hedgerun.core.refusal import RuleError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Of a file with many records, it checks all and prints a line for each."
    add_file_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the position as JSON")


def run(args: argparse.Namespace) -> int:
    return run_on_records(args.file, partial(_check_file, args=args))


def _check_file(texts: Iterator[str], args: argparse.Namespace) -> bool:
    from hedgerun.protocol.limits import RECORD_CHARACTERS

    records = enumerate(texts, 1)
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
    from hedgerun.protocol.positions import PositionView
    from hedgerun.protocol.records import LastPosition, RecordView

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
