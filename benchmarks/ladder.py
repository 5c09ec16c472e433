"""An engine and two levels on one ladder, while the server is killed: `make bench-ladder`.

All three play through `hedgerun connect --seek`. Each kill is `kill -9` of the server and its
store. It fails if a turn timed out, a game counted twice, or the arena gives another order.
"""

import argparse
import asyncio
import os
import re
import resource
import shlex
import signal
import sys
import tempfile
import time
from collections import Counter
from itertools import combinations
from pathlib import Path

import redis

from hedgerun.bots.matches.arena import Match
from hedgerun.client import AdminClient, Client, Moved
from tests.support.connected import Connected
from tests.support.processes import HEDGERUN, Hedgerun
from tests.support.world import SERVER_KEY

VARIANT = "wallrush-2"
PATIENCE_SECONDS = 300  # for a busy machine


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", required=True, help="any engine's command")
    parser.add_argument("--levels", nargs=2, default=["nightmare", "hard"])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--kills", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=0.05, help="for a move")
    parser.add_argument("--arena-games", type=int, default=20, help="for each pair")
    parser.add_argument("--log", type=Path, help="a file for what the processes print")
    return parser.parse_args()


def kill_and_restart(server: Hedgerun) -> None:
    with redis.Redis(unix_socket_path=str(server.store_socket())) as store:
        store_pid = store.info("server")["process_id"]  # type: ignore[index]
    server.kill()
    os.kill(store_pid, signal.SIGKILL)
    server.start()


async def finished_games(admin: AdminClient) -> list[str]:
    games, after = list[str](), None
    while (page := await admin.results(after=after)).results:
        games += [one.game for one in page.results]
        after = page.next
    return games


async def play(
    server: Hedgerun, admin: AdminClient, programs: list[Connected], games: int, kills: int
) -> None:
    """The kills are spread over the games, and each waits for a game to be in play."""
    for kill in range(1, kills + 2):
        while not (
            len(await finished_games(admin)) >= games * kill / (kills + 1)
            and (live := (await admin.games()).games)
        ):
            assert all(one.is_running for one in programs), [one.output for one in programs]
            await asyncio.sleep(1)
        if kill <= kills:
            print(f"Kill {kill}, with games in play: {len(live)}", flush=True)
            await asyncio.to_thread(kill_and_restart, server)
    for program in programs:
        program.process.send_signal(signal.SIGINT)
    for program in programs:
        assert await asyncio.to_thread(program.process.wait) == 0, program.output


async def check(
    client: Client, admin: AdminClient, programs: list[Connected]
) -> tuple[list[str], bool]:
    """The ladder's order, and whether all is well."""
    rated = [(await client.statistics(one.id)).variants[VARIANT].ratings for one in programs]
    games, timeouts, reasons = await finished_games(admin), 0, Counter[str]()
    for game in games:
        events = await client.events(game)
        timeouts += sum(isinstance(one, Moved) and one.by == "timeout" for one in events)
        result = (await client.game(game)).result
        reasons[result.reason if result else "none"] += 1
    output = "".join(one.output for one in programs)
    ladder = await client.leaderboard(VARIANT, programs=True)
    # Each game has two seats, so it should be in each of these exactly twice.
    tallies = [
        Counter(re.findall(r"Playing .*/g/(\S+)", output)),
        Counter(re.findall(r" against .*/g/(\S+)", output)),
        Counter(point.game for points in rated for point in points),
    ]
    is_once = all(tally == Counter(games * 2) for tally in tallies)
    is_once &= sum(one.games for one in ladder) == 2 * len(set(games))
    print(f"Games: {len(games)} {dict(reasons)}. Turns that timed out: {timeouts}.")
    print(f"Each was begun, ended and rated once by both programs: {is_once}.")
    print(f"Faults of engines: {output.count(' the engine ')}.")
    print(
        "Ladder:", ", ".join(f"{one.name} {one.rating:.0f} ({one.games} games)" for one in ladder)
    )
    return [one.name for one in ladder], is_once and not timeouts


async def ladder(args: argparse.Namespace, engines: dict[str, str]) -> tuple[list[str], bool]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Hedgerun(data_dir=Path(folder), server_key=SERVER_KEY, ladder_games=0) as server,
    ):
        flags = "--seek", "--seconds", args.seconds
        programs = [
            Connected(server.url, folder, *flags, engine=command, name=name)
            for name, command in engines.items()
        ]
        try:
            async with (
                AdminClient(server.url, SERVER_KEY, patience=PATIENCE_SECONDS) as admin,
                Client(server.url, patience=PATIENCE_SECONDS) as client,
            ):
                await asyncio.gather(*(one.come_online(PATIENCE_SECONDS) for one in programs))
                await play(server, admin, programs, args.games, args.kills)
                return await check(client, admin, programs)
        finally:
            for program in programs:
                program.stop()
            if args.log:
                args.log.write_text("\n".join(one.output for one in (server, *programs)))


def arena(args: argparse.Namespace, engines: dict[str, str]) -> list[str]:
    wins = Counter(dict.fromkeys(engines, 0))
    for pair in combinations(engines, 2):
        commands = {name: shlex.split(engines[name]) for name in pair}
        match = Match(VARIANT, pair, seconds=args.seconds, engines=commands, grace=30)
        outcomes = list(match.outcomes(args.arena_games))
        won = Counter(pair[one.winner] for one in outcomes if one.winner is not None)
        forfeits = sum(len(one.forfeits) for one in outcomes)
        print(f"Arena: {pair[0]} {won[pair[0]]}, {pair[1]} {won[pair[1]]}; forfeits: {forfeits}")
        wins.update(won)
    return [name for name, _ in wins.most_common()]


def main() -> int:
    args, started = arguments(), time.monotonic()
    engines = {level: shlex.join([HEDGERUN, "engine", "--level", level]) for level in args.levels}
    engines["engine"] = args.engine
    order, is_well = asyncio.run(ladder(args, engines))
    agrees = arena(args, engines) == order
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu_seconds = usage.ru_utime + usage.ru_stime + time.process_time()
    print(f"The orders agree: {agrees}.")
    print(f"{time.monotonic() - started:.0f} s, with at least {cpu_seconds:.0f} s of CPU.")
    return 0 if is_well and agrees else 1


if __name__ == "__main__":
    sys.exit(main())
