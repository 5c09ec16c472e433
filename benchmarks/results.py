"""Results recorded a second: a backlog of rated duels goes from Redis into each database.

A few duels are played through the API, and then copied in Redis with other ids, players and times.
So this needs no knowledge of a checkout's formats, and can compare two.

The backlog is 5,000 duels of 2,000 players, of about 70 plies. It gives the median of three rounds,
and fails unless every duel was rated. PostgreSQL has `fsync` on, and its own CPU is not counted.
"""

import argparse
import asyncio
import time
from collections.abc import Iterator, Mapping
from contextlib import AsyncExitStack, ExitStack, contextmanager
from itertools import count
from random import Random
from statistics import mean, median
from typing import NamedTuple

import msgpack
import redis
import uvloop

from benchmarks.server import processes
from benchmarks.server.figures import number, print_table, say
from benchmarks.server.processes import Server
from hedgerun.client import Client
from hedgerun.load.scripts import casual_game
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.formats.stream_entries import Finished
from hedgerun.storage.ids import new_game_id
from hedgerun.storage.live import keys
from tests.support.postgres import PostgresServer, sql

_VARIANT = "wallrush-2"
_MODELS = 10
_SIGN_UPS_AT_ONCE = 100
_LEAST_TIME_MS = 10**12  # no other number in a game is so large
_POLL_SECONDS = 0.05
_PATIENCE_SECONDS = 120
_PARTITION = keys.PartitionKeys(0)


class Model(NamedTuple):
    id: str
    players: list[str]
    plies: int
    fields: Mapping[bytes, bytes]
    log: bytes


class Round(NamedTuple):
    seconds: float
    cpu_seconds: float


class Site:
    """A server with its players, and the duels to copy."""

    def __init__(self, server: Server, store: redis.Redis) -> None:
        self._server, self._store, self._chance = server, store, Random(1)
        self._players: list[str] = []
        self.models: list[Model] = []
        self._times_ms = count(wall_ms() - 600_000, 2)
        self._results = _MODELS

    async def prepare(self, players: int) -> None:
        async with Client(self._server.url) as client:
            while len(self._players) < players:
                client.token = None
                new = await asyncio.gather(*(client.sign_up() for _ in range(_SIGN_UPS_AT_ONCE)))
                self._players += (one.id for one in new)
        self.models = [await self._play(Random(seed)) for seed in range(_MODELS)]
        await self._until_recorded()

    async def record(self, results: int) -> Round:
        """The time runs until every game is in SQL, and has left its stream."""
        filling, ending = self._store.pipeline(transaction=False), self._store.pipeline()
        for _ in range(results):
            ending.xadd(_PARTITION.results, {"m": Finished(game=self._copy(filling)).pack()})
        filling.execute()
        ending.spublish(_PARTITION.results, "").execute()
        self._results += results
        before, began = self._server.cost(), time.perf_counter()
        await self._until_recorded()
        return Round(time.perf_counter() - began, (self._server.cost() - before).seconds)

    async def check(self) -> None:
        """Work that was left out would look like speed."""
        await asyncio.sleep(1)
        ((rated,),) = await sql(self._server.database_url, "SELECT sum(games) FROM ratings")
        assert rated == 2 * self._results, f"{rated} seats of {self._results} duels were rated"

    async def _play(self, chance: Random) -> Model:
        async with AsyncExitStack() as stack:
            pair = [await stack.enter_async_context(Client(self._server.url)) for _ in range(2)]
            clients = {(await client.sign_up()).id: client for client in pair}
            await pair[0].queue(_VARIANT)
            game = await pair[0].game(await pair[1].quick_match(_VARIANT))
            assert game.rated
            players = [seat.player for seat in game.seats]
            moves = casual_game(_VARIANT, game.starter, chance).moves
            for ply, move in enumerate(moves):
                await clients[players[(game.starter + ply) % 2]].move(game.id, ply, move)
        fields, log = self._store.hgetall(_PARTITION.game(game.id)), _PARTITION.log(game.id)
        return Model(game.id, players, len(moves), fields, self._store.get(log))

    def _copy(self, filling: redis.client.Pipeline) -> str:
        model, game_id = self._chance.choice(self.models), new_game_id(1)
        players, time_ms = self._chance.sample(self._players, 2), next(self._times_ms)
        names = dict(zip([model.id, *model.players], [game_id, *players], strict=True))

        def changed(value: object) -> object:
            if isinstance(value, list):
                return list(map(changed, value))
            if isinstance(value, int) and value > _LEAST_TIME_MS:
                return time_ms
            return names.get(value, value)

        fields = {
            name: msgpack.packb(changed(msgpack.unpackb(model.fields[name])))
            for name in (b"setup", b"state")
        }
        filling.hset(_PARTITION.game(game_id), mapping=fields | {b"revision": b"1"})
        filling.set(_PARTITION.log(game_id), model.log)
        for player in players:
            filling.zadd(keys.playing(player), {game_id: time_ms})
        return game_id

    async def _until_recorded(self) -> None:
        async def is_done() -> bool:
            return not self._store.xlen(_PARTITION.results) and await sql(
                self._server.database_url, "SELECT count(*) FROM games"
            ) == [(self._results,)]

        async with asyncio.timeout(_PATIENCE_SECONDS):
            while not await is_done():  # noqa: ASYNC110 - no event says so
                await asyncio.sleep(_POLL_SECONDS)


@contextmanager
def _site(python: str, postgres: PostgresServer | None) -> Iterator[Site]:
    database = {"database_url": postgres.new_database()} if postgres else {}
    with (
        processes.hedgerun(python=python, partitions=1, **database) as server,
        redis.Redis.from_url(server.store_url) as store,
    ):
        yield Site(server, store)


async def _measure(args: argparse.Namespace, database: str) -> list[list[str]]:
    with ExitStack() as stack:
        has_postgres = database == "PostgreSQL"
        postgres = stack.enter_context(PostgresServer(durable=True)) if has_postgres else None
        sites = {
            f"{title}, {database}": stack.enter_context(_site(python, postgres))
            for title, python in processes.checkouts(args).items()
        }
        rounds: dict[str, list[Round]] = {title: [] for title in sites}
        for site in sites.values():
            await site.prepare(args.players)
        for _ in range(args.rounds):
            for title, site in sites.items():
                rounds[title].append(last := await site.record(args.results))
                say(f"{title}: {number(args.results / last.seconds)} a second")
        for site in sites.values():
            await site.check()
    return [
        [
            title,
            number(args.results / median(one.seconds for one in own)),
            number(1000 * median(one.cpu_seconds for one in own) / args.results),
            number(mean(model.plies for model in sites[title].models)),
        ]
        for title, own in rounds.items()
    ]


def main() -> None:
    databases = "SQLite", "PostgreSQL"
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--results", type=int, default=5_000, help="in each round")
    parser.add_argument("--players", type=int, default=2_000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", nargs="+", choices=databases, default=databases)
    processes.add_checkouts(parser)
    args = parser.parse_args()
    rows = [row for database in args.only for row in uvloop.run(_measure(args, database))]
    print_table(["", "results a second", "CPU of the node and Redis for each, ms", "plies"], rows)


if __name__ == "__main__":
    main()
