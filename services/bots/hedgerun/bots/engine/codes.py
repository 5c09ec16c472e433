"""The numbers that stand for moves and distances.

A compiled module declares those that it imports in its own .pxd, which makes them C integers.
"""

from typing import TypeVar

T = TypeVar("T")

SQUARES = 128  # the bits of a bitboard. A move below this is a pawn move to that square.
FLAT = 128  # plus a square: a flat wall (h) there
UPRIGHT = 256  # plus a square: an upright wall (v) there
PASS = 384
MOVES = PASS + 1
NO_MOVE = -1

NO_ROUTE = 127  # as a distance: longer than any route on 121 squares
WHOLE_ROUTE = 127  # as a number of steps to look along a route
MOST_SEATS = 4


def filled(value: T, length: int) -> list[T]:
    """The first contents of an array. Compiled, a length that differs from the .pxd's raises."""
    return [value] * length
