"""A first guess at a move among several pawns, which decides how soon Hard tries it."""

from hedgerun.bots.engine.codes import PASS, SQUARES
from hedgerun.bots.engine.field import Field

# Hard's rates were measured with these, so to change one is to tune Hard again.
OTHER_STEP, HARMFUL_WALL, HARMLESS_WALL = 1.0, 0.2, 0.4
MOST_GAIN = 4  # a wall's promise grows by one for each step that it gains, up to this


def promise(field: Field, move: int, step_forward: float) -> float:
    """Step forward, or else delay the leader more than oneself."""
    seat = field.turn
    if move < SQUARES and field.ring(seat, field.distance(seat) - 1) & field.bit(move):
        return step_forward
    if move < SQUARES or move == PASS:
        return OTHER_STEP
    leader = field.leader()
    gain = field.distance_with(leader, move) - field.distance(leader)
    gain -= field.distance_with(seat, move) - field.distance(seat)
    return HARMFUL_WALL if gain < 0 else HARMLESS_WALL + min(gain, MOST_GAIN)
