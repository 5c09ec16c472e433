"""Making a game whole again when its log and its state disagree.

They do once Redis has applied half of a torn commit. Its state may be there without its events.
Or its events are in the log, and then those of the commits that took its place.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from hedgerun.core import clocks
from hedgerun.core.events import Ended, Event, Moved, Mover, SeatChanged
from hedgerun.core.game import Game, Setup
from hedgerun.core.notation import OUT, PASS
from hedgerun.core.position import Position
from hedgerun.core.refusal import RuleError
from hedgerun.core.rewinding import game_after
from hedgerun.storage.formats.games import pack_position


def rebuilt(state: Game, log: list[Event], now_ms: int) -> tuple[Game, list[Event]] | None:
    """A state and a log that agree. None if that would lose a move that may have been shown."""
    if (extra := len(log) - state.seq) < 0:
        whole = log + _missing_events(state, log)
        return (state, whole) if _leads_to(state, whole) else None
    # Of two runs of events for the same plies, the earlier is the torn one.
    for first in range(state.seq):
        if _leads_to(state, events := log[:first] + log[first + extra :]):
            return state, events
    if not state.result and (game := _replayed(state.setup, log)):
        return replace(game, turn_started_ms=now_ms), log
    return None


def _leads_to(state: Game, events: list[Event]) -> bool:
    game = _replayed(state.setup, events)
    return game is not None and _outline(game) == _outline(state)


def _outline(game: Game) -> tuple[object, ...]:
    return game.seq, pack_position(game.position), [seat.state for seat in game.seats], game.result


def _replayed(setup: Setup, events: list[Event]) -> Game | None:
    """The game after these events, if they can follow each other."""
    plies = [event.ply for event in events if isinstance(event, Moved)]
    if plies != list(range(len(plies))) or any(isinstance(one, Ended) for one in events[:-1]):
        return None
    try:
        return game_after(setup, events)
    except RuleError:
        return None


def _missing_events(state: Game, log: list[Event]) -> list[Event]:
    """Those of one last commit, as far as the state tells them."""
    if (before := _replayed(state.setup, log)) is None:
        return []
    events: list[Event] = []
    with suppress(RuleError):
        events += _missing_moves(before, state)
    for index, (was, seat) in enumerate(zip(before.seats, state.seats, strict=True)):
        if seat.state != was.state:
            events.append(SeatChanged(index, seat.state, seat.bot))
    if state.result and not before.result:
        events.append(Ended(state.result))
    return events


def _missing_moves(before: Game, state: Game) -> Iterator[Moved]:
    """One chosen move, and the forced ones after it. The order of more cannot be known."""
    position = before.position
    while position.ply < state.position.ply and (seat := position.turn) is not None:
        move = _move_of(seat, position, state.position)
        by: Mover = "player"
        if move == PASS:
            by = "forced"
        elif move == OUT or state.seats[seat].timeouts > before.seats[seat].timeouts:
            by = "timeout"
        elif before.seats[seat].bot:
            by = "bot"
        if position.ply > before.position.ply and move not in (PASS, OUT):
            return
        ply, position = position.ply, position.play(move)
        is_last = position.ply == state.position.ply
        after = state if is_last else replace(state, position=position, result=None)
        yield Moved(ply, seat, move, by, after.turn, clocks.turn_limit_ms(after), state.banks_ms)


def _move_of(seat: int, before: Position, later: Position) -> str:
    if later.walls_left[seat] != before.walls_left[seat]:
        return later.walls[-1]
    return PASS if later.squares[seat] == before.squares[seat] else later.pawns[seat] or OUT
