"""How long a Swiss round takes to pair, and until all its games have begun.

Its tables have two seats, and each player has a socket. A round is timed from the organiser's
request until all its games exist. It fails past 2 s of pairing or 5 s in all.
"""

import argparse
import asyncio
import os
import random
import sys
import time
from collections import Counter
from typing import Any, NamedTuple

import aiohttp
import uvloop
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.server import processes
from benchmarks.server.figures import print_table, say
from hedgerun.runtime.process.resources import raise_file_limit
from hedgerun.runtime.process.tasks import Tasks

_GOOD_PAIRING_SECONDS, _GOOD_START_SECONDS = 2, 5
_AT_ONCE = 5
_PLAN: dict[str, Any] = {
    "name": "Open",
    "variant": "wallrush-2",
    "format": "swiss",
    "break_seconds": None,
    "turn_seconds": 1_800,
    "no_show_seconds": 1_800,
}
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
    """One tournament. Each player has a socket, and at each table a random one resigns."""

    def __init__(self, server: processes.Server, http: aiohttp.ClientSession) -> None:
        self._server, self._http = server, http
        self._tokens: dict[str, str] = {}
        self._turns = asyncio.Semaphore(_AT_ONCE)

    async def hold(self, players: int, rounds: int) -> list[Round]:
        self._organiser = (await self._post("players"))["token"]
        made = await self._post("tournaments", self._organiser, rounds=rounds, **_PLAN)
        self._path = f"tournaments/{made['id']}"
        async with Tasks() as sockets:
            await asyncio.gather(*(self._join(number, sockets) for number in range(players)))
            measured, chance = [await self._begin(players, 1)], random.Random(1)
            for number in range(2, rounds + 1):
                await self._finish_the_round(chance)
                measured.append(await self._begin(players, number))
            return measured

    async def _join(self, number: int, sockets: Tasks) -> None:
        player = await self._post("players", name=f"Player {number}")
        self._tokens[player["id"]] = player["token"]
        async with self._turns:
            socket = await self._http.ws_connect(f"{self._server.url}/v1/ws")
            await socket.send_json({"type": "hello", "token": player["token"]})
        sockets.start(_listen(socket))
        await self._post(f"{self._path}/join?top=0", player["token"])

    async def _begin(self, players: int, number: int) -> Round:
        before, cost, began = await self._metrics(), self._server.cost(), time.perf_counter()
        path, waits = "next-round" if number > 1 else "start", [0.0]
        probing = asyncio.create_task(self._probe(waits))
        await self._post(f"{self._path}/{path}?top=0", self._organiser)
        while True:
            new = await self._metrics() - before
            if new["hedgerun_games_started_total"] >= players // 2:
                break
            await asyncio.sleep(0.1)
        seconds, cpu_seconds = time.perf_counter() - began, (self._server.cost() - cost).seconds
        probing.cancel()
        pairing_seconds = new["hedgerun_tournament_pairing_seconds_sum"]
        measured = Round(players, number, pairing_seconds, seconds, cpu_seconds, max(waits))
        say(" ".join(measured.row()))
        return measured

    async def _finish_the_round(self, chance: random.Random) -> None:
        while True:
            async with self._http.get(f"{self._server.url}/v1/{self._path}") as answer:
                if not (playing := (await answer.json())["playing"]):
                    return
            losers = {one["game"]: self._tokens[chance.choice(one["players"])] for one in playing}
            await asyncio.gather(
                *(self._post(f"games/{one}/resign", losers[one]) for one in losers)
            )
            await asyncio.sleep(1)

    async def _probe(self, waits: list[float]) -> None:
        while True:
            began = time.perf_counter()
            async with self._http.get(f"{self._server.url}/healthz"):
                waits.append(time.perf_counter() - began)
            await asyncio.sleep(0.02)

    async def _post(self, path: str, token: str = "", **body: object) -> Any:
        url, headers = f"{self._server.url}/v1/{path}", {"Authorization": f"Bearer {token}"}
        async with self._turns, self._http.post(url, json=body, headers=headers) as answer:
            answer.raise_for_status()
            return await answer.json()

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
            for one in await Event(server, http).hold(players, args.rounds)
        ]
    print_table(_HEADS, (one.row() for one in rounds))
    print(f"The machine's load average: {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")
    return all(
        one.pairing_seconds < _GOOD_PAIRING_SECONDS and one.start_seconds < _GOOD_START_SECONDS
        for one in rounds
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, nargs="+", default=[100, 1_000])
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    if not raise_file_limit(max(args.players)):
        sys.exit("So many players need a higher `ulimit -n`.")
    with processes.hedgerun() as server:
        is_good = uvloop.run(_measure(args, server))
    sys.exit(not is_good)


if __name__ == "__main__":
    main()
