"""Between the core's positions and notation, and the engine's fields and numbers."""

from functools import cache
from string import ascii_lowercase
from zlib import crc32

from hedgerun.bots.engine import codes
from hedgerun.bots.engine.field import Field
from hedgerun.core.notation import PASS
from hedgerun.core.position import Position

_NAMES = {
    kind + 11 * rank + file: f"{ascii_lowercase[file]}{rank + 1}{lie}"
    for kind, lie in ((0, ""), (codes.FLAT, "h"), (codes.UPRIGHT, "v"))
    for rank in range(11)
    for file in range(11)
} | {codes.PASS: PASS}
_NUMBERS = {name: move for move, name in _NAMES.items()}


def name_of(move: int) -> str:
    return _NAMES[move]


def number_of(name: str) -> int:
    return _NUMBERS[name]


def field_of(position: Position) -> Field:
    if position.turn is None:
        raise ValueError("The game is over, so there is no move to choose.")
    board = position.variant.board
    if board.size > 11:
        raise ValueError("The engine's bitboards hold at most 11 by 11 squares.")
    field = Field()
    up, right = _widened(board.below_top, board.size), _widened(board.short_of_right, board.size)
    field.lay_out(up, right, position.turn, crc32(position.variant.id.encode()))
    seats = zip(position.pawns, position.walls_left, position.variant.goals, strict=True)
    for pawn, stock, goal in seats:
        field.add_seat(-1 if pawn is None else _NUMBERS[pawn], stock, _widened(goal, board.size))
    for wall in position.walls:
        field.build(_NUMBERS[wall])
    return field


@cache
def _widened(squares: int, size: int) -> int:
    return sum((squares >> size * rank & (1 << size) - 1) << 11 * rank for rank in range(size))
