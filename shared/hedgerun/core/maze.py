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
    fences: tuple[int, ...]  # the same, for each group of walls that hang together
    up: int  # the squares that are open to the square above
    right: int  # the squares that are open to the square on the right

    @classmethod
    def empty(cls, board: Board) -> "Maze":
        rim = board.rim_posts
        return cls(board, (), 0, rim, (rim,), board.below_top, board.short_of_right)

    def plus(self, wall: Wall) -> "Maze":
        apart = [fence for fence in self.fences if not fence & wall.posts]
        joined = (self.posts | wall.posts) - sum(apart)
        return Maze(
            self.board,
            (*self.walls, wall),
            self.slots | 1 << wall.slot,
            self.posts | wall.posts,
            (*apart, joined),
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

    def clashes(self) -> tuple[int, int]:
        """The slots where a wall would overlap one that stands, and where it would cross one."""
        overlapping = crossing = 0
        for wall in self.walls:
            overlapping |= wall.overlaps
            crossing |= wall.crosses
        return overlapping, crossing

    def closes_a_loop(self, wall: Wall) -> bool:
        """A wall can only shut something in by touching one fence in two places."""
        touched = self.posts & wall.posts
        if touched.bit_count() > 1:
            for fence in self.fences:
                if (fence & touched).bit_count() > 1:
                    return True
        return False

    def blocking(self, runners: list[tuple[int, int]], among: int) -> int:
        """Those of some slots where a wall would part a runner's square from its goal."""
        blocking, size = 0, self.board.size
        for square, goal in runners:
            for wall in self.walls_across_a_route(square, goal):
                if self.closes_a_loop(wall) and (among & ~blocking) >> wall.slot & 1:
                    up, right = self.up & ~wall.cuts_up, self.right & ~wall.cuts_right
                    if not _flood(size, up, right, square, goal)[-1] & goal:
                        blocking |= 1 << wall.slot
        return blocking

    def distance(self, square: int, goal: int) -> int | None:
        """The fewest steps from a square to any square of `goal`, or None with no route."""
        rings = _flood(self.board.size, self.up, self.right, square, goal)
        return len(rings) - 1 if rings[-1] & goal else None

    def walls_across_a_route(self, square: int, goal: int) -> list[Wall]:
        """The walls that would cut one shortest route. No other wall can cut them all."""
        board, up, right = self.board, self.up, self.right
        size, walls = board.size, []
        *rings, last = _flood(size, up, right, square, goal)
        here = last & goal
        here &= -here
        for ring in reversed(rings):
            if before := here >> size & up & ring or (here & up) << size & ring:
                grooves = board.walls_above
            else:
                before, grooves = here >> 1 & right & ring or here << 1, board.walls_beside
            walls += grooves[(here if here < before else before).bit_length() - 1]
            here = before
        return walls


def _flood(size: int, up: int, right: int, square: int, goal: int) -> list[int]:
    """All that lies within 0, 1, 2… steps, until the goal is reached or nothing is new."""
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
