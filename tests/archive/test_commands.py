"""The archive as an operator meets it: real processes, and `hedgerun export`."""

import json
import subprocess
from datetime import UTC, datetime, timedelta
from itertools import permutations

import pytest

from hedgerun.client import Client
from tests.support.archives import duel, short_game, until_settled
from tests.support.players import code_of
from tests.support.processes import HEDGERUN, Hedgerun, environment
from tests.support.world import World


def hedgerun(*arguments, **settings):
    return subprocess.run(
        [HEDGERUN, *arguments], env=environment(**settings), capture_output=True, text=True
    )


@pytest.mark.long
async def test_with_no_redis_all_but_live_games_outlive_a_kill(tmp_path):
    server = Hedgerun(data_dir=tmp_path, bot_workers=1)
    server.env["PATH"] = str(tmp_path)

    async def everything():
        return await ada.me(), await ada.game(game.id), await ada.history(bo.id)

    with server:
        async with Client(server.url) as ada, Client(server.url) as bo:
            ada.id, bo.id = (await ada.sign_up("Ada")).id, (await bo.sign_up("Bo")).id
            live, game = await bo.play_on_one_device(), await duel(ada, bo)
            before = await everything()
            second = hedgerun("serve", "--port", "0", data_dir=tmp_path)
            await bo.rename("Bodil")

            server.kill()
            server.start()

            assert await everything() == before
            assert [one.name for one in await ada.leaderboard("pointrush-2")] == ["Ada", "Bodil"]
            assert await code_of(bo.game(live.id)) == "unknown_game"
    assert "a stop loses the games in play" in server.output
    assert f"Archive: {tmp_path}/archive.sqlite3" in server.output
    assert "Another Hedgerun is using" in second.stderr


@pytest.mark.long
async def test_export_prints_the_games_that_its_filters_choose(database_url):
    async with World("memory://", database_url) as world:
        ada = await world.player("Zoë")
        games = [
            await short_game(ada, "wallrush-2"),
            await ada.leave((await ada.play_computers()).id),
        ]
        await until_settled(world.nodes[0])
        records = {await ada.record(game.id) + "\n" for game in games}
        day = datetime.fromisoformat((await ada.history(ada.id)).games[1].ended_at).astimezone(UTC)

    def export(*arguments):
        return hedgerun("export", *arguments, database_url=database_url).stdout

    assert export() in map("".join, permutations(records))
    dates = "--since", f"{day:%Y-%m-%d}", "--until", f"{day:%Y.%m.%d}"
    line = json.loads(export("--json", "--variant", "WallRush-2", *dates))
    assert (line["id"], line["moves"], line["starter"]) == (
        games[0].id,
        games[0].moves,
        games[0].starter,
    )
    assert export("--until", f"{day - timedelta(1):%Y-%m-%d}") == ""


@pytest.mark.parametrize(
    ("arguments", "settings", "words"),
    [
        (["export"], {}, "There is no archive at"),
        (["export"], {"redis_url": "redis://127.0.0.1:1"}, "set HEDGERUN_DATABASE_URL=sqlite:///"),
        (["export", "--since", "01/02/2026"], {}, "not a date like 2026-12-31"),
        (
            ["serve", "game"],
            {"redis_url": "redis://127.0.0.1:1"},
            "set HEDGERUN_DATABASE_URL=sqlite",
        ),
    ],
)
def test_a_command_that_cannot_work_says_why(arguments, settings, words, tmp_path):
    finished = hedgerun(*arguments, data_dir=tmp_path, **settings)
    assert finished.returncode
    assert words in finished.stderr.splitlines()[-1]
    assert list(tmp_path.iterdir()) == []
