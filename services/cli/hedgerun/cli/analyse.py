"""`hedgerun analyse`: review a record as a server would, with no server."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from functools import partial

from hedgerun.cli.record_files import add_file_arguments, run_on_records
from hedgerun.core.opinions import Opinion, confirmed, turning_point
from hedgerun.core.record.replaying import replay_record
from hedgerun.core.record.splitting import no_such_record
from hedgerun.core.variants import VARIANTS

_SHOWN_OF_A_LINE = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Of a file with many records, it reviews the first, unless --number is given."
    add_file_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the API's analysis")


def run(args: argparse.Namespace) -> int:
    return run_on_records(args.file, partial(_review, args=args))


def _review(texts: Iterator[str], args: argparse.Namespace) -> bool:
    from hedgerun.bots.review import judge
    from hedgerun.cli.drawing import skipped
    from hedgerun.protocol.learning import Analysis, MoveList
    from hedgerun.protocol.records import RecordView

    text = _chosen(texts, 1 if args.number is None else args.number)
    if args.number is None and next(texts, None) is not None:
        print("This is the file's first record. Choose another with --number.", file=sys.stderr)
    replayed = replay_record(text, args.variant, args.starter)
    for line in skipped(RecordView.of(replayed, 1)):
        print(line, file=sys.stderr)
    game = MoveList.of(replayed.line)
    plies, colours = len(game.moves), VARIANTS[game.variant].colours
    judged = (judge(game.variant, game.starter, game.moves[: ply + 1]) for ply in range(plies))
    if args.json:
        print(Analysis.of(game, judged).model_dump_json())
        return True
    heads = "".join(f"{colour:>8}" for colour in colours)
    print(f"move  seat    played{heads}  (chances before the move)")
    opinions = []
    for ply, opinion in enumerate(confirmed(judged, plies)):
        opinions.append(opinion)
        print(_row(ply, game.moves[ply], opinion, colours), flush=True)
    print()
    for seat, colour in enumerate(colours):
        turning = turning_point(opinions, seat)
        worst = "none" if turning is None else f"move {turning + 1}, {game.moves[turning]}"
        print(f"Turning point for {colour}: {worst}")
    return True


def _chosen(texts: Iterator[str], wanted: int) -> str:
    from hedgerun.protocol.limits import check_record_length

    number = 0
    for number, text in enumerate(texts, 1):
        check_record_length(text)
        if number == wanted:
            return text
    raise no_such_record(wanted, number)


def _row(ply: int, move: str, opinion: Opinion, colours: Sequence[str]) -> str:
    chances = "".join(f"{chance:>8.0%}" for chance in opinion.chances)
    row = f"{ply + 1:>4}  {colours[opinion.seat]:<8}{move:<6}{chances}"
    if opinion.verdict is None:
        return row
    better = " ".join(opinion.line[:_SHOWN_OF_A_LINE])
    return f"{row}  {opinion.verdict} (-{opinion.loss:.0%}), better: {better}"
