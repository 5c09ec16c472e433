"""The shapes of the net and the policy, and which of their weights each input has."""

from array import array
from collections.abc import Callable
from functools import cache

from hedgerun.bots.engine.codes import MOST_SEATS, SQUARES
from hedgerun.core.variants import Variant

UNITS = 32  # also in net.pxd
# A seat's own planes: the two kinds of wall, its square, its shortest routes, facts about them,
# and facts about its place among several rivals.
OWN_PLANES = 6
FLATS, UPRIGHTS, PAWN, ROUTE, FACTS, STANDING = range(OWN_PLANES)
# Then for each rival in turn: where it stands as seen from the pawn, and facts that compare them.
RIVAL_PLANES = 2
BEARING, RIVALRY = range(RIVAL_PLANES)
MOST_PLANES = OWN_PLANES + (MOST_SEATS - 1) * RIVAL_PLANES
FACT_VALUES = 16
# A score is the logarithm of the odds to win, times this. 256 is 73%, and 512 is 88%.
SCORE_SCALE = 256
UNIT_BITS = 7  # a unit's value has so many binary places, which leaves 16 bits room for 255

# The policy's tables, each of 16 by 16 weights. Those of a pawn move,
STEP_BY_CHANCE, STEP_BY_DISTANCE, STEP_BY_STOCK, STEP_BY_TRAP, ARRIVAL, MEETING = range(6)
# of a wall across a seat's shortest routes,
BLOCK_BY_CHANCE, BLOCK_BY_DISTANCE, BLOCK_BY_LEAD, BLOCK_BY_STOCK, BLOCK_BY_RANGE = range(6, 11)
# of a wall that touches those routes or the seat's trap, and of any wall.
BESIDE, TRAP, SPENDING, RACE, URGENCY = range(11, 16)
# Where a wall is. Each is four tables: flat or upright, and delaying the seat or not.
WALL_BY_PAWN, WALL_ON_BOARD = 16, 20
POLICY_TABLES = 24
POLICY_INPUTS = MOST_SEATS * POLICY_TABLES * 16 * 16

_QUARTER_TURNS = {"amber": 0, "pink": 1, "teal": 2, "violet": 3}

# From a file and a rank, on a grid whose last file has the third number, to another file and rank.
Symmetry = Callable[[int, int, int], tuple[int, int]]


def input_count(variant: Variant) -> int:
    return SQUARES * (OWN_PLANES + (variant.players - 1) * RIVAL_PLANES)


@cache
def rows_for(variant: Variant, seat: int) -> "array[int]":
    """The row of each input. The board is turned, so that every seat starts from the bottom."""
    turns = _QUARTER_TURNS[variant.colours[seat]]

    def turned(file: int, rank: int, last: int) -> tuple[int, int]:
        for _ in range(turns):
            file, rank = last - rank, file
        return file, rank

    return moved_inputs(variant, turned, swaps_walls=turns % 2 == 1)


@cache
def turned_squares(variant: Variant) -> "array[int]":
    """For each seat in turn, the rows of the walls' and the pawn's planes."""
    rows = array("H")
    for seat in range(variant.players):
        rows += rows_for(variant, seat)[: SQUARES * (PAWN + 1)]
    return rows


def moved_inputs(variant: Variant, symmetry: Symmetry, swaps_walls: bool) -> "array[int]":
    """What each input becomes when the board is turned or mirrored."""
    size = variant.board.size
    walls, squares, bearings = (_moved_grid(symmetry, side) for side in (size - 1, size, 11))
    facts = list(range(SQUARES))
    grids = [walls, walls, squares, squares, facts, facts]
    grids += [bearings, facts] * (variant.players - 1)
    swaps = {FLATS: UPRIGHTS, UPRIGHTS: FLATS} if swaps_walls else {}
    moved = array("H")
    for plane, grid in enumerate(grids):
        first = SQUARES * swaps.get(plane, plane)
        moved.extend([first + square for square in grid])
    return moved


def _moved_grid(symmetry: Symmetry, side: int) -> list[int]:
    moved = list(range(SQUARES))
    for rank in range(side):
        for file in range(side):
            to_file, to_rank = symmetry(file, rank, side - 1)
            moved[11 * rank + file] = 11 * to_rank + to_file
    return moved
