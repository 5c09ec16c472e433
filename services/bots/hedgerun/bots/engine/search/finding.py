"""What a search finds."""

from typing import NamedTuple


class Finding(NamedTuple):
    line: list[int]  # the best move, and the play that is expected to follow it
    chances: list[float]  # by seat, as the net has them: see `evaluation.calibration`
    ends_in: int | None = None  # plies, if the search has proved who wins
