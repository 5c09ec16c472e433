"""Printing figures as Markdown, and keeping them for the benchmarks that build on them."""

import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from hedgerun.load.tally import Spread

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "build" / "bench"


def print_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """The first column names each row, and the others are figures."""
    for row in (heads, ["---", *["---:"] * (len(heads) - 1)], *rows):
        print(f"| {' | '.join(map(str, row))} |")
    print(flush=True)


def say(progress: str) -> None:
    print(progress, file=sys.stderr, flush=True)


def number(value: float | None) -> str:
    """To three figures, which is more than any run repeats to."""
    return "none" if value is None else f"{float(f'{value:.3g}'):,.10g}"


def percentiles(spread: Spread) -> str:
    return f"{number(spread.p50_ms)} / {number(spread.p99_ms)}" if spread.count else "none"


def listed(errors: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} `{code}`" for code, count in errors.items()) or "none"


def keep(benchmark: str, figures: object) -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    (FOLDER / f"{benchmark}.json").write_text(json.dumps(figures, indent=2))


def kept(benchmark: str) -> Any:
    try:
        return json.loads((FOLDER / f"{benchmark}.json").read_text())
    except FileNotFoundError:
        sys.exit(f"There are no figures to work from. Run `make bench-{benchmark}` first.")
