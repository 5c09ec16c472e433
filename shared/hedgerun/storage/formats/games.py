"""A game as it is stored: its setup, its state and its log of events.

These are written on every move and kept after the game, so they are MessagePack arrays with no
field names. Each starts with its format version. Squares and wall slots are `Board`'s numbers.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from typing import Any

import msgpack

from hedgerun.core.events import Draw, Ended, Event, Moved, SeatChanged
from hedgerun.core.game import DrawOffers, Entrant, Game, Seat, Setup, Timing
from hedgerun.core.maze import Maze
from hedgerun.core.position import Position, Result
from hedgerun.core.ratings import RatingChange
from hedgerun.core.terms import Terms
from hedgerun.core.variants import VARIANTS, Variant
from hedgerun.runtime.errors import UnreadableError
from hedgerun.storage.upgrades import last_format, upgraded

_SETUP, _STATE, _POSITION, _EVENT = map(last_format, ("Setup", "State", "Position", "Event"))
_RATING_CHANGES = last_format("RatingChanges")

_pack = msgpack.Packer().pack  # `packb` would set up a new packer, with its buffer, each time

# These are stored by their index, so a new one goes last.
_EVENT_KINDS: tuple[type[Event], ...] = (Moved, SeatChanged, Ended, Draw)
_MOVERS = ("player", "bot", "timeout", "forced")
_MOVED, _ENDED = _EVENT_KINDS.index(Moved), _EVENT_KINDS.index(Ended)
_BY = Moved.__match_args__.index("by")


def pack_setup(setup: Setup) -> bytes:
    timing, terms = setup.timing, setup.terms
    return _pack(
        (
            _SETUP,
            setup.id,
            setup.variant.id,
            (
                *(terms.origin, terms.speed, terms.rated, terms.public, terms.hints, terms.strict),
                *(terms.tournament, terms.no_show_ms),
            ),
            setup.starter,
            [(one.name, one.player, one.bot, one.program) for one in setup.entrants],
            (
                timing.turn_ms,
                timing.bank_ms,
                timing.grace_ms,
                timing.bot_pace_ms,
                timing.increment_ms,
            ),
            setup.started_ms,
            setup.level,
            setup.listed,
            setup.start_ply,
            setup.takebacks,
            setup.host,
        )
    )


def unpack_setup(data: bytes) -> Setup:
    with _reading("setup"):
        game_id, variant, terms, starter, entrants, timing, *rest = _fields("Setup", data)
        people = tuple(Entrant(*entrant) for entrant in entrants)
        return Setup(
            game_id, VARIANTS[variant], Terms(*terms), starter, people, Timing(*timing), *rest
        )


def pack_state(game: Game) -> bytes:
    result = game.result
    return _pack(
        (
            _STATE,
            _position_fields(game.position),
            [_seat_fields(seat) for seat in game.seats],
            game.banks_ms,
            game.turn_started_ms,
            game.seq,
            result and (result.winner, result.reason, result.cause),
            game.outages_ms,
            game.draw_offers,
        )
    )


def unpack_state(setup: Setup, data: bytes) -> Game:
    with _reading("state"):
        position, seats, banks_ms, turn_started_ms, seq, result, *later = _fields("State", data)
        outages_ms, offers = later + [0, None][len(later) :]
        return Game(
            setup,
            _position(setup.variant, *position),
            tuple(Seat(*seat) for seat in seats),
            banks_ms,
            turn_started_ms,
            seq,
            result and Result(*result),
            outages_ms,
            offers and DrawOffers(*offers),
        )


def pack_position(position: Position) -> bytes:
    return _pack((_POSITION, *_position_fields(position)))


def unpack_position(variant: str, data: bytes) -> Position:
    with _reading("position"):
        return _position(VARIANTS[variant], *_fields("Position", data))


def pack_events(events: list[Event]) -> bytes:
    """A log is its events one after another, so appending to the bytes appends to the log."""
    return b"".join([_pack(_event_fields(event)) for event in events])


def unpack_events(log: bytes) -> list[Event]:
    with _reading("log"):
        reader = msgpack.Unpacker(use_list=False, read_size=len(log) or 1)
        reader.feed(log)
        events = [_event(*fields) for fields in reader]
        if reader.tell() != len(log):
            raise ValueError("cut short")
        return events


def count_events(log: bytes) -> int:
    """Many times quicker than unpacking them."""
    with _reading("log"):
        reader = msgpack.Unpacker(use_list=False, read_size=len(log) or 1)
        reader.feed(log)
        return sum(1 for _ in reader)


def pack_rating_changes(changes: tuple[RatingChange, ...]) -> bytes:
    return _pack((_RATING_CHANGES, *changes))


def unpack_rating_changes(data: bytes) -> tuple[RatingChange, ...]:
    with _reading("changes to ratings"):
        return tuple([RatingChange(*change) for change in _fields("RatingChanges", data)])


def _seat_fields(seat: Seat) -> tuple[object, ...]:
    fields = seat.state, seat.bot, seat.timeouts, seat.has_moved, seat.has_left, seat.had_a_hint
    return (*fields, True) if seat.stays else fields  # it is rare, and this is stored at each move


def _position_fields(position: Position) -> tuple[object, ...]:
    return position.ply, position.turn, position.squares, position.walls_left, position.maze.slots


def _position(variant: Variant, *fields: Any) -> Position:
    ply, turn, squares, walls_left, slots = fields
    board, seats = variant.board, range(variant.players)
    # Compiled code shifts and indexes by these without looking.
    if not (
        len(squares) == len(walls_left) == len(seats)
        and all(square is None or square in range(len(board.names)) for square in squares)
        and all(stock in range(variant.walls + 1) for stock in walls_left)
        and (turn is None or (turn in seats and squares[turn] is not None))
    ):
        raise ValueError("not on the board")
    maze = reduce(Maze.plus, (board.walls[slot] for slot in slots), Maze.empty(board))
    return Position(variant, ply, turn, squares, walls_left, maze)


def _event_fields(event: Event) -> list[object]:
    fields = list(vars(event).values())
    kind = _EVENT_KINDS.index(type(event))
    if kind == _MOVED:
        fields[_BY] = _MOVERS.index(fields[_BY])  # one byte, in each move of each game
    elif kind == _ENDED:
        fields[:1] = fields[0].winner, fields[0].reason, fields[0].cause
    return [_EVENT, kind, *fields]


def _event(version: object, *values: Any) -> Event:
    kind, *fields = upgraded("Event", version, list(values))
    if kind == _MOVED:
        fields[_BY] = _MOVERS[fields[_BY]]
    elif kind == _ENDED:
        fields[:3] = [Result(*fields[:3])]
    event: Event = _EVENT_KINDS[kind](*fields)
    return event


def _fields(kind: str, data: bytes) -> list[Any]:
    version, *fields = msgpack.unpackb(data, use_list=False)
    return list(upgraded(kind, version, fields))


@contextmanager
def _reading(what: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, LookupError, OverflowError, msgpack.UnpackException) as fault:
        raise UnreadableError(f"not a game's {what}: {type(fault).__name__}") from fault
