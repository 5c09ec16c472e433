"""A store that can be read and takes no writes: what a node says, and how it recovers."""

import asyncio
import math
from contextlib import ExitStack, contextmanager

import pytest

from hedgerun.runtime.redis.store import StoreError
from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.storage.live import keys
from tests.support.players import code_of, eventually
from tests.support.processes import RedisServer, wait_until
from tests.support.proxy import Proxy
from tests.support.stores import ComposeRedis, installed
from tests.support.world import World


@pytest.fixture(autouse=True)
def look_often(monkeypatch):
    monkeypatch.setattr("hedgerun.runtime.redis.health._LOOK_SECONDS", 0.05)
    monkeypatch.setattr("hedgerun.runtime.redis.store._RECONNECT_SECONDS", 0.05)


@contextmanager
def configured(server, name, value):
    (before,) = server.call("CONFIG GET", name).values()
    server.call("CONFIG", "SET", name, value)
    try:
        yield
    finally:
        server.call("CONFIG", "SET", name, before)


@contextmanager
def demoted(server):
    with RedisServer(server.folder / "primary", "--repl-diskless-sync-delay", 600) as primary:
        server.call("REPLICAOF", "127.0.0.1", primary.port)  # it never sends its own data
        yield
        server.call("REPLICAOF", "NO", "ONE")


@contextmanager
def failing_to_save(server):
    (server.folder / "dump.rdb").mkdir()  # which no file can replace
    with configured(server, "save", "3600 1"):
        server.call("BGSAVE")
        wait_until(lambda: server.call("INFO")["rdb_last_bgsave_status"] == "err", "the snapshot")
        yield


TROUBLES = {
    "store_out_of_memory": lambda server: configured(server, "maxmemory", 1),
    "store_lacks_replicas": lambda server: configured(server, "min-replicas-to-write", 1),
    "store_read_only": demoted,
    "store_disk_error": failing_to_save,
    "store_disk_full": ComposeRedis.out_of_disk,
}


@pytest.fixture
def server(tmp_path):
    with ComposeRedis(tmp_path) as server:
        server.call("SET", "padding", bytes(100_000))  # see `full_disk`
        yield server


async def until_readyz_gives(world, node, cause):
    async def is_so():
        async with world.http.get(node.url + "/readyz") as answer:
            found = answer.status, (await answer.json()).get("cause")
        return found == (503 if cause else 200, cause)

    await eventually(is_so)


@pytest.mark.parametrize("cause", TROUBLES)
async def test_readyz_names_the_cause_all_is_read_and_play_goes_on_afterwards(
    server, cause, monkeypatch
):
    async with World(server.url) as world:
        node, other = await world.node(rate_limits=True), await world.node()
        ada = await world.player(node=node)
        game, room = await ada.play_on_one_device("pointrush-2"), await ada.open_room()
        await ada.move(game.id, 0, "f2")
        monkeypatch.setattr("hedgerun.storage.sign_in._VISIT_MS", 0)  # sign-ins now write

        trouble = world.enter_context(ExitStack())
        await asyncio.to_thread(trouble.enter_context, TROUBLES[cause](server))
        await until_readyz_gives(world, node, cause)
        assert node.metric("store_writable") == 0
        assert await code_of(ada.move(game.id, 1, "f10")) == "unavailable"
        assert (await ada.me()).playing == [game.id]
        assert (await ada.room(room.code)).status == "open"
        assert (await ada.ticket()).status == "idle"
        assert (await ada.history(ada.id)).games == await ada.leaderboard("pointrush-2") == []
        wire = await world.watching(game, ada, node)
        assert wire.snapshot["moves"] == (await ada.game(game.id)).moves == ["f2"]
        if cause != "store_read_only":  # at a start, that is a wrong address
            late = await world.client(await world.node())
            assert (await late.game(game.id)).moves == ["f2"]
        await asyncio.to_thread(trouble.close)

        await until_readyz_gives(world, node, None)
        await (await world.client(other, ada.token)).move(game.id, 1, "f10")
        assert (await wire.next("moved"))["move"] == "f10"
        assert server.call("CONFIG GET", "appendfsync") == {"appendfsync": "always"}
        assert ("is full" in server.output) == (cause == "store_disk_full")


async def test_after_a_failover_behind_one_address_a_node_finds_the_new_primary(server, tmp_path):
    with (
        RedisServer(tmp_path / "replica", "--replicaof", "127.0.0.1", server.port) as replica,
        Proxy(server.port) as address,
    ):
        async with World(server.url) as world:
            node = await world.node(store_url=f"redis://127.0.0.1:{address.port}")
            ada = await world.player()
            game = await ada.play_on_one_device("pointrush-2")
            wire = await world.watching(game)
            await ada.move(game.id, 0, "f2")
            log = keys.PartitionKeys(0).log(game.id)
            await eventually(lambda: asyncio.to_thread(replica.call, "STRLEN", log))

            replica.call("REPLICAOF", "NO", "ONE")
            server.call("REPLICAOF", "127.0.0.1", replica.port)
            await until_readyz_gives(world, node, "store_read_only")
            address.target_ports = [replica.port]  # and every open connection stays as it is

            await until_readyz_gives(world, node, None)
            other = await world.node(store_url=replica.url)
            await (await world.client(other, ada.token)).move(game.id, 1, "f10")
            assert [(await wire.next("moved"))["move"] for _ in range(2)] == ["f2", "f10"]


@pytest.mark.parametrize("program", ["redis-server", "valkey-server"])
async def test_at_maxmemory_a_script_makes_all_of_its_writes_or_none(tmp_path, program):
    server = RedisServer(tmp_path)
    server.command[0] = str(installed(program))
    with server:
        async with World(server.url) as world:

            async def commit(*writes):
                transaction = Transaction()
                for write in writes:
                    transaction.write(*write)
                await transaction.commit(world.idle_node().store)

            await commit(("SET", "old", 1))
            server.call("CONFIG", "SET", "maxmemory", server.call("INFO")["used_memory"] + 2**21)
            await commit(("SETRANGE", "large", 2**23, "x"), ("SET", "past the limit", 1))

            with pytest.raises(StoreError, match="out of memory"):
                await commit(("SET", "new", 1), ("DEL", "old"))
            assert set(server.call("KEYS", "*")) == {b"old", b"large", b"past the limit"}
            await commit(("DEL", "no such key"), ("DEL", "old"), ("SET", "new", 1))
            assert set(server.call("KEYS", "*")) == {b"new", b"large", b"past the limit"}


async def test_the_metrics_follow_the_stores_memory_file_and_disk(server):
    async with World(server.url) as world:
        node = await world.node()

        async def until(name, condition, **labels):
            async def holds():
                return condition(node.metric(f"store_{name}", **labels))

            await eventually(holds)

        of_it = {"server": "primary"}
        server.call("CONFIG", "SET", "maxmemory", 50_000_000)
        await until("memory_limit_bytes", lambda size: size == 50_000_000, **of_it)
        server.call("SET", "large", bytes(5_000_000))
        for name in ("memory_used_bytes", "file_bytes"):
            await until(name, lambda size: 5_000_000 < size < 50_000_000, **of_it)
        await until("disk_free_bytes", lambda size: 0 < size < node.metric("store_disk_size_bytes"))
        assert (
            node.metric("store_saving", **of_it) == node.metric("store_append_only", **of_it) == 1
        )

        with failing_to_save(server):
            await until("saving", lambda is_saving: not is_saving, **of_it)
        server.call("CONFIG", "SET", "appendonly", "no")
        await until("append_only", lambda is_on: not is_on, **of_it)


async def test_any_store_is_ready_and_a_disk_that_nobody_reports_has_no_size(world):
    node = await world.node()

    await until_readyz_gives(world, node, None)

    assert math.isnan(node.metric("store_disk_free_bytes"))
    metrics = await (await world.http.get(node.url + "/metrics")).text()
    assert "hedgerun_store_writable 1.0" in metrics


def test_redis_starts_on_a_full_disk_that_has_no_room_for_its_log_either(tmp_path):
    with ComposeRedis(tmp_path) as server:
        server.call("SET", "kept", 1)
        server.kill()
        server.command = ["prlimit", "--fsize=100:unlimited", *server.command]
        assert server.start().call("GET", "kept") == b"1"
        server.kill()
