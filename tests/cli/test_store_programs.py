"""Which server `hedgerun serve` runs: one that is installed, a fetched one, or none."""

import asyncio
import re
import socket
import subprocess
import sys

import psutil
import pytest
import redis

from hedgerun.cli.store.folder import DataFolder
from hedgerun.cli.store.own_store import OwnStore
from hedgerun.cli.store.programs import find_server
from hedgerun.client import Client
from hedgerun.runtime.errors import StartupError
from tests.support.players import play_to_the_end
from tests.support.processes import NO_CHANNEL, REDIS_SERVER, Hedgerun
from tests.support.stores import installed

QUICK = {"quick_match_seconds": 0.1, "bot_pace_seconds": 0, "think_scale": 0.05, "bot_workers": 1}
IN_MEMORY = "Store: in memory, so a stop loses the games in play and the open rooms."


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
    program = await asyncio.to_thread(find_server, DataFolder(data_dir))
    async with OwnStore(program, DataFolder(data_dir)):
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


async def test_a_locale_that_is_not_installed_does_no_harm(needs_redis, tmp_path, monkeypatch):
    """Redis exits on one from 7.2 on. This script does as it does, before an older server."""
    (picky := tmp_path / "redis-server").write_text(
        f"#!/bin/sh\n{sys.executable} -c 'import locale as l; l.setlocale(l.LC_COLLATE, \"\")' &&\n"
        f'exec {REDIS_SERVER} "$@"\n'
    )
    picky.chmod(0o755)
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LANG", "xx_YY.UTF-8")

    async with OwnStore(picky, folder := DataFolder(tmp_path / "data")):
        assert folder.is_server_alive()


def with_only_redis_6(tmp_path, **settings):
    old = tmp_path / "redis-server"
    old.write_text("#!/bin/sh\necho 'Redis server v=6.0.16 sha=00000000:0 bits=64'\n")
    old.chmod(0o755)
    server = Hedgerun(data_dir=tmp_path / "Zoë's data", **QUICK | settings)
    server.env["PATH"] = str(tmp_path)
    return server


async def test_it_plays_in_memory_until_valkey_is_fetched_and_then_outlives_kill_9(tmp_path):
    """The only test that reaches conda-forge."""
    with with_only_redis_6(tmp_path) as server:
        async with Client(server.url) as ada:
            await ada.sign_up()
            assert (await play_to_the_end(ada, await ada.quick_match())).result.reason == "goal"
            server.stop()
            assert IN_MEMORY in server.output
            assert not list(server.data_dir.glob("valkey*"))

            (server.data_dir / "valkey.fetching-killed").mkdir()
            del server.env["HEDGERUN_VALKEY_CHANNEL"]
            await asyncio.to_thread(server.start)
            if re.search("error sending request|does not answer", server.output):
                pytest.skip("needs a network")
            assert server.output.count(IN_MEMORY) == 1
            assert "Fetching Valkey (17 MB) from conda-forge" in server.output
            assert [path.name for path in server.data_dir.glob("valkey*")] == ["valkey"]
            game = await ada.play_on_one_device("pointrush-2")
            await ada.move(game.id, 0, "f2")

            with redis.Redis(unix_socket_path=str(server.store_socket())) as store:
                valkey = psutil.Process(store.info()["process_id"])
            server.kill()
            valkey.kill()
            server.env["HEDGERUN_VALKEY_CHANNEL"] = NO_CHANNEL
            await asyncio.to_thread(server.start)

            assert (await play_to_the_end(ada, game.id)).moves[0] == "f2"
    assert server.output.count("Fetching Valkey") == 2
    assert "Traceback" not in server.output


async def test_stored_games_are_not_passed_over_for_memory(needs_redis, tmp_path):
    server = with_only_redis_6(tmp_path)
    await open_and_close(server.data_dir)

    assert server.launch().process.wait(60) == 1
    assert "need valkey-server or redis-server, 7.0 or later" in server.output


def test_it_can_be_stopped_while_a_channel_does_not_answer(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(60)
        channel = f"http://ada:secret@127.0.0.1:{silent.getsockname()[1]}/mirror"
        server = with_only_redis_6(tmp_path, valkey_channel=channel).launch()
        with silent.accept()[0]:
            assert server.stop() == 1

    assert "Stopped before Valkey was fetched" in server.output
    assert "secret" not in server.output
    assert not list(server.data_dir.glob("valkey*"))
