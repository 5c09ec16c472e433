"""`hedgerun admin`, against a `hedgerun serve` that was given no settings."""

import asyncio
import io
import json
import stat

import pytest

from hedgerun.cli.main import main
from hedgerun.client import Client
from tests.support.processes import Hedgerun


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Hedgerun(data_dir=tmp_path_factory.mktemp("data"), bot_workers=1) as server:
        yield server


@pytest.fixture
def admin(server, monkeypatch, capsys):
    monkeypatch.setenv("HEDGERUN_DATA_DIR", str(server.data_dir))

    def run(*words, typed="", fails=False):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        code = main(["admin", *words])
        printed = capsys.readouterr()
        assert code == fails, printed.err
        if fails:
            return printed.err
        return json.loads(printed.out) if "--json" in words else printed.out

    return run


def test_an_operator_finds_ends_renames_bans_and_erases(admin, server):
    assert admin("games") == "No game is live.\n"
    player = admin("--json", "user", "u7", "Rude")["id"]
    options = "--turn-seconds", "90", "--bank-seconds", "0", "--level", "Easy"
    game = admin("seat", "pointrush-2", player, "computer", *options, "--json")
    assert (game["turn_seconds"], game["bank_seconds"], game["seats"][1]["bot"]) == (
        90,
        None,
        "easy",
    )
    assert admin("link", player, game["id"]).startswith(f"{server.url}/link?player={player}&game=")

    heads, row = admin("games").splitlines()
    assert (row.index(game["id"]), row.index(f"Rude ({player})")) == (0, heads.index("SEATS"))
    assert "no winner (operator)" in admin("end", f"{server.url}/g/{game['id']}")
    assert player in admin("players", "rud")
    assert admin("rename", player, "Polite").endswith("  Polite\n")
    assert admin("ban", player, "--json")["banned"]
    assert "Polite" in admin("players", "--banned")
    assert "is banned" in admin("link", player, fails=True)
    admin("unban", player)
    assert admin("players", "--banned") == "No player was found.\n"
    assert f"Polite ({player})" in admin("results")

    for typed in ("", "\n", "no\n"):
        assert f"Erase Polite ({player})" in admin("erase", player, typed=typed, fails=True)
    assert admin("erase", player, typed="Yes\n") == f"Erased {player}.\n"
    assert admin("erase", player, "--yes", fails=True) == "hedgerun: There is no such player.\n"


def test_a_player_is_found_by_a_whole_name_that_nobody_else_has(admin):
    names = "AC/DC Fan", "AC/DC Fan Club", "Twin", "twin"
    fan, club, *twins = (
        admin("user", f"n{n}", name, "--json")["id"] for n, name in enumerate(names)
    )

    assert admin("ban", " ac/dc  FAN", "--json")["id"] == fan
    admin("unban", fan)
    several, a_part = admin("ban", "Twin", fails=True), admin("erase", "Club", "-y", fails=True)
    assert "2 players have the name" in several
    assert all(twin in several for twin in twins)
    assert "No player has exactly" in a_part
    assert club in a_part
    assert "No player has the id or the name" in admin("ban", "Nobody", fails=True)
    assert admin("players", "--banned") == "No player was found.\n"
    game = admin("seat", "wallrush-2", "AC/DC Fan Club", "Computer", "--json")
    assert game["seats"][0]["player"] == club
    admin("end", game["id"])


def test_a_notice_is_put_up_shown_and_taken_down(admin):
    stopped = "Notice: Back at ten\nNew games are stopped.\n"
    assert admin("notice", "Back at ten", "--drain") == admin("notice") == stopped
    assert "needs a text" in admin("notice", "--drain", fails=True)
    assert admin("notice", "--clear") == "There is no notice. New games can begin.\n"


def test_the_key_is_private_and_changes_while_the_server_runs(admin, server, monkeypatch):
    def with_key(key, **outcome):
        with monkeypatch.context() as setting:
            setting.setenv("HEDGERUN_SERVER_KEY", key)
            return admin("games", "--url", f"127.0.0.1:{server.port}", **outcome)

    old, new = admin("key").strip(), admin("key", "--new").strip()
    assert old != new
    assert with_key(old) == with_key(new)
    assert admin("key", "--drop-old").strip() == new
    assert with_key(new)
    assert "does not accept the key in HEDGERUN_SERVER_KEY" in with_key(old, fails=True)
    assert stat.S_IMODE((server.data_dir / "server-key").stat().st_mode) == 0o600
    assert "admin: listed games" in server.output
    assert not any(key in server.output for key in (old, new))


def test_with_no_key_it_says_where_it_looked(admin, monkeypatch, tmp_path):
    monkeypatch.setenv("HEDGERUN_DATA_DIR", str(tmp_path))
    for words in (["games"], ["key", "--new"]):
        assert f"{tmp_path}/server-key. Set HEDGERUN_SERVER_KEY" in admin(*words, fails=True)


def test_the_key_of_a_server_that_is_not_running_is_sent_nowhere(admin, monkeypatch, tmp_path):
    monkeypatch.setenv("HEDGERUN_DATA_DIR", str(tmp_path))
    (tmp_path / "server-key").write_text("k" * 64)
    assert f"No server is running on {tmp_path}." in admin("games", fails=True)


def test_an_operator_lists_ends_and_erases_a_tournament(admin, server):
    async def create():
        async with Client(server.url) as client:
            await client.sign_up()
            return await client.create_tournament("Rude Cup", "wallrush-2", "swiss")

    cup = asyncio.run(create())
    assert admin("tournaments").splitlines()[1].split()[:4] == [
        cup.id,
        "swiss",
        "wallrush-2",
        "open",
    ]
    assert admin("--json", "end-tournament", cup.url)["id"] == cup.id
    assert "Erase Rude Cup" in admin("erase-tournament", cup.id, typed="n\n", fails=True)
    assert admin("erase-tournament", cup.url, typed="y\n") == f"Erased {cup.id}.\n"
    assert admin("tournaments") == "There is no tournament.\n"
