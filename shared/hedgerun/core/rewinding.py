"""Games that begin with moves already played: from a position, or after a takeback."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from hedgerun.core import clocks
from hedgerun.core.events import Ended, Event, Moved, Mover, SeatChanged
from hedgerun.core.game import Game, Setup
from hedgerun.core.notation import OUT, PASS
from hedgerun.core.position import Position, with_item
from hedgerun.core.refusal import RuleError
from hedgerun.core.step import Step

_UNCHOSEN: dict[str, Mover] = {PASS: "forced", OUT: "timeout"}


def game_after(setup: Setup, events: Sequence[Event]) -> Game:
    """A game as far as its events tell it. They do not say when its turn began."""
    return replace(reduce(_after, events, Game.start(setup)), seq=len(events))


def from_position(setup: Setup, line: Sequence[Position]) -> Step:
    """A game whose first moves lead through these positions, with full banks."""
    positions = list(line)
    while positions[-1].must_pass():
        positions.append(positions[-1].play(PASS))
    if positions[-1].turn is None:
        raise RuleError("game_over", "Those moves end the game, so nothing is left to play.")
    setup = replace(setup, start_ply=positions[-1].ply)
    game, at = Game.start(setup), setup.started_ms
    events: list[Event] = []
    for position in positions[1:]:
        before, seat = game.position, game.turn
        assert seat is not None
        move = position.move_from(before)
        by = _UNCHOSEN.get(move) or ("bot" if game.bot_to_move else "player")
        game = replace(game, position=position)
        turn_ms = clocks.turn_limit_ms(game)
        events.append(Moved(before.ply, seat, move, by, game.turn, turn_ms, game.banks_ms, at))
        if move == OUT:
            events.append(SeatChanged(seat, "out", None, at))
            game = _after(game, events[-1])
    if not game.has_a_person_playing:
        raise RuleError("bad_request", "Your pawn is out after those moves. Choose another seat.")
    return replace(game, seq=len(events)), events


def before_last_own_move(setup: Setup, events: Sequence[Event]) -> list[Event] | None:
    """The events before the last move that a person chose in this game, if there is one."""
    for index, event in reversed(list(enumerate(events))):
        if isinstance(event, Moved) and event.by == "player" and event.ply >= setup.start_ply:
            return list(events[:index])
    return None


def taken_back(game: Game, kept: list[Event], new_id: str, now_ms: int) -> Step:
    """The game that takes another's place, with only its `kept` events and a fresh turn."""
    earlier = game_after(replace(game.setup, id=new_id, takebacks=game.setup.takebacks + 1), kept)
    seats = tuple(
        replace(then, had_a_hint=now.had_a_hint)
        for then, now in zip(earlier.seats, game.seats, strict=True)
    )
    return replace(earlier, seats=seats, turn_started_ms=now_ms), kept


def _after(game: Game, event: Event) -> Game:
    if isinstance(event, Ended):
        return replace(game, result=event.result)
    seat = game.seats[event.seat]
    if isinstance(event, SeatChanged):
        timeouts = 0 if event.state == "playing" else seat.timeouts
        has_left = event.state == "left"
        seat = replace(seat, state=event.state, bot=event.bot, timeouts=timeouts, has_left=has_left)
    else:
        game = replace(game, position=game.position.play(event.move), banks_ms=event.banks_ms)
        if event.by == "player":
            seat = replace(seat, timeouts=0, has_moved=True)
        elif event.by == "timeout" and event.move != OUT:
            seat = replace(seat, timeouts=seat.timeouts + 1)
    return replace(game, seats=with_item(game.seats, event.seat, seat))
