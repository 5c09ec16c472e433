"""Who sits with whom. Pure: tickets and the time go in, and tables come out."""

from itertools import pairwise

from hedgerun.storage.formats.tickets_and_rooms import Ticket

# The rating gap that a player accepts: at once, and by the end of the wait for people.
_FIRST_REACH = 200
_LAST_REACH = 1_000

Table = list[Ticket]


def tables_for(waiting: list[Ticket], seats: int, now_ms: int, wait_ms: int) -> list[Table]:
    """The tables that can start now, from tickets oldest first. Computers fill a short one."""
    if seats == 2:
        tables, left = _by_rating(waiting, now_ms, wait_ms)
    else:
        seated = len(waiting) - len(waiting) % seats
        tables = [waiting[first : first + seats] for first in range(0, seated, seats)]
        left = waiting[seated:]
    if left and now_ms - left[0].since_ms >= wait_ms:
        tables.append(left)
    return sorted(tables, key=lambda table: table[0].since_ms)


def _by_rating(
    waiting: list[Ticket], now_ms: int, wait_ms: int
) -> tuple[list[Table], list[Ticket]]:
    """Pair neighbours in rating, nearest first, until no two are within reach.

    Whoever has waited the full time reaches anyone, and so is left over only when alone.
    """

    def is_within_reach(one: Ticket, other: Ticket) -> bool:
        waited_ms = now_ms - min(one.since_ms, other.since_ms)
        if waited_ms >= wait_ms:
            return True
        widened = (_LAST_REACH - _FIRST_REACH) * max(waited_ms, 0) / max(wait_ms, 1)
        return _gap(one, other) <= _FIRST_REACH + widened

    tables: list[Table] = []
    line = sorted(waiting, key=_rating)
    while pairs := [pair for pair in pairwise(line) if is_within_reach(*pair)]:
        paired: set[str] = set()
        for one, other in sorted(pairs, key=lambda pair: _gap(*pair)):
            if one.player not in paired and other.player not in paired:
                paired.update((one.player, other.player))
                tables.append([one, other] if one.since_ms <= other.since_ms else [other, one])
        line = [ticket for ticket in line if ticket.player not in paired]
    return tables, line


def _rating(ticket: Ticket) -> float:
    return ticket.rating or 0


def _gap(lower: Ticket, higher: Ticket) -> float:
    return _rating(higher) - _rating(lower)
