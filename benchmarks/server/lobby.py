"""How late tables' moves are, and what a node spends, while a crowd watches a busy lobby.

50 tables each move four times a second, while 40 players make and cancel 200 listed challenges a
second. It measures for 15 s each with no visitors, 1,250 and 5,000, who ping as the page does. It
fails if the moves' p99 reaches 100 ms, or if a visitor of the larger crowd costs the node over 25%
more CPU than one of the smaller.
"""

import argparse
import asyncio
import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import uvloop

from benchmarks.server import processes, visitors
from benchmarks.server.figures import listed, number, percentiles, print_table, say
from hedgerun.load.tally import Spread
from hedgerun.load.traffic import Plan, Traffic
from hedgerun.runtime.process.collector import tune_collector
from hedgerun.runtime.process.resources import raise_file_limit

_TABLES, _PACE_SECONDS = 50, 0.25  # 200 moves a second, so that a short run has a 99th percentile
_GOOD_MS = 100
_GROWTH = 4  # from the smaller crowd to the larger
_NOISE = 1.25  # by which two measurements of one visitor's CPU may differ
_ENOUGH_CHANGES = 0.95  # of those asked for
_HEADS = [
    "visitors",
    "changes a second",
    "lobbies a visitor got a second, mean / least",
    "node's CPU",
    "Redis's CPU",
    "tables' moves, p50 / p99, ms",
    "own lag, p99, ms",
]


class Stage(NamedTuple):
    visitors: int
    seen: visitors.Seen
    node_share: float  # of a core
    store_share: float
    moves: Spread
    own_lag: Spread

    def row(self) -> list[str]:
        return [
            f"{self.visitors:,}",
            number(self.seen.changes),
            f"{number(self.seen.mean_lobbies)} / {number(self.seen.least_lobbies)}",
            f"{self.node_share:.0%}",
            f"{self.store_share:.0%}",
            percentiles(self.moves),
            number(self.own_lag.p99_ms),
        ]


async def _measure(args: argparse.Namespace, server: processes.Server) -> bool:
    loop, stages = asyncio.get_running_loop(), []
    spawning = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawning, visitors.start, (server.url, args.changes)) as elsewhere:
        async with Traffic(Plan(server.url, pace=_PACE_SECONDS)) as traffic:
            await traffic.add_tables(args.tables)
            tune_collector()
            for count in (0, args.visitors // _GROWTH, args.visitors):
                await loop.run_in_executor(elsewhere, visitors.grow_to, count)
                before = server.cost()
                traffic.tally.restart()
                seen = await loop.run_in_executor(elsewhere, visitors.watch, args.seconds)
                report, cost = traffic.tally.report(), server.cost() - before
                shares = cost.server_seconds / report.seconds, cost.store_seconds / report.seconds
                stages.append(Stage(count, seen, *shares, report.latency, report.own_lag))
                say(f"{count:,} visitors: {percentiles(report.latency)} ms")
            errors = traffic.tally.errors
    print_table(_HEADS, (stage.row() for stage in stages))
    nobody, *crowds = stages
    few, many = (1e6 * (one.node_share - nobody.node_share) / one.visitors for one in crowds)
    print(f"A visitor costs the node {number(few)} and then {number(many)} µs of CPU a second.")
    checks = {
        f"p99 under {_GOOD_MS} ms": all(0 < (one.moves.p99_ms or 0) < _GOOD_MS for one in stages),
        "no more CPU for each visitor in the larger crowd": many <= _NOISE * few,
        "every visitor was told": all(one.seen.least_lobbies for one in crowds),
        "enough changes": all(one.seen.changes >= _ENOUGH_CHANGES * args.changes for one in stages),
    }
    failed = [name for name, holds in checks.items() if not holds]
    print(f"Not met: {'; '.join(failed) or 'none'}. Errors: {listed(errors)}.")
    print(f"The machine's load average: {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")
    return not (failed or errors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--visitors", type=int, default=5_000, help="in the larger crowd")
    parser.add_argument("--changes", type=float, default=200, help="a second")
    parser.add_argument("--tables", type=int, default=_TABLES)
    parser.add_argument("--seconds", type=float, default=15, help="with each crowd")
    args = parser.parse_args()
    if args.visitors < _GROWTH or args.changes <= 0:
        parser.error(f"It needs at least {_GROWTH} visitors, and some changes.")
    if not raise_file_limit(args.visitors):
        sys.exit("So many visitors need a higher `ulimit -n`.")
    with processes.hedgerun() as server:
        is_good = uvloop.run(_measure(args, server))
    sys.exit(not is_good)


if __name__ == "__main__":
    main()
