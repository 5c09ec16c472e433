"""The database is killed or frozen. Play goes on, and no change is answered that it lacks."""

import asyncio

import pytest

from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage import player_cache
from hedgerun.storage.database.results import save_results
from hedgerun.storage.ids import new_game_id
from hedgerun.storage.live import keys
from tests.support.archives import duel, short_game, until_out_of_redis, until_settled
from tests.support.players import refusal
from tests.support.postgres import PostgresServer, sql
from tests.support.world import SERVER_KEY, World

pytestmark = pytest.mark.usefixtures("any_two_are_paired")


@pytest.fixture(scope="module")
def postgres(shared_postgres):
    with PostgresServer() as server:
        yield server


@pytest.mark.parametrize("fault", ["kill", "pause"])
async def test_play_goes_on_and_every_result_arrives_afterwards(
    postgres, redis_server, fault, monkeypatch
):
    async with World(redis_server.url, postgres.new_database()) as world:
        node, admin = await world.node(hot_seconds=0, server_key=SERVER_KEY), await world.admin()
        ada, bo, unknown = await world.players(3)
        old, (device,) = await duel(ada, bo), await bo.devices()
        await until_settled(node)
        await node.store.call("DEL", keys.player(unknown.id))

        getattr(postgres, fault)()
        try:
            with monkeypatch.context() as meanwhile:
                meanwhile.setattr("hedgerun.storage.database.database.READ_SECONDS", 0.1)
                meanwhile.setattr("hedgerun.storage.database.database.WRITE_SECONDS", 0.1)
                meanwhile.setattr("hedgerun.storage.live.games.player_games._RECORDING_MS", 0)
                meanwhile.setattr(player_cache, "wall_ms", lambda: wall_ms() + 300_000)
                late = await world.node("game", "matchmaker")
                await world.wire(bo, late)
                games = [await duel(ada, bo), await short_game(ada)]
                assert (await ada.me()).ratings["pointrush-2"].games == 1
                for asked in (
                    *(ada.game(old.id), ada.game(new_game_id(1)), ada.history(ada.id)),
                    *(unknown.me(), ada.sign_in("A" * 20), ada.leaderboard("pointrush-2")),
                    *(world.player(), ada.rename("Ada"), bo.remove_device(device.id), bo.erase()),
                    admin.change_player(bo.id, banned=True),
                ):
                    refused = await refusal(asked)
                    assert (refused.code, refused.cause) == ("unavailable", "archive_unreachable")
                assert await node.storage.backlog.measure() == 2
                assert node.metric("archive_backlog_seconds") > 0
        finally:
            postgres.resume() if fault == "pause" else postgres.start()

        await until_settled(node)
        await until_out_of_redis(node, games[0].id)
        recorded = await sql(world.database_url, "SELECT id FROM games")
        assert sorted(recorded) == sorted((game.id,) for game in (old, *games))
        assert (await unknown.me()).id == unknown.id
        assert (await ada.me()).ratings["pointrush-2"].games == 2
        assert await node.storage.backlog.measure() == 0


async def test_a_socket_that_an_old_cache_let_in_is_closed_once_sql_is_back(
    postgres, redis_server, monkeypatch
):
    async with World(redis_server.url, postgres.new_database()) as world:
        ada = await world.player()
        store = world.nodes[0].store
        older = await store.get(keys.player(ada.id))
        await ada.remove_device((await ada.devices())[0].id)
        await until_settled(world.nodes[0])
        await store.call("SET", keys.player(ada.id), older)
        monkeypatch.setattr(player_cache, "wall_ms", lambda: wall_ms() + 60_000)
        postgres.kill()
        try:
            wire = await world.wire(ada)
        finally:
            postgres.start()

        assert (await wire.expect("error"))["code"] == "unauthorized"


async def test_a_move_is_taken_back_without_the_database(postgres, redis_server):
    async with World(redis_server.url, postgres.new_database()) as world:
        ada = await world.player()
        game = await ada.play_on_one_device("pointrush-2")
        await ada.move(game.id, 0, "f2"), await ada.move(game.id, 1, "f10")
        postgres.kill()
        try:
            shorter = await ada.take_back(game.id, 2)
            await ada.move(shorter.id, 1, "e11")
        finally:
            postgres.start()

        assert (await ada.game(shorter.id)).ply == 2


async def test_a_game_that_cannot_be_recorded_holds_up_no_other(world, monkeypatch):
    node = await world.node("game", "matchmaker")
    monkeypatch.setattr("hedgerun.storage.live.games.player_games._RECORDING_MS", 0)
    ids = [(await short_game(player)).id for player in await world.players(3)]

    async def refuse_one(connection, finished):
        if ids[1] in (one.game.setup.id for one in finished):
            raise ValueError
        return await save_results(connection, finished)

    monkeypatch.setattr("hedgerun.storage.recorder.save_results", refuse_one)
    faults = await asyncio.gather(*map(node.storage.recorder.record, ids), return_exceptions=True)

    assert [type(fault) for fault in faults] == [type(None), ValueError, type(None)]
    assert set(await sql(world.database_url, "SELECT id FROM games")) == {(ids[0],), (ids[2],)}
