"""More and more tables that never pause, past what a node can hold: what is refused, what plays.

Each step is measured for 8 s. A table that is not playing is between two games. A player who is
refused with `unavailable` asks again after `Retry-After`.
"""

import argparse
import asyncio
import sys
from collections import Counter

import uvloop

from benchmarks.server import processes
from benchmarks.server.figures import listed, number, percentiles, print_table, say
from benchmarks.server.games import SEATS
from hedgerun.load.traffic import Plan, Traffic
from hedgerun.runtime.process.collector import collect_on_a_timer, tune_collector
from hedgerun.runtime.process.resources import raise_file_limit
from hedgerun.runtime.process.tasks import Tasks

_ARRIVING_AT_ONCE = 128  # a saturated node takes seconds to seat each table
_HEADS = [
    "tables wanted",
    "playing",
    "moves a second",
    "node's CPU",
    "move, p50 / p99, ms",
    "requests refused",
    "other errors",
    "own lag, p99, ms",
]


async def _climb(args: argparse.Namespace) -> list[list[object]]:
    rows: list[list[object]] = []
    with processes.hedgerun() as server:
        async with Traffic(Plan(server.url, pace=0)) as traffic, Tasks() as tasks:
            tasks.start(collect_on_a_timer())
            for wanted in sorted(args.tables):
                say(f"{wanted:,} tables")
                earlier_errors = Counter(traffic.tally.errors)
                await traffic.add_tables(wanted - traffic.tables_arrived, _ARRIVING_AT_ONCE)
                tune_collector()
                before = server.cost()
                traffic.tally.restart()
                await asyncio.sleep(args.seconds)
                report, cost = traffic.tally.report(), server.cost() - before
                errors = traffic.tally.errors - earlier_errors
                rows.append(
                    [
                        f"{wanted:,}",
                        f"{traffic.tables_playing:,}",
                        number(report.moves_per_second),
                        f"{cost.server_seconds / report.seconds:.0%}",
                        percentiles(report.latency),
                        f"{errors.pop('new_game_unavailable', 0):,}",
                        listed(errors),
                        number(report.own_lag.p99_ms),
                    ]
                )
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, nargs="+", default=[100, 250, 500])
    parser.add_argument("--seconds", type=float, default=8, help="at each step")
    args = parser.parse_args()
    if not raise_file_limit(SEATS * max(args.tables)):
        sys.exit("So many tables need a higher `ulimit -n`.")
    print_table(_HEADS, uvloop.run(_climb(args)))


if __name__ == "__main__":
    main()
