"""The comparison as a bar chart."""

from collections.abc import Container, Mapping, Sequence
from pathlib import Path
from statistics import median

import matplotlib
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from benchmarks.server.figures import number

_DURABLE, _IN_MEMORY, _INK = "#1b7f6b", "#b4bac2", "#24292f"


def draw(rates: Mapping[str, Sequence[float]], durable: Container[str], file: Path) -> None:
    """A bar for each server's median, with a line from its slowest round to its fastest."""
    figure = Figure(figsize=(7.5, 1.3 + 0.42 * len(rates)), layout="constrained")
    axes = figure.subplots()
    longest = max(map(max, rates.values()))
    for row, title in enumerate(sorted(rates, key=lambda title: median(rates[title]))):
        low, middle, high = min(rates[title]), median(rates[title]), max(rates[title])
        axes.barh(title, middle, height=0.65, color=_DURABLE if title in durable else _IN_MEMORY)
        axes.plot([low, high], [row, row], color=_INK, linewidth=1)
        axes.text(high + longest / 80, row, number(middle), verticalalignment="center")
    axes.set_xlim(0, 1.12 * longest)
    axes.set_title("Moves per CPU-second, server and store together", loc="left")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.spines[["top", "right"]].set_visible(False)
    axes.tick_params(axis="y", length=0)
    kinds = [
        Patch(color=_DURABLE, label="every move on disk before it is shown"),
        Patch(color=_IN_MEMORY, label="in memory only"),
    ]
    figure.legend(handles=kinds, loc="outside lower center", ncols=2, frameon=False)
    with matplotlib.rc_context({"svg.hashsalt": "hedgerun"}):  # the same figures, the same file
        figure.savefig(file, metadata={"Date": None, "Creator": None})
