"""Random first moves, so that engines that always play alike still meet in many positions."""

from random import Random

from hedgerun.core.position import Position

# Every seat makes the same kind of move in a round, which keeps an opening about even.
_KINDS = ("forward", "forward", "any step", "wall")


def opening(position: Position, rounds: int, chance: Random) -> list[str]:
    moves = []
    for kind in chance.choices(_KINDS, k=rounds):
        for _ in range(position.variant.players):
            steps = position.pawn_moves()
            walls = [move for move in position.legal_moves() if move not in steps]
            choices = {"any step": steps, "wall": walls}.get(kind) or [position.nearest_step()]
            moves.append(chance.choice(choices))
            position = position.play(moves[-1])
    return moves
