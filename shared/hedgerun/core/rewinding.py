"""Games that begin with moves already played: from a position, or after a takeback."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from hedgerun.core.events import Event, Moved
from hedgerun.core.game import Game, Setup
from hedgerun.core.notation import PASS
from hedgerun.core.position import Position
from hedgerun.core.refusal import RuleError
from hedgerun.core.step import Step, after_event, play_given


def game_after(setup: Setup, events: Sequence[Event]) -> Game:
    """A game as far as its events tell it. They do not say when its turn began."""
    return reduce(after_event, events, Game.start(setup))


def from_position(setup: Setup, line: Sequence[Position]) -> Step:
    """A game whose first moves lead through these positions, with full banks."""
    positions = list(line)
    while positions[-1].must_pass():
        positions.append(positions[-1].play(PASS))
    if positions[-1].turn is None:
        raise RuleError("game_over", "Those moves end the game, so nothing is left to play.")
    game, events = Game.start(replace(setup, start_ply=positions[-1].ply)), list[Event]()
    for position in positions[1:]:
        game, more = play_given(game, position.move_from(game.position))
        events += more
    if not game.has_a_person_playing:
        raise RuleError("bad_request", "Your pawn is out after those moves. Choose another seat.")
    return game, events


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
