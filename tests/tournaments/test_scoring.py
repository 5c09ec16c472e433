"""Points, tie-breaks and ranks."""

import json
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

from hedgerun.matchmaker.tournaments.scoring import POINT, standings, twelfths_at
from hedgerun.storage.formats.tournaments import Table
from tests.support.tournaments import Hall, random_places

CASES = json.loads((Path(__file__).parents[1] / "cases/tiebreaks.json").read_text())["tournaments"]
PLACES = {">": (1, 2), "=": (1, 1), "<": (2, 1)}


def rows_after(kind, players, games):
    """By player. `0>1` is a win for player 0."""
    tables = tuple(
        Table(number=0, round=1, game="g", entries=(int(one), int(other)), places=PLACES[sign])
        for one, sign, other in re.findall(r"(\d+)([<=>])(\d+)", games)
    )
    rows = standings(replace(Hall(kind, players).now, tables=tables))
    rows.sort(key=lambda row: row.score.entry.number)
    return [[row.rank, row.points, *row.tiebreaks] for row in rows]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["format"])
def test_ranks_and_tie_breaks_are_those_of_an_open_chess_checker(case):
    assert rows_after(case["format"], len(case["rows"]), " ".join(case["rounds"])) == case["rows"]


def test_in_an_arena_the_same_points_from_fewer_games_rank_higher():
    assert rows_after("arena", 3, "0>2 0<2 1>2 2>0") == [[3, 1, 3], [2, 1, 1], [1, 2, 4]]


@pytest.mark.parametrize(
    ("places", "sixths"),
    [((1, 2), [6, 0]), ((1, 1), [3, 3]), ((3, 1, 2), [0, 6, 3]), ((1, 2, 2, 4), [6, 3, 3, 0])],
)
def test_a_seat_gets_the_share_of_the_others_that_it_finished_ahead_of(places, sixths):
    table = Table(number=0, round=1, game="g", entries=tuple(range(len(places))), places=places)
    assert twelfths_at(table) == [POINT * one // 6 for one in sixths]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_table_of_people_always_gives_out_half_a_point_a_seat(seats):
    chance = random.Random(seats)
    for _ in range(200):
        places = random_places(seats, chance)
        table = Table(number=0, round=1, game="g", entries=tuple(range(seats)), places=places)
        assert sum(twelfths_at(table)) == POINT * seats // 2
