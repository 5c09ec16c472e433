"""`hedgerun replay`: check a record and draw its last position."""

import argparse
import codecs
import sys
from pathlib import Path

from hedgerun.cli.drawing import draw
from hedgerun.core.record import replay
from hedgerun.core.refusal import RuleError
from hedgerun.core.variants import VARIANTS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, or - for standard input")
    parser.add_argument("--variant", help=f"for a record with no tags: {', '.join(VARIANTS)}")
    parser.add_argument("--json", action="store_true", help="print the position as JSON")


def run(args: argparse.Namespace) -> int:
    from hedgerun.protocol.errors import ApiError
    from hedgerun.protocol.limits import RECORD_CHARACTERS, check_record_length
    from hedgerun.protocol.views import PositionView

    try:
        # No encoding needs more than four bytes a character, so this is enough to see an excess.
        text = _decoded(_read(args.file, 4 * RECORD_CHARACTERS + 8))
        check_record_length(text)
        line = replay(text, args.variant)
    except OSError as fault:
        print(f"hedgerun: Cannot read {args.file}: {fault.strerror}.", file=sys.stderr)
        return 1
    except (RuleError, ApiError) as fault:
        where = "" if fault.ply is None else f" at ply {fault.ply}"
        print(f"hedgerun: {fault.code}{where}. {fault.detail}", file=sys.stderr)
        return 1
    print(PositionView.of(line).model_dump_json() if args.json else draw(line[-1]))
    return 0


def _read(name: str, most_bytes: int) -> bytes:
    if name == "-":
        return sys.stdin.buffer.read(most_bytes)
    with Path(name).open("rb") as file:
        return file.read(most_bytes)


def _decoded(data: bytes) -> str:
    """Text as editors save it: UTF-8, UTF-16 with or without a BOM, or an old Windows code page."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
