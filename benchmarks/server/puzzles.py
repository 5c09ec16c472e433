"""How long `next` and an attempt take, with the shipped puzzles and with 100,000."""

import sqlite3
import time
from collections.abc import Awaitable
from contextlib import closing
from statistics import median, quantiles
from typing import TypeVar

import uvloop

from benchmarks.server import processes
from benchmarks.server.figures import number, print_table
from hedgerun.client import Client
from hedgerun.storage.puzzles.lines import read_puzzle
from hedgerun.storage.puzzles.shipped import shipped_lines

T = TypeVar("T")

_MANY, _TRIED = 100_000, 200
_COPY = """
    INSERT INTO puzzles (id, variant, themes, rating, deviation, volatility, shipped, line)
    SELECT id || :mark, variant, themes, rating, deviation, volatility, false,
        CAST(replace(CAST(line AS TEXT), id, id || :mark) AS BLOB)
    FROM puzzles WHERE shipped
"""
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


def _add_copies(database_url: str) -> int:
    """No shipped id has a 0 in it, so a copy's id tells its original. Returns the new size."""
    copies = _MANY // len(_SHIPPED)
    with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as database, database:
        database.executemany(_COPY, [{"mark": f"0{copy}"} for copy in range(copies)])
    return (1 + copies) * len(_SHIPPED)


async def _measure(server: processes.Server) -> None:
    async with Client(server.url) as client:
        cpu_before = server.cost().server_seconds
        await client.daily_puzzle()
        cpu_ms = 1000 * (server.cost().server_seconds - cpu_before)
        print(f"The first request, which adds the shipped set: {number(cpu_ms)} ms of CPU\n")
    few = await _play(server, len(_SHIPPED))
    size = _add_copies(server.database_url)
    heads = ["puzzles", "next, p50 / p99, ms", "attempt, p50 / p99, ms", "CPU for a puzzle, ms"]
    print_table(heads, [few, await _play(server, size)])


def main() -> None:
    with processes.hedgerun(bot_workers=1, rate_limits="off") as server:
        uvloop.run(_measure(server))


if __name__ == "__main__":
    main()
