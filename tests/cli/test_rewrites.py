"""What is deleted from the store also leaves its files, on the own store and on compose's."""

from contextlib import suppress

import pytest

from hedgerun.cli.store.folder import DataFolder
from hedgerun.cli.store.own_store import OwnStore
from hedgerun.cli.store.rewrites import rewriting
from hedgerun.runtime.redis.connect import client_for
from tests.support.players import eventually
from tests.support.processes import Hedgerun, wait_until
from tests.support.stores import ComposeRedis, installed

NAME = b"Zebedee"


def holds_the_name(folder):
    with suppress(FileNotFoundError):  # a rewrite is moving files, so it is too early to say no
        return any(NAME in path.read_bytes() for path in folder.rglob("*") if path.is_file())
    return True


async def write_and_delete_the_name(url):
    async with client_for(url) as store:
        await store.set("name", NAME)
        await store.delete("name")


@pytest.mark.parametrize("program", ["redis-server", "valkey-server"])
async def test_a_deleted_name_leaves_the_files_again_and_again(tmp_path, program):
    async def is_gone():
        return not holds_the_name(tmp_path)

    folder = DataFolder(tmp_path)
    async with OwnStore(installed(program), folder) as store, rewriting(store, every_seconds=0.05):
        for _ in range(2):
            await write_and_delete_the_name(folder.store_url)
            await eventually(is_gone)


async def test_it_leaves_them_at_a_start_and_at_a_stop(needs_redis, tmp_path):
    folder = DataFolder(tmp_path)
    with Hedgerun(data_dir=tmp_path, bot_workers=1) as server:
        server.kill()
        await write_and_delete_the_name(folder.store_url)
        assert holds_the_name(tmp_path)
        server.stop()
        wait_until(lambda: not folder.is_server_alive(), "the store to exit")
        (folder.store / "temp-rewriteaof-bg-1.aof").write_bytes(NAME)

        server.start()
        wait_until(lambda: not holds_the_name(tmp_path), "a rewrite")
        await write_and_delete_the_name(folder.store_url)
        assert holds_the_name(tmp_path)
    assert not holds_the_name(tmp_path)
    assert "could not be rewritten" not in server.output


async def test_it_leaves_the_files_of_composes_redis(tmp_path):
    store, script = ComposeRedis(tmp_path), tmp_path / "start.sh"
    script.write_text(script.read_text().replace("sleep 1", "sleep 0").replace("=900", "=9"))
    (tmp_path / "temp-1.rdb").write_bytes(NAME)
    with store:
        for _ in range(2):
            await write_and_delete_the_name(store.url)
            wait_until(lambda: not holds_the_name(tmp_path), "a rewrite")
