"""Players who do not come to a game that gives them only so long for their first move."""

from collections.abc import Sequence

from hedgerun.core.game import Game, Seat
from hedgerun.core.position import Result


def is_awaited(game: Game, index: int) -> bool:
    seat = game.seats[index]
    return bool(game.setup.terms.no_show_ms) and not (seat.has_moved or seat.bot or seat.has_left)


def has_had_the_time(game: Game, seat: Seat) -> bool:
    """Whether a seat's timed-out turns add up to the no-show time, or to its bank."""
    timing, no_show_ms = game.setup.timing, game.setup.terms.no_show_ms
    assert timing.turn_ms is not None
    assert no_show_ms is not None
    return seat.timeouts * timing.turn_ms >= min(no_show_ms, timing.bank_ms or no_show_ms)


def result(game: Game, seats: Sequence[Seat]) -> Result | None:
    """With two seats, the other player must make a move to win. So they get one more turn."""
    people = [
        seat for seat, entrant in zip(seats, game.setup.entrants, strict=True) if not entrant.bot
    ]
    if all(seat.has_left for seat in people):
        return Result(None, "no_show" if all(one.did_not_show for one in people) else "abandoned")
    if len(seats) == 2:
        for index, seat in enumerate(seats):
            if seat.has_moved and seats[1 - index].did_not_show:
                return Result(index, "no_show")
    return None


def has_only_to_show(game: Game, index: int) -> bool:
    """Whether its one opponent has forfeited. Leaving or resigning then counts as being there."""
    return not game.result and len(game.seats) == 2 and game.seats[1 - index].did_not_show
