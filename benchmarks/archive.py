"""The database at two sizes, of both kinds: reads, bytes on disk and export.

It writes random games of all variants, with at least 30 plies, straight into SQL, for players who
have 50 each. Then one client reads 500 pages of history and 500 old games from a game node, one at
a time. It needs PostgreSQL, and takes about half an hour, or half that with `--no-export`.
"""

import argparse
import asyncio
import random
import statistics
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from itertools import count, islice
from pathlib import Path

import aiohttp
import psutil
from sqlalchemy import insert

from benchmarks.server.figures import number, print_table, say
from hedgerun.core.game import Entrant
from hedgerun.core.terms import Terms
from hedgerun.storage.database import player_rows, tables
from hedgerun.storage.database.database import BULK_SECONDS, Database
from hedgerun.storage.database.results import save_results
from hedgerun.storage.formats.finished import FinishedGame
from hedgerun.storage.formats.games import pack_events
from hedgerun.storage.ids import new_game_id
from tests.support.postgres import PostgresServer, sql
from tests.support.processes import HEDGERUN, Hedgerun, RedisServer, environment
from tests.support.table import random_table

GAMES_A_PLAYER = 50
READS = 500
AT_ONCE = 2_000
FIRST_END_MS = 1_700_000_000_000
PUBLIC = Terms("room", public=True)  # so that a reader with no token gets full pages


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
        setup = replace(game.setup, id=self.ids[-1], terms=PUBLIC, entrants=tuple(entrants))
        ended_ms = FIRST_END_MS + 1_000 * len(self.ids)
        return FinishedGame(replace(game, setup=setup, turn_started_ms=ended_ms), (), log)


async def fill(database, games, size):
    """Straight into SQL, by the code that the archive service uses."""
    while len(games.players) < 2 * size // GAMES_A_PLAYER:
        rows = [player_rows.new_row(player_rows.new_player(None)) for _ in range(AT_ONCE // 10)]
        games.players += (row["id"] for row in rows)
        await database.write(lambda to, rows=rows: to.execute(insert(tables.players), rows))
    while (missing := size - len(games.ids)) > 0:
        batch = games.more(min(missing, AT_ONCE))
        await database.write(partial(save_results, finished=batch), BULK_SECONDS)


async def read_ms(http, urls):
    """The median and the 99th percentile, one request at a time."""
    times = []
    for url in urls:
        started = time.perf_counter()
        async with http.get(url, raise_for_status=True) as answer:
            await answer.read()
        times.append(1000 * (time.perf_counter() - started))
    return f"{number(statistics.median(times))} / {number(statistics.quantiles(times, n=100)[98])}"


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


async def measure(url, folder, sizes, *, exports):
    games, columns = Games(), []
    with ExitStack() as stack:
        redis = stack.enter_context(RedisServer(folder / "redis", durable=True))
        settings = {"redis_url": redis.url, "database_url": url}
        node = stack.enter_context(Hedgerun("game", rate_limits="off", **settings))
        database = Database(url)
        for size in sizes:
            say(f"Filling {url.partition(':')[0]} to {size:,} games")
            await fill(database, games, size)
            say("Measuring")
            players = [
                f"{node.url}/v1/players/{one}" for one in random.choices(games.players, k=READS)
            ]
            old_games = [f"{node.url}/v1/games/{one}" for one in random.choices(games.ids, k=READS)]
            async with aiohttp.ClientSession() as http:
                await read_ms(http, players)  # which puts them into Redis, as a visit does
                column = {
                    "A page of 20 games, ms": await read_ms(
                        http, [f"{one}/games" for one in players]
                    ),
                    "An old game, ms": await read_ms(http, old_games),
                }
            column["Bytes on disk for a game"] = number(await bytes_on_disk(url) / size)
            if exports:
                seconds, peak = await asyncio.to_thread(export, url)
                column["Games exported a second"] = number(size / seconds)
                column["Memory of the export, MB"] = number(peak)
            say(str(column))
            columns.append(column)
        await database.close()
    return columns


async def bytes_on_disk(url):
    in_sqlite = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    in_postgres = "SELECT pg_database_size(current_database())"
    return (await sql(url, in_sqlite if url.startswith("sqlite") else in_postgres))[0][0]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1_000_000, help="and first a tenth of that")
    parser.add_argument("--only", choices=("SQLite", "PostgreSQL"))
    parser.add_argument("--export", action=argparse.BooleanOptionalAction, default=True)
    args = parser.parse_args()
    sizes, columns = (args.games // 10, args.games), {}
    for name in [args.only] if args.only else ("SQLite", "PostgreSQL"):
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            url = f"sqlite:///{folder}/archive.sqlite3"
            if name == "PostgreSQL":
                url = stack.enter_context(PostgresServer(durable=True)).new_database()
            measured = asyncio.run(measure(url, folder, sizes, exports=args.export))
        columns |= {
            f"{name}, {size:,} games": one for size, one in zip(sizes, measured, strict=True)
        }
    rows = next(iter(columns.values()))
    print_table(["", *columns], ([row, *(one[row] for one in columns.values())] for row in rows))


if __name__ == "__main__":
    main()
