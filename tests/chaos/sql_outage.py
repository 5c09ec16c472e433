"""Play goes on while PostgreSQL is stopped for five minutes: `make sql-outage`.

Every 20 s of it, all sockets are cut. Halfway through, every service is restarted.
A machine's speed drifts, so moves are timed in turn with those on a server whose database is up.
"""

import argparse
import asyncio
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from datetime import datetime
from functools import partial
from itertools import takewhile
from operator import truediv
from pathlib import Path
from statistics import median, quantiles

from hedgerun.client import ApiError, Client
from hedgerun.client.retry import retry
from tests.chaos import checker, runs
from tests.chaos.archive import recorded_games
from tests.chaos.journal import Journal
from tests.chaos.rig import Rig
from tests.support.processes import Hedgerun, wait_until
from tests.support.stores import ComposeRedis

_CROWD = 18
_THINK_SECONDS = 0.6
_CALM_SECONDS = 30  # before the outage and after it, for the delays to compare with
_CUT_SECONDS = 20
_TIMED_MOVES = ["f2", "f10", "f1", "f11"] * 100
_TIMED_PACE_SECONDS = 0.05
_MOST_SLOWDOWN = 1.25
_DEFAULT_TIMES = {"hot_seconds": None, "bot_pace_seconds": None}


class Outage:
    def __init__(self, rig, journal, seconds, *, freezes):
        self._rig, self._journal, self._seconds, self._freezes = rig, journal, seconds, freezes

    def make(self):
        rig, database = self._rig, self._rig.database
        time.sleep(_CALM_SECONDS)
        if self._freezes:
            database.pause()
        else:
            database.process.send_signal(signal.SIGINT)  # as `pg_ctl stop` does
            database.process.wait()
        self.began, self._began_on_the_wall = time.monotonic(), time.time()
        ended_before = set(self._journal.finished)
        self.sign_up = asyncio.run(self._try_to_sign_up())
        self._cut_sockets_until(self.began + self._seconds / 2)
        for process in rig.services.all:
            process.stop()
            process.start()
        self._cut_sockets_until(self.began + self._seconds)
        self.results = self._journal.finished - ended_before
        self.ended = time.monotonic()
        database.resume() if self._freezes else database.start()
        back = time.monotonic()
        wait_until(self._has_every_result, "the results")
        self.catching_up_seconds = time.monotonic() - back
        time.sleep(_CALM_SECONDS)

    def whole_games(self):
        """By mode, the games that both began and ended in the outage."""
        games = (self._journal.games[game_id][0] for game_id in self.results)
        return Counter(
            game.mode
            for game in games
            if datetime.fromisoformat(game.started_at).timestamp() > self._began_on_the_wall
        )

    def by_phase(self, delays):
        """In ms: before the outage, during it and after it."""
        phases = [], [], []
        for at, seconds in delays:
            phases[(at > self.began) + (at > self.ended)].append(1000 * seconds)
        return phases

    def _cut_sockets_until(self, end):
        while (left := end - time.monotonic()) > 0:
            self._rig.gateways[0].cut()
            time.sleep(min(left, _CUT_SECONDS))

    def _has_every_result(self):
        return self.results <= dict(asyncio.run(recorded_games(self._rig.database_url))).keys()

    async def _try_to_sign_up(self):
        async with self._rig.services.client(patience=0) as client:
            try:
                await client.sign_up()
            except ApiError as refusal:
                return refusal.code
        return "accepted"


async def time_moves(urls, delays, is_done):
    """One player on each server, who take turns. `delays` has a list for each."""
    async with AsyncExitStack() as stack:
        clients = [await stack.enter_async_context(Client(url, patience=60)) for url in urls]
        await asyncio.gather(*(client.sign_up() for client in clients))
        sockets = [await stack.enter_async_context(client.socket()) for client in clients]
        while not is_done():
            starts = (
                partial(one.play_on_one_device, "pointrush-2", clock=False) for one in clients
            )
            games = [await retry(start, 60) for start in starts]
            for ply, move in takewhile(lambda _: not is_done(), enumerate(_TIMED_MOVES)):
                for socket, game, own in zip(sockets, games, delays, strict=True):
                    await asyncio.sleep(_TIMED_PACE_SECONDS)
                    began = time.monotonic()
                    await socket.move(game.id, ply, move)
                    own.append((began, time.monotonic() - began))
            for client, game in zip(clients, games, strict=True):
                await client.leave(game.id)


def shortfalls(outage, delays):
    if outage.sign_up != "unavailable":
        yield f"A sign-up without SQL was {outage.sign_up}."
    for mode in {"computer", "quick", "room"} - outage.whole_games().keys():
        yield f"No game of mode {mode} began and ended without SQL."
    here, there = (map(median, outage.by_phase(one)) for one in delays)
    before, during, after = map(truediv, here, there)
    if during > _MOST_SLOWDOWN * max(before, after):
        yield "Moves were slower without SQL."


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--freeze", action="store_true", help="leave its connections unanswered")
    args, journal = parser.parse_args(), Journal()
    with (
        tempfile.TemporaryDirectory() as folder,
        ComposeRedis(folder) as store,
        Rig(store, proxied=False, **_DEFAULT_TIMES) as rig,
        ComposeRedis(Path(folder, "other")) as other_store,
        Hedgerun("game", redis_url=other_store.url, rate_limits="off") as other,
    ):
        outage = Outage(rig, journal, args.seconds, freezes=args.freeze)
        urls, timed = (rig.services.games[0].url, other.url), ([], [])

        async def make_and_time():
            making = asyncio.create_task(asyncio.to_thread(outage.make))
            await asyncio.gather(making, time_moves(urls, timed, making.done))

        schedule = [("stop database", lambda: asyncio.run(make_and_time()))]
        how = {"think_seconds": _THINK_SECONDS}
        asyncio.run(rig.play(journal, schedule, 1, 1, _CROWD, revokes=False, **how))

    has_failed = runs.report(journal, checker.ALL)
    print(f"\nSQL was away for {outage.ended - outage.began:.0f} s.")
    print(f"Games that began and ended meanwhile: {dict(outage.whole_games())}")
    print(
        f"All {len(outage.results)} results were in SQL {outage.catching_up_seconds:.1f} s later."
    )
    print("\n| p50 / p99, ms (count) | before | during | after |\n| --- | ---: | ---: | ---: |")
    rows = {
        "a move": timed[0],
        "a move on the other server": timed[1],
        "a new socket": journal.sign_in_delays,
    }
    for what, delays in rows.items():
        cells = (
            f"{median(ms):.1f} / {quantiles(ms, n=100, method='inclusive')[98]:.1f} ({len(ms):,})"
            for ms in outage.by_phase(delays)
        )
        print(f"| {what} | {' | '.join(cells)} |")
    print(*(found := list(shortfalls(outage, timed))), sep="\n")
    return has_failed or bool(found)


if __name__ == "__main__":
    sys.exit(main())
