from collections import Counter
from dataclasses import replace

import pytest

from hedgerun.core import VARIANTS, RuleError, clocks
from hedgerun.core.commands import BotMove, End, Leave, Move, Reclaim, Tick
from hedgerun.core.events import Ended, Moved, SeatChanged
from hedgerun.core.game import Game
from hedgerun.core.position import Result
from hedgerun.core.step import step
from tests.support.games import BOXED_IN, BOXED_IN_WITH_A_WALL
from tests.support.table import Table, random_table

POINTRUSH = [name for name in VARIANTS if name.startswith("pointrush")]


def refusal(table, command):
    with pytest.raises(RuleError) as refused:
        table.send(command)
    return refused.value.code


def time_out_twice(table):
    table.time_out()
    table.round_of_shuffles()
    return table.time_out()


def taken_over():
    table = Table("wallrush-centre")
    time_out_twice(table)
    return table


def test_a_move_tells_whose_turn_follows_and_with_what_time():
    table = Table("pointrush-2").wait(2.9)
    assert table.play("F2") == [Moved(0, 0, "f2", "player", 1, 32_000, (297_100, 300_000))]


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (Move("stranger", 2, "e3"), "not_your_seat"),
        (Move("p1", 2, "e7"), "not_your_turn"),
        (Move("p0", 0, "e3"), "stale_ply"),
        (Move("p0", 3, "e3"), "stale_ply"),
        (Move("p0", 2, "e4"), "illegal_step"),
        (Move("p0", 2, "pass"), "illegal_step"),
        (Move("p0", 2, "e3-f3"), "bad_notation"),
        (BotMove(2, "e3"), "not_your_seat"),
        (Leave("stranger"), "not_your_seat"),
        (Reclaim("stranger"), "not_your_seat"),
    ],
)
def test_a_wrong_command_is_refused_with_its_cause(command, code):
    assert refusal(Table("wallrush-2").set_up("e2 e8"), command) == code


def test_nobody_goes_out_or_passes_by_choice():
    assert refusal(Table("pointrush-3"), Move("p0", 0, "out")) == "illegal_step"
    boxed_in = Table("wallrush-centre").set_up(BOXED_IN_WITH_A_WALL)
    assert refusal(boxed_in, Move("p0", 40, "pass")) == "illegal_step"


def test_reaching_the_goal_ends_the_game_and_nothing_follows():
    table = Table("pointrush-2").set_up("f2 f10 f3 f9 f4 f8 f5 f7")
    moved, ended = table.play("f6")
    assert (moved.turn, moved.turn_ms, ended) == (None, None, Ended(Result(0, "goal")))
    assert refusal(table, Move("p1", 9, "f8")) == "game_over"
    assert table.wait(1000).send(Tick()) == []


@pytest.mark.parametrize("variant", ["wallrush-centre", "wallrush-edge"])
def test_a_player_with_no_legal_action_passes_at_once(variant):
    *earlier, last = BOXED_IN.split()
    table = Table(variant).set_up(" ".join(earlier))
    _, passed = table.play(last)
    assert passed == Moved(44, 0, "pass", "forced", 1, 60_000, None)


@pytest.mark.parametrize("variant", ["wallrush-centre", "wallrush-edge"])
def test_a_boxed_in_player_with_walls_passes_on_a_timeout_and_keeps_them(variant):
    table = Table(variant).set_up(BOXED_IN_WITH_A_WALL)
    assert table.time_out() == [Moved(40, 0, "pass", "timeout", 1, 60_000, None)]
    assert table.game.position.walls_left[0] == 1


@pytest.mark.parametrize("variant", ["pointrush-3", "pointrush-4"])
def test_a_boxed_in_player_passes_on_the_large_board_too(variant):
    def boxed_in(walls):
        table = Table(variant).set_up("a1v")
        board, position = VARIANTS[variant].board, table.game.position
        squares = (*(board.squares[name] for name in ("a1", "a2", "a3")), *position.squares[3:])
        stock = (walls, *position.walls_left[1:])
        position = replace(position, turn=len(squares) - 1, squares=squares, walls_left=stock)
        table.game = replace(table.game, position=position)
        return table

    assert boxed_in(walls=0).play("h8h")[1].by == "forced"
    table = boxed_in(walls=1)
    table.play("h8h")
    assert [(event.move, event.by) for event in table.time_out()] == [("pass", "timeout")]


@pytest.mark.parametrize(
    ("variant", "moves", "landing"),
    [
        ("wallrush-2", "e2 e8 e3 e7 e4 e6 e5", "e4"),
        ("wallrush-edge", "e2 b5 e8 h5 e3 c5 e7 g5 e4 d5 e6 f5 e5", "e4"),
        ("wallrush-centre", "e2 b5 e8 h5 e3 c5 e7 g5 e4 c4 e6 g6 d4", "e4"),
        *[(name, "", "") for name in POINTRUSH],
    ],
)
def test_a_timeout_goes_round_a_pawn_on_the_route(variant, moves, landing):
    table = Table(variant).set_up(moves)
    if not moves:
        board, position = VARIANTS[variant].board, table.game.position
        squares = (board.squares["f2"], board.squares["f3"], *position.squares[2:])
        table.game, landing = replace(table.game, position=replace(position, squares=squares)), "f4"
    assert table.time_out()[0].move == landing


@pytest.mark.parametrize(("variant", "seconds"), [("wallrush-2", 60.5), ("pointrush-2", 32.5)])
def test_a_timeout_fires_half_a_second_after_the_clock_shows_zero(variant, seconds):
    table = Table(variant).wait(seconds - 0.001)
    assert clocks.turn_left_ms(table.game, table.now_ms) == 0
    assert table.send(Tick()) == []
    assert table.wait(0.001).send(Tick())[0].by == "timeout"


def test_the_allowance_for_lag_costs_no_bank():
    assert Table("pointrush-2").time_out()[0].banks_ms == (268_000, 300_000)
    assert Table("pointrush-2").wait(32.4).play("f2")[0].banks_ms == (268_000, 300_000)


def test_a_second_timeout_that_wins_is_a_win():
    table = Table("wallrush-2").set_up("e2 d9 e3 c9 e4 d9 e5 c9 e6 d9 e7 c9")
    assert time_out_twice(table)[-1] == Ended(Result(0, "goal"))


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("mode", ["computer", "device", "quick", "room"])
def test_what_two_timeouts_in_a_row_bring(variant, mode):
    moved, *aftermath = time_out_twice(Table(variant, mode))

    assert moved.by == "timeout"
    if mode == "device" or (variant in POINTRUSH and mode != "quick"):
        assert aftermath == []
    elif variant.endswith("-2"):
        assert (moved.turn, aftermath) == (None, [Ended(Result(1, "timeouts"))])
    else:
        assert aftermath == [SeatChanged(0, "taken_over", "normal")]


def test_a_move_of_ones_own_resets_the_count_of_timeouts():
    table = Table("wallrush-2")
    table.time_out()
    table.play("e8 e3 e7")
    assert len(table.time_out()) == 1
    assert table.game.seats[0].timeouts == 1


def test_a_player_cannot_move_while_a_computer_has_their_seat():
    table = taken_over()
    table.round_of_shuffles()
    assert refusal(table, Move("p0", 8, "e4")) == "not_your_seat"
    assert table.play("e4")[0].by == "bot"


def test_reclaiming_on_ones_own_turn_starts_it_afresh_and_drops_the_computers_answer():
    table = taken_over()
    table.round_of_shuffles()
    assert table.wait(3).send(Reclaim("p0")) == [SeatChanged(0, "playing", None)]
    assert clocks.turn_left_ms(table.game, table.now_ms) == 60_000
    assert table.game.seats[0].timeouts == 0
    assert refusal(table, BotMove(8, "e4")) == "not_your_seat"


def test_reclaiming_twice_or_on_anothers_turn_moves_no_clock():
    table = taken_over().wait(10)
    table.send(Reclaim("p0"))
    assert clocks.turn_left_ms(table.game, table.now_ms) == 50_000
    table.round_of_shuffles()
    assert table.wait(10).send(Reclaim("p0")) == []
    assert clocks.turn_left_ms(table.game, table.now_ms) == 50_000


def test_a_turn_ends_with_the_bank_if_that_comes_first():
    table = Table("pointrush-2", bank_seconds=40)
    table.wait(30).play("f2")
    assert table.play("f10")[0].turn_ms == 10_000
    assert table.time_out() == [
        Moved(2, 0, "out", "timeout", None, None, (0, 40_000)),
        SeatChanged(0, "out", None),
        Ended(Result(1, "bank")),
    ]


def test_a_bank_emptied_within_the_allowance_for_lag_gives_no_further_turn():
    table = Table("pointrush-2", bank_seconds=10)
    assert len(table.wait(10.3).play("f2")) == 1
    assert table.play("f10")[-1] == Ended(Result(1, "bank"))


def test_a_computers_turn_costs_no_bank():
    table = Table("pointrush-2", people=1)
    table.play("f2")
    assert table.wait(3).play("f10")[0].banks_ms == (300_000, 300_000)


@pytest.mark.parametrize("variant", ["pointrush-3", "pointrush-4"])
def test_the_others_play_on_when_a_player_is_out_and_then_leaves(variant):
    table = Table(variant, bank_seconds=20)
    table.play("a1h")
    table.time_out()

    assert table.send(Leave("p1")) == []
    position = table.game.position
    assert (table.game.result, position.pawns[1], position.walls) == (None, None, ["a1h"])
    table.round_of_shuffles()
    assert table.play("f2")[0].turn == 2


@pytest.mark.parametrize(
    ("variant", "events"),
    [
        ("wallrush-centre", [SeatChanged(1, "left", "normal")]),
        ("wallrush-edge", [SeatChanged(1, "left", "normal")]),
        ("wallrush-2", [SeatChanged(1, "left", None), Ended(Result(0, "left"))]),
        ("pointrush-2", [SeatChanged(1, "left", None), Ended(Result(0, "left"))]),
        ("pointrush-3", [SeatChanged(1, "left", None), Ended(Result(None, "left"))]),
        ("pointrush-4", [SeatChanged(1, "left", None), Ended(Result(None, "left"))]),
    ],
)
def test_leaving_follows_each_games_rule_and_is_for_good(variant, events):
    table = Table(variant)
    assert table.send(Leave("p1")) == events
    assert table.send(Leave("p1")) == []
    assert refusal(table, Move("p1", 0, "e2")) == "not_your_seat"
    assert refusal(table, Reclaim("p1")) == "not_your_seat"


def test_leaving_after_the_end_adds_no_event():
    table = Table("wallrush-2")
    table.send(Leave("p0"))
    assert table.send(Leave("p1")) == []
    assert table.game.result == Result(1, "left")


def test_a_game_is_abandoned_when_every_person_has_left():
    table = Table("wallrush-centre", people=2)
    table.send(Leave("p0"))
    assert table.send(Leave("p1"))[-1] == Ended(Result(None, "abandoned"))


@pytest.mark.parametrize("variant", VARIANTS)
def test_leaving_a_game_on_one_device_abandons_it(variant):
    assert Table(variant, "device").send(Leave("p0")) == [Ended(Result(None, "abandoned"))]


def test_a_game_with_no_clock_is_abandoned_after_seven_idle_days_whatever_the_outages():
    table = Table("wallrush-2", "device", clock=False).be_down(7 * 86_400 - 1)
    assert table.send(Tick()) == []
    assert table.wait(1).send(Tick()) == [Ended(Result(None, "abandoned"))]


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("mode", ["quick", "room"])
def test_a_game_that_nobody_plays_still_ends(variant, mode):
    table = Table(variant, mode)
    while not table.game.result:
        table.time_out()
    assert table.game.result.reason in ("goal", "timeouts")


def test_a_silent_computer_has_the_nearest_step_played_for_it():
    table = Table("wallrush-2", "computer", people=1, clock=False)
    table.play("e2")
    assert table.wait(4.499).send(Tick()) == []
    assert table.wait(0.001).send(Tick()) == [Moved(1, 1, "e8", "bot", 0, None, None)]


def test_a_silent_computer_that_can_only_place_a_wall_has_one_placed():
    table = Table("wallrush-centre", people=0).set_up(BOXED_IN_WITH_A_WALL)
    assert table.time_out()[0].move == "a3h"


def test_a_rated_game_counts_only_once_both_have_moved():
    def rated_after(moves, mode="quick", people=2):
        table = Table("wallrush-2", mode, people=people)
        table.play(moves)
        table.send(Leave("p0"))
        return table.game.rated

    assert Table("wallrush-2", "quick").game.rated
    assert not Table("wallrush-centre", "quick", people=2).game.rated
    assert rated_after("e2 e8")
    assert not rated_after("e2")
    assert not rated_after("e2 e8", mode="room")
    assert not rated_after("e2 e8", people=1)


def test_random_games_keep_every_invariant_and_replay_to_the_same_state():
    reasons = Counter()
    for seed in range(300):
        table = random_table(seed)
        game = Game.start(table.game.setup)
        for command, now_ms, outages in table.history:
            before, (game, events) = game, step(game, command, now_ms, outages)
            assert game.seq == before.seq + len(events)
            assert all(
                0 <= bank <= earlier
                for bank, earlier in zip(game.banks_ms or (), before.banks_ms or (), strict=True)
            )
            assert (clocks.deadline_ms(game) is None) == (game.result is not None)
            assert game.result or not game.position.must_pass()

        assert game == table.game
        moved = [event for event in table.events if isinstance(event, Moved)]
        assert [event.ply for event in moved] == list(range(game.position.ply))
        assert [event.seat for event in moved[1:]] == [event.turn for event in moved[:-1]]
        assert [isinstance(event, Ended) for event in table.events].index(True) == game.seq - 1
        reasons[game.result.reason] += 1

    assert set(reasons) == {"goal", "timeouts", "bank", "left", "abandoned", "move_limit"}


ONE_STEP_FROM_HOME = "f2 f10 f3 e10 f4 f10 f5 e10"


@pytest.mark.parametrize("late_ms", [0, 1, 3_600_000])
def test_a_player_whose_bank_ran_out_cannot_win_before_the_timer_fires(late_ms):
    table = Table("pointrush-2", bank_seconds=10)
    table.play(ONE_STEP_FROM_HOME)
    table.now_ms = clocks.deadline_ms(table.game) + late_ms

    assert refusal(table, Move("p0", 8, "f6")) == "stale_ply"
    assert table.send(Tick())[-1] == Ended(Result(1, "bank"))


def test_a_move_in_the_last_millisecond_of_the_allowance_for_lag_counts():
    table = Table("pointrush-2", bank_seconds=10)
    table.play(ONE_STEP_FROM_HOME)
    table.now_ms = clocks.deadline_ms(table.game) - 1
    assert table.play("f6")[-1] == Ended(Result(0, "goal"))


def test_no_command_has_another_outcome_because_the_timer_is_late():
    def outcome(game, command, now_ms):
        try:
            return step(game, command, now_ms)
        except RuleError as refused:
            return refused.code

    for seed in range(12):
        table = random_table(seed)
        game = Game.start(table.game.setup)
        for command, now_ms, outages in table.history[:40]:
            late_ms = clocks.deadline_ms(game)
            timed_out, events = step(game, Tick(), late_ms)
            person, ply, move = (
                game.setup.players[0],
                game.position.ply,
                game.position.legal_moves()[0],
            )
            for late in (
                Move(person, ply, move),
                BotMove(ply, move),
                Leave(person),
                Reclaim(person),
            ):
                expected = outcome(timed_out, late, late_ms)
                if not isinstance(expected, str):
                    expected = expected[0], events + expected[1]
                assert outcome(game, late, late_ms) == expected
            game, _ = step(game, command, now_ms, outages)


def test_the_operator_ends_a_game_once_with_no_winner_and_no_rating():
    table = Table("pointrush-2", "quick")
    table.play("f2 f10")
    assert table.send(End()) == [Ended(Result(None, "abandoned", "operator"))]
    assert (table.game.rated, table.send(End())) == (False, [])
    lost = Table("pointrush-2", "quick")
    lost.send(Leave("p0"))
    assert refusal(lost, End()) == "game_over"
