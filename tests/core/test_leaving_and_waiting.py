from dataclasses import replace

import pytest

from hedgerun.core import clocks, replay
from hedgerun.core.commands import Leave, Reclaim
from hedgerun.core.step import on_leaving
from hedgerun.protocol.record_text import record_text
from tests.support.table import Table


def after_two_timeouts_of_seat_0(people):
    table = Table("wallrush-edge", people=people)
    table.time_out(), table.round_of_shuffles(), table.time_out()
    assert table.game.seats[0].state == "taken_over"
    return table


def test_the_game_waits_a_minute_when_a_computer_takes_the_last_persons_seat():
    table = after_two_timeouts_of_seat_0(people=1)
    assert clocks.reclaim_wait_ms(table.game, table.now_ms) == 60_000
    assert clocks.bot_due_ms(table.game) == table.now_ms + 60_500

    for _ in range(5):  # it waits once, and not each round
        table.time_out()
        assert clocks.reclaim_wait_ms(table.game, table.now_ms) is None


def test_reclaiming_the_seat_ends_the_wait():
    table = after_two_timeouts_of_seat_0(people=1)
    table.wait(20).send(Reclaim("p0"))
    assert clocks.bot_due_ms(table.game) == table.now_ms + 500


def test_the_game_does_not_wait_while_another_person_plays():
    table = after_two_timeouts_of_seat_0(people=2)
    assert table.game.turn_started_ms == table.now_ms


@pytest.mark.parametrize("variant", ["pointrush-3", "pointrush-4"])
def test_a_computer_takes_a_leavers_seat_in_a_pointrush_quick_match(variant):
    table = Table(variant, "quick")
    table.send(Leave("p1"))
    assert (table.game.result, table.game.seats[1].bot) == (None, "normal")
    assert on_leaving(table.game, "p1") == "nothing"


@pytest.mark.parametrize(
    ("variant", "mode", "people", "follows"),
    [
        ("wallrush-2", "quick", 2, "loses"),
        ("wallrush-2", "computer", 1, "loses"),
        ("wallrush-2", "device", 2, "ends_game"),
        ("wallrush-edge", "room", 2, "computer_takes_seat"),
        ("wallrush-edge", "room", 1, "ends_game"),
        ("pointrush-3", "quick", 3, "computer_takes_seat"),
        ("pointrush-3", "room", 3, "ends_game"),
    ],
)
def test_a_player_can_know_what_leaving_would_do(variant, mode, people, follows):
    assert on_leaving(Table(variant, mode, people=people).game, "p0") == follows


@pytest.mark.parametrize(("variant", "winner"), [("wallrush-2", 1), ("wallrush-edge", 3)])
def test_a_bank_that_a_host_gave_to_wallrush_runs_out_and_the_record_replays(variant, winner):
    table = Table(variant)
    table.game = replace(table.game, banks_ms=(5_000,) * len(table.game.seats))
    while not table.game.result:
        table.time_out()

    assert (table.game.result.winner, table.game.result.reason) == (winner, "bank")
    assert replay(record_text(table.game, table.moves))[-1] == table.game.position
