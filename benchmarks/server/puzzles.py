"""How long `next` and an attempt take, with the shipped puzzles and with 100,000."""

import time
from collections.abc import Awaitable
from dataclasses import replace
from itertools import cycle
from statistics import median, quantiles
from typing import TypeVar

import uvloop

from benchmarks.server import processes
from benchmarks.server.figures import number, print_table
from hedgerun.client import Client
from hedgerun.storage.database.database import Database
from hedgerun.storage.puzzles.collection import Collection
from hedgerun.storage.puzzles.lines import read_puzzle
from hedgerun.storage.puzzles.shipped import shipped_lines

T = TypeVar("T")

_MANY, _TRIED, _AT_ONCE = 100_000, 300, 1_000
_SHIPPED = {puzzle.id: puzzle for puzzle in map(read_puzzle, shipped_lines())}


async def _timed(request: Awaitable[T], times_ms: list[float]) -> T:
    began = time.perf_counter()
    answer = await request
    times_ms.append(1000 * (time.perf_counter() - began))
    return answer


async def _play(server: processes.Server, size: int) -> list[object]:
    """A new player solves every other puzzle, and only walks in the rest. Each is rated."""
    finding: list[float] = []
    attempting: list[float] = []
    async with Client(server.url) as client:
        await client.sign_up()
        cpu_before = server.cost().server_seconds
        for count in range(_TRIED):
            shown = await _timed(client.next_puzzle(), finding)
            puzzle = _SHIPPED[shown.id.partition("0")[0]]
            line = puzzle.answers.line() if count % 2 else [puzzle.position().nearest_step()]
            for plies in range(1, len(line) + 1, 2):
                await _timed(client.attempt(shown.id, line[:plies]), attempting)
        cpu_ms = 1000 * (server.cost().server_seconds - cpu_before) / _TRIED
    return [f"{size:,}", _spread(finding), _spread(attempting), number(cpu_ms)]


def _spread(times_ms: list[float]) -> str:
    return f"{number(median(times_ms))} / {number(quantiles(times_ms, n=100)[-1])}"


async def _add_copies(database_url: str, count: int) -> None:
    """No shipped id has a 0 in it, so a copy's id tells its original."""
    database, originals = Database(database_url), cycle(_SHIPPED.values())
    for first in range(0, count, _AT_ONCE):
        numbered = zip(range(first, min(first + _AT_ONCE, count)), originals, strict=False)
        copies = [replace(one, id=f"{one.id}0{copy}") for copy, one in numbered]
        await Collection(database).keep(copies, "copies", first)
    await database.close()


async def _measure(server: processes.Server) -> None:
    async with Client(server.url) as client:
        cpu_before = server.cost().server_seconds
        await client.daily_puzzle()
        cpu_ms = 1000 * (server.cost().server_seconds - cpu_before)
        print(f"The first request, which adds the shipped set: {number(cpu_ms)} ms of CPU\n")
    few = await _play(server, len(_SHIPPED))
    await _add_copies(server.database_url, _MANY - len(_SHIPPED))
    heads = ["puzzles", "next, p50 / p99, ms", "attempt, p50 / p99, ms", "CPU for a puzzle, ms"]
    print_table(heads, [few, await _play(server, _MANY)])


def main() -> None:
    with processes.hedgerun(bot_workers=1, rate_limits="off") as server:
        uvloop.run(_measure(server))


if __name__ == "__main__":
    main()
