"""A failover can take back what only the primary has. SQL could never take it back."""

import pytest

from hedgerun.protocol.errors import UnavailableError
from tests.support.archives import until_settled
from tests.support.players import code_of
from tests.support.postgres import sql
from tests.support.sentinel import Replicated
from tests.support.world import World


async def test_no_result_is_recorded_until_a_replica_has_it(needs_redis, tmp_path, monkeypatch):
    # A new replica may be sent no writes until its first report, which can take a second.
    monkeypatch.setattr("hedgerun.runtime.redis.store._REPLICA_WAIT_MS", 3_000)
    with Replicated(tmp_path, replicas=1, sentinels=0) as store:
        async with World(f"redis://127.0.0.1:{store.primary.port}") as world:
            node = await world.node(wait_for_replicas=1)
            ada = await world.player()
            game = await ada.play_on_one_device()

            store.replicas[0].pause()
            with monkeypatch.context() as impatient:
                impatient.setattr("hedgerun.runtime.redis.store._REPLICA_WAIT_MS", 50)
                assert await code_of(ada.leave(game.id)) == "unavailable"
                with pytest.raises(UnavailableError):
                    await node.storage.recorder.record(game.id)
                assert await sql(world.database_url, "SELECT id FROM games") == []
            store.replicas[0].resume()

            await until_settled(node)
            assert await sql(world.database_url, "SELECT id FROM games") == [(game.id,)]
