"""A board with walls on it: where a pawn can step, and how far it is from its goal."""

from dataclasses import dataclass

from hedgerun.core.board import Board, Wall


@dataclass(frozen=True, slots=True)
class Maze:
    """The walls in the order that they were placed, and the ways that they leave open."""

    board: Board
    walls: tuple[Wall, ...]
    slots: int  # the slots that hold a wall
    posts: int  # the groove junctions that a wall or the rim touches
    up: int  # the squares that are open to the square above
    right: int  # the squares that are open to the square on the right

    @classmethod
    def empty(cls, board: Board) -> "Maze":
        return cls(board, (), 0, board.rim_posts, board.below_top, board.short_of_right)

    def plus(self, wall: Wall) -> "Maze":
        return Maze(
            self.board,
            (*self.walls, wall),
            self.slots | 1 << wall.slot,
            self.posts | wall.posts,
            self.up & ~wall.cuts_up,
            self.right & ~wall.cuts_right,
        )

    def neighbours(self, square: int) -> list[int]:
        """The squares one step away, with no wall between."""
        size, found = self.board.size, []
        if square and self.right >> square - 1 & 1:
            found.append(square - 1)
        if square >= size and self.up >> square - size & 1:
            found.append(square - size)
        if self.up >> square & 1:
            found.append(square + size)
        if self.right >> square & 1:
            found.append(square + 1)
        return found

    def could_close_a_loop(self, wall: Wall) -> bool:
        """A wall can only shut something in by joining two things that already stand."""
        return (self.posts & wall.posts).bit_count() > 1

    def distance(self, square: int, goal: int) -> int | None:
        """The fewest steps from a square to any square of `goal`, or None with no route."""
        rings = self._flood(square, goal)
        return len(rings) - 1 if rings[-1] & goal else None

    def route(self, square: int, goal: int) -> tuple[int, int]:
        """The grooves that one shortest route crosses, as masks like `up` and `right`."""
        *rings, last = self._flood(square, goal)
        size, up, right = self.board.size, self.up, self.right
        here = last & goal
        here &= -here
        crosses_up = crosses_right = 0
        for ring in reversed(rings):
            if before := here >> size & up & ring or (here & up) << size & ring:
                crosses_up |= min(here, before)
            else:
                before = here >> 1 & right & ring or here << 1
                crosses_right |= min(here, before)
            here = before
        return crosses_up, crosses_right

    def _flood(self, square: int, goal: int) -> list[int]:
        """All that lies within 0, 1, 2… steps, until the goal is reached or nothing is new."""
        size, up, right = self.board.size, self.up, self.right
        reached = 1 << square
        rings = [reached]
        while not reached & goal:
            wider = (
                reached
                | (reached & up) << size
                | reached >> size & up
                | (reached & right) << 1
                | reached >> 1 & right
            )
            if wider == reached:
                break
            rings.append(reached := wider)
        return rings
