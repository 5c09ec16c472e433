"""How a tournament goes from open to over: its start, its tables and their results. All is pure."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from hedgerun.matchmaker.tournaments.pairing.formats import Pairing, free_entries
from hedgerun.matchmaker.tournaments.scoring import standings
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.limits import ARENA_GAMES, TOURNAMENT_IDLE_DAYS
from hedgerun.storage.formats.tournaments import Details, Table, Tournament

Wait = Literal["organiser", "players", "games", "time"]

_IDLE_MS = TOURNAMENT_IDLE_DAYS * 24 * 3_600_000


class Outcome(NamedTuple):
    game: str
    places: tuple[int, ...]
    no_shows: tuple[int, ...] = ()


def waits_for(tournament: Tournament) -> Wait | None:
    details = tournament.details
    if details.status == "over":
        return None
    if details.format == "arena" and details.status == "running":
        return "games" if details.is_ending else "time"
    if tournament.playing:
        return "games"
    if not has_enough_players(tournament):
        return "players"
    return "organiser" if _round_is_planned_for_ms(details) is None else "time"


def has_enough_players(tournament: Tournament) -> bool:
    """Once it has begun, one who is left gets byes, or computers."""
    return len(tournament.active) >= (2 if tournament.details.status == "open" else 1)


def next_pairing_ms(tournament: Tournament) -> int | None:
    """When players are next paired, unless something changes first."""
    if waits_for(tournament) != "time":
        return None
    if tournament.details.arena_ends_ms:
        return 0 if len(free_entries(tournament)) >= 2 else None
    return _round_is_planned_for_ms(tournament.details)


def paired(
    before: Tournament,
    tournament: Tournament,
    pairing: Pairing,
    online: Collection[str],
    new_game_id: Callable[[], str],
    now_ms: int,
) -> Tournament:
    """With a pairing that was made for `before`. If that no longer fits, it stays as it is."""
    details = tournament.details
    if not _still_fits(pairing, before, tournament):
        return tournament
    if details.status == "open":
        details = replace(details, status="running", starts_ms=now_ms, round=1)
    elif details.format != "arena":
        details = replace(details, round=details.round + 1)
    tables = list(tournament.tables)
    for entries in (*pairing.tables, *((bye,) for bye in pairing.byes)):
        is_a_bye = len(entries) == 1
        tables.append(
            Table(
                number=len(tables),
                round=details.round,
                game=None if is_a_bye else new_game_id(),
                entries=entries,
                paired_ms=now_ms,
                places=(1,) if is_a_bye else None,
            )
        )
    people = (tournament.entries[number] for number in pairing.people)
    tournament = tournament.with_entries(
        replace(one, was_paired=True, had_socket=one.had_socket or one.player in online)
        for one in people
    )
    return Tournament(replace(details, idle_since_ms=None), tournament.entries, tuple(tables))


def counted(tournament: Tournament, outcomes: Iterable[Outcome], now_ms: int) -> Tournament:
    """A game counts once. Whoever did not show is not paired until they come back."""
    playing = {table.game: table for table in tournament.playing}
    for game, places, no_shows in outcomes:
        if table := playing.pop(game, None):
            tournament = _with_result(
                tournament, replace(table, places=places, no_shows=no_shows), now_ms
            )
    return tournament


def corrected(tournament: Tournament, game: str, places: Sequence[int], now_ms: int) -> Tournament:
    if (table := next((one for one in tournament.tables if one.game == game), None)) is None:
        raise ApiError("unknown_game", "That game is not in this tournament.")
    if len(places) != (seats := len(table.entries)):
        raise ApiError("bad_request", f"places: Give one for each of the {seats} seats.")
    ranked = tuple(1 + sum(other < own for other in places) for own in places)
    result = replace(table, places=ranked, no_shows=(), corrected=True)
    if table.places is None:
        return _with_result(tournament, result, now_ms)
    tournament = tournament.with_table(result)
    return _ranked(tournament) if tournament.details.status == "over" else tournament


def ending(tournament: Tournament) -> Tournament:
    details = tournament.details
    return replace(tournament, details=replace(details, is_ending=details.status != "over"))


def settled(tournament: Tournament, now_ms: int) -> Tournament:
    """With all that follows from a change, or from the time. Every change ends with this."""
    details = tournament.details
    players = sum(entry.is_in_standings for entry in tournament.entries)
    details = replace(details, players=players)
    if details.format == "round_robin":
        details = replace(details, rounds=max(players - 1 + players % 2, 1))
    if tournament.playing:
        details = replace(details, idle_since_ms=None)
    elif details.idle_since_ms is None:
        details = replace(details, idle_since_ms=now_ms)
    tournament = replace(tournament, details=details)
    if _has_paired_for_the_last_time(tournament, now_ms):
        tournament = ending(tournament) if tournament.playing else _over(tournament, now_ms)
    return replace(tournament, details=replace(tournament.details, due_ms=_due_ms(tournament)))


def _round_is_planned_for_ms(details: Details) -> int | None:
    if details.status == "open":
        return details.starts_ms
    if details.break_ms is None or details.idle_since_ms is None:
        return None
    return details.idle_since_ms + details.break_ms


def _still_fits(pairing: Pairing, before: Tournament, tournament: Tournament) -> bool:
    """Whoever has joined meanwhile waits for the next pairing, which a round robin cannot allow."""
    details, active = tournament.details, {entry.number for entry in tournament.active}
    return (
        (details.status, len(tournament.tables)) == (before.details.status, len(before.tables))
        and not details.is_ending
        and pairing.people <= active
        and (details.format != "round_robin" or pairing.people == active)
    )


def _with_result(tournament: Tournament, table: Table, now_ms: int) -> Tournament:
    people = []
    for seat, number in enumerate(table.entries):
        if number is not None:
            entry = replace(tournament.entries[number], free_ms=now_ms)
            is_away = seat in table.no_shows and entry.joined_ms <= table.paired_ms
            people.append(
                replace(entry, absence="no_show") if is_away and entry.is_active else entry
            )
    return tournament.with_entries(people).with_table(table)


def _has_paired_for_the_last_time(tournament: Tournament, now_ms: int) -> bool:
    details = tournament.details
    last_ms = details.arena_ends_ms or _given_up_ms(details)
    return (
        details.is_ending
        or details.status == "over"
        or (last_ms is not None and now_ms >= last_ms)
        or (details.round == details.rounds and not tournament.playing)
        or (details.format == "arena" and len(tournament.tables) >= ARENA_GAMES)
        or (details.status == "open" and details.organiser is None and details.starts_ms is None)
    )


def _given_up_ms(details: Details) -> int | None:
    if details.idle_since_ms is None:
        return None
    return max(details.idle_since_ms, details.starts_ms or 0) + _IDLE_MS


def _over(tournament: Tournament, now_ms: int) -> Tournament:
    if tournament.details.status == "over":
        return tournament
    details = replace(tournament.details, status="over", is_ending=False, ended_ms=now_ms)
    return _ranked(replace(tournament, details=details))


def _ranked(tournament: Tournament) -> Tournament:
    """This is slow in a large one, so only its end and a later correction do it."""
    rows = standings(tournament) if tournament.tables else []
    return tournament.with_entries(
        replace(row.score.entry, rank=row.rank, points=row.points) for row in rows
    )


def _due_ms(tournament: Tournament) -> int | None:
    details = tournament.details
    if details.status == "over" or details.is_ending:
        return None
    times = next_pairing_ms(tournament), details.arena_ends_ms or _given_up_ms(details)
    return min((time_ms for time_ms in times if time_ms is not None), default=None)
