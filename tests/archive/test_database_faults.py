"""The database is killed or frozen. Play goes on, and nobody is told to forget anything."""

import pytest

from hedgerun.storage.ids import new_game_id
from hedgerun.storage.live import keys
from tests.support.archives import duel, short_game, until_out_of_redis, until_settled
from tests.support.players import code_of, eventually
from tests.support.postgres import PostgresServer, sql
from tests.support.world import World

pytestmark = pytest.mark.usefixtures("any_two_are_paired")


@pytest.fixture(scope="module")
def postgres(shared_postgres):
    with PostgresServer() as server:
        yield server


@pytest.mark.parametrize("fault", ["kill", "pause"])
async def test_play_goes_on_and_the_archive_catches_up(postgres, redis_server, fault, monkeypatch):
    async with World(redis_server.url, postgres.new_database()) as world:
        node = await world.node(hot_seconds=0)
        ada, bo, away = await world.players(3)
        old = await short_game(ada)
        await until_settled(node), await eventually(node.storage.ratings.are_whole)
        await node.store.call("DEL", keys.guest(away.id))

        getattr(postgres, fault)()
        try:
            with monkeypatch.context() as impatient:
                impatient.setattr("hedgerun.storage.database.database.READ_SECONDS", 0.1)
                impatient.setattr("hedgerun.storage.players.guests._SAVING_SECONDS", 0.1)
                late = await world.node("game", "matchmaker")
                newcomer = await world.player(node=late)
                games = [await duel(ada, bo), await duel(newcomer, ada)]
                assert (await ada.me()).ratings["pointrush-2"].games == 2
                await bo.remove_device((await bo.devices())[0].id)
                assert await code_of(bo.me()) == "unauthorized"
                for asked in (ada.game(old.id), ada.game(new_game_id(1)), ada.history(ada.id)):
                    assert await code_of(asked) == "unavailable"
                assert await code_of(away.me()) == "unavailable"
                assert await code_of(ada.sign_in("A" * 20)) == "unavailable"
                assert await node.storage.backlog.measure() >= 2
                assert node.metric("archive_backlog_seconds") > 0
        finally:
            postgres.resume() if fault == "pause" else postgres.start()

        await until_settled(node)
        await until_out_of_redis(node, games[-1].id)
        archived = await sql(world.database_url, "SELECT id FROM games")
        assert sorted(archived) == sorted((game.id,) for game in (old, *games))
        assert (await away.me()).id == away.id
        assert len((await newcomer.history(ada.id)).games) == 3
        assert await node.storage.backlog.measure() == 0
