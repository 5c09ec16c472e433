"""The store of `hedgerun serve` on a full disk."""

import aiohttp
import pytest

from hedgerun.cli.store.folder import DataFolder
from hedgerun.cli.store.own_store import OwnStore
from hedgerun.cli.store.programs import find_server
from hedgerun.client import Client
from hedgerun.runtime.redis.connect import client_for
from tests.support.players import eventually
from tests.support.processes import Hedgerun
from tests.support.stores import full_disk


@pytest.mark.long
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
    folder = DataFolder(tmp_path)
    first = await OwnStore(find_server(), folder).__aenter__()
    async with client_for(folder.store_url) as store:
        await store.config_set("min-replicas-to-write", 1)
        await first._tasks.cancel()  # as `kill -9` of its parent leaves it

        async with OwnStore(find_server(), folder):
            assert await store.set("key", 1)
    first._child.wait()
