"""The admin routes' answers, as text for a terminal."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from hedgerun.protocol.admin import (
    AdminPlayer,
    GamePage,
    NoticeState,
    PlayerPage,
    ResultPage,
    SeatLink,
)
from hedgerun.protocol.games import GameView, ResultView, SeatSummary
from hedgerun.protocol.players import NewPlayer
from hedgerun.protocol.tournaments import TournamentPage, TournamentSummary


def as_text(answer: BaseModel) -> str:
    match answer:
        case GamePage(games=games):
            rows = [
                (one.id, one.variant, one.mode, one.started_at, one.ply, _seats(one.seats))
                for one in games
            ]
            table = _table("GAME VARIANT MODE STARTED PLY SEATS", rows) or "No game is live."
            return table + _more(answer.next)
        case PlayerPage(players=players):
            return (_players(players) or "No player was found.") + _more(answer.next)
        case ResultPage():
            return f"{_results(answer) or 'No results.'}\nTo go on: --after {answer.next}"
        case AdminPlayer():
            return _players([answer])
        case GameView():
            row = (
                answer.id,
                answer.variant,
                _outcome(answer.result, answer.seats),
                _seats(answer.seats),
            )
            return _table("GAME VARIANT RESULT SEATS", [row])
        case TournamentPage(tournaments=tournaments):
            return (_tournaments(tournaments) or "There is no tournament.") + _more(answer.next)
        case TournamentSummary():
            return _tournaments([answer])
        case NewPlayer():
            return _table("PLAYER TOKEN NAME", [(answer.id, answer.token, answer.name)])
        case SeatLink():
            return answer.url
        case NoticeState(text=text):
            drain = "New games are stopped." if answer.drain else "New games can begin."
            return f"Notice: {text}\n{drain}" if text else f"There is no notice. {drain}"
    raise TypeError(type(answer))


def _players(players: Sequence[AdminPlayer]) -> str:
    rows = [
        (
            one.id,
            one.last_seen or "-",
            _yes(one.program),
            _yes(one.banned),
            _yes(one.name_locked),
            one.name,
        )
        for one in players
    ]
    return _table("PLAYER LAST-SEEN PROGRAM BANNED LOCKED NAME", rows)


def _tournaments(tournaments: Sequence[TournamentSummary]) -> str:
    rows = [
        (
            *(one.id, one.format, one.variant, one.status, one.round, one.players),
            *(_yes(one.listed), one.organiser.id if one.organiser else "erased", one.name),
        )
        for one in tournaments
    ]
    return _table("TOURNAMENT FORMAT VARIANT STATUS ROUND PLAYERS LISTED ORGANISER NAME", rows)


def _results(page: ResultPage) -> str:
    rows = [
        (one.game, one.variant, one.ended_at, _outcome(one.result, one.seats), _seats(one.seats))
        for one in page.results
    ]
    return _table("GAME VARIANT ENDED RESULT SEATS", rows)


def _table(heads: str, rows: Sequence[Sequence[Any]]) -> str:
    """Names go in the last column, where the width of their letters shifts nothing."""
    if not rows:
        return ""
    lines = [heads.split(), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def _seats(seats: Sequence[SeatSummary]) -> str:
    def holder(seat: SeatSummary) -> str:
        if seat.player and seat.bot:
            return f"{seat.player}, replaced by a computer"
        return seat.player or seat.bot or "erased"

    return ", ".join(f"{seat.name} ({holder(seat)})" for seat in seats)


def _outcome(result: ResultView | None, seats: Sequence[SeatSummary]) -> str:
    if result is None:
        return "playing"
    who = "no winner" if result.winner is None else f"seat {result.winner} wins"
    if result.winner is not None and seats[result.winner].bot:
        who = f"a computer wins in seat {result.winner}"
    return f"{who} ({result.cause or result.reason})"


def _yes(is_so: bool) -> str:
    return "yes" if is_so else "no"


def _more(cursor: str | None) -> str:
    return f"\nThere are more: --after {cursor}" if cursor else ""
