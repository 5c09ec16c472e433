import io
import json

import pytest

from hedgerun.cli.main import main
from hedgerun.protocol.record_text import record_text
from tests.support import records
from tests.support.table import random_table


@pytest.fixture
def replay(capsys):
    def run(*arguments):
        code = main(["replay", *map(str, arguments)])
        return code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", records.SAME)
def test_a_saved_record_gives_its_game(replay, name):
    variant = ["--variant", "wallrush-2"] if name in records.UNTAGGED else []
    code, printed, _ = replay(records.FOLDER / name, "--json", *variant)
    assert code == 0
    assert json.loads(printed).items() >= records.SAME_END.items()


@pytest.mark.parametrize("form", records.TYPED)
def test_a_typed_record_gives_its_game(replay, monkeypatch, form):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(records.TYPED[form].encode())))
    assert json.loads(replay("-", "--json")[1]).items() >= records.TYPED_END.items()


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_record_is_read_however_an_editor_saved_it(replay, tmp_path, encoding):
    (path := tmp_path / "game.txt").write_text(records.TYPED["title"], encoding)
    assert json.loads(replay(path, "--json")[1]).items() >= records.TYPED_END.items()


@pytest.mark.parametrize("copies", [1, 2])
def test_what_was_skipped_is_printed(replay, tmp_path, copies):
    (path := tmp_path / "game.txt").write_text("Table A1\n1. e2 e8\n2. e3\nAnna wins\n\n" * copies)
    printed = replay(path)[1]
    assert printed.count("skipped: Table A1") == printed.count("skipped: Anna wins") == copies


@pytest.mark.parametrize("name", records.REFUSED)
def test_a_fault_exits_1_and_names_the_move_and_the_cause(replay, name):
    fault, ply = records.REFUSED[name]
    code, printed, complaint = replay(records.FOLDER / name)
    assert (code, printed) == (1, "")
    assert complaint.startswith(f"hedgerun: {fault} at ply {ply}. Move {ply + 1} ('")


def test_a_file_that_is_missing_or_endless_is_one_line(replay, tmp_path):
    assert replay(tmp_path / "none")[2].endswith("No such file or directory.\n")
    assert replay("/dev/zero")[2].endswith("at most 65,536 characters.\n")


def test_the_last_position_is_drawn(replay):
    assert replay(records.FOLDER / "same-clean.txt")[1] == (
        " 9  .   .   .   .   .   .   .   .   .\n\n"
        " 8  .   .   .   .   .   .   A   .   .\n\n"
        " 7  .   .   .   .   .   .   .   .   .\n"
        "            =====   =====\n"
        " 6  .   .   .   .   .   .   .   .   .\n\n"
        " 5  .   .   .   . | .   .   .   .   .\n"
        "                  |\n"
        " 4  .   .   .   . | .   .   .   .   .\n"
        "                    =====\n"
        " 3  .   .   .   .   .   .   .   .   .\n\n"
        " 2  .   .   .   .   .   .   .   .   .\n\n"
        " 1  .   .   .   T   .   .   .   .   .\n\n"
        "    a   b   c   d   e   f   g   h   i\n\n"
        "amber  g8   steps to go: 1   walls left: 8\n"
        "teal   d1   steps to go: 0   walls left: 8\n\n"
        "wallrush-2, ply 22: teal wins (goal)\n"
    )


LEFT = '[Variant "wallrush-2"]\n[Amber "Zoë"]\n[Result "amber wins"]\n[Reason "left"]\n\n1. e2\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_names_and_a_result_off_the_board_are_shown(replay, tmp_path, encoding):
    (path := tmp_path / "game.txt").write_text(LEFT, encoding)
    assert replay(path)[1].endswith(
        "amber  e2   steps to go: 7   walls left: 10   Zoë\n"
        "teal   e9   steps to go: 8   walls left: 10\n\n"
        "wallrush-2, ply 1: amber wins (left)\n"
    )


def test_a_starter_can_be_given(replay, tmp_path):
    (path := tmp_path / "game.txt").write_text("e3h")
    printed = replay(path, "--variant", "wallrush-2", "--starter", 1, "--json")[1]
    assert json.loads(printed)["walls_left"] == [10, 9]


def test_text_with_no_move_is_refused_with_the_cause(replay, tmp_path):
    (empty := tmp_path / "empty.txt").touch()
    assert "The record is empty" in replay(empty)[2]
    code, _, complaint = replay(records.FOLDER / "refused-only-a-comment.txt")
    assert code == 1
    assert complaint.startswith("hedgerun: bad_notation. All the moves are inside a comment.")


def test_every_record_of_a_long_export_is_checked_and_one_can_be_chosen(replay, tmp_path):
    tables = [random_table(seed) for seed in range(12)]
    texts = [record_text(table.game, table.moves) for table in tables]
    padded = LEFT.replace("Zoë", "Ada") + "{" + "x" * 60_000 + "}\n"
    (path := tmp_path / "all.txt").write_text("\n".join([*texts, *[padded] * 5, LEFT]), "utf-8")

    code, printed, _ = replay(path, "--json")

    assert code == 0
    plies = [json.loads(line)["ply"] for line in printed.splitlines()]
    assert plies == [len(table.moves) for table in tables] + [1] * 6
    assert replay(path)[1].endswith("18. wallrush-2, ply 1: amber wins (left); amber: Zoë\n")
    assert json.loads(replay(path, "--number", 3, "--json")[1])["ply"] == plies[2]
    assert "no record 19. The last is number 18." in replay(path, "--number", 19)[2]


def test_a_refusal_names_its_record_and_the_others_are_still_checked(replay, tmp_path):
    (path := tmp_path / "all.txt").write_text("\n".join([LEFT, LEFT + "e5\n", LEFT]), "utf-8")
    code, printed, complaint = replay(path)
    assert (code, [line[:2] for line in printed.splitlines()]) == (1, ["1.", "3."])
    assert complaint.startswith("hedgerun: illegal_step in record 2 at ply 1. Move 2 ('e5')")
