"""Nightmare as an outside engine that counts CPU time, so that a busy machine favours nobody.

PYTHON benchmarks/timed_engine.py

It plays the Hedgerun that PYTHON has installed, which may be release eb5ba1d.
"""

import sys
import time
from importlib import import_module
from importlib.util import find_spec

from hedgerun.core import Position

IS_RELEASE = find_spec("hedgerun.bots.engine") is None
PACKAGE = "hedgerun.bots" if IS_RELEASE else "hedgerun.bots.engine"


def main() -> None:
    choose_move = import_module(f"{PACKAGE}.levels").choose_move
    import_module(f"{PACKAGE}.budget").perf_counter = time.process_time
    positions, played = [Position.start("wallrush-2")], []
    for line in sys.stdin:
        match line.split():
            case ["game", variant, starter]:
                positions, played = [Position.start(variant, int(starter))], []
                print("ready 0", flush=True)
            case ["position", *moves]:
                if moves[: len(played)] != played:
                    positions, played = positions[:1], []
                for move in moves[len(played) :]:
                    positions.append(positions[-1].play(move))
                played = moves
                print("ready", len(moves), flush=True)
            case ["go", seconds]:
                known = {} if IS_RELEASE else {"history": positions[:-1]}
                move = choose_move(positions[-1], "nightmare", seconds=float(seconds), **known)
                print("bestmove", move, flush=True)
            case _:
                return


if __name__ == "__main__":
    main()
