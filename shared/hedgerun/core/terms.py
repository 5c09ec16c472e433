"""The terms that a game is played on. They are fixed at its start, and nothing else infers them."""

from dataclasses import dataclass
from typing import Literal

Mode = Literal["computer", "device", "quick", "room", "challenge", "tournament"]
Origin = Mode | Literal["operator"]
Speed = Literal["blitz", "standard", "daily"]

_DAILY_TURN_MS = 3_600_000
USUAL_TURNS = 20  # of one player in one game
_STANDARD_MS = 240_000


@dataclass(frozen=True, slots=True)
class Terms:
    origin: Origin  # where the game came from
    speed: Speed | None = None  # None with no clock
    rated: bool = False
    public: bool = False  # strangers see it in histories and statistics
    hints: bool = False  # its players may have the engine's help while it is live
    strict: bool = False  # in any variant, timeouts cost the seat, and a computer replaces a leaver
    tournament: str | None = None
    no_show_ms: int | None = None  # for a player's first move of their own, over all their turns

    @property
    def mode(self) -> Mode:
        """The origin as clients know it."""
        return "room" if self.origin == "operator" else self.origin


def terms_for(
    origin: Origin,
    people: int,
    turn_ms: int | None,
    bank_ms: int | None,
    increment_ms: int = 0,
    *,
    rated: bool = False,
    listed: bool = False,
    hints: bool = False,
) -> Terms:
    """The terms that follow from what was asked for."""
    is_quick = origin == "quick"
    return Terms(
        origin,
        speed="standard" if is_quick else speed_of(turn_ms, bank_ms, increment_ms),
        rated=rated,
        public=is_quick or rated or listed,
        hints=hints or (people == 1 and not rated and origin != "tournament"),
        strict=is_quick or rated or origin == "tournament",
    )


def needs_presence(speed: Speed | None) -> bool:
    """Whether its clocks keep a player at the board, and so out of the queue."""
    return speed in ("blitz", "standard")


def speed_of(turn_ms: int | None, bank_ms: int | None, increment_ms: int = 0) -> Speed | None:
    if turn_ms is None:
        return None
    if turn_ms >= _DAILY_TURN_MS:
        return "daily"
    whole_ms = USUAL_TURNS * turn_ms
    if bank_ms:
        whole_ms = min(whole_ms, bank_ms + USUAL_TURNS * increment_ms)
    return "blitz" if whole_ms < _STANDARD_MS else "standard"
