"""A board with walls on it: where a pawn can step, and how far it is from its goal."""

from dataclasses import dataclass

from hedgerun.core.board import RIM, Board, Wall
from hedgerun.core.refusal import WallFault

_ONE = 1  # compiled, a plain `1 << square` would be 32 bits wide


@dataclass(frozen=True)
class Maze:
    """The walls in the order that they were placed, and the ways that they leave open."""

    board: Board
    walls: tuple[Wall, ...]
    slots: bytes  # the same walls, by number
    posts: int  # the groove junctions that a wall or the rim touches
    fences: tuple[int, ...]  # the same, for each group of connected walls
    up: int  # the squares that are open to the square above
    right: int  # the squares that are open to the square on the right

    @classmethod
    def empty(cls, board: Board) -> "Maze":
        return cls(board, (), b"", RIM, (RIM,), board.below_top, board.short_of_right)

    def plus(self, wall: Wall) -> "Maze":
        fences, joined = [], wall.posts
        for fence in self.fences:
            if fence & wall.posts:
                joined |= fence
            else:
                fences.append(fence)
        return Maze(
            self.board,
            (*self.walls, wall),
            self.slots + bytes([wall.slot]),
            self.posts | wall.posts,
            (*fences, joined),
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

    def distance(self, square: int, goal: int) -> int | None:
        """The fewest steps from a square to any square of `goal`, or None with no route."""
        steps = _flood(self.board.size, self.up, self.right, square, goal, None)
        return None if steps < 0 else steps

    def route(self, square: int, goal: int) -> list[int]:
        """The squares of one shortest route, without the first."""
        route = []
        for steps in reversed(range(self.distance(square, goal) or 0)):
            nearer = [one for one in self.neighbours(square) if self.distance(one, goal) == steps]
            square = nearer[0]
            route.append(square)
        return route

    def fault(self, wall: Wall, runners: list[tuple[int, int]]) -> WallFault | None:
        """What `faults` says of one wall, in a fraction of the time."""
        fault: WallFault | None = None
        for placed in self.walls:
            if wall.name in placed.overlaps:
                return "wall_overlaps"
            if wall.name == placed.crosses:
                fault = "wall_crosses"
        if fault is None and self._closes_a_loop(wall):
            for square, goal in runners:
                if self._parts(wall, square, goal):
                    return "wall_blocks_route"
        return fault

    def faults(self, runners: list[tuple[int, int]]) -> dict[str, WallFault]:
        """Why each wall that cannot be added cannot, by name.

        Each runner is a square and the goal that it must reach.
        """
        faults: dict[str, WallFault] = {}
        for wall in self.walls:
            faults.setdefault(wall.crosses, "wall_crosses")
            for name in wall.overlaps:
                faults[name] = "wall_overlaps"
        for square, goal in runners:
            for wall in self.walls_across_a_route(square, goal):
                is_suspect = wall.name not in faults and self._closes_a_loop(wall)
                if is_suspect and self._parts(wall, square, goal):
                    faults[wall.name] = "wall_blocks_route"
        return faults

    def walls_across_a_route(self, square: int, goal: int) -> list[Wall]:
        """The walls that would cut one shortest route. No other wall can cut them all."""
        board, up, right = self.board, self.up, self.right
        size, walls = board.size, []
        rings: list[int] = []
        _flood(size, up, right, square, goal, rings)
        arrivals = rings.pop() & goal
        here = (arrivals & -arrivals).bit_length() - 1
        for ring in reversed(rings):
            if here >= size and (ring & up) >> (here - size) & 1:
                here -= size
                walls += board.walls_above[here]
            elif (ring >> size & up) >> here & 1:
                walls += board.walls_above[here]
                here += size
            elif here and (ring & right) >> (here - 1) & 1:
                here -= 1
                walls += board.walls_beside[here]
            else:
                walls += board.walls_beside[here]
                here += 1
        return walls

    def _closes_a_loop(self, wall: Wall) -> bool:
        """A wall can enclose an area only if it touches one group of connected walls twice."""
        touched = self.posts & wall.posts
        if _has_several(touched):
            for fence in self.fences:
                if _has_several(fence & touched):
                    return True
        return False

    def _parts(self, wall: Wall, square: int, goal: int) -> bool:
        up, right = self.up & ~wall.cuts_up, self.right & ~wall.cuts_right
        return _flood(self.board.size, up, right, square, goal, None) < 0


def _has_several(mask: int) -> bool:
    return (mask & (mask - 1)) != 0


def _flood(size: int, up: int, right: int, square: int, goal: int, rings: list[int] | None) -> int:
    """The steps to the goal, or -1. `rings` collects all that lies within 0, 1, 2… steps."""
    steps, before, reached = 0, 0, _ONE << square
    while reached != before:
        if rings is not None:
            rings.append(reached)
        if reached & goal:
            return steps
        steps, before = steps + 1, reached
        reached |= (
            (before & up) << size
            | before >> size & up
            | (before & right) << 1
            | before >> 1 & right
        )
    return -1
