"""A failover can take back what only the primary has. The archive could never take it back."""

import asyncio

import pytest

from hedgerun.protocol.errors import UnavailableError
from hedgerun.storage.formats.ratings import Rating, RatingKey
from hedgerun.storage.live import keys
from tests.support.archives import all_of_sql, until_settled
from tests.support.players import code_of
from tests.support.postgres import sql
from tests.support.sentinel import Replicated
from tests.support.world import World


async def test_nothing_is_archived_until_a_replica_has_it(needs_redis, tmp_path, monkeypatch):
    database_url = f"sqlite:///{tmp_path}/archive.sqlite3"
    with Replicated(tmp_path, replicas=1, sentinels=0) as store:
        async with World(f"redis://127.0.0.1:{store.primary.port}", database_url) as world:
            node = await world.node(wait_for_replicas=1)
            ada, copier = await world.player(), node.storage.archive.copier
            game, rating = await ada.play_on_one_device(), RatingKey(ada.id, "wallrush-2")
            await until_settled(node)
            before = await all_of_sql(database_url)

            store.replicas[0].pause()
            with monkeypatch.context() as impatient:
                impatient.setattr("hedgerun.runtime.redis.store._REPLICA_WAIT_MS", 50)
                refusals = await asyncio.gather(
                    *map(code_of, [ada.leave(game.id), ada.rename("A")])
                )
                assert refusals == ["unavailable"] * 2
                await node.store.call("SET", keys.rating(*rating[::-1]), Rating(games=1).pack())
                for copy, what in [
                    (copier.copy_game, game.id),
                    (copier.copy_player, ada.id),
                    (copier.copy_rating, rating),
                ]:
                    with pytest.raises(UnavailableError):
                        await copy(what)
                    assert await all_of_sql(database_url) == before
            store.replicas[0].resume()

            await until_settled(node)
            assert await sql(database_url, "SELECT id FROM games") == [(game.id,)]
            assert await sql(database_url, "SELECT name FROM players") == [("A",)]
