"""A power cut at each byte of one move's transaction: `python -m tests.chaos.cuts`.

After each cut the server starts, takes a write, and starts again. It must then hold what it held
before the torn move, and that write. It uses the first redis-server on the PATH.
"""

import asyncio
import copy
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path

import structlog

from hedgerun.cli.store.folder import DataFolder
from hedgerun.cli.store.own_store import OwnStore
from hedgerun.runtime.redis.connect import client_for
from hedgerun.storage.live.keys import PartitionKeys
from tests.support.processes import RedisServer
from tests.support.stores import ComposeRedis, append_only_file, last_move_in
from tests.support.world import World

_AT_ONCE = 6  # each spends most of its time waiting for a server to start or stop
ZEROS = bytes(512)  # what a file holds where its size reached the disk, and its data did not


@asynccontextmanager
async def own_store(data_dir, program):
    async with OwnStore(program, DataFolder(data_dir)) as store:
        yield store.folder.store_url


@asynccontextmanager
async def compose(data_dir, _program):
    with _server_for(ComposeRedis, data_dir / "store") as store:
        yield store.url
        store.kill()  # at once, where SIGTERM is noticed only ten times a second


@asynccontextmanager
async def unguarded(data_dir, program):
    store = _server_for(RedisServer, data_dir / "store", durable=True)
    store.command[0] = str(program)
    with store:
        yield store.url
        store.kill()


@cache
def _server_for(kind, folder, **options):
    """One port for all of a folder's starts. Thousands of new ones would meet another test's."""
    return kind(folder, **options)


class TornMove:
    """A store's folder, whose file ends with the second move of a game."""

    def __init__(self, data_dir, program):
        self._data_dir, self._program = data_dir, program

    async def record(self):
        async with own_store(self._data_dir, self._program) as url, World(url) as world:
            ada = await world.player()
            game = await ada.play_on_one_device("pointrush-2")
            self._keys = PartitionKeys(0).game(game.id), PartitionKeys(0).log(game.id)
            await ada.move(game.id, 0, "f2")
            self._before = await self._game_in(url)
            await ada.move(game.id, 1, "f10")
        self.file = append_only_file(self._data_dir / "store")
        self.data = self.file.read_bytes()
        self.start, self.end = last_move_in(self.data)
        return self

    def copied_to(self, data_dir):
        other = copy.copy(self)
        shutil.copytree(self._data_dir, data_dir, dirs_exist_ok=True)
        other._data_dir, other.file = data_dir, append_only_file(data_dir / "store")
        return other

    async def is_undone_by(self, server, cut, filling=b""):
        self.file.write_bytes(self.data[:cut] + filling)
        async with server(self._data_dir, self._program) as url, client_for(url) as store:
            await store.pipeline().set("later", 1).incr("later").execute()
        async with server(self._data_dir, self._program) as url, client_for(url) as store:
            return (await self._game_in(url), await store.get("later")) == (self._before, b"2")

    async def _game_in(self, url):
        async with client_for(url) as store:
            return await store.hgetall(self._keys[0]), await store.get(self._keys[1])


def count_bad_cuts(move, server, cuts):
    async def count(own):
        return sum([not await own.is_undone_by(server, cut) for cut in cuts])

    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(count(move.copied_to(Path(folder))))


def silence_logs():
    structlog.configure(logger_factory=structlog.ReturnLoggerFactory())


def main():
    silence_logs()
    bad = {}
    # Forked workers would all take their ports from this process's block.
    pool = ProcessPoolExecutor(_AT_ONCE, get_context("spawn"), silence_logs)
    with tempfile.TemporaryDirectory() as folder, pool:
        move = asyncio.run(TornMove(Path(folder), Path(shutil.which("redis-server"))).record())
        cuts = range(move.start + 1, move.end)
        shares = [cuts[first::_AT_ONCE] for first in range(_AT_ONCE)]
        for server in (own_store, compose, unguarded):
            bad[server] = sum(pool.map(partial(count_bad_cuts, move, server), shares))
            print(f"{server.__name__}: {bad[server]} of {len(cuts)} left half a move", flush=True)
    return bool(bad[own_store] or bad[compose])


if __name__ == "__main__":
    sys.exit(main())
