"""How late other tables' moves are while one address floods their node.

50 tables each move four times a second, on a server with rate limits on. Another process sends each
flood for 5 s, from a loopback address of its own, which needs Linux. It uses 50 connections that
send again as soon as they are answered.

- history, leaderboard: requests for a full page of 100.
- profile: requests for the profile of a player with 96 live games.
- long-list, long-title: a position with 60,000 numbers as its moves; a record with 30,000 titles.
- all-positions, events, watches: all that a game of 440 plies has to tell.
- pings: 200 at a time on each socket.
- spectators: 8,000 join that game, 500 at a time, see four moves, and leave.

It fails if a table had an error, or if a flood's p99 is over both 100 ms and three times the p99
with no flood.
"""

import argparse
import asyncio
import multiprocessing
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import uvloop

from benchmarks.server import processes
from benchmarks.server.figures import listed, number, percentiles, print_table, say
from benchmarks.server.flooders import FLOODS, SPECTATORS, flood, prepare
from hedgerun.load.traffic import Plan, Traffic
from hedgerun.runtime.process.collector import tune_collector
from hedgerun.runtime.process.resources import raise_file_limit

_TABLES, _PACE_SECONDS = 50, 0.25  # 200 moves a second, so that a short run has a 99th percentile
_GOOD_MS, _GOOD_TIMES_QUIET = 100, 3  # a 99th percentile under either passes
_QUIET = "none"
_HEADS = [
    "flood",
    "seconds",
    "answered / `rate_limited`",
    "node's CPU",
    "other tables' moves, p50 / p99, ms",
    "worst, ms",
    "own lag, p99, ms",
    "longest fsync, ms",
]


async def _measure(args: argparse.Namespace, server: processes.Server) -> bool:
    target = await prepare(server.url, server.store_url)
    loop, rows, p99s_ms = asyncio.get_running_loop(), [], {}
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as elsewhere:
        await loop.run_in_executor(elsewhere, int)
        async with Traffic(Plan(server.url, pace=_PACE_SECONDS)) as traffic:
            await traffic.add_tables(_TABLES)
            tune_collector()
            for name in (_QUIET, *args.only):
                await asyncio.sleep(1)  # for what the last flood left to be worked off
                server.longest_fsync_ms()
                before, answers = server.cost(), Counter[str]()
                traffic.tally.restart()
                if name == _QUIET:
                    await asyncio.sleep(args.seconds)
                else:
                    answers = await loop.run_in_executor(
                        elsewhere, flood, name, target, args.seconds
                    )
                report, cost = traffic.tally.report(), server.cost() - before
                p99s_ms[name] = report.latency.p99_ms or float("inf")
                say(f"{name}: {percentiles(report.latency)} ms")
                rows.append(
                    [
                        name,
                        number(report.seconds),
                        f"{answers['answered']:,} / {answers['limited']:,}",
                        f"{cost.server_seconds / report.seconds:.0%}",
                        percentiles(report.latency),
                        number(report.latency.max_ms),
                        number(report.own_lag.p99_ms),
                        server.longest_fsync_ms(),
                    ]
                )
            errors = traffic.tally.errors
    print_table(_HEADS, rows)
    most_ms = max(_GOOD_MS, _GOOD_TIMES_QUIET * p99s_ms[_QUIET])
    late = [name for name, p99_ms in p99s_ms.items() if p99_ms >= most_ms]
    print(f"Over {number(most_ms)} ms: {', '.join(late) or 'none'}. Errors: {listed(errors)}.")
    print(f"The machine's load average: {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")
    return not (late or errors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", nargs="+", choices=FLOODS, default=list(FLOODS))
    parser.add_argument("--seconds", type=float, default=5, help="of each flood")
    parser.add_argument("--rate-limits", choices=("on", "off"), default="on")
    parser.add_argument("--python", default=sys.executable, help="of another install to test")
    args = parser.parse_args()
    if "spectators" in args.only and not raise_file_limit(SPECTATORS):
        sys.exit("So many spectators need a higher `ulimit -n`.")
    with processes.hedgerun(python=args.python, rate_limits=args.rate_limits) as server:
        is_good = uvloop.run(_measure(args, server))
    sys.exit(not is_good)


if __name__ == "__main__":
    main()
