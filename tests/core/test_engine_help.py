"""Which games bar the engine's help, and which positions are near one."""

import random
from dataclasses import replace

import pytest

from hedgerun.core import VARIANTS, Position
from hedgerun.core.commands import Leave
from hedgerun.core.engine_help import nearness, restriction
from hedgerun.protocol.learning import MoveList
from tests.support.games import position_after, random_move
from tests.support.table import Table

RACE = "e2 e8 e3 e7 e4 e6 d4 f6 d5 f5 d6 f4 d7 f3"


def near(game, asked, variant="wallrush-2"):
    line = list(MoveList(variant, 0, tuple(asked.split())).positions())
    return sorted(set(nearness([position_after(game, "wallrush-2")], line)) - {None})


@pytest.mark.parametrize(
    ("options", "barred"),
    [
        ({}, "everywhere"),
        ({"turn_seconds": 5}, "everywhere"),
        ({"turn_seconds": 3_599}, "everywhere"),
        ({"turn_seconds": 3_600}, "nearby"),
        ({"clock": False}, "nearby"),
        ({"people": 1}, None),
        ({"mode": "device"}, None),
    ],
)
def test_a_live_game_bars_help_by_its_speed_and_company(options, barred):
    table = Table("wallrush-centre", **options)
    setup = table.game.setup
    allowed = replace(table.game, setup=replace(setup, terms=replace(setup.terms, hints=True)))

    assert restriction(table.game, "p0") == barred
    assert restriction(table.game, "a spectator") is restriction(allowed, "p0") is None
    table.send(Leave("p0"))
    assert restriction(table.game, "p0") is None


def test_a_player_whose_seat_a_computer_holds_is_barred_until_the_game_is_over():
    table = Table("wallrush-centre")
    while table.game.seats[0].state != "taken_over":
        table.time_out()
    assert restriction(table.game, "p0") == "everywhere"
    while not table.game.result:
        table.time_out()
    assert restriction(table.game, "p0") is None


def test_near_is_from_two_plies_before_to_four_after():
    assert near("e2 e8 e3 e7 e4 e6", RACE) == [4, 5, 6, 7, 8, 9, 10]
    assert near("", RACE) == [0, 1, 2, 3, 4]
    assert near("a1h a3h c1h", "a1h a3h c1h c3h e1h e3h g1h g3h") == [1, 2, 3, 4, 5, 6, 7]
    assert near("a1h a3h c1h", RACE) == []
    assert near("", "e2 b5", "wallrush-centre") == []


@pytest.mark.parametrize(
    ("game", "asked"),
    [
        ("a1h a3h c1h c3h", "c1h c3h a1h a3h"),
        ("a1h a3h c1h c3h", "a3h a1h c3h c1h"),
        ("a1h a3h c1h c3h", "e2 e8 c1h c3h a1h a3h"),
        ("a1h a3h", "d1 d9 e1 e9 d1 d9 e1 e9 a1h a3h e2"),
        ("d1 d9 e1 e9 d1 d9 e1 e9 a1h a3h", "a1h a3h g1h g3h"),
    ],
)
def test_another_way_to_the_same_board_is_as_near(game, asked):
    assert len(asked.split()) in near(game, asked)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_position_in_the_window_of_a_random_game_is_near(variant):
    chance, line = random.Random(variant), [Position.start(variant)]
    while line[-1].turn is not None and len(line) < 60:
        line.append(line[-1].play(random_move(line[-1], chance)))
    for game in line[:-5]:
        window = set(range(max(game.ply - 2, 0), game.ply + 5))
        found = set(nearness([game], line)) - {None}
        assert window <= found
        assert all(abs(len(line[ply].walls) - len(game.walls)) <= 4 for ply in found)
