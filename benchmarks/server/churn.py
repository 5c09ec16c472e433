"""Memory and garbage collection on one node, while players come and go.

2,500 tables each move every 20 s. After 10 minutes a table's players leave their game and close
their sockets, and four new ones sign up. Finished games leave Redis after 30 s. A pause is the CPU
time in `hedgerun_garbage_collection_seconds`. It fails if one is over 50 ms, or if the node grows
by over 3% in the second half.
"""

import argparse
import asyncio
import random
import sys
from contextlib import suppress
from math import inf
from time import perf_counter

import aiohttp
import uvloop
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.server import processes
from benchmarks.server.figures import listed, number, print_table, say
from benchmarks.server.games import SEATS
from benchmarks.server.processes import Server
from hedgerun.client import ApiError
from hedgerun.core.variants import DEFAULT_VARIANT
from hedgerun.load.crowd import Crowd, Party
from hedgerun.load.player import Player
from hedgerun.load.scripts import repertoire
from hedgerun.load.tally import Tally
from hedgerun.runtime.process.collector import collect_on_a_timer
from hedgerun.runtime.process.resources import raise_file_limit
from hedgerun.runtime.process.tasks import Tasks

_ARRIVING_AT_ONCE = 16  # tables
_SAMPLES = 10
_LONGEST_PAUSE_SECONDS = 0.05
_MOST_GROWTH = 0.03  # of the node's memory, in the second half of the run
# No turn runs out, and no computer fills a table. Finished games soon leave Redis.
_SETTINGS = {"turn_seconds": 3_600, "quick_match_seconds": 3_600, "hot_seconds": 30}


class Visits:
    """At each place, four new players sign up, connect, queue and play. Then they leave."""

    def __init__(self, crowd: Crowd, tally: Tally, args: argparse.Namespace) -> None:
        self._crowd, self._tally, self._args = crowd, tally, args
        self._door = asyncio.Semaphore(_ARRIVING_AT_ONCE)
        self._seated = self.players_gone = 0
        self.is_full = asyncio.Event()

    async def keep_a_place_filled(self) -> None:
        party = await self._arrive()
        self._seated += 1
        if self._seated == self._args.tables:
            self.is_full.set()
        await self.is_full.wait()
        seconds = random.uniform(0, self._args.stay)  # so that tables leave at a steady rate
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await party.table.play(self._args.pace)
            await asyncio.gather(*map(self._crowd.remove, party.players))
            self.players_gone += len(party.players)
            party, seconds = await self._arrive(), self._args.stay

    async def _arrive(self) -> Party:
        async with self._door:
            await asyncio.gather(*(self._seat_a_new_player() for _ in range(SEATS)))
            return await self._crowd.seated.get()

    async def _seat_a_new_player(self) -> None:
        player = await self._new_player()
        while (pause := await self._crowd.ask_for_game(player, DEFAULT_VARIANT, None)) is not None:
            await asyncio.sleep(pause)
            if player.game:
                return

    async def _new_player(self) -> Player:
        while True:
            try:
                return await self._crowd.new_player()
            except (ApiError, OSError, aiohttp.ClientError):
                self._tally.errors["sign_up_failed"] += 1
                await asyncio.sleep(1)


async def _sockets_and_longest_pause(server: Server) -> tuple[float, float]:
    """The pause is the upper bound of the histogram's last bucket that has any."""
    async with aiohttp.ClientSession() as http, http.get(f"{server.url}/metrics") as answer:
        families = text_string_to_metric_families(await answer.text())
    samples = [sample for family in families for sample in family.samples]
    value = {sample.name: sample.value for sample in samples}
    bounds = (
        float(sample.labels["le"])
        for sample in samples
        if sample.name == "hedgerun_garbage_collection_seconds_bucket"
        and sample.value == value["hedgerun_garbage_collection_seconds_count"]
    )
    return value["hedgerun_sockets"], min(bounds, default=inf)


async def _measure(server: Server, args: argparse.Namespace) -> bool:
    tally, scripts = Tally(), repertoire(DEFAULT_VARIANT)
    crowd = Crowd(server.url, tally, lambda first, _: random.choice(scripts[first]), prompts=False)
    rows, node_bytes = [], []
    async with crowd, Tasks() as tasks:
        tasks.start(collect_on_a_timer())
        visits = Visits(crowd, tally, args)
        for _ in range(args.tables):
            tasks.start(visits.keep_a_place_filled())
        say(f"Seating {args.tables:,} tables, on process {server.pid}")
        await visits.is_full.wait()
        began = perf_counter()
        for sample in range(_SAMPLES + 1):
            await asyncio.sleep(began + 60 * args.minutes * sample / _SAMPLES - perf_counter())
            cost, (sockets, pause) = server.cost(), await _sockets_and_longest_pause(server)
            node_bytes.append(cost.server_bytes)
            figures = (perf_counter() - began) / 60, sockets, visits.players_gone, tally.moves
            sizes = f"{cost.server_bytes / 2**20:.1f}", f"{cost.store_bytes / 2**20:.1f}"
            rows.append([*map(number, figures), *sizes, number(1000 * pause)])
            say(" ".join(rows[-1]))
    heads = ["minute", "sockets", "players gone", "moves", "node, MiB", "Redis, MiB"]
    print_table([*heads, "no collection took over, ms"], rows)
    growth = node_bytes[-1] / node_bytes[_SAMPLES // 2] - 1
    print(f"In the second half the node grew by {growth:+.1%}. Errors: {listed(tally.errors)}.")
    return pause <= _LONGEST_PAUSE_SECONDS and growth <= _MOST_GROWTH


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=2_500)
    parser.add_argument("--minutes", type=float, default=15)
    parser.add_argument("--stay", type=float, default=600, help="seconds until a table leaves")
    parser.add_argument("--pace", type=float, default=20, help="seconds between a table's moves")
    args = parser.parse_args()
    if not raise_file_limit(SEATS * args.tables):
        sys.exit("So many tables need a higher `ulimit -n`.")
    with processes.hedgerun(**_SETTINGS) as server:  # type: ignore[arg-type]
        sys.exit(not uvloop.run(_measure(server, args)))


if __name__ == "__main__":
    main()
