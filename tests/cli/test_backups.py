"""`hedgerun backup` and `hedgerun restore`, as real commands."""

import asyncio
import gzip
import io
import shutil
import stat
import tarfile
from contextlib import AsyncExitStack, closing, suppress
from sqlite3 import connect

import pytest

from hedgerun.cli.backups import taking
from hedgerun.cli.backups.file import check
from hedgerun.cli.backups.running import Places
from hedgerun.cli.store.files import copy_append_only_files
from hedgerun.cli.store.folder import DataFolder
from hedgerun.cli.store.own_store import OwnStore
from hedgerun.cli.store.rewrites import rewrite
from hedgerun.client import AdminClient, ApiError, Client
from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.redis.connect import client_for
from tests.deploy.stores import until_gone_from
from tests.support.players import eventually, game_when, play_to_the_end
from tests.support.processes import HEDGERUN, Hedgerun, Process, environment
from tests.support.stores import installed

SETTINGS = {"bot_workers": 1, "rate_limits": "off", "quick_match_seconds": 600}


def hedgerun(*arguments, **settings):
    """Its exit code, and all that it printed."""
    command = Process([HEDGERUN, *arguments], environment(**settings)).launch()
    return command.process.wait(60), command.output


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def data(tmp_path):
    """A data folder with a database and nothing else, as after a run in memory."""
    (folder := tmp_path / "data").mkdir()
    with closing(connect(folder / "archive.sqlite3")) as database:
        database.execute("CREATE TABLE games (id)")
    return folder


async def finish(pair, game_id):
    await asyncio.gather(*(play_to_the_end(player, game_id) for player in pair))


async def is_known(player):
    with suppress(ApiError):
        return await player.me()
    return None


async def rating_agrees_with_games(player):
    games, ratings = (await player.history(player.id)).games, (await player.me()).ratings
    return sum(rating.games for rating in ratings.values()) == sum(game.rated for game in games)


async def test_a_backup_taken_under_load_plays_on_on_an_empty_machine_with_another_program(
    tmp_path,
):
    installed("valkey-server")
    (only_redis := tmp_path / "bin").mkdir()
    (only_redis / "redis-server").symlink_to(installed("redis-server"))
    first = Hedgerun(data_dir=tmp_path / "first", **SETTINGS)
    second = Hedgerun(data_dir=tmp_path / "empty/second", port=first.port, **SETTINGS)
    second.env["PATH"] = str(only_redis)
    file, pairs = tmp_path / "hedgerun.tar.gz", []

    async def sign_up():
        player = await stack.enter_async_context(Client(first.url))
        player.id = (await player.sign_up()).id
        return player

    async def play_a_rated_game(variant):
        pairs.append(pair := [await sign_up(), await sign_up()])
        await pair[0].queue(variant)
        await finish(pair, await pair[1].quick_match(variant))

    async def keep_playing(variant):
        while not backup.done():
            await play_a_rated_game(variant)

    async with AsyncExitStack() as stack:
        with first:
            await play_a_rated_game("pointrush-2")
            ada = await sign_up()
            live, room = await ada.play_on_one_device("pointrush-2"), await ada.open_room()
            await ada.move(live.id, 0, "f2")

            command = asyncio.to_thread(hedgerun, "backup", file, data_dir=first.data_dir)
            backup = asyncio.create_task(command)
            await asyncio.gather(*map(keep_playing, ["pointrush-2", "wallrush-2"]))
            assert backup.result()[0] == 0, backup.result()
            await ada.leave(live.id)
        assert stat.S_IMODE(file.stat().st_mode) == 0o600
        key = (first.data_dir / "server-key").read_text().strip()
        shutil.rmtree(first.data_dir)

        assert hedgerun("restore", file, data_dir=second.data_dir)[0] == 0
        with second:
            assert (await play_to_the_end(ada, live.id)).moves[0] == "f2"
            assert (await ada.room(room.code)).code == room.code
            for pair in pairs:
                if await is_known(pair[1]):  # or they came after the backup
                    for game in await pair[0].live_games():
                        await finish(pair, game.id)
                    for player in pair:
                        await eventually(lambda player=player: rating_agrees_with_games(player))
            assert (await pairs[0][0].me()).ratings["pointrush-2"].games == 1
            async with AdminClient(second.url, key) as admin:
                await admin.put_notice("Restored")
    assert "Store: valkey-server" in first.output
    assert "Store: redis-server" in second.output
    assert "Traceback" not in first.output + second.output


@pytest.mark.long
async def test_a_game_that_ends_between_the_two_copies_is_kept(needs_redis, tmp_path, monkeypatch):
    data, file, loop = tmp_path / "data", tmp_path / "backup", asyncio.get_running_loop()
    copy_database, ended = taking._copy_database, []

    async def end_a_game():
        ended.append(await ada.leave(live.pop().id))
        await until_gone_from(DataFolder(data).store_url, ended[-1])

    def copy_between_two_endings(*paths):
        asyncio.run_coroutine_threadsafe(end_a_game(), loop).result()
        copy_database(*paths)
        asyncio.run_coroutine_threadsafe(end_a_game(), loop).result()

    monkeypatch.setattr(taking, "_copy_database", copy_between_two_endings)
    places = Places(DataFolder(data), data / "archive.sqlite3", data / "server-key")
    with Hedgerun(data_dir=data, hot_seconds=0, **SETTINGS) as server:
        async with Client(server.url) as ada:
            await ada.sign_up()
            live = [await ada.play_on_one_device("pointrush-2") for _ in range(2)]
            for game in live:
                await ada.move(game.id, 0, "f2")
            await asyncio.to_thread(asyncio.run, taking.take(places, file))
            server.stop()
            assert hedgerun("restore", file, data_dir=data)[0] == 0
            await asyncio.to_thread(server.start)

            await game_when(ada, ended[0].id, lambda game: game.result)
            await ada.move(ended[1].id, 1, "f10")


@pytest.mark.long
async def test_a_restore_waits_for_a_stop_ends_a_leftover_store_and_keeps_the_old_data(
    needs_redis, tmp_path
):
    file = tmp_path / "backup"
    with Hedgerun(data_dir=(data := tmp_path / "data"), **SETTINGS) as server:
        async with Client(server.url) as ada:
            await ada.sign_up("Ada")
            game = await ada.play_on_one_device("pointrush-2")
            assert hedgerun("backup", file, data_dir=data)[0] == 0
            await ada.move(game.id, 0, "f2")
            await ada.rename("Later")

            code, said = hedgerun("restore", file, data_dir=data)
            assert (code, "Another Hedgerun is using" in said) == (1, True)
            server.kill()
            code, said = hedgerun("restore", file, data_dir=data)
            await asyncio.to_thread(server.start)

            assert ((await ada.me()).name, (await ada.game(game.id)).moves) == ("Ada", [])
    (old,) = data.glob("replaced-*")
    assert (code, str(old) in said) == (0, True)
    assert {"appendonlydir", "archive.sqlite3", "server-key"} <= {p.name for p in old.iterdir()}


@pytest.mark.parametrize("program", ["redis-server", "valkey-server"])
async def test_streams_keep_their_unfinished_entries_and_keys_their_expiry(data, tmp_path, program):
    folder, file = DataFolder(data), tmp_path / "backup"
    other = {"redis-server": "valkey-server", "valkey-server": "redis-server"}[program]

    async def everything(store):
        pending = await store.xpending("jobs", "pool")
        return await store.xrange("jobs"), pending, await store.expiretime("key")

    async with OwnStore(installed(program), folder), client_for(folder.store_url) as store:
        await store.xgroup_create("jobs", "pool", mkstream=True)
        for number in range(2):
            await store.xadd("jobs", {"job": bytes([number, 13, 10, 255])})
        await store.xreadgroup("pool", "worker", {"jobs": ">"}, count=1)
        await store.set("key", 1, ex=3_600)
        before = await everything(store)
    assert hedgerun("backup", file, data_dir=data)[0] == 0
    assert hedgerun("restore", file, data_dir=data)[0] == 0

    async with OwnStore(installed(other), folder), client_for(folder.store_url) as store:
        assert await everything(store) == before


async def test_a_rewrite_that_ends_as_the_files_are_opened_does_not_spoil_the_copy(
    tmp_path, monkeypatch
):
    folder, copy = DataFolder(tmp_path / "data"), DataFolder(tmp_path / "copy")
    manifest = folder.append_only / "appendonly.aof.manifest"
    program = installed("redis-server")
    async with OwnStore(program, folder) as own, client_for(folder.store_url) as store:
        await store.set("key", 1)
        outdated, read_text = [manifest.read_text()], type(manifest).read_text
        assert await rewrite(own)
    with monkeypatch.context() as patch:
        patch.setattr(
            "pathlib.Path.read_text", lambda p, **_: outdated.pop() if outdated else read_text(p)
        )
        copy_append_only_files(folder.store, copy.store)

    async with OwnStore(program, copy), client_for(copy.store_url) as store:
        assert await store.get("key") == b"1"


def tar_of(name):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as tar:
        tar.addfile(tarfile.TarInfo(name))
    return packed.getvalue()


def test_a_damaged_file_is_refused_and_changes_nothing(data, tmp_path):
    file = tmp_path / "backup"
    assert hedgerun("backup", file, data_dir=data)[0] == 0
    whole, before = file.read_bytes(), files_in(data)

    cut = [whole[:end] for end in range(len(whole))]
    flipped = [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in range(len(whole))]
    others = map(tar_of, ["hedgerun-backup-2/archive.sqlite3", "hedgerun-backup-1/server-key"])
    for damaged in [*cut, *flipped, whole + b"more", gzip.compress(b"text"), *others]:
        file.write_bytes(damaged)
        try:
            check(file)
        except StartupError:
            continue
        assert gzip.decompress(damaged) == gzip.decompress(whole)  # as with gzip's own date

    file.write_bytes(flipped[-6])  # in the checksum, which comes after all the data
    for folder in (data, tmp_path / "empty"):
        code, said = hedgerun("restore", file, data_dir=folder)
        assert (code, "is damaged" in said, len(said.splitlines())) == (1, True, 1)
    assert files_in(data) == before
    assert not (tmp_path / "empty").exists()


@pytest.mark.parametrize(
    ("command", "file", "settings", "words"),
    [
        ("backup", "new", {"data_dir": "{}/other"}, "Set HEDGERUN_DATA_DIR"),
        ("backup", "missing/new", {}, "There is no folder"),
        ("backup", "data", {}, "is not a backup"),
        ("backup", "data/archive.sqlite3", {}, "is not a backup"),
        ("backup", "new", {"database_url": "postgresql://db.invalid/x"}, "HEDGERUN_DATABASE_URL"),
        ("restore", "new", {"redis_url": "memory://"}, "HEDGERUN_REDIS_URL"),
        ("restore", "missing", {}, "No such file"),
        ("restore", "data/archive.sqlite3", {}, "is not from `hedgerun backup`"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_nothing(
    data, tmp_path, command, file, settings, words
):
    before = files_in(tmp_path)
    settings = {name: value.format(tmp_path) for name, value in settings.items()}

    code, said = hedgerun(command, tmp_path / file, **{"data_dir": data} | settings)

    assert (code, words in said, len(said.splitlines())) == (1, True, 1), said
    assert files_in(tmp_path) == before
