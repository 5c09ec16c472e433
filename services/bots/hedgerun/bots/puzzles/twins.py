"""A puzzle's id, which it shares with its mirror images, so that a set holds only one of them."""

from base64 import b32encode
from collections.abc import Iterator
from hashlib import sha256
from itertools import product

from hedgerun.core.position import Position

_ID_LENGTH = 10  # 50 bits

Point = tuple[int, int]  # in half squares from the centre of the board


def puzzle_id(position: Position) -> str:
    digest = sha256(f"{position.variant.id} {min(_images(position))}".encode()).digest()
    return b32encode(digest).decode().lower()[:_ID_LENGTH]


def _images(position: Position) -> Iterator[tuple[object, ...]]:
    """The position as the mover sees it, in each way that keeps both goals where they are."""
    variant, mover = position.variant, position.turn or 0
    board, seats = variant.board, (mover, 1 - mover)

    def point(name: str, beyond: int) -> Point:
        rank, file = divmod(board.squares[name], board.size)
        return 2 * file + beyond - board.size + 1, 2 * rank + beyond - board.size + 1

    pawns = [point(position.pawns[seat] or "", 0) for seat in seats]
    walls = [(point(wall[:-1], 1), wall[-1] == "h") for wall in position.walls]
    stocks = [position.walls_left[seat] for seat in seats]
    to_the_centre = variant.goal == "centre"
    ups = (1, -1) if to_the_centre else (-1 if mover else 1,)
    for right, up, swapped in product((1, -1), ups, {False, to_the_centre}):
        order = -1 if swapped else 1
        yield (
            stocks,
            [(right * x, up * y)[::order] for x, y in pawns],
            sorted(((right * x, up * y)[::order], flat != swapped) for (x, y), flat in walls),
        )
