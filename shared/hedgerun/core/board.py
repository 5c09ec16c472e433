"""A board's geometry as bitboards: its squares, and the slots where walls can lie.

Square `rank * size + file` is the bit of the same number, so a1 is bit 0.
"""

from dataclasses import dataclass
from string import ascii_lowercase


def bits_of(mask: int) -> list[int]:
    """The numbers of the bits that are set, lowest first."""
    numbers = []
    while mask:
        lowest = mask & -mask
        numbers.append(lowest.bit_length() - 1)
        mask ^= lowest
    return numbers


@dataclass(frozen=True, slots=True, eq=False)
class Wall:
    """One place for a wall, with all that is needed to test it in a few bit operations."""

    name: str
    slot: int  # its index in `Board.walls`
    cuts_up: int  # the squares that it parts from the square above
    cuts_right: int  # the squares that it parts from the square to the right
    overlaps: int  # the slots that share a groove with it, its own included
    crosses: int  # the slot that crosses it
    posts: int  # the three groove junctions that it touches


class Board:
    """The squares and wall slots of one size of board."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.names = tuple(
            f"{ascii_lowercase[file]}{rank + 1}" for rank in range(size) for file in range(size)
        )
        self.squares = {name: square for square, name in enumerate(self.names)}
        self.walls = tuple(
            self._wall(file, rank, lie)
            for file in range(size - 1)
            for rank in range(size - 1)
            for lie in "hv"
        )
        self.walls_by_name = {wall.name: wall for wall in self.walls}
        # For the groove above each square, and the one on its right: the walls that lie in it.
        self.walls_above = [[w for w in self.walls if w.cuts_up >> at & 1] for at in range(size**2)]
        self.walls_beside = [
            [w for w in self.walls if w.cuts_right >> at & 1] for at in range(size**2)
        ]
        everywhere = range(size * size)
        self.below_top = sum(1 << square for square in everywhere if square // size < size - 1)
        self.short_of_right = sum(1 << square for square in everywhere if square % size < size - 1)
        self.rim_posts = sum(
            self._post(x, y) for x in range(size + 1) for y in range(size + 1) if {x, y} & {0, size}
        )

    def named(self, squares: int) -> list[str]:
        """The names of a bitboard's squares."""
        return [self.names[square] for square in bits_of(squares)]

    def _wall(self, file: int, rank: int, lie: str) -> Wall:
        anchor = rank * self.size + file
        flat = lie == "h"
        along = [(file + k, rank) if flat else (file, rank + k) for k in (-1, 0, 1)]
        inside = range(self.size - 1)
        return Wall(
            name=self.names[anchor] + lie,
            slot=self._slot(file, rank, flat),
            cuts_up=(1 << anchor | 1 << anchor + 1) if flat else 0,
            cuts_right=0 if flat else (1 << anchor | 1 << anchor + self.size),
            overlaps=sum(
                1 << self._slot(x, y, flat) for x, y in along if x in inside and y in inside
            ),
            crosses=1 << self._slot(file, rank, not flat),
            posts=sum(self._post(x + 1, y + 1) for x, y in along),
        )

    def _slot(self, file: int, rank: int, flat: bool) -> int:
        return 2 * (file * (self.size - 1) + rank) + (0 if flat else 1)

    def _post(self, x: int, y: int) -> int:
        return 1 << y * (self.size + 1) + x
