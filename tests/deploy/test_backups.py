"""Backing up and restoring compose's stores, and losing each, by the commands in the docs."""

import asyncio
import stat
from contextlib import AsyncExitStack

import pytest
import redis

from hedgerun.client import Client
from hedgerun.storage.live import keys
from tests.deploy.manual import follow, script_under
from tests.deploy.stores import until_out_of_redis
from tests.support.archives import duel, short_game
from tests.support.players import code_of, game_when
from tests.support.postgres import sql
from tests.support.processes import wait_until


@pytest.fixture(scope="module")
def shared_stack(new_stack):
    """A game leaves Redis as soon as it is archived, as it has when a backup is a day old."""
    settings = {"HEDGERUN_HOT_SECONDS": 0, "HEDGERUN_QUICK_MATCH_SECONDS": 600}
    with new_stack(settings, bots=0, prometheus=0) as stack:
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
    live, between = [await ada.play_on_one_device("pointrush-2", clock=False) for _ in range(2)]
    for game in (live, between):
        await ada.move(game.id, 0, "f2")
    loop, to_end = asyncio.get_running_loop(), [between, live]

    async def end_a_game():
        await until_out_of_redis(stack, await ada.leave(to_end.pop(0).id))

    def after_each_store():
        asyncio.run_coroutine_threadsafe(end_a_game(), loop).result()

    assert await asyncio.to_thread(follow, stack, script_under("Back up"), after_each_store) == 0
    assert stat.S_IMODE((stack.folder / "hedgerun.tar.gz").stat().st_mode) == 0o600
    late = await player(stack.url, "Cy")

    assert follow(stack, script_under("Restore")) == 0
    await game_when(ada, between.id, lambda game: game.result)
    assert await history_of(ada) == [between.id, old.id]
    assert (await ada.game(old.id)).moves == old.moves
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
    assert follow(stack, script_under("Back up")) == 0
    before, whole = await everything(), (file := stack.folder / "hedgerun.tar.gz").read_bytes()

    for damaged in (b"", whole[:-100], whole[:-8] + bytes(4) + whole[-4:]):
        file.write_bytes(damaged)
        assert follow(stack, script_under("Restore"), after_each=pytest.fail) == 1
    assert follow(stack, "deploy/backup.sh docker-compose.yml", after_each=pytest.fail) == 1
    file.unlink()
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


async def test_when_only_redis_is_lost_only_games_in_play_are(stack, player):
    async def leaders():
        return {leader.id: leader for leader in await ada.leaderboard("pointrush-2")}

    ada, bo = await player(stack.url, "Ada"), await player(stack.url, "Bo")
    game, live = await duel(ada, bo), await bo.play_on_one_device()
    await until_out_of_redis(stack, game)
    before = await ada.me(), await leaders()

    stack.containers["redis"][0].lose_its_volume()
    assert follow(stack, script_under("If a store is lost")) == 0

    assert (await ada.me(), await leaders()) == before
    assert await history_of(bo) == [game.id]
    assert await code_of(bo.game(live.id)) == "unknown_game"


async def test_a_lost_database_is_not_replaced_by_an_empty_one_but_by_the_backup(stack, player):
    ada, archive = await player(stack.url, "Ada"), stack.containers["archive"][0]
    await until_out_of_redis(stack, old := await short_game(ada))
    assert follow(stack, script_under("Back up")) == 0

    with redis.Redis.from_url(stack.containers["redis"][0].url("6379", "redis")) as store:
        wait_until(lambda: store.get(keys.DATABASE), "an emptied Redis to be bound again")
    stack.stop("game", "matchmaker", "archive")
    stack.containers["postgres"][0].lose_its_volume()
    stack.up("postgres")
    assert archive.launch().process.wait(60)
    assert "not the database that this Redis belongs to" in archive.output

    assert follow(stack, script_under("Restore")) == 0
    assert await history_of(ada) == [old.id]
