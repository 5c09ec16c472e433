"""A position in plain characters, for a terminal."""

from string import ascii_lowercase

from hedgerun.core.position import Position
from hedgerun.protocol.records import RecordView


def draw(position: Position, record: RecordView) -> str:
    seats = [
        f"{seat:<46}{name or ''}".rstrip()
        for seat, name in zip(_seats(position), record.names, strict=True)
    ]
    return "\n".join(
        [*_board(position), "", *seats, "", _verdict(position, record), *skipped(record)]
    )


def summary(position: Position, record: RecordView) -> str:
    seats = zip(position.variant.colours, record.names, strict=True)
    names = ", ".join(f"{colour}: {name}" for colour, name in seats if name)
    return "; ".join(filter(None, [_verdict(position, record), names, *skipped(record)]))


def skipped(record: RecordView) -> list[str]:
    return [f"skipped: {line}" for line in record.skipped]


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


def _verdict(position: Position, record: RecordView) -> str:
    colours, result = position.variant.colours, record.result
    if result is None:
        state = f"{colours[position.turn or 0]} to move"
    else:
        state = "no winner" if result.winner is None else f"{colours[result.winner]} wins"
        state += f" ({result.reason})" if result.reason else ""
    return f"{position.variant.id}, ply {position.ply}: {state}"
