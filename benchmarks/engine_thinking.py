"""How long each level thinks when it has its own time, in games against itself in every variant.

python -m benchmarks.engine_thinking [--moves 100]
"""

import argparse
import time
from statistics import fmean, quantiles

from hedgerun.bots.engine.levels import THINK_SECONDS, choose_move
from hedgerun.core import VARIANTS, Position


def timings(level: str, variant: str, moves: int) -> list[tuple[float, float]]:
    """Wall and CPU milliseconds for each move of whole games, until there are enough."""
    found = []
    while len(found) < moves:
        position = Position.start(variant)
        while position.turn is not None:
            wall, cpu = time.perf_counter(), time.process_time()
            move = choose_move(position, level, seed=len(found))
            found.append((1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)))
            position = position.play(move)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--moves", type=int, default=100, help="at least so many in each variant")
    args = parser.parse_args()
    print("| level | limit | moves | mean CPU | 99th percentile | longest |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for level, seconds in THINK_SECONDS.items():
        rows = [row for variant in VARIANTS for row in timings(level, variant, args.moves)]
        wall, cpu = zip(*rows, strict=True)
        high = quantiles(wall, n=100, method="inclusive")[-1]
        print(
            f"| {level} | {1000 * seconds:.0f} ms | {len(rows)} | {fmean(cpu):.2f} ms "
            f"| {high:.1f} ms | {max(wall):.1f} ms |"
        )


if __name__ == "__main__":
    main()
