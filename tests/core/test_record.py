from itertools import pairwise

import pytest

from hedgerun.core import Position, RuleError, replay
from hedgerun.core.record import replay_in_steps, write_record
from hedgerun.game.views import record_text
from tests.support.games import BOXED_IN, BOXED_IN_WITH_A_WALL
from tests.support.table import random_table


def refusal(*arguments):
    with pytest.raises(RuleError) as refused:
        replay(*arguments)
    return refused.value


def test_a_forced_pass_may_be_written_or_left_out():
    written = replay(f"{BOXED_IN} pass b2h", "wallrush-centre")
    assert replay(f"{BOXED_IN} b2h", "wallrush-centre") == written
    assert written[45].move_from(written[44]) == "pass"


@pytest.mark.parametrize("tag", ["[Starter: 1]", '[Starter="1"]', "[starter Teal]"])
def test_a_starter_is_read_however_its_tag_is_typed(tag):
    assert replay(f"{tag}\ne3h", "wallrush-2")[-1].walls_left == (10, 9)


def test_a_pass_on_a_timeout_must_be_written():
    assert replay(f"{BOXED_IN_WITH_A_WALL} pass", "wallrush-centre")[-1].turn == 1
    assert refusal(f"{BOXED_IN_WITH_A_WALL} b2", "wallrush-centre").code == "illegal_step"


@pytest.mark.parametrize("wall", ["ve3", "e3-f3", "he3", "e3hh", "3eh"])
def test_a_wall_spelled_another_way_is_refused_with_this_spelling(wall):
    fault = refusal(f"e2 e8 {wall}", "wallrush-2")
    assert (fault.code, fault.ply) == ("bad_notation", 2)
    assert wall in fault.detail
    assert "like e3h" in fault.detail


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["e2"], "does not name its variant"),
        (['[Variant "chess"]'], "no variant 'chess'"),
        (['[Variant "wallrush-2"]', "pointrush-2"], "wallrush-2, not pointrush-2"),
        (['[Starter "2"]', "wallrush-2"], "from 0 to 1"),
        (['[Starter "1"]', "wallrush-2", 0], "seat 1, not 0"),
        (["e2 { e8 e3", "wallrush-2"], "never closes"),
        (['e2 e8\n[Variant "wallrush-2"]'], "above its moves"),
        (['e2\ne8\n[Variant "wallrush-2"]'], "above its moves"),
        (['1. e2 e8 2. ve3\n[Variant "wallrush-2"]'], "above its moves"),
        (['e2\n[Result "*"]', "wallrush-2"], "above its moves"),
        (['[Starter "1"\ne2', "wallrush-2"], "Write a tag as"),
        (['[Starter "1"\n[Variant "wallrush-2"]\ne3h'], "Write a tag as"),
        (['[Variant "wallrush-2"]\ne2\n[Variant "wallrush-2"]\ne2'], "one game"),
        (['[Variant "wallrush-2"]\n[Variant "pointrush-2"]\ne2'], "two Variant tags"),
    ],
)
def test_a_record_that_could_be_misread_is_refused_with_the_cause(arguments, words):
    assert words in refusal(*arguments).detail


def test_a_refusal_does_not_repeat_control_characters_or_much_text():
    detail = refusal("e2 \x1b[2J" + "x" * 5_000, "wallrush-2").detail
    assert "\x1b" not in detail
    assert len(detail) < 300


def test_a_round_is_one_move_of_each_pawn_on_the_board():
    moves = ["f2", "out", "f10", "f3", "f9", "f4"]
    assert write_record(Position.start("pointrush-3"), moves, {"Amber": 'A "b" \\'}) == (
        '[Variant "pointrush-3"]\n[Starter "0"]\n[Amber "A \\"b\\" \\\\"]\n\n'
        "1. f2 out f10\n2. f3 f9\n3. f4\n"
    )


def test_every_game_of_a_seeded_batch_replays_from_its_record():
    endings, moves = set(), set()
    for seed in range(300):
        table = random_table(seed)
        line = replay(record_text(table.game, table.moves))

        assert line[-1] == table.game.position
        assert [after.move_from(before) for before, after in pairwise(line)] == table.moves
        endings.add(table.game.result.reason)
        moves.update(table.moves)

    assert len(endings) == 6
    assert "out" in moves


@pytest.mark.parametrize("title", ["x\n" * 3_000, "x " * 3_000, "[a b]" * 3_000, "{}" * 3_000])
def test_a_long_title_is_read_in_as_many_steps_as_it_has_parts(title):
    *reading, start, last = replay_in_steps(f'{title}[Variant "wallrush-2"] e2', None, None)
    assert len(reading) >= 3_000
    assert (set(reading), start.ply, last.ply) == ({None}, 0, 1)
