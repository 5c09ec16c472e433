"""The game's state machine: what each command does, in one place."""

from dataclasses import replace
from typing import assert_never

from hedgerun.core import clocks, draws, no_shows
from hedgerun.core.clocks import NO_OUTAGES, Outages
from hedgerun.core.commands import (
    BotMove,
    Command,
    End,
    Leave,
    Move,
    NoteHint,
    OfferDraw,
    Reclaim,
    Replace,
    Resign,
    Return,
    Tick,
    TurnDownDraw,
)
from hedgerun.core.events import Draw, Ended, Event, Moved, Mover, SeatChanged
from hedgerun.core.game import STAND_IN, Game, Leaving, Level, Seat, SeatState
from hedgerun.core.notation import OUT, PASS, read_move
from hedgerun.core.position import Cause, Reason, Result, with_item
from hedgerun.core.refusal import RuleError

TIMEOUTS_TO_LOSE_THE_SEAT = 2

_UNCHOSEN: dict[str, Mover] = {PASS: "forced", OUT: "timeout"}

Step = tuple[Game, list[Event]]


def step(game: Game, command: Command, now_ms: int, outages: Outages = NO_OUTAGES) -> Step:
    """The game after a command, and what happened. A refusal is a `RuleError`.

    A deadline that has passed takes effect first, so it does not matter how late a timer fires.
    """
    stored = game
    game = running = clocks.after_outage(game, outages)
    overdue: list[Event] = []
    if (deadline_ms := clocks.deadline_ms(game)) is not None and now_ms >= deadline_ms:
        game, overdue = _with_forced_moves(_time_out(game, now_ms), now_ms)
        if _has_lost_its_last_person(running, game):
            game = replace(game, turn_started_ms=now_ms + clocks.RECLAIM_MS)
    match command:
        case Move():
            taken = _move(game, command, now_ms)
        case BotMove():
            taken = _bot_move(game, command, now_ms)
        case Tick():
            taken = game, []
        case Leave():
            _check_what_follows(game, command.player, command.expected)
            taken = _leave(game, command.player, now_ms)
        case Resign():
            _check_what_follows(game, command.player, command.expected)
            taken = _resign(game, command.player, now_ms)
        case OfferDraw():
            taken = _offer_draw(game, command, now_ms)
        case TurnDownDraw():
            taken = draws.turn_down(game, _seats_of(game, command.player)[0], now_ms)
        case Reclaim():
            taken = _reclaim(game, command.player, now_ms)
        case End():
            taken = _end_from_outside(game, command, now_ms)
        case Replace():
            _check_ply(game, command.ply)
            taken = _end(game, Result(None, "abandoned", "takeback"), now_ms)
        case NoteHint():
            taken = _note_hint(game, command.player, now_ms)
        case Return():
            if command.player == clocks.awaited_player(stored, outages, now_ms):
                return replace(game, turn_started_ms=max(now_ms, outages.resumed_ms)), []
            taken = game, []
    game, events = _with_forced_moves(taken, now_ms)
    if running is not stored and clocks.awaited_player(stored, outages, now_ms):
        game = _still_interrupted(stored, running, game)
    return game, overdue + events


def on_leaving(game: Game, player: str) -> Leaving:
    """What would follow if the player left now."""
    after, events = _leave(game, player, game.turn_started_ms)
    if not events:
        return "nothing"
    if after.result is None:
        return "computer_takes_seat"
    return "ends_game" if after.result.winner in (None, *_seats_of(game, player)) else "loses"


def play_given(game: Game, move: str, by: Mover | None = None) -> Step:
    """A move that was made earlier or elsewhere, so it takes no time and brings no forced move."""
    by = by or _UNCHOSEN.get(move) or ("bot" if game.bot_to_move else "player")
    return _play(game, move, by, game.turn_started_ms)


def after_event(game: Game, event: Event) -> Game:
    """Repeat a stored event. If a move already had this effect, the event changes nothing."""
    match event:
        case Moved():
            after = replace(play_given(game, event.move, event.by)[0], banks_ms=event.banks_ms)
        case SeatChanged():
            seat = _in_state(game.seats[event.seat], event.state, event.bot)
            after = replace(game, seats=with_item(game.seats, event.seat, seat))
        case Draw():
            after = replace(game, draw_offers=draws.offers_after(game, event))
        case Ended():
            after = replace(game, result=event.result)
        case _:
            assert_never(event)
    return replace(after, seq=game.seq + 1)


def _check_what_follows(game: Game, player: str, expected: Leaving | None) -> None:
    if expected and on_leaving(game, player) not in (expected, "nothing"):
        raise RuleError("changed", "Leaving would now do something else. Read the game again.")


def _has_lost_its_last_person(before: Game, game: Game) -> bool:
    """Whether a timeout has given the mover's seat to a computer, and no other person plays."""
    turn = before.turn
    if turn is None or before.seats[turn].bot or game.seats[turn].state != "taken_over":
        return False
    return not (game.result or game.has_a_person_playing)


def _still_interrupted(stored: Game, running: Game, game: Game) -> Game:
    """A turn that still waits keeps its old start, so that a second outage gives it a full wait."""
    if game is running:
        return stored
    if game.turn_started_ms == running.turn_started_ms:
        return replace(game, turn_started_ms=stored.turn_started_ms)
    return game


def _with_forced_moves(taken: Step, now_ms: int) -> Step:
    game, events = taken
    while forced := _forced_move(game):
        move, by = forced
        game, more = _play(game, move, by, now_ms)
        events += more
    return game, events


def _move(game: Game, command: Move, now_ms: int) -> Step:
    seats = _seats_still_held(game, command.player)
    if game.seats[seats[0]].bot:
        raise RuleError("not_your_seat", "A computer has your seat. Take it back to play on.")
    move = game.position.spelled(command.move)
    _check_ply(game, command.ply)
    if game.turn not in seats:
        raise RuleError("not_your_turn", "It is not your turn.")
    if move in (PASS, OUT):
        raise RuleError("illegal_step", f"Only the server plays {move}. Move, or place a wall.")
    return _play(game, move, "player", now_ms, game.setup.timing.increment_ms)


def _bot_move(game: Game, command: BotMove, now_ms: int) -> Step:
    _check_ply(game, command.ply)
    if not game.bot_to_move:
        raise RuleError("not_your_seat", "A player has this seat.")
    if (move := read_move(command.move)) in (PASS, OUT):
        raise RuleError("illegal_step", f"Only the server plays {move}.")
    return _play(game, move, "bot", now_ms)


def _time_out(game: Game, now_ms: int) -> Step:
    assert game.turn is not None
    if game.bot_to_move:
        position = game.position
        move = position.nearest_step() if position.pawn_moves() else position.legal_moves()[0]
        return _play(game, move, "bot", now_ms)
    if game.setup.timing.turn_ms is None:
        return _end(game, Result(None, "abandoned"), now_ms)
    banks_ms = clocks.banks_left_ms(game, now_ms)
    is_out = banks_ms and not banks_ms[game.turn] and not no_shows.is_awaited(game, game.turn)
    return _play(game, OUT if is_out else game.position.nearest_step(), "timeout", now_ms)


def _leave(game: Game, player: str, now_ms: int) -> Step:
    index = _seats_of(game, player)[0]
    seat = game.seats[index]
    if seat.has_left and not seat.stays:
        return game, []
    if no_shows.has_only_to_show(game, index):
        game, won = _end(game, Result(index, "no_show"), now_ms)
        return _leave(game, player, now_ms)[0], won
    had_resigned, seat = seat.stays, replace(seat, has_left=True, stays=False)
    if game.result or had_resigned:
        return _with_seat(game, index, seat, now_ms)
    if game.setup.terms.origin == "device":
        game, _ = _with_seat(game, index, seat, now_ms)
        return _end(game, Result(None, "abandoned"), now_ms)

    result = None
    if seat.state != "out":
        setup = game.setup
        replaced = len(game.seats) > 2 and (
            setup.variant.policy.replaces_leavers or setup.terms.strict
        )
        seat = _in_state(seat, "left", STAND_IN if replaced else seat.bot)
        result = None if replaced else _forfeit(game, index, "left")
    was_on_turn = game.player_to_move == player
    game, events = _with_seat(game, index, seat, now_ms)
    people = zip(game.seats, game.setup.entrants, strict=True)
    if result is None and all(seat.has_left for seat, entrant in people if entrant.player):
        result = Result(None, "abandoned")
    if result:
        game, ending = _end(game, result, now_ms)
        return game, events + ending
    return (replace(game, turn_started_ms=now_ms) if was_on_turn else game), events


def _resign(game: Game, player: str, now_ms: int) -> Step:
    seats = _seats_of(game, player)
    if game.result or game.seats[seats[0]].has_left:
        return game, []
    if no_shows.has_only_to_show(game, seats[0]):
        return _end(game, Result(seats[0], "no_show"), now_ms)
    if len(game.seats) == 2:
        loser = game.turn if game.turn in seats else seats[0]  # on one device, the mover
        assert loser is not None
        return _end(game, _forfeit(game, loser, "resigned"), now_ms)
    game, events = _leave(game, player, now_ms)
    staying = replace(game.seats[seats[0]], stays=True)
    return _with_seat(game, seats[0], staying, now_ms)[0], events


def _offer_draw(game: Game, command: OfferDraw, now_ms: int) -> Step:
    index, agreed = _seats_of(game, command.player)[0], Result(None, "agreed")
    if game.result == agreed:
        return game, []
    _check_ply(game, game.position.ply)
    draws.check_can_be_drawn(game)
    if game.draw_offered_by == 1 - index:
        return _end(game, agreed, now_ms)
    if command.only_accepts:
        raise RuleError("changed", "That offer of a draw no longer stands.")
    return draws.offer(game, index, now_ms)


def _reclaim(game: Game, player: str, now_ms: int) -> Step:
    index = _seats_still_held(game, player)[0]
    seat = game.seats[index]
    if seat.state == "playing":
        return game, []
    _check_ply(game, game.position.ply)
    if seat.state == "out":
        raise RuleError("not_your_seat", "Your bank ran out, so you are out of this game.")
    if game.turn == index or clocks.reclaim_wait_ms(game, now_ms):
        game = replace(game, turn_started_ms=now_ms)
    return _with_seat(game, index, _in_state(seat, "playing", None), now_ms)


def _end_from_outside(game: Game, command: End, now_ms: int) -> Step:
    if (host := command.host) and host != game.setup.host:
        raise RuleError("not_host", "Only the host of a game's room can end it.")
    cause: Cause = "host" if host else "organiser" if command.by_organiser else "operator"
    result = Result(None, "abandoned", cause)
    if game.result == result:
        return game, []
    _check_ply(game, game.position.ply)
    return _end(game, result, now_ms)


def _note_hint(game: Game, player: str, now_ms: int) -> Step:
    index = _seats_of(game, player)[0]
    if game.result or game.seats[index].had_a_hint:
        return game, []
    return _with_seat(game, index, replace(game.seats[index], had_a_hint=True), now_ms)


def _forced_move(game: Game) -> tuple[str, Mover] | None:
    if (turn := game.turn) is None:
        return None
    if game.position.must_pass():
        return PASS, "forced"
    # A move inside the allowance for lag can use up the last of a bank.
    if game.banks_ms and not game.banks_ms[turn]:
        return OUT, "timeout"
    return None


def _play(game: Game, move: str, by: Mover, now_ms: int, increment_ms: int = 0) -> Step:
    """Play the mover's move, with all that it brings for their seat and for the game."""
    ply, index = game.position.ply, game.position.turn
    assert index is not None
    position = game.position.play(move)
    result = position.outcome()
    seat = before = game.seats[index]
    if move == OUT:
        seat = _in_state(seat, "out", None)
    elif by == "player" and (seat.timeouts or not seat.has_moved):
        seat = replace(seat, timeouts=0, has_moved=True)
    elif by == "timeout":
        seat = replace(seat, timeouts=seat.timeouts + 1)
        is_too_many = seat.timeouts >= TIMEOUTS_TO_LOSE_THE_SEAT and _is_strict(game)
        if no_shows.is_awaited(game, index):
            if is_too_many or no_shows.has_had_the_time(game, seat):
                seat = _in_state(seat, "left", STAND_IN if len(game.seats) > 2 else None)
        elif result is None and is_too_many:
            if len(game.seats) == 2:
                result = _forfeit(game, index, "timeouts")
            else:
                seat = _in_state(seat, "taken_over", STAND_IN)
    if not before.has_moved and no_shows.is_awaited(game, index):
        result = result or no_shows.result(game, with_item(game.seats, index, seat))

    aftermath: list[Event] = []
    if seat.state != before.state:
        aftermath.append(SeatChanged(index, seat.state, seat.bot, now_ms))
    if result:
        aftermath.append(Ended(result, now_ms))
    offers = game.draw_offers
    if offers and offers.standing == 1 - index and by != "forced" and not result:
        aftermath.append(declined := Draw(index, "declined", now_ms))
        offers = draws.offers_after(game, declined)
    banks_ms = clocks.banks_left_ms(game, now_ms)
    if increment_ms and banks_ms:
        banks_ms = with_item(banks_ms, index, banks_ms[index] + increment_ms)
    game = Game(
        game.setup,
        position,
        game.seats if seat is before else with_item(game.seats, index, seat),
        banks_ms,
        now_ms,
        game.seq + 1 + len(aftermath),
        result,
        game.outages_ms,
        offers,
    )
    turn_ms = clocks.turn_limit_ms(game)
    moved = Moved(ply, index, move, by, game.turn, turn_ms, game.banks_ms, now_ms)
    return game, [moved, *aftermath]


def _in_state(seat: Seat, state: SeatState, bot: Level | None) -> Seat:
    timeouts = 0 if state == "playing" else seat.timeouts
    has_left = seat.has_left or state == "left"
    return replace(seat, state=state, bot=bot, timeouts=timeouts, has_left=has_left)


def _with_seat(game: Game, index: int, seat: Seat, now_ms: int) -> Step:
    changed = seat.state != game.seats[index].state
    events: list[Event] = [SeatChanged(index, seat.state, seat.bot, now_ms)] if changed else []
    seats = with_item(game.seats, index, seat)
    return replace(game, seats=seats, seq=game.seq + len(events)), events


def _end(game: Game, result: Result, now_ms: int) -> Step:
    ended = replace(
        game,
        banks_ms=clocks.banks_left_ms(game, now_ms),
        turn_started_ms=now_ms,
        seq=game.seq + 1,
        result=result,
    )
    return ended, [Ended(result, now_ms)]


def _forfeit(game: Game, loser: int, reason: Reason) -> Result:
    return Result(1 - loser if len(game.seats) == 2 else None, reason)


def _is_strict(game: Game) -> bool:
    """Whether timeouts in a row cost the seat."""
    terms, policy = game.setup.terms, game.setup.variant.policy
    return terms.strict or (terms.origin != "device" and policy.always_counts_timeouts)


def _check_ply(game: Game, ply: int) -> None:
    if ply != game.position.ply:
        raise RuleError(
            "stale_ply", f"That move was for ply {ply}, but the game is at ply {game.position.ply}."
        )
    if game.result:
        raise RuleError("game_over", "The game is already over.")


def _seats_of(game: Game, player: str) -> list[int]:
    if seats := game.setup.seats_of(player):
        return seats
    raise RuleError("not_your_seat", "You have no seat in this game.")


def _seats_still_held(game: Game, player: str) -> list[int]:
    seats = _seats_of(game, player)
    if game.seats[seats[0]].has_left:
        raise RuleError("not_your_seat", "You have left this game.")
    return seats
