"""`hedgerun serve` as a real process: its stores, its start and its stop."""

import asyncio
import socket
import stat

import aiohttp
import psutil
import pytest
import redis

from hedgerun.client import Client
from hedgerun.storage.live.keys import PartitionKeys
from tests.support.players import play_to_the_end
from tests.support.processes import Hedgerun, RedisServer, free_port, wait_until
from tests.support.wire import Wire

QUICK = {"quick_match_seconds": 0.1, "bot_pace_seconds": 0, "think_scale": 0.05, "bot_workers": 1}


def complaint_of(server):
    """The one line with which a server refuses to start."""
    assert server.launch().process.wait(60) == 1
    (line,) = server.output.splitlines()
    return line


def descendants(server):
    return psutil.Process(server.process.pid).children(recursive=True)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def store_process(server):
    with redis.Redis(unix_socket_path=str(server.store_socket())) as store:
        assert store.config_get("port", "appendfsync") == {"port": "0", "appendfsync": "always"}
        return psutil.Process(store.info()["process_id"])


@pytest.mark.long
async def test_sigterm_closes_sockets_with_1012_and_stops_all_it_started(needs_redis, tmp_path):
    with Hedgerun(data_dir=tmp_path, **QUICK) as server:
        children, store = descendants(server), store_process(server)
        assert stat.S_IMODE(server.store_socket().parent.stat().st_mode) == 0o700
        async with aiohttp.ClientSession() as http:
            wire = await Wire.open(http, server.url)
            server.process.terminate()

            assert await wire.receive() == {"type": "closed", "code": 1012}
        assert server.process.wait(30) == 0
        assert is_gone(store)
        wait_until(lambda: all(map(is_gone, children)), "its children to exit")
    assert "Traceback" not in server.output


@pytest.mark.parametrize(
    "victims",
    [
        *(pytest.param(one, marks=pytest.mark.long) for one in ("hedgerun", "redis")),
        "hedgerun redis",
    ],
)
async def test_every_game_is_there_after_kill_9(needs_redis, tmp_path, victims):
    data_dir = tmp_path / "Zoë's data %20" / ("long" * 30 if victims == "hedgerun" else "")
    with Hedgerun(data_dir=data_dir, **QUICK) as server:
        async with Client(server.url) as ada:
            await ada.sign_up()
            game = await ada.play_on_one_device("pointrush-2")
            await ada.move(game.id, 0, "f2")
            store = store_process(server)
            thinkers = [child for child in descendants(server) if child != store]

            if "hedgerun" in victims:
                server.kill()
                wait_until(lambda: all(map(is_gone, thinkers)), "the thinkers to exit")
            if "redis" in victims:
                store.kill()
                wait_until(lambda: is_gone(store), "the store to die")
            await asyncio.to_thread(server.start)

            assert (store_process(server) == store) == ("redis" not in victims)
            assert (await play_to_the_end(ada, game.id)).moves[0] == "f2"
            store = store_process(server)
        server.process.terminate()
        assert (server.process.wait(30), is_gone(store)) == (0, True)


async def test_no_clock_runs_while_the_whole_server_is_still_starting(world, monkeypatch):
    beats = []

    async def start_slowly(_pool):
        await asyncio.sleep(0.05)
        beats.append(await world.idle_node().store.call("EXISTS", PartitionKeys(0).pulse))

    monkeypatch.setattr("hedgerun.bots.worker.pool.Pool.warm_up", start_slowly)
    await world.node("game", "matchmaker", "bots")
    assert set(beats) == {0}


@pytest.mark.long
def test_a_second_server_may_not_use_the_same_data(needs_redis, tmp_path):
    with Hedgerun(data_dir=tmp_path, **QUICK) as first:
        assert "Another Hedgerun is using" in complaint_of(Hedgerun(data_dir=tmp_path))
        assert first.is_ready()


def test_a_taken_port_stops_the_start_with_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", port := free_port())):
        line = complaint_of(Hedgerun(data_dir=tmp_path, port=port))
    assert f"127.0.0.1:{port}: Address already in use" in line


@pytest.mark.parametrize(
    ("service", "settings", "words"),
    [
        ([], {"turn_seconds": "soon"}, "HEDGERUN_TURN_SECONDS should be a valid number"),
        (["game"], {}, "needs HEDGERUN_REDIS_URL"),
        (["bots"], {"redis_url": "redis://127.0.0.1:port"}, "HEDGERUN_REDIS_URL cannot be read"),
        ([], {"redis_url": "redis://ada:secret@127.0.0.1:{}"}, "Cannot reach Redis at redis://127"),
        ([], {"redis_url": "redis+cluster://:secret@127.0.0.1:{}"}, "Cannot reach Redis"),
    ],
)
@pytest.mark.long
def test_a_nonsense_setting_or_a_missing_store_stops_the_start_with_one_line(
    service, settings, words
):
    settings = {name: value.format(free_port()) for name, value in settings.items()}
    line = complaint_of(Hedgerun(*service, **settings))
    assert words in line
    assert "secret" not in line


@pytest.mark.long
def test_a_data_folder_that_cannot_be_made_stops_the_start_with_one_line(needs_redis, tmp_path):
    (tmp_path / "file").touch()
    assert "HEDGERUN_DATA_DIR" in complaint_of(Hedgerun(data_dir=tmp_path / "file"))


def test_it_warns_of_a_redis_that_could_lose_games(needs_redis, tmp_path):
    with (
        RedisServer(tmp_path, "--maxmemory-policy", "allkeys-lru") as store,
        Hedgerun("matchmaker", redis_url=store.url) as server,
    ):
        assert "Redis may evict data" in server.output
        assert "appendfsync always" in server.output
