import io
import json

import pytest

from hedgerun.cli.main import main
from tests.support import records


@pytest.fixture
def replay(capsys):
    def run(*arguments):
        code = main(["replay", *map(str, arguments)])
        return code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", records.SAME)
def test_a_saved_record_gives_its_game(replay, name):
    variant = ["--variant", "wallrush-2"] if "bare" in name else []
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
