# cython: binding=True
"""A position, and the moves that lead out of it.

`Position` is public. The line above lets its methods keep their signatures when compiled.
"""

from dataclasses import dataclass
from typing import Literal, TypeVar

from hedgerun.core.maze import Maze
from hedgerun.core.notation import OUT, PASS, read_move
from hedgerun.core.refusal import RuleError, WallFault
from hedgerun.core.variants import DEFAULT_VARIANT, Variant, find_variant

Reason = Literal[
    "goal", "timeouts", "bank", "left", "abandoned", "move_limit", "resigned", "agreed", "no_show"
]
Cause = Literal["operator", "host", "organiser", "takeback"]  # finer than the reasons
T = TypeVar("T")

_WALL_FAULTS: dict[WallFault, str] = {
    "off_board": "The wall {} would not lie within the board.",
    "no_walls_left": "The wall {} cannot be placed: there are no walls left in stock.",
    "wall_overlaps": "The wall {} would overlap another wall.",
    "wall_crosses": "The wall {} would cross another wall.",
    "wall_blocks_route": "The wall {} would leave a pawn with no route to its goal.",
}


@dataclass(frozen=True)
class Result:
    winner: int | None
    reason: Reason
    cause: Cause | None = None


@dataclass(frozen=True)
class Position:
    """The board between two moves. It never changes: `play` returns the next one."""

    variant: Variant
    ply: int
    turn: int | None  # None once the board has decided the game
    squares: tuple[int | None, ...]  # of each seat's pawn; None when it is out
    walls_left: tuple[int, ...]
    maze: Maze

    @classmethod
    def start(cls, variant: str = DEFAULT_VARIANT, starter: int = 0) -> "Position":
        game = find_variant(variant)
        if not 0 <= starter < game.players:
            raise RuleError(
                "bad_request", f"The starter must be a seat from 0 to {game.players - 1}."
            )
        stock = (game.walls,) * game.players
        return cls(game, 0, starter, game.starts, stock, Maze.empty(game.board))

    @property
    def pawns(self) -> list[str | None]:
        names = self.variant.board.names
        return [None if square is None else names[square] for square in self.squares]

    @property
    def walls(self) -> list[str]:
        return [wall.name for wall in self.maze.walls]

    def distances(self) -> list[int | None]:
        """Each seat's steps to its goal, counting walls only."""
        goals = self.variant.goals
        return [
            None if square is None else self.maze.distance(square, goals[seat])
            for seat, square in enumerate(self.squares)
        ]

    def routes(self) -> list[list[str] | None]:
        """The squares of one shortest route for each seat, from its first step to its goal."""
        goals, names = self.variant.goals, self.variant.board.names
        return [
            None if square is None else [names[one] for one in self.maze.route(square, goals[seat])]
            for seat, square in enumerate(self.squares)
        ]

    def outcome(self) -> Result | None:
        """How the board decided the game, if it has."""
        if self.turn is not None:
            return None
        standing = {seat: square for seat, square in enumerate(self.squares) if square is not None}
        for seat, square in standing.items():
            if self.variant.goals[seat] >> square & 1:
                return Result(seat, "goal")
        return Result(min(standing), "bank") if len(standing) == 1 else Result(None, "move_limit")

    def legal_moves(self) -> list[str]:
        """Pawn moves, then walls. With neither, `pass`."""
        return self.options()[0]

    def options(self) -> tuple[list[str], dict[str, WallFault]]:
        """The legal moves, and the fault of each illegal wall while the mover has any."""
        if self.turn is None:
            return [], {}
        legal = self.pawn_moves()
        refused: dict[str, WallFault] = {}
        if self.walls_left[self.turn]:
            refused = self.maze.faults(self._runners())
            legal += [name for name in self.maze.board.walls_by_name if name not in refused]
        return legal or [PASS], refused

    def pawn_moves(self) -> list[str]:
        """The mover's steps, jumps and side-steps, by file and then by rank."""
        board = self.maze.board
        landings = sorted([(square % board.size, square) for square in self._landings()])
        return [board.names[square] for _, square in landings]

    def must_pass(self) -> bool:
        if self.turn is None or (start := self.squares[self.turn]) is None:
            return False
        for square in self.maze.neighbours(start):
            if square not in self.squares:  # nearly always, and this is asked after every move
                return False
        return self.legal_moves() == [PASS]

    def nearest_step(self) -> str:
        """The pawn move that ends nearest to the goal, or `pass`: what a timeout plays."""
        goal, squares = self.variant.goals[self._mover()], self.variant.board.squares
        return min(
            self.pawn_moves(),
            key=lambda name: self.maze.distance(squares[name], goal) or 0,
            default=PASS,
        )

    def spelled(self, move: str) -> str:
        """`read_move`, which a move that is already a name on this board does not need."""
        board = self.maze.board
        return move if move in board.squares or move in board.walls_by_name else read_move(move)

    def play(self, move: str) -> "Position":
        """The position after a move, or a `RuleError` that says why it cannot be played.

        `pass` and `out` are accepted wherever a server could have recorded them.
        """
        seat, board = self._mover(), self.maze.board
        move = self.spelled(move)
        squares, walls_left, maze = self.squares, self.walls_left, self.maze
        won = False
        if move == PASS:
            if self._landings():
                raise RuleError("illegal_step", "A pawn that can move cannot pass.")
        elif move == OUT:  # in any variant, as a host may give any a bank
            squares = with_item(squares, seat, None)
            won = squares.count(None) == len(squares) - 1
        elif move[-1] in "hv":
            maze = self._maze_with(move, seat)
            walls_left = with_item(walls_left, seat, walls_left[seat] - 1)
        else:
            if (square := board.squares.get(move)) is None:
                raise RuleError("off_board", f"There is no square {move} on this board.")
            if square not in self._landings():
                ways = ", ".join(self.pawn_moves()) or "no square"
                raise RuleError("illegal_step", f"The pawn cannot go to {move}, only to {ways}.")
            squares = with_item(squares, seat, square)
            won = bool(self.variant.goals[seat] >> square & 1)
        over = won or self.ply + 1 >= self.variant.move_limit
        turn = None if over else _next_standing(squares, seat)
        return Position(self.variant, self.ply + 1, turn, squares, walls_left, maze)

    def move_from(self, before: "Position") -> str:
        """The move that was made in an earlier position, if no other wall has followed it."""
        seat = before._mover()
        if self.walls_left[seat] != before.walls_left[seat]:
            return self.maze.walls[-1].name
        return PASS if self.squares[seat] == before.squares[seat] else self.pawns[seat] or OUT

    def _mover(self) -> int:
        if self.turn is None:
            raise RuleError("game_over", "The game is already over.")
        return self.turn

    def _runners(self) -> list[tuple[int, int]]:
        """The square and the goal of each pawn that needs a route."""
        goals = self.variant.goals
        return [(at, goals[seat]) for seat, at in enumerate(self.squares) if at is not None]

    def _landings(self) -> set[int]:
        start = None if self.turn is None else self.squares[self.turn]
        if start is None:
            return set()
        landings = set()
        for faced in self.maze.neighbours(start):
            if faced not in self.squares:
                landings.add(faced)
                continue
            free = [square for square in self.maze.neighbours(faced) if square not in self.squares]
            behind = 2 * faced - start
            landings.update([behind] if behind in free else free)
        return landings

    def _maze_with(self, name: str, seat: int) -> Maze:
        fault: WallFault | None
        if (wall := self.maze.board.walls_by_name.get(name)) is None:
            fault = "off_board"
        elif not self.walls_left[seat]:
            fault = "no_walls_left"
        elif (fault := self.maze.fault(wall, self._runners())) is None:
            return self.maze.plus(wall)
        raise RuleError(fault, _WALL_FAULTS[fault].format(name))


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def _next_standing(squares: tuple[int | None, ...], seat: int) -> int:
    seat = (seat + 1) % len(squares)
    return seat if squares[seat] is not None else _next_standing(squares, seat)
