"""A game as the server writes it."""

from collections.abc import Iterable, Mapping

from hedgerun.core.position import Position


def write_record(start: Position, moves: Iterable[str], tags: Mapping[str, str]) -> str:
    """The text that `replay` reads back."""
    every_tag = {"Variant": start.variant.id, "Starter": str(start.turn), **tags}
    lines = [f'[{name} "{_escaped(value)}"]' for name, value in every_tag.items()]
    rounds: dict[int, list[str]] = {}
    position, counter = start, Rounds()
    for move in moves:
        rounds.setdefault(counter.count(position), []).append(move)
        position = position.play(move)
    numbered = [f"{number}. {' '.join(played)}" for number, played in rounds.items()]
    return "\n".join([*lines, "", *numbered]) + "\n"


class Rounds:
    """A round is one move of each pawn on the board."""

    def __init__(self) -> None:
        self._number, self._moved = 1, set[int | None]()

    def count(self, before: Position) -> int:
        """Count the move that is made from this position, and return its round."""
        standing = {seat for seat, square in enumerate(before.squares) if square is not None}
        if standing <= self._moved:
            self._number += 1
            self._moved.clear()
        self._moved.add(before.turn)
        return self._number


def _escaped(value: str) -> str:
    return " ".join(value.replace("\\", "\\\\").replace('"', '\\"').splitlines())
