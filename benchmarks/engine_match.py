"""One of today's Nightmares at a table of another checkout's, with equal CPU time for a move.

python -m benchmarks.engine_match ../release wallrush-edge --games 400 --seconds 0.02

The other checkout needs its own `.venv`, which `make run` there builds. Games come in sets of one
for each seat, which share a random opening.
"""

import argparse
import sys
from contextlib import closing
from pathlib import Path
from random import Random

from hedgerun.bots.matches.arena import interval
from hedgerun.bots.matches.openings import opening
from hedgerun.bots.matches.outside import OutsideEngine
from hedgerun.core import VARIANTS, Position
from hedgerun.core.notation import PASS

TIMED_ENGINE = str(Path(__file__).with_name("timed_engine.py"))
OPENING_ROUNDS = 2
GRACE_SECONDS = 600  # the engines count CPU time, so on a busy machine an answer can be late


def wins(new: OutsideEngine, old: OutsideEngine, game: int, args: argparse.Namespace) -> bool:
    position = Position.start(args.variant, 0)
    number, seat = divmod(game, position.variant.players)
    moves = opening(position, OPENING_ROUNDS, Random(f"{args.seed}:{number}"))
    while position.turn is not None:
        if position.ply == len(moves):
            engine = new if position.turn == seat else old
            moves.append(PASS if position.must_pass() else engine.choose(moves, args.seconds))
        position = position.play(moves[position.ply])
    return position.outcome().winner == seat


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkout", type=Path)
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seconds", type=float, default=0.02, help="of CPU, for a move")
    parser.add_argument("--seed", type=int, default=0, help="of the openings")
    args = parser.parse_args()
    if not (other := args.checkout / ".venv/bin/python").exists():
        parser.error(f"There is no {other}.")
    # Each engine is one process for the whole match, as a start costs more than a short game.
    new, old = (
        OutsideEngine([python, TIMED_ENGINE], args.variant, 0, GRACE_SECONDS, shows_stderr=True)
        for python in (sys.executable, str(other))
    )
    won = 0
    with closing(new), closing(old):
        for games in range(1, args.games + 1):
            won += wins(new, old, games - 1, args)
            if games % 100 == 0 or games == args.games:
                low, high = interval(won, games)
                print(f"{won} of {games}: {won / games:.1%} ({low:.1%} to {high:.1%})", flush=True)
    rivals = VARIANTS[args.variant].players - 1
    print(f"CPU for a seat: {new.cpu_seconds:.0f} s, against {old.cpu_seconds / rivals:.0f} s")


if __name__ == "__main__":
    main()
