"""What can happen in a game. Each event adds one to the game's `seq`.

This is the one definition of each event: what clients get and what is stored both follow from
these fields. A stored event is its fields in this order, so a new one goes last, with a default.

`at` is when the event took effect, in milliseconds since 1970. The first release did not store it.
"""

from dataclasses import dataclass, field
from typing import Literal

from hedgerun.core.game import Level, SeatState
from hedgerun.core.position import Result

Mover = Literal["player", "bot", "timeout", "forced"]
DrawAction = Literal["offered", "declined", "withdrawn"]


@dataclass(unsafe_hash=True)  # never changed. `frozen` would make it four times as slow to create.
class Moved:
    """A move was played. `ply` is its index, from 0.

    `turn` is the seat that moves next, or null at the end. `turn_ms` is the time for that turn, and
    `banks_ms` what remains of each seat's bank. A clock that the game lacks is null.
    """

    ply: int
    seat: int
    move: str
    by: Mover
    turn: int | None
    turn_ms: int | None
    banks_ms: tuple[int, ...] | None
    at: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class SeatChanged:
    """A seat was taken over, reclaimed or left, or its bank ran out."""

    seat: int
    state: SeatState
    bot: Level | None
    at: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Draw:
    """A seat has offered a draw, or has ended an offer. A move declines the opponent's offer."""

    seat: int
    action: DrawAction
    at: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Ended:
    """Always a game's last event."""

    result: Result
    at: int | None = field(default=None, compare=False)


Event = Moved | SeatChanged | Draw | Ended
