"""What a person, a computer or a timer can ask of a game."""

from dataclasses import dataclass

from hedgerun.core.game import Leaving


@dataclass(frozen=True)
class Move:
    player: str
    ply: int
    move: str


@dataclass(frozen=True)
class BotMove:
    ply: int
    move: str


@dataclass(frozen=True)
class Tick:
    """Act on the game's deadline, if it has passed."""


@dataclass(frozen=True)
class Leave:
    player: str
    expected: Leaving | None = None  # refuse if anything else would follow


@dataclass(frozen=True)
class Resign:
    """Give the game up, and stay at the table."""

    player: str
    expected: Leaving | None = None


@dataclass(frozen=True)
class OfferDraw:
    """Offer a draw, or accept the opponent's offer."""

    player: str
    only_accepts: bool = False


@dataclass(frozen=True)
class TurnDownDraw:
    """Decline the opponent's offer, or withdraw one's own."""

    player: str


@dataclass(frozen=True)
class Reclaim:
    player: str


@dataclass(frozen=True)
class Return:
    """A player is back after an outage."""

    player: str


@dataclass(frozen=True)
class End:
    """The operator, the room's host or the tournament's organiser ends the game, with no winner."""

    host: str | None = None
    by_organiser: bool = False


@dataclass(frozen=True)
class Replace:
    """End the game at this ply, so that a takeback can put another in its place."""

    ply: int


@dataclass(frozen=True)
class NoteHint:
    player: str


Command = (
    Move
    | BotMove
    | Tick
    | Leave
    | Resign
    | OfferDraw
    | TurnDownDraw
    | Reclaim
    | Return
    | End
    | Replace
    | NoteHint
)
