"""Whether anything grows as games go by: `python -m benchmarks.soak [--games N]`.

Quick matches, rooms and games against computers are played on the four services, with little
thinking and no pace. Five times, play pauses and all that could grow is counted.
"""

import argparse
import asyncio
import re
import tempfile
import urllib.request
from collections import Counter
from collections.abc import Iterator
from contextlib import AsyncExitStack

import psutil

from hedgerun.client import Client
from hedgerun.storage.live import keys
from tests.support.deployment import Deployment
from tests.support.players import play_to_the_end
from tests.support.postgres import sql
from tests.support.processes import RedisServer

PAIRS = 20
COUNT_GAMES = "SELECT count(*) FROM games"
SETTINGS = {"quick_match_seconds": 0, "bot_pace_seconds": 0, "think_scale": 0.001, "hot_seconds": 1}
# These expire later: notices after a minute, rooms after an hour, a pair's count after a day.
KEPT_ON_PURPOSE = "room", "rated-together", "notices"


async def play(numbers: Iterator[int], ada: Client, bo: Client) -> None:
    for number in numbers:
        if number % 4 == 0:
            await play_to_the_end(ada, (await ada.play_computers("pointrush-2", level="easy")).id)
        elif number % 4 == 1:
            await play_to_the_end(bo, await bo.quick_match("pointrush-2"))
        else:
            room = await bo.join_room((await ada.open_room("pointrush-2")).code)
            await asyncio.gather(play_to_the_end(ada, room.game), play_to_the_end(bo, room.game))


def census(store: RedisServer, services: Deployment, recorded: int) -> dict[str, str]:
    names = [name.decode() for name in store.call("KEYS", "*")]
    kinds = Counter(re.sub(r"hr:({.*?}:)?", "", name).partition(":")[0] for name in names)
    streams = [name.decode() for name in store.call("SCAN", 0, "COUNT", 10**6, "TYPE", "stream")[1]]
    streams.remove(keys.NOTICES)  # which holds the last minute's
    groups = [group for name in streams for group in store.call("XINFO GROUPS", name)]
    row = {"games recorded": f"{recorded:,}"}
    for label, process in zip(("game", "matchmaker", "bots", "archive"), services.all, strict=True):
        row[label] = f"{psutil.Process(process.process.pid).memory_info().rss / 2**20:.1f} MiB"
    pages = [urllib.request.urlopen(f"{one.url}/metrics").read() for one in services.all]
    return row | {
        "other keys": str(
            sum(n for kind, n in kinds.items() if not kind.startswith(KEPT_ON_PURPOSE))
        ),
        "stream entries": str(sum(store.call("XLEN", name) for name in streams)),
        "consumers": str(sum(group["consumers"] for group in groups)),
        "metric series": str(sum(page.count(b"\nhedgerun_") for page in pages)),
        "Redis": f"{store.call('INFO')['used_memory'] / 2**20:.1f} MiB",
    }


async def soak(store: RedisServer, services: Deployment, games: int) -> None:
    async with AsyncExitStack() as stack:
        people = [await stack.enter_async_context(services.client()) for _ in range(2 * PAIRS)]
        await asyncio.gather(*(person.sign_up() for person in people))
        for stage in range(5):
            numbers = iter(range(games // 5))
            await asyncio.gather(*(play(numbers, *people[n::PAIRS]) for n in range(PAIRS)))
            await asyncio.sleep(3)
            ((recorded,),) = await sql(services.settings["database_url"], COUNT_GAMES)
            row = census(store, services, recorded)
            if stage == 0:
                print(f"| {' | '.join(row)} |\n|{' ---: |' * len(row)}")
            print(f"| {' | '.join(row.values())} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_200, help="two people may share one")
    games = parser.parse_args().games
    with (
        tempfile.TemporaryDirectory() as folder,
        RedisServer(folder, durable=True) as store,
        Deployment(store.url, **SETTINGS) as services,
    ):
        asyncio.run(soak(store, services, games))


if __name__ == "__main__":
    main()
