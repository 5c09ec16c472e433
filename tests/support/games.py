"""Positions and moves that many tests share."""

from hedgerun.core import Position

# wallrush-centre: amber, to move, has no pawn move. In the first it has no wall either.
BOXED_IN = (
    "e2 a6 e8h i6 e1 a5 d9 i5 d1 a6 c9 i6 c1 a5 b9 i5 b1 a6 a9 i6 a1 a5 a8 i5 a1v a6 a7 i6 "
    "g7h a5 a6 i5 g3h a4 a5 i6 c7v a3 a4 i5 g5v a2 a3 i6"
)
BOXED_IN_WITH_A_WALL = (
    "e2 a6 d9 i6 e1 a5 c9 i5 d1 a6 b9 i6 c1 a5 a9 i5 b1 a6 a8 i6 a1 a5 a7 i5 a1v c5h a6 i6 "
    "g7h a4 a5 i5 g3h a3 a4 i6 c7v a2 a3 i5"
)


def position_after(moves, variant="wallrush-centre", starter=0):
    position = Position.start(variant, starter)
    for move in moves.split():
        position = position.play(move)
    return position


def random_move(position, chance):
    """Any legal move, but often enough a step to the goal that games end."""
    if position.pawn_moves() and chance.random() < 0.55:
        return position.nearest_step()
    return chance.choice(position.legal_moves())
