"""A position in plain characters, for a terminal."""

from string import ascii_lowercase

from hedgerun.core.position import Position


def draw(position: Position) -> str:
    return "\n".join([*_board(position), "", *_seats(position), "", _verdict(position)])


def _board(position: Position) -> list[str]:
    variant = position.variant
    size = variant.board.size
    # A square is at (4 * file, 2 * rank), and the grooves lie between.
    grid = [[" "] * (4 * size - 2) for _ in range(2 * size - 1)]
    marks = dict.fromkeys(range(size * size), ".")
    if variant.goal == "centre":
        marks[size * size // 2] = "*"
    for colour, square in zip(variant.colours, position.squares, strict=True):
        if square is not None:
            marks[square] = colour[0].upper()
    for square, mark in marks.items():
        grid[2 * (square // size)][4 * (square % size)] = mark
    for wall in position.walls:
        rank, file = divmod(variant.board.squares[wall[:-1]], size)
        if wall.endswith("h"):
            grid[2 * rank + 1][4 * file : 4 * file + 5] = "====="
        else:
            for row in grid[2 * rank : 2 * rank + 3]:
                row[4 * file + 2] = "|"
    lines = [f"{'' if y % 2 else y // 2 + 1:>2}  {''.join(row)}" for y, row in enumerate(grid)]
    return [*map(str.rstrip, reversed(lines)), "", "    " + "   ".join(ascii_lowercase[:size])]


def _seats(position: Position) -> list[str]:
    seats = zip(
        position.variant.colours,
        position.pawns,
        position.distances(),
        position.walls_left,
        strict=True,
    )
    return [
        f"{colour:<7}{pawn:<4} steps to go: {steps:<3} walls left: {walls}"
        if pawn
        else f"{colour:<7}out"
        for colour, pawn, steps, walls in seats
    ]


def _verdict(position: Position) -> str:
    colours, outcome = position.variant.colours, position.outcome()
    if outcome is None:
        state = f"{colours[position.turn or 0]} to move"
    elif outcome.winner is None:
        state = "no winner (move_limit)"
    else:
        state = f"{colours[outcome.winner]} wins ({outcome.reason})"
    return f"{position.variant.id}, ply {position.ply}: {state}"
