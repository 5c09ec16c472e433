"""Playouts for each CPU-second from the opening of each variant, compiled and not.

python -m benchmarks.engine_speed
"""

import importlib
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from hedgerun.core import VARIANTS, Position


def rates(compiled: bool) -> dict[str, float]:
    """Runs in a process of its own, because it decides how the engine is imported."""
    if not compiled:
        importlib.import_module("tests.support.uncompiled")
    from hedgerun.bots.engine.codes import PASS
    from hedgerun.bots.engine.dice import Dice
    from hedgerun.bots.engine.levels import COMPILED
    from hedgerun.bots.engine.search.playout import Playout
    from hedgerun.bots.engine.translation import field_of

    if compiled and not COMPILED:
        sys.exit("The engine is not compiled, so there is nothing to compare.")
    found = {}
    for variant in VARIANTS:
        opening, playout = field_of(Position.start(variant)), Playout(Dice(1))
        began, count = time.process_time(), 0
        while (elapsed := time.process_time() - began) < 1:
            for _ in range(100):
                playout.winner_from(opening.after(PASS))  # a pass gives a copy to play on
            count += 100
        found[variant] = count / elapsed
    return found


def main() -> None:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        compiled, plain = pool.map(rates, [True, False])
    print("| variant | compiled | uncompiled | ratio |\n| --- | ---: | ---: | ---: |")
    for variant in VARIANTS:
        fast, slow = compiled[variant], plain[variant]
        print(f"| `{variant}` | {fast:,.0f} | {slow:,.0f} | {fast / slow:.0f} |")


if __name__ == "__main__":
    main()
