"""Whom each format pairs next, who sits out, and who moves first."""

from collections.abc import Container
from itertools import combinations
from typing import NamedTuple

from hedgerun.matchmaker.tournaments.pairing.groups import groups
from hedgerun.matchmaker.tournaments.pairing.pairs import first_moves_owed, pairs
from hedgerun.matchmaker.tournaments.scoring import Score, standings
from hedgerun.storage.formats.tournaments import Entry, Tournament

# In an arena, a table with a rematch or a computer waits for a sixtieth of the arena's length,
# if other games are in play. Two who finish together would otherwise only ever meet each other.
_WAIT_SHARE, _LONGEST_WAIT_MS = 60, 20_000
_TRIED_TO_SIT_OUT = 4


class Pairing(NamedTuple):
    tables: list[tuple[int | None, ...]]  # entries by seat, with None for a computer
    byes: list[int]

    @property
    def people(self) -> set[int]:
        return {one for table in self.tables for one in table if one is not None} | {*self.byes}


def next_pairing(tournament: Tournament, online: Container[str | None], now_ms: int) -> Pairing:
    match tournament.details.format:
        case "swiss":
            return _swiss_round(tournament)
        case "round_robin":
            return _round_robin_round(tournament)
        case "arena":
            return _arena_tables(tournament, online, now_ms)


def free_entries(tournament: Tournament) -> list[Entry]:
    busy = {entry for table in tournament.playing for entry in table.entries}
    return [entry for entry in tournament.active if entry.number not in busy]


def _swiss_round(tournament: Tournament) -> Pairing:
    seats = tournament.details.seats
    scores = [row.score for row in standings(tournament) if row.score.entry.is_active]
    byes = []
    if seats == 2 and len(scores) % 2:
        sitting_out = min(reversed(scores), key=lambda score: score.byes)
        scores = [score for score in scores if score is not sitting_out]
        byes = [sitting_out.entry.number]
    return Pairing(_in_seat_order(_tables(scores, seats), seats), byes)


def _round_robin_round(tournament: Tournament) -> Pairing:
    """Berger's tables. Whoever has no opponent, or one who is away, gets a bye."""
    field = [entry for entry in tournament.entries if entry.is_in_standings]
    places: list[Entry | None] = [*field, *[None] * (len(field) % 2)]
    last, turn = len(places) - 1, tournament.details.round
    pairing = Pairing([], [])
    for one in range(last):
        other = (turn - one) % last
        if one == other:
            meeting = (last, one) if turn % 2 else (one, last)
        elif (other - one) % last % 2:
            meeting = one, other
        else:
            continue  # they come again, the other way round
        there = [entry.number for place in meeting if (entry := places[place]) and entry.is_active]
        if len(there) == 2:
            pairing.tables.append(tuple(there))
        else:
            pairing.byes.extend(there)
    return pairing


def _arena_tables(tournament: Tournament, online: Container[str | None], now_ms: int) -> Pairing:
    """Whoever has had a socket and has none now is left out, unless the clock is daily."""
    details = tournament.details
    assert details.length_ms is not None
    present = {
        entry.number
        for entry in free_entries(tournament)
        if entry.player in online or not entry.had_socket or details.speed == "daily"
    }
    if len(present) < 2:
        return Pairing([], [])
    scores = [row.score for row in standings(tournament) if row.score.entry.number in present]
    is_odd = details.seats == 2 and len(scores) % 2
    tables = _with_one_sitting_out(scores) if is_odd else _tables(scores, details.seats)
    wait_ms = min(details.length_ms // _WAIT_SHARE, _LONGEST_WAIT_MS) if tournament.playing else 0

    def may_begin(table: list[Score]) -> bool:
        last = table[0].last_table
        is_a_rematch = last and all(score.last_table is last for score in table)
        has_waited = not wait_ms or min(one.entry.free_ms for one in table) + wait_ms <= now_ms
        return has_waited or (len(table) == details.seats and not is_a_rematch)

    return Pairing(_in_seat_order(list(filter(may_begin, tables)), details.seats), [])


def _with_one_sitting_out(scores: list[Score]) -> list[list[Score]]:
    """One of those who have only just become free, chosen so that there are few repeats."""
    latest_ms = max(score.entry.free_ms for score in scores)
    latest = [score for score in reversed(scores) if score.entry.free_ms == latest_ms]
    tried = []
    for resting in sorted(latest, key=lambda score: -score.games)[:_TRIED_TO_SIT_OUT]:
        tried.append(pairs([score for score in scores if score is not resting]))
        if not _repeats(tried[-1]):
            break
    return min(tried, key=_repeats)


def _repeats(tables: list[list[Score]]) -> int:
    meetings = (meeting for table in tables for meeting in combinations(table, 2))
    return sum(one.met[other.entry.number] for one, other in meetings)


def _tables(scores: list[Score], seats: int) -> list[list[Score]]:
    return pairs(scores) if seats == 2 else groups(scores, seats)


def _in_seat_order(tables: list[list[Score]], seats: int) -> list[tuple[int | None, ...]]:
    """Seat 0 moves first. Among players equally due to start, it varies by game and by table."""

    def claim(score: Score) -> tuple[int, int]:
        last_seat = score.last_table.entries.index(score.entry.number) if score.last_table else 0
        return -first_moves_owed(score, seats), -last_seat

    ordered = (
        sorted(table[::-1] if index % 2 else table, key=claim) for index, table in enumerate(tables)
    )
    return [
        (*(score.entry.number for score in table), *[None] * (seats - len(table)))
        for table in ordered
    ]
