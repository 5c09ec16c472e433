"""What a search finds."""

from typing import NamedTuple


class Finding(NamedTuple):
    line: list[int]  # the best move, and the play that is expected to follow it
    chances: list[float]  # by seat
    proven: bool = False  # the search saw to the end, so the chances are 0 and 1
