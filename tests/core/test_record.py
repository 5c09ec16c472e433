import json
import unicodedata
from contextlib import suppress
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hedgerun.core import Position, RuleError, replay
from hedgerun.core.record import write_record
from hedgerun.core.record.replaying import replay_in_steps, replay_record
from hedgerun.core.record.splitting import split_records
from hedgerun.protocol.record_text import record_text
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
        (["1) e2 (8\n2) a1h c1h\n3) a3h", "wallrush-2"], "side line"),
        (["e2 e8) e3", "wallrush-2"], "side line"),
        (["(e2 e8)", "wallrush-2"], "inside a side line"),
        (['[Variant "wallrush-2"] {e2 e8}'], "inside a comment"),
        (["1. 2. !", "wallrush-2"], "no moves"),
        (["[]", "wallrush-2"], "no moves"),
        ([" \n", "wallrush-2"], "empty"),
        (["Friday's game", "wallrush-2"], "is not a move"),
        (["We began with a1h and then\nc1h", "wallrush-2"], "'and' is not a move"),
        (["Anna vs Ben\n1. 2e 8e\n2. f1 f9", "wallrush-2"], "'2e' is not a move"),
        (["Anna vs Ben\n1. 2e 8e\n2. f1 f9"], "'2e' is not a move"),
        (["Anna vs Ben\n2e 8e\nf1 f9", "wallrush-2"], "'2e' is not a move"),
        (["Anna vs Ben\n1. forward forward\n2. f1 f9", "wallrush-2"], "'forward' is not a move"),
        (["Anna vs Ben\nl. forward\n2. f1 f9", "wallrush-2"], "'l.' is not a move"),
        (["Anna E2\ne8", "wallrush-2"], "'Anna' is not a move"),
        (['1. 2e 8e\n[Variant "wallrush-2"]\n2. f1 f9'], "above its moves"),
        (["1. e2 e8\n2. 3e 7e", "wallrush-2"], "'3e' is not a move"),
        (["1. e2 e8\n2. forward", "wallrush-2"], "'forward' is not a move"),
        (["e2 e8\nAnna ends with e3", "wallrush-2"], "'Anna' is not a move"),
        (["12 e8 a1h", "wallrush-2"], "'12' is not a move"),
        (['{"variant": "wallrush-2"}'], "has no `moves`"),
        (['{"moves": ["e2"]}\ne8', "wallrush-2"], "all the moves in it"),
        (["e2 e8 e3 e5"], "fits none. As wallrush-2: Move 4"),
        (["e2 b5 e8"], "fit wallrush-centre and wallrush-edge. Choose one"),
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
        line, names, ending, skipped = replay_record(
            record_text(table.game, table.moves), None, None
        )

        assert skipped == []
        assert names == [entrant.name for entrant in table.game.setup.entrants]
        assert ending == (table.game.result.winner, table.game.result.reason)
        assert line[-1] == table.game.position
        assert [after.move_from(before) for before, after in pairwise(line)] == table.moves
        endings.add(table.game.result.reason)
        moves.update(table.moves)

    assert len(endings) == 6
    assert "out" in moves


@pytest.mark.parametrize("title", ["x\n" * 3_000, "[a b]" * 3_000, "{}" * 3_000])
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


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("Table A1\n1. e2 e8", ["Table A1"]),
        ("Board B2\ne2 e8", ["Board B2"]),
        ('Board B2\n[Variant "wallrush-2"]\nAl vs Bo\ne2 e8', ["Board B2", "Al vs Bo"]),
        ("1. Runde\n29.12.2026\n=====\n1. e2 e8", ["1. Runde", "29.12.2026", "====="]),
        ("第2局\ne2 e8", ["第2局"]),
        ("Anna vs Ben 1. e2 e8", ["Anna vs Ben"]),
        ("Anna vs Ben e2 e8", ["Anna vs Ben"]),
        ("Game 2: e2 e8", ["Game 2:"]),
        ("Table A1 - e2 e8", ["Table A1 -"]),
        ("1. e2 e8\nResult: 1-0", ["Result: 1-0"]),
        ("e2\ne8\n\nAnna wins :)\nBen ran out of time", ["Anna wins :)", "Ben ran out of time"]),
        ("e2 e8\nresigns", ["resigns"]),
        ("e2 $1 e8 $3", ["$3"]),
        ("1. e2 e8 2. resigns 0-1", ["2. resigns 0-1"]),
        ("e2 e8 (or\nmaybe not) {a comment}", []),
        ("1. e2 e8\n2.\n3.", []),
        ("1 e2\n2 e8", []),
        ('{"id": 7, "historyCsv": "e2,e8"}', []),
        ('Here it is:\n```json\n{"moves": ["e2", "e8"]}\n```\nEnjoy!', ["Here it is:", "Enjoy!"]),
        ("```\n1. e2 e8\n```", []),
        ('{"said": "Anna"}\ne2 e8', []),
    ],
)
def test_titles_and_closing_remarks_are_skipped_and_named(text, skipped):
    replayed = replay_record(text, None, None)
    assert (replayed.line[-1].pawns, replayed.skipped) == (["e2", "e8"], skipped)


def in_rounds(moves, size, number, between=" ", after="\n"):
    rounds = [moves[at : at + size] for at in range(0, len(moves), size)]
    return after.join(number.format(n) + between.join(one) for n, one in enumerate(rounds, 1))


LAYOUTS = [
    lambda moves, seats: " ".join(moves),
    lambda moves, seats: "\n".join(moves) + "\n",
    lambda moves, seats: ", ".join(moves) + ".",
    lambda moves, seats: f"[{' '.join(moves)}]",
    lambda moves, seats: json.dumps(moves, ensure_ascii=False),
    lambda moves, seats: in_rounds(moves, seats, ""),
    lambda moves, seats: in_rounds(moves, seats, "{}. ") + "\n",
    lambda moves, seats: in_rounds(moves, seats, "{}.", after=" "),
    lambda moves, seats: in_rounds(moves, seats, "{}) ", ", "),
    lambda moves, seats: in_rounds(moves, seats, "{}: ", " - "),
    lambda moves, seats: in_rounds(moves, seats, "{},", ",") + "\n",
    lambda moves, seats: in_rounds(moves, 1, "{} ") + "\n",
]
HEADS = ["", "Anna vs Ben\n", "Table A1\n\n", '[Date "today"]\n']
TAILS = ["", "\nAnna wins", "\nResult: 1-0\n"]
TABLES = [random_table(seed) for seed in range(40)]
# With `$`, e2 becomes the mark $2, which a record may hold. No reader could tell those apart.
TYPOS = st.sampled_from('0123456789aehkovz \n.,:;/-!()[]{}"*') | st.characters(
    exclude_characters="$\uff04\ufe69"
).filter(lambda one: len(unicodedata.normalize("NFKC", one)) == 1)  # ™ is read as two letters


@settings(max_examples=400)
@given(st.sampled_from([one for one in TABLES if len(one.moves) > 8]), st.data())
def test_changing_one_character_of_a_move_never_gives_a_shorter_game(table, data):
    variant = table.game.setup.variant
    moves = table.moves[: data.draw(st.integers(variant.players + 1, 12))]
    head, layout, tail = (data.draw(st.sampled_from(one)) for one in (HEADS, LAYOUTS, TAILS))

    def plies_in(moves):
        text = head + layout(moves, variant.players) + tail
        return replay(text, variant.id, table.game.setup.starter)[-1].ply

    assert plies_in(moves) == len(moves)
    typo = data.draw(TYPOS)
    for at in (0, data.draw(st.integers(1, len(moves) - 2)), len(moves) - 1):
        for index in range(len(moves[at])):
            changed = moves[at][:index] + typo + moves[at][index + 1 :]
            with suppress(RuleError):
                assert plies_in([*moves[:at], changed, *moves[at + 1 :]]) == len(moves)


@pytest.mark.parametrize("text", ["[e2 “8 e3 e7]", "[1 “2 e8]", '[Date "today"]\n[e2 “8 e3 e7]'])
def test_a_stray_quote_does_not_make_a_tag_of_moves_in_brackets(text):
    assert "is not a move" in refusal(text, "wallrush-2").detail


@pytest.mark.parametrize("tag", ['[A1 "table"]', "[A1 “table”]", '[A1 "[top] table"]'])
def test_a_tag_with_a_quoted_value_may_be_named_like_a_move(tag):
    assert replay(f"{tag}\ne2 e8", "wallrush-2")[-1].pawns == ["e2", "e8"]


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
        (f"{TAG}e2\nAnna wins\n\nTable A1\n{TAG}e2 e8", [1, 2]),
        ("1. e2 e8 2. e3\n\nReturn game\n1. e8", [3, 1]),
        ('{"moves": ["e2"]}\n{"moves": ["e2", "e8"]}\n', [1, 2]),
    ],
)
def test_a_file_is_split_where_each_record_begins(text, plies):
    found = filter(None, split_records(text.splitlines(keepends=True), 1_000))
    assert [replay(record, "wallrush-2")[-1].ply for record in found] == plies
