"""What can happen in a game. Each event adds one to the game's `seq`."""

from dataclasses import dataclass
from typing import Literal

from hedgerun.core.game import Level, SeatState
from hedgerun.core.position import Result

Mover = Literal["player", "bot", "timeout", "forced"]


@dataclass(frozen=True)
class Moved:
    """A move, then the turn and the clocks that follow it."""

    ply: int
    seat: int
    move: str
    by: Mover
    turn: int | None
    turn_ms: int | None
    banks_ms: tuple[int, ...] | None


@dataclass(frozen=True)
class SeatChanged:
    seat: int
    state: SeatState
    bot: Level | None


@dataclass(frozen=True)
class Ended:
    result: Result


Event = Moved | SeatChanged | Ended
