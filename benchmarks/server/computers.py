"""The CPU that computers think for in a whole game against one person, by variant and level.

One test player plays against computers of one level in all the other seats. Only their thinking is
counted. A figure from few games is rough: `--seconds 30` plays more.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass

from benchmarks.server.figures import keep, number, print_table, say
from hedgerun.bots.engine.levels import COMPILED, THINK_SECONDS, choose_move
from hedgerun.bots.matches.sparring import habitual_move
from hedgerun.core import VARIANTS, Position
from hedgerun.core.game import Level

_PERSON = "keeper-2"  # a test player, whose own thinking is not counted


@dataclass(slots=True)
class Thinking:
    games: int = 0
    moves: int = 0
    seconds: float = 0


def _think(variant: str, level: Level, seconds: float) -> Thinking:
    """Whole games, at least one, until the time is spent."""
    total, stop_at = Thinking(), time.process_time() + seconds
    while not total.games or time.process_time() < stop_at:
        position = Position.start(variant, total.games % VARIANTS[variant].players)
        while position.turn is not None:
            seed = total.games * position.variant.move_limit + position.ply
            if position.turn == 0:
                move = habitual_move(position, _PERSON, seed)
            else:
                began = time.process_time()
                move = choose_move(position, level, seed=seed)
                total.seconds += time.process_time() - began
                total.moves += 1
            position = position.play(move)
        total.games += 1
    return total


def _cell(total: Thinking) -> str:
    a_game, a_move = 1000 * total.seconds / total.games, 1000 * total.seconds / total.moves
    return f"{number(a_game)} / {number(a_move)} ({total.games})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    parser.add_argument("--levels", nargs="+", choices=THINK_SECONDS, default=list(THINK_SECONDS))
    parser.add_argument("--seconds", type=float, default=0.5, help="at least, for each cell")
    parser.add_argument("--jobs", type=int, default=2, help="no more than there are idle cores")
    args = parser.parse_args()
    if not COMPILED:
        say("The engine is not compiled, so these figures are not those of a usual install.")

    results = {}
    with ProcessPoolExecutor(args.jobs) as pool:
        cells = {
            variant: {
                level: pool.submit(_think, variant, level, args.seconds) for level in args.levels
            }
            for variant in args.variants
        }
        for variant, row in cells.items():
            say(variant)
            results[variant] = {level: cell.result() for level, cell in row.items()}
    print_table(
        ["CPU a game / a move, ms (games)", *args.levels],
        ([f"`{variant}`", *map(_cell, row.values())] for variant, row in results.items()),
    )
    seconds_a_move = {
        variant: {level: total.seconds / total.moves for level, total in row.items()}
        for variant, row in results.items()
    }
    keep("computers", seconds_a_move)


if __name__ == "__main__":
    main()
