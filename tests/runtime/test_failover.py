"""Finding Redis again when it has moved: through real Sentinels, and through a cluster's seed."""

import asyncio
from contextlib import suppress

import pytest
from redis.asyncio.connection import AbstractConnection

from hedgerun.cli.wiring import connected
from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.process.metrics import ProcessMetrics
from hedgerun.runtime.redis.scripts import Script
from hedgerun.runtime.redis.store import StoreError
from hedgerun.settings import Settings
from tests.support.players import eventually
from tests.support.processes import OneNodeCluster, RedisServer, free_port
from tests.support.proxy import Proxy
from tests.support.sentinel import NAME, Replicated, Sentinel, url_of
from tests.support.world import World


def storage_at(url):
    return connected(
        Settings(redis_url=url, database_url="postgresql://never/opened"), url, ProcessMetrics()
    )


async def moved_to(watcher):
    """A watcher learns of a move by its event, or after a gap by a snapshot."""
    while (told := await watcher.receive())["type"] not in ("moved", "snapshot"):
        pass
    return told.get("move") or told["game"]["moves"][-1]


async def test_a_game_goes_on_with_every_acknowledged_move_when_the_primary_dies(
    needs_redis, tmp_path
):
    with Replicated(tmp_path, replicas=1, sentinels=1) as redis:
        old = redis.primary

        def fail_over():
            with redis.failing_over():
                old.kill()
            redis.follow(old.start())

        async with World(redis.url) as world:
            nodes = [await world.node("game", wait_for_replicas=1) for _ in range(2)]
            ada = await world.player(patience=60)
            game = await ada.play_on_one_device("pointrush-2", clock=False)
            await ada.move(game.id, 0, "f2")
            watcher = await world.watching(game, node=nodes[1])

            await asyncio.to_thread(fail_over)
            await ada.move(game.id, 1, "f10")

            assert await moved_to(watcher) == "f10"
            assert (await ada.game(game.id)).moves == ["f2", "f10"]


async def test_nodes_leave_a_replaced_primary_that_still_answers(needs_redis, tmp_path):
    async def is_deserted():
        return old.call("INFO")["connected_clients"] == 1  # which is this call

    with (
        RedisServer(tmp_path / "old") as old,
        RedisServer(tmp_path / "new") as new,
        Sentinel(tmp_path / "sentinel", old, quorum=1) as sentinel,
    ):
        async with World(url_of([sentinel])) as world:
            await world.node()
            await eventually(lambda: asyncio.to_thread(old.call, "PUBSUB", "SHARDCHANNELS"))

            # Nobody tells `old` to step down, as when the network is split.
            sentinel.call("SENTINEL", "REMOVE", NAME)
            sentinel.call("SENTINEL", "MONITOR", NAME, "127.0.0.1", new.port, 1)

            await eventually(is_deserted)
            await eventually(lambda: asyncio.to_thread(new.call, "PUBSUB", "SHARDCHANNELS"))


@pytest.fixture(scope="module")
def guarded(needs_redis, tmp_path_factory):
    """A primary and a Sentinel, each with a user of its own."""
    folder = tmp_path_factory.mktemp("guarded")
    with RedisServer(folder) as primary, Sentinel(folder / "s", primary, quorum=1) as sentinel:
        primary.call("ACL", "SETUSER", "ada", "on", ">secret/1", "~*", "&*", "+@all")
        sentinel.call("ACL", "SETUSER", "bo", "on", ">secret-2", "+@all")
        yield primary, f"127.0.0.1:{sentinel.port}"


async def test_the_url_gives_users_a_database_and_sentinels_that_may_be_away(guarded, tmp_path):
    primary, sentinel = guarded
    with Sentinel(tmp_path, primary, quorum=1) as frozen:
        frozen.pause()
        hosts = f"127.0.0.1:{free_port()},127.0.0.1:{frozen.port},{sentinel}"
        login = "sentinel_username=bo&sentinel_password=secret-2"
        async with storage_at(f"redis+sentinel://ada:secret%2F1@{hosts}/{NAME}/3?{login}") as one:
            assert b" db=3 " in (about := await one.store.call("CLIENT", "INFO"))
            assert b" user=ada " in about


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("redis+sentinel://{}", "then names the primary"),
        ("redis+sentinel://{}/other", "no Sentinel names a working primary for other"),
        ("redis+sentinel://{}/main?sentinel_username=bo&sentinel_password=secret", "password pair"),
        ("redis+sentinel://ada:secret@{}/main", "password pair"),
        ("redis+sentinel://{},127.0.0.1:port/main", "cannot be read"),
        ("redis://{}", "This is a Sentinel"),
    ],
)
async def test_a_wrong_url_stops_the_start_with_one_short_line(guarded, url, words):
    with pytest.raises(StartupError, match=words) as refused:
        async with storage_at(url.format(guarded[1])):
            pass
    assert "secret" not in str(refused.value)
    assert len(str(refused.value)) < 300


async def test_a_cluster_whose_nodes_have_all_moved_is_found_by_its_seed(shared_cluster, tmp_path):
    shared_cluster.call("SET", "where", "after")
    # The proxy is the name that stays, as a DNS name or a Kubernetes service does.
    with OneNodeCluster(tmp_path) as before, Proxy(before.port) as seed:
        async with storage_at(f"redis+cluster://127.0.0.1:{seed.port}") as storage:
            before.kill()
            seed.target_ports = (shared_cluster.port,)

            async def finds_it():
                with suppress(StoreError):
                    return await storage.store.get("where")

            assert await eventually(finds_it) == b"after"


async def test_a_write_is_not_confirmed_by_a_wait_on_another_connection(redis_server, monkeypatch):
    script = Script("hedgerun.runtime.redis", "time.lua")
    read = AbstractConnection.read_response

    async def read_and_be_closed(connection, **options):
        reply = await read(connection, **options)
        await connection.disconnect()  # as the whole pool is, when a primary steps down
        return reply

    async with storage_at(redis_server.url) as storage:
        storage.store.replicas = 1
        monkeypatch.setattr(AbstractConnection, "read_response", read_and_be_closed)
        with pytest.raises(StoreError) as failed:
            await storage.store.run(script, ["k"], durable=True)
    assert "closed before the replicas" in failed.value.report
