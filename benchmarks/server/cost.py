"""The CPU of a whole game, from the request for it until its row is in SQL.

It gives the median of three rounds. Ten games start each second, and each table moves every 20 ms.
People take tickets, and a game against computers is asked for directly. The count includes the
server's background work, and leaves out signing up and connecting. "Thinking" is all the CPU of the
computers' processes.
"""

import argparse
import asyncio
import random
import sqlite3
from contextlib import ExitStack, closing
from statistics import median
from typing import NamedTuple

import uvloop

from benchmarks.server import processes
from benchmarks.server.figures import listed, number, print_table, say
from benchmarks.server.processes import Cost, Server
from hedgerun.core.game import Level
from hedgerun.load.crowd import Crowd
from hedgerun.load.player import Player
from hedgerun.load.scripts import repertoire
from hedgerun.load.tally import Tally

_PATIENCE_SECONDS = 120
_LOOK_SECONDS = 0.05


class Kind(NamedTuple):
    title: str
    variant: str
    people: int
    level: Level | None = None


KINDS = {
    "four": Kind("Four people", "wallrush-centre", 4),
    "duel": Kind("A rated duel", "wallrush-2", 2),
    "computers": Kind("One person, three Normal computers", "wallrush-centre", 1, "normal"),
}


class Round(NamedTuple):
    cost: Cost
    plies: int


async def _play_round(server: Server, kind: Kind, args: argparse.Namespace) -> Round:
    """Games start one after another, as on a real server. Signing up and connecting is left out."""
    tally, chance, scripts = Tally(), random.Random(0), repertoire(kind.variant)
    crowd = Crowd(server.url, tally, lambda first, _: chance.choice(scripts[first]), prompts=False)

    async def play(turn: int, people: list[Player]) -> int:
        await asyncio.sleep(turn / args.starts)
        await asyncio.gather(*(crowd.ask_for_game(one, kind.variant, kind.level) for one in people))
        party = await crowd.seated.get()
        await party.table.play(args.pace)
        for player in party.players:
            await player.stand_up()
        return len(party.table.moves)

    async with crowd, asyncio.timeout(_PATIENCE_SECONDS):
        tables = [[await crowd.new_player() for _ in range(kind.people)] for _ in range(args.games)]
        rows_at_the_end, before = _recorded(server) + args.games, server.cost()
        plies = await asyncio.gather(*map(play, range(args.games), tables))
        while _recorded(server) < rows_at_the_end:  # noqa: ASYNC110 (SQLite tells nobody)
            await asyncio.sleep(_LOOK_SECONDS)
        cost = server.cost() - before
    if tally.errors:
        raise RuntimeError(f"{listed(tally.errors)} at {server.url}")
    return Round(cost, sum(plies))


def _recorded(server: Server) -> int:
    with closing(sqlite3.connect(server.database_url.removeprefix("sqlite:///"))) as database:
        return int(database.execute("SELECT count(*) FROM games").fetchone()[0])


def _row(rounds: list[Round], games: int) -> list[str]:
    costs = [one.cost for one in rounds]
    parts = (
        [cost.seconds for cost in costs],
        [cost.server_seconds - cost.child_seconds for cost in costs],
        [cost.store_seconds for cost in costs],
        [max(0, round(cost.child_seconds, 3)) for cost in costs],
    )
    plies = median(one.plies for one in rounds) / games
    return [number(plies), *(number(1000 * median(part) / games) for part in parts)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", nargs="+", choices=KINDS, default=list(KINDS))
    parser.add_argument("--games", type=int, default=60, help="in each round")
    parser.add_argument("--starts", type=float, default=10, help="games that start each second")
    parser.add_argument("--pace", type=float, default=0.02, help="seconds between a table's moves")
    parser.add_argument("--rounds", type=int, default=3)
    processes.add_checkouts(parser)
    args = parser.parse_args()
    rows = []
    with ExitStack() as stack:
        servers = {
            title: stack.enter_context(
                processes.hedgerun(python=python, bot_pace_seconds=args.pace)
            )
            for title, python in processes.checkouts(args).items()
        }
        for kind in map(KINDS.__getitem__, args.only):
            rounds: dict[str, list[Round]] = {title: [] for title in servers}
            for index in range(args.rounds):
                for title, server in servers.items():
                    say(f"{kind.title}, round {index + 1}: {title}, on process {server.pid}")
                    rounds[title].append(uvloop.run(_play_round(server, kind, args)))
            rows += [[kind.title, title, *_row(own, args.games)] for title, own in rounds.items()]
    print_table(["game", "server", "plies", "CPU, ms", "the node", "Redis", "thinking"], rows)


if __name__ == "__main__":
    main()
