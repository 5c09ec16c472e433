"""A class signs up at once, on SQLite: how long the slowest waits.

300 sign-ups are sent, each on a new connection. It gives the slowest answer of five rounds.
"""

import argparse
import asyncio
import time
from contextlib import ExitStack
from statistics import median
from typing import NamedTuple

import aiohttp
import uvloop

from benchmarks.server import processes
from benchmarks.server.figures import number, print_table
from benchmarks.server.processes import Server

_REST_SECONDS = 1  # for any work that follows the answers, which counts as CPU too


class Round(NamedTuple):
    slowest_seconds: float
    median_seconds: float
    cpu_seconds: float


async def _sign_up_at_once(server: Server, people: int) -> Round:
    """Each on a new connection. A refusal ends the benchmark."""

    async def sign_up() -> float:
        async with http.post("/v1/players", raise_for_status=True) as answer:
            await answer.read()
        return time.perf_counter() - began

    async with aiohttp.ClientSession(server.url, connector=aiohttp.TCPConnector(limit=0)) as http:
        before, began = server.cost(), time.perf_counter()
        waits = await asyncio.gather(*(sign_up() for _ in range(people)))
    await asyncio.sleep(_REST_SECONDS)
    return Round(max(waits), median(waits), (server.cost() - before).seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--people", type=int, default=300)
    parser.add_argument("--rounds", type=int, default=5)
    processes.add_checkouts(parser)
    args = parser.parse_args()
    with ExitStack() as stack:
        servers = {
            title: stack.enter_context(processes.hedgerun(python=python))
            for title, python in processes.checkouts(args).items()
        }
        rounds: dict[str, list[Round]] = {title: [] for title in servers}
        for _ in range(args.rounds):
            for title, server in servers.items():
                rounds[title].append(uvloop.run(_sign_up_at_once(server, args.people)))
    print_table(
        [f"{args.people} sign-ups at once", "slowest, s", "median, s", "CPU for each, ms"],
        (
            [
                title,
                number(max(one.slowest_seconds for one in own)),
                number(median(one.median_seconds for one in own)),
                number(1000 * median(one.cpu_seconds for one in own) / args.people),
            ]
            for title, own in rounds.items()
        ),
    )


if __name__ == "__main__":
    main()
