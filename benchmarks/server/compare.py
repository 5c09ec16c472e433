"""The same games on Hedgerun, the floor, Colyseus and boardgame.io, side by side.

On every server, 100 tables of 4 sockets play the same games of `wallrush-centre`, with walls. A run
first checks that the peers' rules allow exactly Hedgerun's moves. In one round:

- Every server seats new tables. This is not timed, and neither is the end of a game.
- The servers take turns to play 20 plies, as fast as each answers, up to ply 80. This gives the
  moves per CPU-second.
- Each table plays 10 plies, 0.1 s apart. This gives the delay.

The figures are the medians of five rounds, after one to warm up, and the chart's lines show the
lowest and the highest. A ratio is calculated within each round, so that changes in the machine's
speed cancel out. So it can differ from the ratio of two medians.

One Python process plays for all the clients, and may limit the fastest server's moves a second.
Memory is the growth of a new server and Redis when more tables join those that already play. For
Node.js, that includes garbage that is not yet collected.
"""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import median

import uvloop

from benchmarks.server import processes
from benchmarks.server.chart import draw
from benchmarks.server.figures import FOLDER, number, print_table, say
from benchmarks.server.games import SEATS, usual_games
from benchmarks.server.peer_seats import BoardgameSeat, ColyseusSeat, FloorSeat
from benchmarks.server.processes import Server
from benchmarks.server.venues import HedgerunVenue, PeerVenue, Venue
from hedgerun.core.position import Position
from hedgerun.load.scripts import Script
from hedgerun.runtime.process.collector import tune_collector
from hedgerun.runtime.process.resources import raise_file_limit

_FLAT_OUT_PLIES = 80
_PLIES_A_TURN = 20
_PACED_PLIES = 10
_GAME_PLIES = range(91, 111)
_PACE_SECONDS = 0.1
_MEMORY_PLIES = 8

# The clocks run, but a table must be able to wait while the other servers play.
_hedgerun = partial(processes.hedgerun, turn_seconds=3_600)

Scripts = list[list[Script]]


@dataclass(frozen=True, slots=True)
class Contender:
    title: str
    start: Callable[[], AbstractContextManager[Server]]
    venue: Callable[[str, Scripts], Venue]
    is_durable: bool = False


CONTENDERS = {
    "floor": Contender(
        "The floor", processes.floor, partial(PeerVenue, seat_all=FloorSeat.seat_all)
    ),
    "colyseus": Contender(
        "Colyseus",
        partial(processes.peer, "colyseus.js"),
        partial(PeerVenue, seat_all=ColyseusSeat.seat_all),
    ),
    "hedgerun": Contender("Hedgerun", _hedgerun, HedgerunVenue, is_durable=True),
    "prompts": Contender(
        "Hedgerun, with prompts",
        _hedgerun,
        partial(HedgerunVenue, prompts=True),
        is_durable=True,
    ),
    "boardgame.io": Contender(
        "boardgame.io",
        partial(processes.peer, "boardgame.js"),
        partial(PeerVenue, seat_all=BoardgameSeat.seat_all),
    ),
}
_BUILT_IN = set(CONTENDERS)


@dataclass(slots=True)
class Round:
    """One contender's figures."""

    moves: int
    wall_seconds: float = 0
    cpu_seconds: float = 0
    store_seconds: float = 0
    p50_ms: float = 0
    p99_ms: float = 0

    @property
    def rate(self) -> float:
        return self.moves / self.cpu_seconds


@dataclass(slots=True)
class Results:
    rounds: list[Round] = field(default_factory=list)
    kib_a_player: float | None = None

    @property
    def rates(self) -> list[float]:
        return [each.rate for each in self.rounds]

    def median(self, figure: Callable[[Round], float]) -> float:
        return median(map(figure, self.rounds))


@asynccontextmanager
async def _opened(name: str, scripts: Scripts) -> AsyncIterator[tuple[Server, Venue]]:
    with CONTENDERS[name].start() as server:
        async with CONTENDERS[name].venue(server.url, scripts) as venue:
            yield server, venue


async def _play_round(
    places: dict[str, tuple[Server, Venue]], table_count: int
) -> dict[str, Round]:
    """The servers take turns of a second or less, for a shared machine's speed drifts fast."""
    tables = {name: await venue.seat(table_count) for name, (_, venue) in places.items()}
    rounds = {name: Round(moves=table_count * _FLAT_OUT_PLIES) for name in places}
    tune_collector()
    for until_ply in range(_PLIES_A_TURN, _FLAT_OUT_PLIES + 1, _PLIES_A_TURN):
        for name, (server, venue) in places.items():
            before, began = server.cost(), time.perf_counter()
            await venue.play(tables[name], until_ply)
            seconds, cost = time.perf_counter() - began, server.cost() - before
            rounds[name].wall_seconds += seconds
            rounds[name].cpu_seconds += cost.seconds
            rounds[name].store_seconds += cost.store_seconds
    for name, (_, venue) in places.items():
        venue.tally.restart()
        await venue.play(tables[name], _FLAT_OUT_PLIES + _PACED_PLIES, _PACE_SECONDS)
        latency = venue.tally.report().latency
        assert latency.p50_ms is not None
        assert latency.p99_ms is not None
        rounds[name].p50_ms, rounds[name].p99_ms = latency.p50_ms, latency.p99_ms
    for name, (_, venue) in places.items():
        await venue.finish(tables[name])
    return rounds


async def _kib_a_player(name: str, scripts: Scripts, table_count: int) -> float:
    """On a new process, for a used heap has room to spare, which would hide the growth."""
    async with _opened(name, scripts) as (server, venue):
        await venue.play(await venue.seat(table_count // 4), _MEMORY_PLIES)
        before = server.cost()
        await venue.play(await venue.seat(table_count), _MEMORY_PLIES)
        return (server.cost() - before).bytes / 1024 / (table_count * SEATS)


async def _compare(args: argparse.Namespace, scripts: Scripts) -> dict[str, Results]:
    results = {name: Results() for name in CONTENDERS if name in args.only}
    async with AsyncExitStack() as stack:
        places = {name: await stack.enter_async_context(_opened(name, scripts)) for name in results}
        await _play_round(places, args.tables)  # untimed, for Node compiles hot code as it runs
        for index in range(args.rounds):
            for name, played in (await _play_round(places, args.tables)).items():
                results[name].rounds.append(played)
                rate = number(played.rate)
                say(f"Round {index + 1} of {args.rounds}, {name}: {rate} moves per CPU-second")
    for name, result in results.items():
        if args.memory_tables:
            say(f"Memory, {name}")
            result.kib_a_player = await _kib_a_player(name, scripts, args.memory_tables)
    return results


def _check_the_peers_rules(scripts: Scripts) -> None:
    """A peer that checked less would look faster, so it must allow exactly what Hedgerun does."""
    games = []
    for script in (script for some in scripts for script in some[:2]):
        position, legal = Position.start(script.variant, script.starter), []
        for move in script.moves:
            legal.append(position.legal_moves())
            position = position.play(move)
        games.append({"starter": script.starter, "moves": script.moves, "legal": legal})
    command = [processes.node(), str(processes.PEERS / "check-rules.js")]
    if subprocess.run(command, input=json.dumps(games), text=True).returncode:
        sys.exit("The peers' rules differ from Hedgerun's.")


def _print(results: dict[str, Results]) -> None:
    def ratio(name: str, other: str) -> str:
        """The median of the rounds' own ratios, from which the machine's drift cancels out."""
        if other not in results:
            return "not run"
        pairs = zip(results[name].rates, results[other].rates, strict=True)
        return f"{median(ours / theirs for ours, theirs in pairs):.2f}"

    heads = ["server", "moves per CPU-second", "range", "of the floor", "of boardgame.io"]
    heads += ["moves a second", "p50 / p99, ms", "KiB a player"]
    rows = [
        [
            CONTENDERS[name].title,
            number(median(result.rates)),
            f"{number(min(result.rates))} to {number(max(result.rates))}",
            ratio(name, "floor"),
            ratio(name, "boardgame.io"),
            number(result.median(lambda each: each.moves / each.wall_seconds)),
            f"{number(result.median(lambda each: each.p50_ms))} / "
            f"{number(result.median(lambda each: each.p99_ms))}",
            number(result.kib_a_player) if result.kib_a_player is not None else "not run",
        ]
        for name, result in results.items()
    ]
    print_table(heads, rows)
    if "hedgerun" in results:
        share = results["hedgerun"].median(lambda each: each.store_seconds / each.cpu_seconds)
        print(f"Redis takes {share:.0%} of Hedgerun's CPU.")
        if "prompts" in results:
            print(f"With prompts a move costs {ratio('hedgerun', 'prompts')} times as much.")
        for name in results.keys() - _BUILT_IN:
            print(f"This checkout makes {ratio('hedgerun', name)} times the moves of {name}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", nargs="+", choices=CONTENDERS, default=list(CONTENDERS))
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--memory-tables", type=int, default=1000, help="0 leaves memory out")
    parser.add_argument("--chart", type=Path, default=FOLDER / "performance.svg")
    processes.add_checkouts(parser)
    args = parser.parse_args()
    for title, python in list(processes.checkouts(args).items())[1:]:
        start = partial(_hedgerun, python=python)
        CONTENDERS[title] = Contender(title, start, HedgerunVenue, is_durable=True)
        args.only.append(title)
    if not raise_file_limit(SEATS * max(len(CONTENDERS) * args.tables, 2 * args.memory_tables)):
        sys.exit("So many tables need a higher `ulimit -n`.")

    scripts = usual_games(_GAME_PLIES)
    if {"colyseus", "boardgame.io"} & set(args.only):
        _check_the_peers_rules(scripts)
    results = uvloop.run(_compare(args, scripts))
    _print(results)
    rates = {CONTENDERS[name].title: result.rates for name, result in results.items()}
    draw(rates, {each.title for each in CONTENDERS.values() if each.is_durable}, args.chart)
    say(f"The chart is in {args.chart}")


if __name__ == "__main__":
    main()
