"""How long a Swiss round takes to pair, and until all its games have begun."""

import argparse
import asyncio
import os
import random
import sys
import time
from collections import Counter
from contextlib import AsyncExitStack
from typing import NamedTuple

import aiohttp
import uvloop
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.server import processes
from benchmarks.server.figures import print_table, say
from hedgerun.client import Client
from hedgerun.core.variants import VARIANTS
from hedgerun.runtime.process.resources import raise_file_limit

_GOOD_PAIRING_SECONDS, _GOOD_START_SECONDS = 2, 5
_AT_ONCE = 10
_HEADS = ["players", "round", "paired in, s", "all begun in, s", "CPU, s", "slowest /healthz, s"]


class Round(NamedTuple):
    players: int
    number: int
    pairing_seconds: float
    start_seconds: float
    cpu_seconds: float  # of the server and Redis, until all had begun
    slowest_answer_seconds: float

    def row(self) -> list[str]:
        return [f"{self.players:,}", str(self.number), *(f"{one:.2f}" for one in self[2:])]


class Event:
    """One tournament. Each player has a socket, and the organiser sets random results."""

    def __init__(self, server: processes.Server, http: aiohttp.ClientSession) -> None:
        self._server, self._http = server, http
        self._turns = asyncio.Semaphore(_AT_ONCE)

    async def hold(self, variant: str, players: int, rounds: int) -> list[Round]:
        async with AsyncExitStack() as exits:
            organiser = await exits.enter_async_context(Client(self._server.url))
            self._token = (await organiser.sign_up()).token
            made = await organiser.create_tournament(
                "Open",
                variant,
                "swiss",
                rounds=rounds,
                break_seconds=None,
                turn_seconds=1_800,
                no_show_seconds=1_800,
            )
            self._url = f"{self._server.url}/v1/tournaments/{made.id}"
            await asyncio.gather(*(self._join(number, exits) for number in range(players)))
            measured, chance = [], random.Random(1)
            for number in range(1, rounds + 1):
                measured.append(await self._begin(players, number, made.seats))
                say(" ".join(measured[-1].row()))
                for table in (await organiser.tournament(made.id)).playing:
                    places = chance.sample(range(1, made.seats + 1), made.seats)
                    await self._ask("PUT", f"games/{table.game}", self._token, places=places)
                while (await self._metrics())["hedgerun_live_games"]:  # noqa: ASYNC110
                    await asyncio.sleep(0.5)
                await asyncio.sleep(2)  # for the results to be recorded
            return measured

    async def _join(self, number: int, exits: AsyncExitStack) -> None:
        async with self._turns:
            async with Client(self._server.url) as client:
                token = (await client.sign_up(f"Player {number}")).token
            socket = await self._http.ws_connect(f"{self._server.url}/v1/ws")
            await socket.send_json({"type": "hello", "token": token})
            exits.callback(asyncio.create_task(_listen(socket)).cancel)
            await self._ask("POST", "join", token)

    async def _begin(self, players: int, number: int, seats: int) -> Round:
        games = players // 2 if seats == 2 else -(-players // seats)
        before, cost, began = await self._metrics(), self._server.cost(), time.perf_counter()
        path, waits = "next-round" if number > 1 else "start", [0.0]
        probing = asyncio.create_task(self._probe(waits))
        await self._ask("POST", path, self._token)
        while (new := await self._metrics() - before)["hedgerun_games_started_total"] < games:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        seconds, cpu_seconds = time.perf_counter() - began, (self._server.cost() - cost).seconds
        probing.cancel()
        pairing_seconds = new["hedgerun_tournament_pairing_seconds_sum"]
        return Round(players, number, pairing_seconds, seconds, cpu_seconds, max(waits))

    async def _probe(self, waits: list[float]) -> None:
        while True:
            began = time.perf_counter()
            async with self._http.get(f"{self._server.url}/healthz"):
                waits.append(time.perf_counter() - began)
            await asyncio.sleep(0.02)

    async def _ask(self, method: str, path: str, token: str, **body: object) -> None:
        headers, url = {"Authorization": f"Bearer {token}"}, f"{self._url}/{path}?top=0"
        async with self._http.request(method, url, json=body, headers=headers) as answer:
            answer.raise_for_status()

    async def _metrics(self) -> Counter[str]:
        async with self._http.get(f"{self._server.url}/metrics") as answer:
            families = text_string_to_metric_families(await answer.text())
        sums = Counter[str]()
        for sample in (sample for family in families for sample in family.samples):
            sums[sample.name] += sample.value  # type: ignore[assignment]
        return sums


async def _listen(socket: aiohttp.ClientWebSocketResponse) -> None:
    async with socket:
        async for _ in socket:
            pass


async def _measure(args: argparse.Namespace, server: processes.Server) -> bool:
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        rounds = [
            one
            for players in args.players
            for one in await Event(server, http).hold(args.variant, players, args.rounds)
        ]
    print_table(_HEADS, (one.row() for one in rounds))
    print(f"The machine's load average: {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")
    return all(
        one.pairing_seconds < _GOOD_PAIRING_SECONDS and one.start_seconds < _GOOD_START_SECONDS
        for one in rounds
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[100, 1_000])
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--variant", choices=VARIANTS, default="wallrush-2")
    args = parser.parse_args()
    if not raise_file_limit(max(args.players)):
        sys.exit("So many players need a higher `ulimit -n`.")
    with processes.hedgerun() as server:
        is_good = uvloop.run(_measure(args, server))
    sys.exit(not is_good)


if __name__ == "__main__":
    main()
