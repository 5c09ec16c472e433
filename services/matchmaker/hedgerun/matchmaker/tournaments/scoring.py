"""Points, tie-breaks and ranks, worked out from a tournament's tables."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter, mul
from typing import NamedTuple

from hedgerun.core.ratings import Rating
from hedgerun.protocol.tournaments import Format, Tiebreak
from hedgerun.storage.formats.tournaments import Entry, Table, Tournament

POINT = 12  # points are counted in twelfths, so that halves of thirds add up exactly
_UNRATED = Rating().rating

TIEBREAKS: dict[Format, tuple[Tiebreak, ...]] = {
    "swiss": ("buchholz", "wins"),
    "round_robin": ("sonneborn_berger", "wins"),
    "arena": ("games",),
}


@dataclass(slots=True)
class Score:
    """What one entry's counted tables add up to."""

    entry: Entry
    twelfths: int = 0
    games: int = 0
    wins: int = 0  # games in which it finished ahead of every other seat
    byes: int = 0
    first_moves: int = 0
    met: Counter[int] = field(default_factory=Counter)  # how often, by entry
    twelfths_against: Counter[int] = field(default_factory=Counter)  # in those games, by entry
    last_table: Table | None = None


class Row(NamedTuple):
    rank: int
    score: Score
    tiebreaks: tuple[float, ...]

    @property
    def points(self) -> float:
        return self.score.twelfths / POINT


def twelfths_at(table: Table) -> list[int]:
    """By seat, the share of the other seats that it finished ahead of, with a half for a tie."""
    assert table.places is not None
    if table.game is None:
        return [POINT]
    places, half = table.places, POINT // 2 // (len(table.places) - 1)
    return [
        0
        if entry is None or seat in table.no_shows
        else half * (2 * sum(own < other for other in places) + places.count(own) - 1)
        for seat, (entry, own) in enumerate(zip(table.entries, places, strict=True))
    ]


def standings(tournament: Tournament) -> list[Row]:
    """The best first. Those who share a rank stand in the order of their seeds."""
    scores = _scores(tournament)
    names = TIEBREAKS[tournament.details.format]
    signs = [-1 if name == "games" else 1 for name in names]
    unranked = []
    for entry in sorted(tournament.entries, key=seed):
        if entry.is_in_standings:
            score = scores[entry.number]
            tiebreaks = tuple([_tiebreak(name, score, scores) for name in names])
            unranked.append(((score.twelfths, *map(mul, signs, tiebreaks)), score, tiebreaks))
    rows: list[Row] = []
    for _, tied in groupby(sorted(unranked, key=itemgetter(0), reverse=True), itemgetter(0)):
        rank = len(rows) + 1
        rows += (Row(rank, score, tiebreaks) for _, score, tiebreaks in tied)
    return rows


def seed(entry: Entry) -> tuple[float, int]:
    """The highest rating is first, and then whoever joined first."""
    return -(entry.rating or _UNRATED), entry.number


def _scores(tournament: Tournament) -> list[Score]:
    scores = [Score(entry) for entry in tournament.entries]
    for table in tournament.tables:
        if table.places is None:
            continue
        for seat, twelfths in enumerate(twelfths_at(table)):
            if (entry := table.entries[seat]) is not None:
                _add(scores[entry], table, seat, twelfths)
    return scores


def _add(score: Score, table: Table, seat: int, twelfths: int) -> None:
    score.twelfths += twelfths
    if table.game is None:
        score.byes += 1
        return
    score.games += 1
    score.wins += twelfths == POINT
    score.first_moves += seat == 0
    score.last_table = table
    for other in table.entries:
        if other is not None and other != score.entry.number:
            score.met[other] += 1
            score.twelfths_against[other] += twelfths


def _tiebreak(name: Tiebreak, score: Score, scores: list[Score]) -> float:
    """A bye and a computer are no opponents, and add nothing."""
    match name:
        case "buchholz":
            return sum(scores[one].twelfths * times for one, times in score.met.items()) / POINT
        case "sonneborn_berger":
            taken = score.twelfths_against.items()
            return sum(scores[one].twelfths * share for one, share in taken) / POINT**2
        case "wins":
            return score.wins
        case "games":
            return score.games
