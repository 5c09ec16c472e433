"""Backing up and restoring both stores, and losing each, by the commands in the docs."""

import subprocess
from contextlib import AsyncExitStack

import pytest

from hedgerun.cli.store.programs import find_server
from hedgerun.client import Client
from tests.deploy.manual import commands_under, follow, script_under
from tests.deploy.stack import PATH
from tests.deploy.stores import until_archived, until_gone_from, until_out_of_redis
from tests.support.archives import duel, short_game
from tests.support.players import code_of, eventually
from tests.support.postgres import sql
from tests.support.processes import Hedgerun


@pytest.fixture(scope="module")
def shared_stack(new_stack):
    """A game leaves Redis as soon as it is archived, as it has when a backup is a day old."""
    with new_stack({"HEDGERUN_HOT_SECONDS": 0}, bots=0, prometheus=0) as stack:
        yield stack


@pytest.fixture
def stack(shared_stack):
    shared_stack.up()
    return shared_stack


@pytest.fixture
async def player():
    async def sign_up(url, name):
        client = await clients.enter_async_context(Client(url))
        client.id = (await client.sign_up(name)).id
        return client

    async with AsyncExitStack() as clients:
        yield sign_up


def refusal_of(stack, name, script, backup=b"", **variables):
    command = ["env", *map("=".join, variables.items()), "sh", f"/etc/{name}/{script}.sh"]
    finished = stack.containers[name][0].run(command, input=backup, capture_output=True)
    assert finished.returncode
    return finished.stderr.decode()


async def history_of(player):
    return [game.id for game in (await player.history(player.id)).games]


async def test_both_stores_are_restored_with_a_game_that_ended_between_their_backups(stack, player):
    ada, bo = await player(stack.url, "Ada"), await player(stack.url, "Bo")
    old = await duel(ada, bo)
    await until_out_of_redis(stack, old)
    live = await ada.play_on_one_device("pointrush-2", clock=False)
    await ada.move(live.id, 0, "f2")

    commands = commands_under("Back up")
    redis = next(n for n, command in enumerate(commands) if "redis" in command)
    follow(stack, commands[:redis])
    between = await short_game(ada)
    await ada.me()  # which waits until the game is on its way to the archive
    follow(stack, commands[redis:])
    await until_out_of_redis(stack, between)
    late, gone = await player(stack.url, "Cy"), await ada.leave(live.id)
    await until_archived(stack, gone)

    follow(stack, commands_under("Restore"))
    await until_archived(stack, between)
    assert await history_of(ada) == [between.id, old.id]
    for game in (old, between):
        assert (await ada.game(game.id)).moves == game.moves
    assert (await ada.me()).ratings["pointrush-2"].games == 1
    assert await code_of(late.me()) == "unauthorized"
    assert len(list(stack.containers["redis"][0].volumes["/data"].glob("replaced-*/*"))) == 1

    await ada.move(live.id, 1, "f10")
    stack.containers["redis"][0].kill()  # what is played after a restore is as safe as ever
    stack.up()
    await until_out_of_redis(stack, await ada.leave(live.id))
    assert (await ada.game(live.id)).moves == ["f2", "f10"]


async def test_a_restore_that_cannot_work_changes_nothing(stack):
    async def everything():
        url = stack.containers["postgres"][0].env["HEDGERUN_DATABASE_URL"]
        databases = await sql(url, "SELECT oid, datname FROM pg_database ORDER BY 1")
        return databases, sorted(stack.containers["redis"][0].volumes["/data"].glob("[ar]*"))

    backups = {
        name: stack.containers[name][0]
        .run(["sh", f"/etc/{name}/backup.sh"], capture_output=True, check=True)
        .stdout
        for name in ("redis", "postgres")
    }
    before = await everything()

    assert "Redis is running" in refusal_of(stack, "redis", "restore", backups["redis"])
    assert "in use" in refusal_of(stack, "postgres", "restore", backups["postgres"])
    for script in ("backup", "restore"):
        other = {"HEDGERUN_DATABASE_URL": "sqlite:///elsewhere"}
        assert "another database" in refusal_of(stack, "postgres", script, **other)
    stack.stop("game", "matchmaker", "archive", "redis")
    for name, backup in backups.items():
        for damaged in (backup[:-100], b""):
            assert "not a whole backup" in refusal_of(stack, name, "restore", damaged)
    assert await everything() == before


async def test_when_only_redis_is_lost_all_that_was_archived_comes_back(stack, player):
    async def leaders():
        return {leader.id: leader for leader in await ada.leaderboard("pointrush-2")}

    ada, bo = await player(stack.url, "Ada"), await player(stack.url, "Bo")
    game, live = await duel(ada, bo), await bo.play_on_one_device()
    await until_out_of_redis(stack, game)
    before = await ada.me(), await leaders()

    stack.containers["redis"][0].lose_its_volume()
    follow(stack, commands_under("If only Redis is lost"))

    assert (await ada.me(), await leaders()) == before
    assert await history_of(bo) == [game.id]
    assert await code_of(bo.game(live.id)) == "unknown_game"


async def test_a_lost_database_is_restored_or_replaced_and_gets_what_redis_holds(stack, player):
    ada, bo = await player(stack.url, "Ada"), await player(stack.url, "Bo")
    old, archive = await duel(ada, bo), stack.containers["archive"][0]
    await until_out_of_redis(stack, old)
    archive.overrides = {"HEDGERUN_HOT_SECONDS": "600"}
    follow(stack, commands_under("Back up"))
    await until_archived(stack, recent := await short_game(ada))

    stack.containers["postgres"][0].lose_its_volume()
    follow(stack, [command for command in commands_under("Restore") if "redis" not in command])
    await until_archived(stack, recent)
    assert await history_of(ada) == [recent.id, old.id]

    archive.stop()
    stack.containers["postgres"][0].lose_its_volume()
    stack.up("postgres")
    assert archive.launch().process.wait(60)
    assert "not the archive that this Redis has" in archive.output
    follow(stack, commands_under("If only the database is lost"))

    await until_archived(stack, recent)
    for table in ("players WHERE id", "ratings WHERE player"):
        query = f"SELECT 1 FROM {table} = '{ada.id}'"
        await eventually(lambda query=query: sql(archive.env["HEDGERUN_DATABASE_URL"], query))
    assert await history_of(ada) == [recent.id]
    assert (await ada.me()).ratings["pointrush-2"].games == 1
    assert await code_of(ada.game(old.id)) == "unknown_game"


async def test_plain_serve_is_backed_up_restored_and_given_a_new_archive(
    needs_redis, tmp_path, player
):
    def stop_and_follow(heading):
        assert server.stop() == 0
        script = script_under(heading).replace("redis-server", str(find_server()))
        variables = {"PATH": PATH, "DATA": str(server.data_dir)}
        subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=variables, check=True)
        server.start()

    with Hedgerun(data_dir=tmp_path / "data", hot_seconds=0, bot_workers=1) as server:
        ada = await player(server.url, "Ada")
        old = await short_game(ada)
        await until_gone_from(f"unix://{server.store_socket()}", old)
        live = await ada.play_on_one_device("pointrush-2", clock=False)
        await ada.move(live.id, 0, "f2")

        stop_and_follow("Back up `hedgerun serve`")
        await ada.leave(live.id)
        stop_and_follow("Restore `hedgerun serve`")
        assert await history_of(ada) == [old.id]
        await ada.move(live.id, 1, "f10")

        server.stop()
        (server.data_dir / "archive.sqlite3").unlink()
        stop_and_follow("If `hedgerun serve` loses its archive")
        assert await history_of(ada) == []
        assert (await ada.game(live.id)).moves == ["f2", "f10"]
