"""A board's geometry as bitboards: its squares, and the slots where walls can lie.

Square `rank * size + file` is the bit of the same number, so a1 is bit 0.
"""

from dataclasses import dataclass
from string import ascii_lowercase

RIM = 1  # the junctions on the rim count as one, so that those of any board fit in 128 bits


@dataclass(frozen=True, eq=False)
class Wall:
    """One place for a wall, with all that is needed to test it in a few bit operations."""

    name: str
    slot: int  # its index in `Board.walls`
    cuts_up: int  # the squares that it parts from the square above
    cuts_right: int  # the squares that it parts from the square to the right
    overlaps: tuple[str, ...]  # the walls that share a groove with it, itself included
    crosses: str  # the wall that crosses it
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

    def named(self, squares: int) -> list[str]:
        """The names of a bitboard's squares."""
        return [name for square, name in enumerate(self.names) if squares >> square & 1]

    def _wall(self, file: int, rank: int, lie: str) -> Wall:
        anchor = rank * self.size + file
        flat = lie == "h"
        along = [(file + k, rank) if flat else (file, rank + k) for k in (-1, 0, 1)]
        inside = range(self.size - 1)
        inland = [(x, y) for x, y in along if x in inside and y in inside]
        return Wall(
            name=self.names[anchor] + lie,
            slot=2 * (file * (self.size - 1) + rank) + (0 if flat else 1),
            cuts_up=(1 << anchor | 1 << anchor + 1) if flat else 0,
            cuts_right=0 if flat else (1 << anchor | 1 << anchor + self.size),
            overlaps=tuple(self.names[y * self.size + x] + lie for x, y in inland),
            crosses=self.names[anchor] + ("v" if flat else "h"),
            posts=sum(2 << y * self.size + x for x, y in inland) | (RIM if inland != along else 0),
        )
