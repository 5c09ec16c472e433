"""Players who do not show, on the pure state machine."""

from dataclasses import replace
from functools import reduce

import pytest

from hedgerun.core import clocks
from hedgerun.core.commands import Leave, Resign
from hedgerun.core.game import Game
from hedgerun.core.position import Result
from hedgerun.core.results import places
from hedgerun.core.step import after_event, on_leaving
from tests.support.table import Table


def table_for(variant="wallrush-2", *, turn=180, bank=None, no_show=60, people=4):
    table = Table(variant, "tournament", people=people)
    setup = table.game.setup
    timing = replace(setup.timing, turn_ms=turn * 1000, bank_ms=bank and bank * 1000)
    terms = replace(setup.terms, no_show_ms=no_show * 1000, rated=len(setup.entrants) == 2)
    table.game = Game.start(replace(setup, timing=timing, terms=terms))
    return table


def absent(table):
    rebuilt = reduce(after_event, table.events, Game.start(table.game.setup))
    assert (rebuilt.seats, rebuilt.result) == (table.game.seats, table.game.result)
    return [index for index, seat in enumerate(table.game.seats) if seat.did_not_show]


def test_the_first_turn_lasts_only_as_long_as_the_time_to_show():
    table = table_for()
    assert clocks.turn_limit_ms(table.game) == 60_000
    table.wait(59).play("e2 e8")
    assert clocks.turn_limit_ms(table.game) == 180_000


def test_a_second_player_who_does_not_show_forfeits_unrated():
    table = table_for()
    table.play("e2"), table.time_out()
    assert (table.game.result, table.game.rated) == (Result(0, "no_show"), False)
    assert (absent(table), places(table.game)) == ([1], [1, 2])


def test_when_the_first_player_does_not_show_the_other_wins_by_showing():
    table = table_for()
    table.time_out()
    assert table.game.result is None
    table.play("e8")
    assert (table.game.result, absent(table)) == (Result(1, "no_show"), [0])


@pytest.mark.parametrize("variant", ["wallrush-2", "pointrush-2", "pointrush-3", "wallrush-edge"])
@pytest.mark.parametrize(("turn", "bank"), [(180, None), (40, None), (5, None), (30, 20), (10, 15)])
def test_if_nobody_shows_nobody_wins_whatever_the_clock(variant, turn, bank):
    table = table_for(variant, turn=turn, bank=bank)
    while not table.game.result:
        table.time_out()
    assert table.game.result == Result(None, "no_show")
    assert absent(table) == list(range(len(table.game.seats)))


def test_a_timeouts_move_does_not_count_and_a_move_in_the_rest_of_the_time_does():
    late, never = table_for(turn=40), table_for(turn=40)
    for table in (late, never):
        table.time_out(), table.play("e8")
        assert clocks.turn_limit_ms(table.game) == 20_000
    late.wait(19).play("e3"), never.time_out()
    assert (late.game.result, never.game.result) == (None, Result(1, "no_show"))


def test_at_a_larger_table_a_computer_takes_the_seat_and_the_others_play_on():
    table = table_for("pointrush-3", bank=300)
    table.play("f2"), table.time_out()
    seat = table.game.seats[1]
    assert (absent(table), seat.bot, table.game.result, table.game.turn) == ([1], "normal", None, 2)


def test_resigning_before_a_move_is_no_failure_to_show():
    table = table_for()
    table.send(Resign("p0"))
    assert (absent(table), places(table.game)) == ([], [2, 1])


@pytest.mark.parametrize("going", [Leave, Resign])
def test_whoever_goes_after_their_opponent_has_forfeited_still_wins(going):
    table = table_for()
    table.time_out()
    assert on_leaving(table.game, "p1") == "ends_game"
    table.send(going("p1"))
    assert (table.game.result, places(table.game)) == (Result(1, "no_show"), [2, 1])
    assert table.game.seats[1].has_left == (going is Leave)
