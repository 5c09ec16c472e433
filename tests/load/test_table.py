"""The timetable, on a clock that only the test and the table's own sleeps move."""

import asyncio
from random import Random

import pytest

from hedgerun.core import VARIANTS, Position
from hedgerun.load import table as table_module
from hedgerun.load import tally as tally_module
from hedgerun.load.scripts import casual_game
from hedgerun.load.table import Table
from hedgerun.load.tally import Durations, Tally

SCRIPT = casual_game("wallrush-2", 0, Random(1))


class Referee:
    """Checks each move, shows it to seat 0 at once, and to seat 1 after `delays[ply]` or 10 ms."""

    def __init__(self):
        self.now, self.delays, self.refusals = 0.0, {}, 0
        self.sent_at = []
        self.position = Position.start(SCRIPT.variant)
        self.tally = Tally()
        self.table = Table(SCRIPT, [0, 1], self.tally)
        self.table.movers = {0: self, 1: self}

    async def sleep(self, seconds):
        self.now += seconds

    async def send_move(self, ply, move):
        self.sent_at.append(self.now)
        if self.refusals:
            self.refusals -= 1
            asyncio.get_running_loop().call_soon(self.table.see_refusal)
        else:
            asyncio.get_running_loop().call_soon(self.show, ply, move)

    def show(self, ply, move):
        self.position = self.position.play(move)
        self.table.see_move(0, ply, move, self.position.turn)
        asyncio.get_running_loop().call_soon(self.show_late, ply, move)

    def show_late(self, ply, move):
        self.now += self.delays.get(ply, 0.01)
        self.table.see_move(1, ply, move, self.position.turn)


@pytest.fixture
def referee(monkeypatch):
    referee = Referee()
    monkeypatch.setattr(table_module, "perf_counter", lambda: referee.now)
    monkeypatch.setattr(tally_module, "perf_counter", lambda: referee.now)
    monkeypatch.setattr(asyncio, "sleep", referee.sleep)
    referee.tally.restart()
    return referee


async def test_latency_runs_until_the_last_watcher_has_the_move(referee):
    await referee.table.play(1)
    report = referee.tally.report()
    assert (tuple(referee.table.moves), report.moves) == (SCRIPT.moves, len(SCRIPT.moves))
    assert report.latency.p50_ms == pytest.approx(10, rel=0.01)


async def test_a_stall_counts_against_every_move_that_it_held_up_and_the_pace_is_kept(referee):
    referee.delays[0] = 8
    await referee.table.play(1, until_ply=10)
    report = referee.tally.report()
    assert report.latency.max_ms == pytest.approx(8000, rel=0.01)
    assert report.latency.p50_ms == pytest.approx(3050, rel=0.01)
    assert report.own_lag.max_ms < 0.01
    assert referee.sent_at[9] - referee.sent_at[0] == pytest.approx(9)


async def test_the_tools_own_lateness_is_reported_apart_from_the_latency(referee, monkeypatch):
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: referee.sleep(seconds + 0.2))
    await referee.table.play(1, until_ply=10)
    report = referee.tally.report()
    assert report.own_lag.p50_ms == pytest.approx(200, rel=0.01)
    assert report.latency.max_ms == pytest.approx(10, rel=0.01)


async def test_a_refused_move_is_sent_again_and_timed_from_the_first_try(referee):
    referee.refusals = 2
    await referee.table.play(1, until_ply=1)
    assert (len(referee.sent_at), referee.tally.moves) == (3, 1)
    assert referee.tally.report().latency.max_ms == pytest.approx(1010, rel=0.01)


async def test_a_move_that_is_still_unanswered_at_the_end_shows_in_the_latency(referee):
    sent = asyncio.Event()
    referee.show = lambda *_: sent.set()
    playing = asyncio.create_task(referee.table.play(1))
    await sent.wait()
    referee.now += 3
    assert referee.tally.report().latency.max_ms == pytest.approx(3000, rel=0.01)
    playing.cancel()


async def test_after_a_move_that_is_not_in_the_script_the_game_is_still_played_out(referee):
    other = next(move for move in referee.position.legal_moves() if move != SCRIPT.moves[0])
    referee.position = referee.position.play(other)
    for seat in (0, 1):
        referee.table.see_game(seat, [other], turn=1)
    await referee.table.play(0)
    assert referee.position.outcome().reason == "goal"


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_script_is_a_whole_legal_game_with_walls(variant):
    position = Position.start(variant, 1)
    for move in casual_game(variant, 1, Random(0)).moves:
        position = position.play(move)
    assert position.outcome().reason == "goal"
    assert len(position.walls) >= 10


def test_percentiles_are_right_to_one_percent():
    durations = Durations()
    for milliseconds in range(1, 1001):
        durations.add(milliseconds / 1000)
    spread = durations.spread()
    assert (spread.p50_ms, spread.p99_ms, spread.max_ms) == pytest.approx((500, 990, 1000), 0.01)
