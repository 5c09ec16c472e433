from itertools import pairwise

import pytest

from hedgerun.core import Position, RuleError, replay
from hedgerun.core.record import write_record
from hedgerun.core.record.replaying import replay_in_steps, replay_record
from hedgerun.core.record.splitting import split_records
from hedgerun.game.play.views import record_text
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


@pytest.mark.parametrize("wall", ["e3-f3", "he3v", "e3hh", "3eh"])
def test_a_wall_spelled_another_way_is_refused_with_this_spelling(wall):
    fault = refusal(f"e2 e8 {wall}", "wallrush-2")
    assert (fault.code, fault.ply) == ("bad_notation", 2)
    assert wall in fault.detail
    assert "like e3h" in fault.detail


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["e2 (e8 e3", "wallrush-2"], "side line"),
        (["e2 e8) e3", "wallrush-2"], "side line"),
        (["(e2 e8)", "wallrush-2"], "inside a side line"),
        (['[Variant "wallrush-2"] {e2 e8}'], "inside a comment"),
        (["1. 2. !", "wallrush-2"], "no moves"),
        (["[]", "wallrush-2"], "no moves"),
        ([" \n", "wallrush-2"], "empty"),
        (["Friday's game", "wallrush-2"], "is not a move"),
        (["We began with a1h and then\nc1h", "wallrush-2"], "'We' is not a move"),
        (["e1-e2 e9-e8\ne3h", "wallrush-2"], "'e1-e2' is not a move"),
        (['{"moves": ["e2",]}', "wallrush-2"], "not valid JSON"),
        (['{"moves": [2]}', "wallrush-2"], "as a list"),
        (['{"moves": []}', "wallrush-2"], "no moves"),
        (['{"moves": ' + "[" * 9_000, "wallrush-2"], "too deep"),
        (["f2 out f10 f3 f9 f9", "pointrush-3"], "Move 6 ('f9') in round 3"),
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
        line, names, ending = replay_record(record_text(table.game, table.moves), None, None)

        assert names == [entrant.name for entrant in table.game.setup.entrants]
        assert ending == (table.game.result.winner, table.game.result.reason)
        assert line[-1] == table.game.position
        assert [after.move_from(before) for before, after in pairwise(line)] == table.moves
        endings.add(table.game.result.reason)
        moves.update(table.moves)

    assert len(endings) == 6
    assert "out" in moves


@pytest.mark.parametrize("title", ["x\n" * 3_000, "x " * 3_000, "[a b]" * 3_000, "{}" * 3_000])
def test_a_long_title_is_read_in_as_many_steps_as_it_has_parts(title):
    *reading, last = replay_in_steps(f'{title}[Variant "wallrush-2"] e2', None, None)
    assert len(reading) >= 3_000
    assert (set(reading), last.line[-1].ply) == ({None}, 1)


@pytest.mark.parametrize(
    ("moves", "variant", "starter"),
    [
        ("e8", "wallrush-2", 1),
        ("a1h e8", "wallrush-2", 0),
        ("a1h e2", "wallrush-2", 1),
        ("a1h", "wallrush-2", 0),
        ("a1h c1h e2", "wallrush-edge", 2),
    ],
)
def test_the_first_pawn_move_tells_the_starter(moves, variant, starter):
    assert replay(moves, variant)[0].turn == starter


@pytest.mark.parametrize(
    "text",
    [
        "Club A1, the final\n1. e2 e8",
        "Game 2\n{e3\ne4}\ne2 e8",
        '[\n "e2",\n "e8"\n]',
        'Friday\n["e2", "e8"]',
        "[1: e2 e8]",
    ],
)
def test_moves_with_no_tags_are_found_below_a_title_and_in_a_list(text):
    assert replay(text, "wallrush-2")[-1].pawns == ["e2", "e8"]


def test_no_text_at_all_and_tags_alone_are_the_start():
    assert replay("", "wallrush-2") == replay('[Variant "wallrush-2"]\n\n')


def test_a_name_comes_back_as_it_was_written():
    name = '"A" {b] \\'
    record = write_record(Position.start("wallrush-2"), [], {"Teal": name})
    assert replay_record(record, None, None).names == [None, name]


def test_a_result_that_the_moves_do_not_reach_is_not_believed():
    record = '[Result "teal wins"]\n[Reason "goal"]\ne2'
    assert replay_record(record, "wallrush-2", None).ending is None


TAG = '[Variant "wallrush-2"]\n'


@pytest.mark.parametrize(
    ("text", "plies"),
    [
        (f"{TAG}\n\n{TAG}\n1. e2\n\n{TAG}\n\n", [0, 1, 0]),
        (f"{TAG}e2\n{TAG}e2 e8", [1, 2]),
        (f"First\n{TAG}e2\n\nSecond\n\n\ufeff{TAG}e2 e8", [1, 2]),
        (f"{TAG}e2 {{as in\n\n{TAG}}} e8", [2]),
        (f'{TAG}[Amber "{{"]\ne2\n\n{TAG}e2 e8', [1, 2]),
        (f'{TAG}\n[Amber "Ada"]\n\ne2\n\ne8', [2]),
        ("1. e2 e8 2. e3\n\nReturn game\n1. e8", [3, 1]),
        ('{"moves": ["e2"]}\n{"moves": ["e2", "e8"]}\n', [1, 2]),
    ],
)
def test_a_file_is_split_where_each_record_begins(text, plies):
    found = filter(None, split_records(text.splitlines(keepends=True), 1_000))
    assert [replay(record, "wallrush-2")[-1].ply for record in found] == plies
