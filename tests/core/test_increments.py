"""Time that a move adds to a bank, and the speed that follows from it."""

from dataclasses import replace

import pytest

from hedgerun.core.commands import BotMove, Move, Tick
from hedgerun.core.game import Game
from hedgerun.core.position import Result
from hedgerun.core.rewinding import from_position, game_after, taken_back
from hedgerun.core.terms import speed_of
from hedgerun.protocol.clock_choice import ClockChoice
from tests.support.games import position_after
from tests.support.table import Table


def table_with(variant="wallrush-2", people=2, **asked):
    table = Table(variant, people=people)
    setup = table.game.setup
    clocks = ClockChoice(**asked).clocks(60_000, None, by_default=True)
    table.game = Game.start(replace(setup, timing=replace(setup.timing, **clocks._asdict())))
    return table


def test_a_move_adds_the_increment_to_its_own_bank_after_its_time_is_taken_off():
    table = table_with(bank_seconds=180, increment_seconds=2)
    (moved,) = table.wait(100).send(Move("p0", 0, "e2"))
    assert moved.banks_ms == (82_000, 180_000)
    (moved,) = table.send(Move("p1", 1, "e8"))
    assert (moved.banks_ms, moved.turn_ms) == ((82_000, 182_000), 82_000)
    assert game_after(table.game.setup, table.events).banks_ms == moved.banks_ms


def test_a_move_in_the_allowance_for_lag_earns_it_and_an_empty_bank_loses_in_wallrush():
    table = table_with(bank_seconds=10, increment_seconds=2)
    table.wait(10.4).send(Move("p0", 0, "e2"))
    assert table.game.banks_ms == (2_000, 10_000)
    table.wait(10.5).send(Tick())
    assert (table.game.result, table.game.banks_ms) == (Result(0, "bank"), (2_000, 0))


def test_a_timeout_and_a_computers_move_earn_nothing():
    table = table_with(people=1, turn_seconds=5, bank_seconds=60, increment_seconds=9)
    table.wait(5.5).send(Tick())
    table.send(BotMove(1, "e8"))
    assert table.game.banks_ms == (55_000, 60_000)


def test_given_moves_earn_nothing_and_a_takeback_takes_the_increment_back():
    table = table_with(bank_seconds=60, increment_seconds=9)
    line = [position_after(moves, "wallrush-2") for moves in ("", "e2", "e2 e8")]
    assert from_position(table.game.setup, line)[0].banks_ms == (60_000, 60_000)
    table.send(Move("p0", 0, "e2")), table.send(Move("p1", 1, "e8"))
    earlier, _ = taken_back(table.game, table.events[:1], "next", table.now_ms)
    assert earlier.banks_ms == (69_000, 60_000)


@pytest.mark.parametrize(
    ("asked", "speed"),
    [
        ({"bank_seconds": 180, "increment_seconds": 2.9}, "blitz"),
        ({"bank_seconds": 180, "increment_seconds": 3}, "standard"),
        ({"bank_seconds": 180, "increment_seconds": 30, "turn_seconds": 11}, "blitz"),
        ({"bank_seconds": 5_400, "increment_seconds": 30}, "standard"),
        ({"bank_seconds": 259_200, "increment_seconds": 86_400}, "daily"),
    ],
)
def test_the_speed_counts_twenty_increments(asked, speed):
    assert speed_of(*ClockChoice(**asked).clocks(60_000, None, by_default=True)) == speed
