"""A game's events, ready to encode: making a model costs more than checking the move does."""

from hedgerun.core.events import Ended, Event, Moved, SeatChanged
from hedgerun.protocol.codecs import Fields
from hedgerun.protocol.views import ResultView


def numbered_fields(game_id: str, after: int, happened: list[Event]) -> list[Fields]:
    """The events that follow `seq` number `after`, as their models would dump them."""
    return [_fields(game_id, seq, event) for seq, event in enumerate(happened, after + 1)]


def _fields(game_id: str, seq: int, event: Event) -> Fields:
    match event:
        case Moved():
            return {
                "type": "moved",
                "game": game_id,
                "seq": seq,
                "ply": event.ply,
                "seat": event.seat,
                "move": event.move,
                "by": event.by,
                "turn": event.turn,
                "turn_ms": event.turn_ms,
                "banks_ms": event.banks_ms,
            }
        case SeatChanged(seat, state, bot):
            change = {"seat": seat, "state": state, "bot": bot}
            return {"type": "seat_changed", "game": game_id, "seq": seq, **change}
        case Ended(result):
            shown = ResultView.of(result).model_dump()
            return {"type": "ended", "game": game_id, "seq": seq, "result": shown}
