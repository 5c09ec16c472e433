"""What an outage gives back."""

import random

import pytest

from hedgerun.core import clocks
from hedgerun.core.clocks import Outages
from hedgerun.core.commands import Leave, NoteHint, Return, Tick
from tests.support.table import Table

HOUR, DAY = 3_600, 86_400


def left_seconds(table):
    running = clocks.after_outage(table.game, table.outages)
    return clocks.turn_left_ms(running, table.now_ms) / 1000


@pytest.mark.parametrize("variant", ["pointrush-2", "pointrush-3", "pointrush-4"])
@pytest.mark.parametrize("outage_seconds", [20, 600])
def test_an_outage_costs_a_short_turn_no_time_and_no_bank(variant, outage_seconds):
    table = Table(variant).wait(5).be_down(outage_seconds)
    assert table.send(Tick()) == []
    assert table.wait(1).play("f2")[0].banks_ms[0] == 300_000


def after_an_outage(variant="pointrush-2"):
    return Table(variant).wait(5).be_down(60)


@pytest.mark.parametrize(
    ("who", "back_after", "spent_ms"),
    [("p0", 0, 15_000), ("p0", 3.5, 11_500), ("p0", 12, 5_000), ("p1", 1, 5_000)],
)
def test_a_turn_starts_again_when_its_player_is_back_or_after_ten_seconds(
    who, back_after, spent_ms
):
    table = after_an_outage()
    table.send(Tick())
    assert table.wait(back_after).send(Return(who)) == []
    table.wait(1).send(Return(who))
    assert table.wait(14 - back_after).play("f2")[0].banks_ms == (300_000 - spent_ms, 300_000)


def test_a_player_who_never_returns_has_ten_seconds_and_then_a_whole_turn():
    table = after_an_outage()
    assert table.wait(42.499).send(Tick()) == []
    assert table.wait(0.001).send(Tick())[0].by == "timeout"


@pytest.mark.parametrize("command", [Tick(), Leave("p2")])
def test_a_second_outage_during_the_wait_brings_a_whole_wait_again(command):
    table = after_an_outage("wallrush-centre")
    table.wait(2).send(command)
    table.be_down(7)
    assert table.wait(70.499).send(Tick()) == []
    assert table.wait(0.001).send(Tick())[0].by == "timeout"


def test_returning_changes_nothing_with_no_outage():
    table = Table("pointrush-2").wait(5)
    before = table.game
    table.send(Return("p0"))
    assert table.game is before


@pytest.mark.parametrize(
    ("turn", "used", "left"),
    [(3 * DAY, DAY, 2 * DAY), (300, 100, 200), (300, 240, 60), (300, 299, 60), (61, 30, 60)],
)
@pytest.mark.parametrize("down", [2, 7 * DAY])
def test_a_long_turn_keeps_what_it_had_left_or_else_a_minute(turn, used, left, down):
    table = Table("wallrush-2", turn_seconds=turn).wait(used).be_down(down)
    table.send(Return("p0"))
    assert left_seconds(table) == left
    assert table.wait(left + 0.499).send(Tick()) == []
    assert table.wait(0.001).send(Tick())[0].by == "timeout"


def test_a_nightly_restart_does_not_keep_a_turn_of_three_days_from_running_out():
    table = Table("wallrush-2", turn_seconds=3 * DAY).wait(HOUR)
    started_ms = table.game.turn_started_ms
    for _ in range(2):
        table.be_down(30).wait(DAY)
    assert table.be_down(30).time_out()[0].by == "timeout"
    assert table.now_ms - started_ms == (3 * DAY + 90) * 1000 + 500


def test_a_bank_pays_for_the_time_that_the_servers_were_up_and_only_for_that():
    table = Table("pointrush-2", turn_seconds=HOUR, bank_seconds=1_000).be_down(500)
    table.wait(100).be_down(40).wait(20).be_down(DAY).wait(3)
    assert table.play("f2")[0].banks_ms == (877_000, 1_000_000)
    table.wait(990).be_down(5)
    assert table.wait(15).play("f10")[0].banks_ms == (877_000, 45_000)


@pytest.mark.parametrize("seed", range(20))
def test_outages_add_up_whether_or_not_the_game_is_written_between_them(seed):
    chance, table = random.Random(seed), Table("wallrush-centre", turn_seconds=600)
    left = 600
    for _ in range(40):
        table.wait(up := chance.randrange(left))
        left -= up
        match chance.randrange(8):
            case 0:
                position = table.game.position
                table.play(position.legal_moves()[-1] if position.walls_left[0] else "")
                left = 600 if table.game.position is not position else left
            case 1 | 2:
                table.send(chance.choice([Tick(), NoteHint("p1"), Return("p0")]))
            case _:
                table.be_down(chance.choice([2, 45, DAY]))
                left = max(left, 60)
        assert left_seconds(table) == left


def test_a_turn_counts_from_the_last_outage_whose_length_is_not_known():
    table = Table("wallrush-2", turn_seconds=3 * DAY).wait(5 * DAY)
    table.outages = Outages(table.now_ms, table.now_ms, 0)
    assert left_seconds(table.wait(DAY).be_down(HOUR)) == 2 * DAY
    table.send(Tick())
    assert left_seconds(table.wait(DAY).be_down(HOUR)) == DAY
