"""Tables for `field`. They are made here, in plain Python, whose integers do not overflow."""

from random import Random

from hedgerun.bots.engine.codes import FLAT, MOST_SEATS, PASS, SQUARES

# In C, `1 << n` is 32 bits wide, so single bits come from tables.
BIT = [1 << n for n in range(SQUARES)]
_ALL = 2**SQUARES - 1
# For each wall, the two squares that it parts from those above or to the right,
CUTS = [0] * FLAT + [(1 | 1 << step) << n & _ALL for step in (1, 11) for n in range(SQUARES)]
# and the three groove junctions that it touches, each under the square to its lower left.
POSTS = [0] * FLAT + [
    (1 | 1 << step | 1 << 2 * step) << n >> step & _ALL for step in (1, 11) for n in range(SQUARES)
]
# The powers of two below 2**64 all leave different remainders by 67.
EXPONENT = [{2**n % 67: n for n in range(64)}.get(remainder, 0) for remainder in range(67)]
LOW_HALF = 2**64 - 1

# A position's key is the exclusive or of these. With 62 bits it fits C's signed integers.
_chance = Random(0)
WALL_KEYS = [_chance.getrandbits(62) for _ in range(PASS)]
PAWN_KEYS = [_chance.getrandbits(62) for _ in range(MOST_SEATS * SQUARES)]
STOCK_KEYS = [_chance.getrandbits(62) for _ in range(MOST_SEATS * SQUARES)]
TURN_KEYS = [_chance.getrandbits(62) for _ in range(MOST_SEATS)]
