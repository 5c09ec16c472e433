"""A game's numbered events, as clients see them."""

from typing import Annotated, Literal

from pydantic import Field

from hedgerun.core import events
from hedgerun.core.game import Level, SeatState
from hedgerun.protocol.event_fields import numbered_fields
from hedgerun.protocol.views import BanksMs, ResultView, Seq, Turn, TurnMs, View


class Moved(View):
    """A move was played. `turn`, `turn_ms` and `banks_ms` are those that follow it."""

    type: Literal["moved"] = "moved"
    game: str
    seq: Seq
    ply: int = Field(description="This move's index, from 0.")
    seat: int
    move: str
    by: events.Mover
    turn: Turn
    turn_ms: TurnMs
    banks_ms: BanksMs


class SeatChanged(View):
    """A seat was taken over, reclaimed or left, or its bank ran out."""

    type: Literal["seat_changed"] = "seat_changed"
    game: str
    seq: Seq
    seat: int
    state: SeatState
    bot: Level | None


class Ended(View):
    """Always a game's last event."""

    type: Literal["ended"] = "ended"
    game: str
    seq: Seq
    result: ResultView


GameEvent = Moved | SeatChanged | Ended


class Events(View):
    events: list[Annotated[GameEvent, Field(discriminator="type")]]


def numbered(game_id: str, after: int, happened: list[events.Event]) -> list[GameEvent]:
    """The events that follow `seq` number `after`."""
    return Events.model_validate({"events": numbered_fields(game_id, after, happened)}).events
