"""A tournament as clients see it."""

import csv
import io
from collections.abc import Collection, Iterator
from itertools import groupby

from hedgerun.matchmaker.tournaments import progress
from hedgerun.matchmaker.tournaments.entering import most_players
from hedgerun.matchmaker.tournaments.planning import longest_ms
from hedgerun.matchmaker.tournaments.scoring import POINT, TIEBREAKS, Row, twelfths_at
from hedgerun.protocol.timestamps import left_ms
from hedgerun.protocol.tournaments import (
    OwnEntry,
    OwnTournament,
    Round,
    Standing,
    TournamentTable,
    TournamentView,
)
from hedgerun.storage.database.tournaments.lists import Own
from hedgerun.storage.formats.tournaments import Details, Table, Tournament

_POLL_MS = 2_000
_POLL_MS_A_PLAYER = 10  # so that all of a large field's pages make 100 requests a second
_SLOW_POLL_MS = 15_000
_FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")  # Japanese Excel takes the wide ones too


def own_summary(own: Own, now_ms: int) -> OwnTournament:
    joined, fields = own.name is not None, dict(own.details.summary(now_ms))
    return OwnTournament(**fields, joined=joined, rank=own.rank, points=own.points)


def view(
    tournament: Tournament,
    rows: list[Row],
    online: Collection[str],
    reader: str | None,
    top: int | None,
    now_ms: int,
) -> TournamentView:
    details = tournament.details
    order = {row.score.entry.number: place for place, row in enumerate(rows)}
    playing = sorted(
        tournament.playing, key=lambda table: min(map(order.__getitem__, table.people))
    )
    you = None
    if own := reader and next((row for row in rows if row.score.entry.player == reader), None):
        game = next((one.game for one in playing if own.score.entry.number in one.entries), None)
        you = OwnEntry(**dict(_standing(own, online)), game=game)
    is_in_a_break = details.status == "running" and details.format != "arena"
    is_slow = details.status == "over" or (details.speed == "daily" and details.status != "open")
    byes = [one for one in tournament.tables if one.game is None and one.round == details.round]
    return TournamentView(
        **dict(details.summary(now_ms)),
        seats=details.seats,
        most_players=most_players(details),
        break_seconds=None if details.break_ms is None else details.break_ms / 1000,
        no_show_seconds=details.no_show_ms / 1000,
        longest_seconds=longest_ms(details) / 1000,
        next_round_in_ms=left_ms(progress.next_pairing_ms(tournament), now_ms)
        if is_in_a_break
        else None,
        waits_for=progress.waits_for(tournament),
        is_ending=details.is_ending,
        tiebreaks=list(TIEBREAKS[details.format]),
        standings=[_standing(row, online) for row in rows[:top]],
        online=sum(row.score.entry.player in online for row in rows),
        playing=[table_view(tournament, table) for table in playing[:top]],
        tables_playing=len(playing),
        byes=_players_at(tournament, byes),
        you=you,
        poll_ms=_SLOW_POLL_MS if is_slow else max(_POLL_MS, _POLL_MS_A_PLAYER * len(rows)),
    )


def table_view(tournament: Tournament, table: Table) -> TournamentTable:
    assert table.game is not None
    people = [None if one is None else tournament.entries[one] for one in table.entries]
    return TournamentTable(
        game=table.game,
        players=[one.player if one else None for one in people],
        entries=list(table.entries),
        names=[one.name if one else None for one in people],
        points=[one / POINT for one in twelfths_at(table)] if table.places else None,
        places=list(table.places) if table.places else None,
        no_shows=list(table.no_shows),
        corrected=table.corrected,
    )


def rounds(tournament: Tournament, games: list[TournamentTable]) -> Iterator[Round]:
    """`games` has the view of each table that has a game."""
    views = iter(games)
    for number, grouped in groupby(tournament.tables, lambda table: table.round):
        tables = list(grouped)
        byes = [table for table in tables if table.game is None]
        yield Round(
            number=number,
            tables=[next(views) for table in tables if table.game],
            byes=_players_at(tournament, byes),
            bye_entries=[table.people[0] for table in byes],
        )


def spreadsheet(details: Details, rows: list[Row]) -> str:
    """The byte order mark tells Excel that this is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["rank", "name", "points", *TIEBREAKS[details.format], "player", "active"])
    for row in rows:
        entry = row.score.entry
        name = f"'{entry.name}" if entry.name.startswith(_FORMULA_SIGNS) else entry.name
        figures = (f"{round(figure, 3):.10g}" for figure in (row.points, *row.tiebreaks))
        writer.writerow(
            [row.rank, name, *figures, entry.player, "yes" if entry.is_active else "no"]
        )
    return "\ufeff" + text.getvalue()


def _standing(row: Row, online: Collection[str]) -> Standing:
    entry = row.score.entry
    return Standing(
        rank=row.rank,
        entry=entry.number,
        player=entry.player,
        name=entry.name,
        points=row.points,
        tiebreaks=list(row.tiebreaks),
        active=entry.is_active,
        absence=entry.absence,
        online=entry.player in online,
        games=row.score.games,
        rating=entry.rating,
        program=entry.program,
    )


def _players_at(tournament: Tournament, tables: list[Table]) -> list[str]:
    people = (tournament.entries[number] for table in tables for number in table.people)
    return [entry.player for entry in people if entry.player]
