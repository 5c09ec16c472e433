"""The refusals that the rules can give."""

from typing import Literal

Values = dict[str, str | int]  # what a refusal's sentence names, for a client that words it anew

WallFault = Literal[
    "off_board", "no_walls_left", "wall_overlaps", "wall_crosses", "wall_blocks_route"
]
Fault = (
    WallFault
    | Literal[
        "bad_request",
        "bad_notation",
        "illegal_step",
        "not_your_seat",
        "not_your_turn",
        "stale_ply",
        "game_over",
        "not_host",
        "changed",
        "not_allowed",
        "draw_too_soon",
    ]
)


class RuleError(Exception):
    """A refusal, with a stable `code` and a `detail` that a player can read.

    `ply` is the index of the bad move, where it was one of a list.
    """

    def __init__(
        self,
        code: Fault,
        detail: str,
        ply: int | None = None,
        *,
        cause: str | None = None,
        values: Values | None = None,
    ) -> None:
        super().__init__(code, detail, ply)
        self.code: Fault = code
        self.detail = detail
        self.ply = ply
        self.cause = cause
        self.values = values

    def __str__(self) -> str:
        return self.detail


def quoted(text: str) -> str:
    """Someone's own text, made short and harmless enough to repeat in a message."""
    return repr(text if len(text) <= 24 else text[:24] + "…")
