"""The store of `hedgerun serve` on a full disk, and with several servers installed."""

import asyncio
import subprocess

import aiohttp
import pytest

from hedgerun.cli.own_store import OwnStore
from hedgerun.cli.store_programs import find_server
from hedgerun.client import Client
from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.redis.connect import client_for
from tests.support.players import eventually
from tests.support.processes import Hedgerun
from tests.support.stores import full_disk, installed


async def test_on_a_full_disk_it_says_so_serves_reads_and_goes_on_when_there_is_room(
    needs_redis, tmp_path
):
    with Hedgerun(data_dir=tmp_path, bot_workers=1) as server:
        async with (
            Client(server.url) as ada,
            aiohttp.ClientSession() as http,
            client_for(f"unix://{server.store_socket()}") as store,
        ):

            async def names_the_disk():
                async with http.get(server.url + "/readyz") as answer:
                    return (await answer.json()).get("cause") == "store_disk_full"

            await ada.sign_up()
            game = await ada.play_on_one_device("pointrush-2")
            await ada.move(game.id, 0, "f2")
            await store.set("padding", bytes(100_000), px=1_500)  # its end is a write too

            with full_disk(tmp_path / "store", server.process.pid, await pid_of(store)):
                await eventually(names_the_disk)
                reader = await pid_of(store)
                await eventually(lambda: has_failed_to_write(store))
                assert (await ada.game(game.id)).moves == ["f2"]
                assert await names_the_disk()

            await ada.move(game.id, 1, "f10")
            assert await pid_of(store) == reader
            assert await store.config_get("appendfsync") == {"appendfsync": "always"}
    assert server.output.count("the store has died") == 1
    assert server.output.count("the disk is full") == 1
    assert "Traceback" not in server.output


async def pid_of(store):
    return (await store.info())["process_id"]


async def has_failed_to_write(store):
    return (await store.info())["aof_last_write_status"] == "err"


async def test_an_adopted_server_that_was_left_to_answer_reads_takes_writes(needs_redis, tmp_path):
    first = await OwnStore(find_server(), tmp_path).__aenter__()
    async with client_for(first.url) as store:
        await store.config_set("min-replicas-to-write", 1)
        await first._tasks.cancel()  # as `kill -9` of its parent leaves it
        first._lock.close()

        async with OwnStore(find_server(), tmp_path):
            assert await store.set("key", 1)
    first._child.wait()


@pytest.fixture
def on_the_path(tmp_path, monkeypatch):
    """Puts installed servers on the PATH under any names, each in a folder of its own."""
    real = {name: installed(f"{name}-server") for name in ("redis", "valkey")}
    if not subprocess.check_output([real["redis"], "--version"]).startswith(b"Redis"):
        pytest.skip("needs a redis-server that is not Valkey")

    def put(*names_and_makes):
        links = [tmp_path / make / name for name, make in names_and_makes]
        for link in links:
            link.parent.mkdir(exist_ok=True)
            if not link.exists():
                link.symlink_to(real[link.parent.name])
        monkeypatch.setenv("PATH", ":".join(str(link.parent) for link in links))
        return links

    return put


REDIS, VALKEY = ("redis-server", "redis"), ("valkey-server", "valkey")
VALKEY_AS_REDIS = ("redis-server", "valkey")


async def open_and_close(data_dir):
    program = await asyncio.to_thread(find_server, data_dir / "store")
    async with OwnStore(program, data_dir):
        return program


async def test_a_folder_keeps_to_redis_when_valkey_is_installed_later(tmp_path, on_the_path):
    (redis,) = on_the_path(REDIS)
    await open_and_close(tmp_path / "old")
    valkey, *_ = on_the_path(VALKEY, VALKEY_AS_REDIS, REDIS)

    assert await open_and_close(tmp_path / "old") == redis
    assert await open_and_close(tmp_path / "new") == valkey


async def test_a_folder_keeps_to_valkey_under_any_name(tmp_path, on_the_path):
    on_the_path(VALKEY_AS_REDIS)
    await open_and_close(tmp_path / "data")
    _, valkey = on_the_path(REDIS, VALKEY_AS_REDIS)

    assert await open_and_close(tmp_path / "data") == valkey


async def test_a_server_that_cannot_open_a_folder_names_the_one_that_can(tmp_path, on_the_path):
    on_the_path(REDIS)
    await open_and_close(tmp_path / "data")
    (base,) = (tmp_path / "data/store/appendonlydir").glob("*.rdb")
    # The format of Redis 7.4, which Valkey does not read.
    base.write_bytes(written := b"REDIS0012" + base.read_bytes()[9:])
    on_the_path(VALKEY)

    with pytest.raises(StartupError, match=r"Redis \S+ wrote these games, and this is Valkey"):
        await open_and_close(tmp_path / "data")
    assert base.read_bytes() == written


async def test_stored_games_are_not_passed_over_for_memory_when_no_server_is_found(
    needs_redis, tmp_path, monkeypatch
):
    await open_and_close(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))

    with pytest.raises(StartupError, match=r"wrote the games in .* and it is not on the PATH"):
        find_server(tmp_path / "store")
    assert find_server(tmp_path / "empty") is None
