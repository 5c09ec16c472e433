"""Making a game whole again when its log and its state disagree.

They do once Redis has applied half of a torn commit. Its state may be there without its events.
Or its events are in the log, and then those of the commits that took its place.
"""

from contextlib import suppress
from dataclasses import replace

from hedgerun.core.events import Draw, Ended, Event, Moved, SeatChanged
from hedgerun.core.game import Game, Setup
from hedgerun.core.notation import OUT, PASS
from hedgerun.core.refusal import RuleError
from hedgerun.core.rewinding import game_after
from hedgerun.core.step import play_given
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
    states = [seat.state for seat in game.seats]
    return game.seq, pack_position(game.position), states, game.draw_offers, game.result


def _replayed(setup: Setup, events: list[Event]) -> Game | None:
    """The game after these events, if they can follow each other."""
    plies = [event.ply for event in events if isinstance(event, Moved)]
    if plies != list(range(len(plies))) or any(isinstance(one, Ended) for one in events[:-1]):
        return None
    offers = [event.action == "offered" for event in events if isinstance(event, Draw)]
    if offers != [index % 2 == 0 for index in range(len(offers))]:  # each ends before the next
        return None
    try:
        return game_after(setup, events)
    except RuleError:
        return None


def _missing_events(state: Game, log: list[Event]) -> list[Event]:
    """Those of one last commit, as far as the state tells them."""
    if (game := _replayed(state.setup, log)) is None:
        return []
    game = replace(game, banks_ms=state.banks_ms, turn_started_ms=state.turn_started_ms)
    events: list[Event] = []
    with suppress(RuleError):
        while game.position.ply < state.position.ply and (mover := game.turn) is not None:
            move = state.position.move_from(game.position)
            if events and move not in (PASS, OUT):
                break  # only forced moves may follow the first: the order of more cannot be known
            has_timed_out = state.seats[mover].timeouts > game.seats[mover].timeouts
            game, more = play_given(game, move, "timeout" if has_timed_out else None)
            events += more
    for index, (was, seat) in enumerate(zip(game.seats, state.seats, strict=True)):
        if seat.state != was.state:
            events.append(SeatChanged(index, seat.state, seat.bot))
    if state.result and not game.result:
        events.append(Ended(state.result))
    elif state.draw_offered_by is not None and state.draw_offered_by != game.draw_offered_by:
        events.append(Draw(state.draw_offered_by, "offered"))
    elif state.draw_offered_by is None and game.draw_offered_by is not None:
        events.append(Draw(1 - game.draw_offered_by, "declined"))  # or withdrawn: it is not known
    return events
