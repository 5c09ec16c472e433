"""One node under a steady load of small and large size: latency, CPU, memory, seats and timers.

The players of `hedgerun load` sign up, queue, watch, and play games that were prepared before the
run, without prompts. The first games have very different lengths, so that games end at a steady
rate. Each table moves every 2 s, and queues again when its game ends.

- A share of a core is all the CPU of the node and Redis, with seating, results and heartbeats.
- Memory is the growth since before the first player.
- The time to get a seat runs from the fourth player's request until all four have the snapshot.
- The delay of a timeout is from extra games with a 1 s bank. It runs from sending a move until the
  next seat's timeout arrives, less the bank and the allowance for lag. So it is an upper bound.
- The disk's longest pause is the longest fsync, from Redis's latency monitor.
- When nobody moves, every socket is open for 30 s, and watches a game.

A slow disk can cause most of a move's p99. `--store-folder /dev/shm` measures without the disk.
"""

import argparse
import asyncio
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

import uvloop

from benchmarks.server import processes
from benchmarks.server.figures import FOLDER, keep, listed, number, percentiles, print_table, say
from benchmarks.server.games import SEATS
from benchmarks.server.processes import Cost
from hedgerun.client import ApiError, Client, Moved
from hedgerun.load.tally import Durations, Report, Spread
from hedgerun.load.traffic import Plan, Traffic
from hedgerun.runtime.process.collector import collect_on_a_timer, tune_collector
from hedgerun.runtime.process.resources import raise_file_limit
from hedgerun.runtime.process.tasks import Tasks

# The load plays WallRush, which has no bank, and its turns never run out, so it can also sit idle.
# The timers under test are then those of Pointrush games, whose banks are short.
_TURN_SECONDS = 3_600
_BANK_SECONDS = 1
_GRACE_SECONDS = 0.5
_SLEEPERS = 30
_TABLES_A_STEP = 250
_HEARTBEAT_SECONDS = 30  # the server's: in this time it pings each idle socket once


@dataclass(frozen=True, slots=True)
class Outcome:
    tables: int
    report: Report
    playing: Cost
    growth: Cost  # since before the first player
    lateness: Spread
    longest_fsync_ms: int
    idle_share: float | None
    errors: dict[str, int]

    @property
    def seconds_a_move(self) -> float:
        return self.playing.seconds / self.report.moves


async def _measure(tables: int, args: argparse.Namespace) -> Outcome:
    with processes.hedgerun(
        args.store_folder,
        workers=args.workers,
        turn_seconds=_TURN_SECONDS,
        bank_seconds=_BANK_SECONDS,
        grace_seconds=_GRACE_SECONDS,
    ) as server:
        plan = Plan(server.url, pace=args.pace, prompts=args.prompts)
        async with Traffic(plan) as traffic, Tasks() as tasks:
            tasks.start(collect_on_a_timer())  # Python's own would take most of this core
            empty = server.cost()
            while (left := tables - traffic.tables_arrived) > 0:
                await traffic.add_tables(min(left, _TABLES_A_STEP))
                say(f"{traffic.tables_playing:,} playing, errors: {listed(traffic.tally.errors)}")
            tune_collector()
            await asyncio.sleep(2 * args.pace)  # for those whom the rush held up

            say(f"{tables:,} tables: playing for {args.seconds:g} s, on process {server.pid}")
            server.longest_fsync_ms()
            before = server.cost()
            traffic.tally.restart()
            await asyncio.sleep(args.seconds)
            report, after = traffic.tally.report(), server.cost()

            say(f"{tables:,} tables: timeouts")  # apart, or their games would count as moves' CPU
            lateness = await _timer_lateness(server.url, args.seconds / 2, traffic.tally.errors)
            fsync_ms = server.longest_fsync_ms()

            idle_share = None
            if args.idle and tables == max(args.tables):
                say(f"{tables:,} tables: idle")
                await traffic.fall_silent()
                await asyncio.sleep(1)
                resting = server.cost()
                await asyncio.sleep(_HEARTBEAT_SECONDS)
                idle_share = (server.cost() - resting).seconds / _HEARTBEAT_SECONDS
            errors = dict(traffic.tally.errors)
    return Outcome(
        tables, report, after - before, after - empty, lateness, fsync_ms, idle_share, errors
    )


async def _timer_lateness(url: str, seconds: float, errors: Counter[str]) -> Spread:
    """Make one move, and let the next seat's bank run out.

    The time runs from sending the move to hearing of the timeout, so it is an upper bound.
    """
    lateness, stop_at = Durations(), perf_counter() + seconds
    cycle = _BANK_SECONDS + _GRACE_SECONDS

    async def oversleep(first_after: float) -> None:
        await asyncio.sleep(first_after)
        async with Client(url) as client:
            await client.sign_up()
            async with client.socket() as socket:
                while perf_counter() < stop_at:
                    try:
                        game = await client.play_on_one_device("pointrush-2")
                    except ApiError as refusal:
                        errors[f"new_game_{refusal.code}"] += 1
                        await asyncio.sleep(cycle)
                        continue
                    await socket.watch(game.id)
                    deadline = perf_counter() + cycle
                    await socket.move(game.id, 0, game.legal[0])
                    async for message in socket:
                        if isinstance(message, Moved) and message.ply == 1:
                            break
                    lateness.add(perf_counter() - deadline)
                    await socket.unwatch(game.id)

    await asyncio.gather(*(oversleep(cycle * index / _SLEEPERS) for index in range(_SLEEPERS)))
    return lateness.spread()


def _column(outcome: Outcome) -> dict[str, str]:
    report, playing, players = outcome.report, outcome.playing, outcome.tables * SEATS

    def node_and_store(node: float, store: float) -> str:
        return f"{number(node + store)} ({number(node)} + {number(store)})"

    return {
        "players": f"{players:,}",
        "moves a second": number(report.moves_per_second),
        "move to last watcher, p50 / p99, ms": percentiles(report.latency),
        "slowest move, ms": number(report.latency.max_ms),
        "time to a seat, p50 / p99, ms": f"{percentiles(report.match)}, of {report.match.count}",
        "timer lateness, p50 / p99, ms": f"{percentiles(outcome.lateness)}, "
        f"of {outcome.lateness.count}",
        "CPU a move (node + Redis), µs": node_and_store(
            1e6 * playing.server_seconds / report.moves, 1e6 * playing.store_seconds / report.moves
        ),
        "share of a core (node + Redis), %": node_and_store(
            100 * playing.server_seconds / report.seconds,
            100 * playing.store_seconds / report.seconds,
        ),
        "memory a player (node + Redis), KiB": node_and_store(
            outcome.growth.server_bytes / 1024 / players,
            outcome.growth.store_bytes / 1024 / players,
        ),
        "share of a core when idle, %": "not run"
        if outcome.idle_share is None
        else number(100 * outcome.idle_share),
        "longest fsync, ms": f"{outcome.longest_fsync_ms:,}",
        "the tool's own lag, p50 / p99, ms": percentiles(report.own_lag),
        "errors": listed(outcome.errors),
    }


def _keep_for_sizing(outcome: Outcome) -> None:
    players, report = outcome.tables * SEATS, outcome.report
    figures = {
        "players": players,
        "node_cores": outcome.playing.server_seconds / report.seconds,
        "store_cores": outcome.playing.store_seconds / report.seconds,
        "node_bytes": outcome.growth.server_bytes,
        "moves_per_second": report.moves_per_second,
    }
    keep("capacity", figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, nargs="+", default=[250, 2500])
    parser.add_argument("--pace", type=float, default=2, help="seconds between a table's moves")
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--workers", type=int, default=1, help="as for `hedgerun serve`")
    parser.add_argument("--prompts", action="store_true")
    parser.add_argument("--no-idle", dest="idle", action="store_false")
    parser.add_argument(
        "--store-folder", type=Path, default=FOLDER, help="where Redis keeps its file"
    )
    args = parser.parse_args()
    if not raise_file_limit(SEATS * max(args.tables) + 2 * _SLEEPERS):
        sys.exit("So many tables need a higher `ulimit -n`.")

    outcomes = [uvloop.run(_measure(tables, args)) for tables in sorted(args.tables)]
    columns = [_column(outcome) for outcome in outcomes]
    print_table(
        ["", *(f"{outcome.tables:,} tables" for outcome in outcomes)],
        ([name, *(column[name] for column in columns)] for name in columns[0]),
    )
    small, large = outcomes[0], outcomes[-1]
    if small is not large:
        change = large.seconds_a_move / small.seconds_a_move - 1
        print(f"From {small.tables:,} to {large.tables:,} tables, CPU a move is {change:+.0%}.")
    if args.store_folder == FOLDER and args.workers == 1:
        _keep_for_sizing(large)


if __name__ == "__main__":
    main()
