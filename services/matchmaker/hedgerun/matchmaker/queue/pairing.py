"""Who sits with whom. Pure: tickets and the time go in, and tables come out."""

from collections.abc import Iterator

from hedgerun.storage.formats.tickets_and_rooms import Ticket

# The rating gap that a player accepts: at once, and by the end of the wait for people.
_FIRST_REACH = 200
_LAST_REACH = 1_000

Table = list[Ticket]


def tables_for(waiting: list[Ticket], seats: int, now_ms: int, wait_ms: int) -> list[Table]:
    """The tables that can start now, from tickets oldest first. Computers fill a short one."""
    tables, left = _by_rating(waiting, now_ms, wait_ms) if seats == 2 else _in_order(waiting, seats)
    full, short = _grouped([one for one in left if not one.people_only], seats)
    tables += [table for table in (*full, *short) if now_ms - table[0].since_ms >= wait_ms]
    return sorted(tables, key=lambda table: table[0].since_ms)


def _in_order(waiting: list[Ticket], seats: int) -> tuple[list[Table], list[Ticket]]:
    full, short = _grouped(waiting, seats)
    return full, [ticket for table in short for ticket in table]


def _grouped(tickets: list[Ticket], seats: int) -> tuple[list[Table], list[Table]]:
    """Oldest first, each to the first table with nobody to avoid. The full tables, and the rest."""
    full: list[Table] = []
    short: list[Table] = []
    for ticket in sorted(tickets, key=lambda ticket: ticket.since_ms):
        table = next((one for one in short if not any(map(ticket.avoids, one))), [])
        if not table:
            short.append(table)
        table.append(ticket)
        if len(table) == seats:
            short.remove(table)
            full.append(table)
    return full, short


def _by_rating(
    waiting: list[Ticket], now_ms: int, wait_ms: int
) -> tuple[list[Table], list[Ticket]]:
    """Pair neighbours in rating, nearest first, until no two are within reach.

    Whoever has waited the full time reaches anyone, and so is left over only when alone or blocked.
    """

    def is_within_reach(one: Ticket, other: Ticket) -> bool:
        waited_ms = now_ms - min(one.since_ms, other.since_ms)
        if waited_ms >= wait_ms:
            return True
        widened = (_LAST_REACH - _FIRST_REACH) * max(waited_ms, 0) / max(wait_ms, 1)
        return _gap(one, other) <= _FIRST_REACH + widened

    tables: list[Table] = []
    line = sorted(waiting, key=_rating)
    while pairs := [pair for pair in _neighbours(line) if is_within_reach(*pair)]:
        paired: set[str] = set()
        for one, other in sorted(pairs, key=lambda pair: _gap(*pair)):
            if one.player not in paired and other.player not in paired:
                paired.update((one.player, other.player))
                tables.append([one, other] if one.since_ms <= other.since_ms else [other, one])
        line = [ticket for ticket in line if ticket.player not in paired]
    return tables, line


def _neighbours(line: list[Ticket]) -> Iterator[tuple[Ticket, Ticket]]:
    """Each ticket, with the next in the line that it need not avoid."""
    for place, one in enumerate(line):
        for later in range(place + 1, len(line)):
            if not one.avoids(line[later]):
                yield one, line[later]
                break


def _rating(ticket: Ticket) -> float:
    return ticket.rating or 0


def _gap(lower: Ticket, higher: Ticket) -> float:
    return _rating(higher) - _rating(lower)
