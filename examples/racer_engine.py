"""An engine for wallrush-2 that always steps nearer to its goal. See docs/engines.md."""

import sys

from hedgerun.core import Position

position = Position.start("wallrush-2")
for line in sys.stdin:
    match line.split():
        case ["position", *moves]:
            position = Position.start("wallrush-2")
            for move in moves:
                position = position.play(move)
            print("ready", len(moves), flush=True)
        case ["go", *_]:
            can_step = position.pawn_moves()
            move = position.nearest_step() if can_step else position.legal_moves()[0]
            print("bestmove", move, flush=True)
        case ["quit"]:
            break
