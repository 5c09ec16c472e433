"""The rules' speed, and the move counts to depth 3: `python -m benchmarks.core`.

It times the compiled rules in 20 positions of each variant, with half of the walls placed.
"""

import json
import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from hedgerun.core import VARIANTS, Position

PERFT = json.loads((Path(__file__).parents[1] / "tests/cases/perft.json").read_text())


def mid_game(variant: str, chance: random.Random) -> Position:
    """Half the walls placed at random, with steps towards the goal between."""
    position = Position.start(variant)
    while sum(position.walls_left) > len(position.walls):
        wants_a_step = chance.random() < 0.4 and min(d or 0 for d in position.distances()) > 2
        step = position.nearest_step()
        position = position.play(step if wants_a_step else chance.choice(position.legal_moves()))
    has_walls = position.turn is not None and position.walls_left[position.turn]
    return position if has_walls else mid_game(variant, chance)


def microseconds(work: Callable[[], object], times: int) -> float:
    started = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - started) / times * 1e6


def perft(position: Position, depth: int) -> int:
    moves = position.legal_moves()
    return len(moves) if depth == 1 else sum(perft(position.play(m), depth - 1) for m in moves)


def main() -> int:
    print("| variant | a wall, median | a wall, worst | legal moves, median | worst | depth 3 |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    is_right = True
    for variant in VARIANTS:
        chance = random.Random(variant)
        positions = [mid_game(variant, chance) for _ in range(20)]
        walls = [
            microseconds(partial(position.play, move), 20)
            for position in positions
            for move in position.legal_moves()
            if move[-1] in "hv"
        ]
        lists = [microseconds(position.legal_moves, 20) for position in positions]
        count = perft(Position.start(variant), 3)
        is_right &= count == PERFT[variant][2]
        figures = [f(times) for times in (walls, lists) for f in (statistics.median, max)]
        print(f"| {variant} | {' | '.join(f'{one:.0f} µs' for one in figures)} | {count:,} |")
    print("The counts are right." if is_right else "A count is WRONG.")
    return not is_right


if __name__ == "__main__":
    sys.exit(main())
