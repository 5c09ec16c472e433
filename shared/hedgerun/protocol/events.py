"""The events of `core.events` as clients get them: with a `type`, their game and their number.

An event's own fields are defined there, and not here.
"""

from typing import Annotated, Literal

from pydantic import Field

from hedgerun.core import events
from hedgerun.core.game import Level, SeatState
from hedgerun.protocol.codecs import Fields
from hedgerun.protocol.games import ResultView, Seq
from hedgerun.protocol.models import Open, View
from hedgerun.protocol.timestamps import Timestamp, timestamp

At = Annotated[
    Timestamp | None, Field(description="When it happened. Null if that was not recorded.")
]


class Numbered(View):
    game: str
    seq: Seq


# Each model inherits its event's fields, and restates only those that a client reads differently.
class Moved(Numbered, events.Moved):
    __doc__ = events.Moved.__doc__
    type: Literal["moved"] = "moved"
    by: Open[events.Mover]
    at: At = None  # type: ignore[assignment]


class SeatChanged(Numbered, events.SeatChanged):
    __doc__ = events.SeatChanged.__doc__
    type: Literal["seat_changed"] = "seat_changed"
    state: Open[SeatState]
    bot: Open[Level] | None
    at: At = None  # type: ignore[assignment]


class Draw(Numbered, events.Draw):
    __doc__ = events.Draw.__doc__
    type: Literal["draw"] = "draw"
    action: Open[events.DrawAction]
    at: At = None  # type: ignore[assignment]


class Ended(Numbered, events.Ended):
    __doc__ = events.Ended.__doc__
    type: Literal["ended"] = "ended"
    result: ResultView  # type: ignore[assignment]
    at: At = None  # type: ignore[assignment]


GameEvent = Moved | SeatChanged | Draw | Ended
_TYPES = {
    events.Moved: "moved",
    events.SeatChanged: "seat_changed",
    events.Draw: "draw",
    events.Ended: "ended",
}


class Events(View):
    events: list[Annotated[GameEvent, Field(discriminator="type")]]


def event_fields(game_id: str, seq: int, event: events.Event) -> Fields:
    """An event as its model would dump it. Making the model costs more than checking a move."""
    fields = {"type": _TYPES[type(event)], "game": game_id, "seq": seq, **vars(event)}
    fields["at"] = None if event.at is None else timestamp(event.at)
    if isinstance(event, events.Ended):
        fields["result"] = ResultView.of(event.result).model_dump()
    return fields


def numbered(game_id: str, after: int, happened: list[events.Event]) -> list[GameEvent]:
    """The models of the events that follow `seq` number `after`."""
    shown = [event_fields(game_id, seq, event) for seq, event in enumerate(happened, after + 1)]
    return Events.model_validate({"events": shown}).events
