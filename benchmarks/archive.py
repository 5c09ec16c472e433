"""The archive at two sizes, on both databases: reads, copying, Redis's memory and export."""

import argparse
import asyncio
import random
import statistics
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

import aiohttp
import psutil
from prometheus_client import CollectorRegistry

from benchmarks.server.figures import number, print_table, say
from hedgerun.core.game import Entrant
from hedgerun.runtime.redis.connect import client_for
from hedgerun.settings import Settings
from hedgerun.storage.database.games import save_games
from hedgerun.storage.database.players import save_players
from hedgerun.storage.formats.finished import Cursor, FinishedGame
from hedgerun.storage.formats.games import pack_events, pack_setup, pack_state
from hedgerun.storage.formats.players import Guest
from hedgerun.storage.formats.stream_entries import Filed
from hedgerun.storage.ids import new_game_id, new_player_id
from hedgerun.storage.live import keys
from hedgerun.storage.storage import Storage
from tests.support.postgres import PostgresServer, sql
from tests.support.processes import HEDGERUN, Hedgerun, RedisServer, environment
from tests.support.table import random_table

GAMES_A_PLAYER = 50
READS = 500
AT_ONCE = 2_000
FIRST_END_MS = 1_700_000_000_000


class Games:
    """Random games of all variants, played again and again by a growing crowd."""

    def __init__(self):
        tables = (table for table in map(random_table, count()) if table.game.position.ply >= 30)
        over = (table for table in tables if table.game.result)
        self._models = [(table.game, pack_events(table.events)) for table in islice(over, 100)]
        self._chance = random.Random(1)
        self.ids, self.players = [], []

    def more(self, how_many):
        return [self._next() for _ in range(how_many)]

    def _next(self):
        game, log = self._chance.choice(self._models)
        people = self._chance.sample(self.players, 2)
        entrants = [Entrant("Somebody", player) for player in people]
        entrants += [Entrant("Bold Badger", bot="normal")] * (len(game.seats) - 2)
        self.ids.append(new_game_id(1))
        setup = replace(game.setup, id=self.ids[-1], mode="room", entrants=tuple(entrants))
        ended_ms = FIRST_END_MS + 1_000 * len(self.ids)
        return FinishedGame(replace(game, setup=setup, turn_started_ms=ended_ms), (), log)


async def fill(database, games, size):
    """Straight into SQL, by the code that the archive service uses."""
    while len(games.players) < 2 * size // GAMES_A_PLAYER:
        guests = {new_player_id(): Guest(name="Somebody") for _ in range(AT_ONCE // 10)}
        games.players += guests
        await database.write(lambda connection, new=guests: save_players(connection, new))
    while (missing := size - len(games.ids)) > 0:
        batch = games.more(min(missing, AT_ONCE))
        await database.write(lambda connection, new=batch: save_games(connection, new))


async def read_ms(http, urls):
    """The median and the 99th percentile, one request at a time."""
    times = []
    for url in urls:
        started = time.perf_counter()
        async with http.get(url, raise_for_status=True) as answer:
            await answer.read()
        times.append(1000 * (time.perf_counter() - started))
    return f"{number(statistics.median(times))} / {number(statistics.quantiles(times, n=100)[98])}"


async def queue_in_redis(store, batch):
    """As a game node leaves finished games."""
    partition = keys.PartitionKeys(0)
    async with store.client.pipeline(transaction=False) as pipe:
        for game, _, log in batch:
            fields = {"setup": pack_setup(game.setup), "state": pack_state(game), "revision": "1"}
            pipe.hset(partition.game(game.setup.id), mapping=fields)
            pipe.set(partition.log(game.setup.id), log)
            for player in game.setup.players:
                pipe.zadd(keys.history(player), {str(Cursor.at(game)): 0})
            pipe.xadd(keys.FILED_GAMES, {"m": Filed(game=game.setup.id).pack()})
        await pipe.execute()


async def copy_rounds(storage, service, games, how_many):
    """The games a second, and Redis's memory in MB after each of three rounds."""
    rates, memory = [], []
    for _ in range(3):
        service.pause()
        await queue_in_redis(storage.store, games.more(how_many))
        service.resume()
        started = time.perf_counter()
        while await storage.store.call("XLEN", keys.FILED_GAMES):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        rates.append(how_many / (time.perf_counter() - started))
        memory.append((await storage.store.client.info("memory"))["used_memory_dataset"] / 1e6)
    return statistics.median(rates), memory


def export(url):
    """The seconds, and the most memory in MB."""
    started = time.perf_counter()
    process = subprocess.Popen(
        [HEDGERUN, "export", "--json"], env=environment(database_url=url), stdout=subprocess.DEVNULL
    )
    peak = 0
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, psutil.Process(process.pid).memory_info().rss)
        time.sleep(0.1)
    assert process.returncode == 0
    return time.perf_counter() - started, peak / 1e6


async def measure(url, folder, sizes, copied, *, exports):
    games, columns = Games(), []
    with ExitStack() as stack:
        redis = stack.enter_context(RedisServer(folder / "redis", durable=True))
        settings = {"redis_url": redis.url, "database_url": url, "hot_seconds": 0}
        node = stack.enter_context(Hedgerun("game", rate_limits="off", **settings))
        service = stack.enter_context(Hedgerun("archive", **settings))
        storage = Storage(client_for(redis.url), Settings(), CollectorRegistry(), database_url=url)
        for size in sizes:
            say(f"Filling {url.partition(':')[0]} to {size:,} games")
            await fill(storage.archive.database, games, size - 3 * copied)
            say("Measuring")
            rate, memory = await copy_rounds(storage, service, games, copied)
            players = [
                f"{node.url}/v1/players/{one}" for one in random.choices(games.players, k=READS)
            ]
            old_games = [f"{node.url}/v1/games/{one}" for one in random.sample(games.ids, READS)]
            async with aiohttp.ClientSession() as http:
                await read_ms(http, players)  # which puts them into Redis, as a visit does
                column = {
                    "A page of 20 games, ms": await read_ms(
                        http, [f"{one}/games" for one in players]
                    ),
                    "An old game, ms": await read_ms(http, old_games),
                }
            column["Games archived a second"] = number(rate)
            column["Redis's data after each round, MB"] = ", ".join(map(number, memory))
            column["Bytes on disk for a game"] = number(await bytes_on_disk(url) / size)
            if exports:
                seconds, peak = await asyncio.to_thread(export, url)
                column["Games exported a second"] = number(size / seconds)
                column["Memory of the export, MB"] = number(peak)
            say(str(column))
            columns.append(column)
        await storage.archive.close()
        await storage.store.close()
    return columns


async def bytes_on_disk(url):
    in_sqlite = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    in_postgres = "SELECT pg_database_size(current_database())"
    return (await sql(url, in_sqlite if url.startswith("sqlite") else in_postgres))[0][0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000, help="and first a tenth of that")
    parser.add_argument("--only", choices=("SQLite", "PostgreSQL"))
    parser.add_argument("--export", action=argparse.BooleanOptionalAction, default=True)
    args = parser.parse_args()
    sizes, columns = (args.games // 10, args.games), {}
    copied = min(10_000, sizes[0] // 5)
    for name in [args.only] if args.only else ("SQLite", "PostgreSQL"):
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            url = f"sqlite:///{folder}/archive.sqlite3"
            if name == "PostgreSQL":
                url = stack.enter_context(PostgresServer(durable=True)).new_database()
            measured = asyncio.run(measure(url, folder, sizes, copied, exports=args.export))
        columns |= {
            f"{name}, {size:,} games": one for size, one in zip(sizes, measured, strict=True)
        }
    rows = next(iter(columns.values()))
    print_table(["", *columns], ([row, *(one[row] for one in columns.values())] for row in rows))


if __name__ == "__main__":
    main()
