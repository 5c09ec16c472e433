"""A pairing pass over a long queue, and seating all of it: `python -m benchmarks.pairing`.

Pairing is the CPU time to group stored tickets into tables. Seating is the time until two
matchmakers, in one process, have seated all the tickets in Redis.
"""

import asyncio
import random
import tempfile
import time
from operator import methodcaller

from prometheus_client import CollectorRegistry

from hedgerun.core import VARIANTS
from hedgerun.matchmaker.metrics import MatchmakerMetrics
from hedgerun.matchmaker.queue.pairing import tables_for
from hedgerun.matchmaker.queue.pairing_loop import PairingLoop
from hedgerun.runtime.process.collector import tune_collector
from hedgerun.runtime.redis.connect import client_for
from hedgerun.runtime.redis.store import Store
from hedgerun.settings import Settings
from hedgerun.storage.announcements import Announcements
from hedgerun.storage.database.database import Database
from hedgerun.storage.formats.tickets_and_rooms import Ticket
from hedgerun.storage.live import keys
from hedgerun.storage.live.lobby.lobby import Lobby
from tests.support.processes import RedisServer
from tests.support.sqlite import new_sqlite

WAIT_MS = 5_000
SIZES = (1_000, 10_000)


def queue(variant: str, count: int, now_ms: int) -> list[Ticket]:
    chance = random.Random(count)
    return [
        Ticket(
            player=f"{number:020x}",
            name="Swift Otter",
            variant=variant,
            since_ms=now_ms - WAIT_MS + number * WAIT_MS // count,
            rating=chance.gauss(1_500, 300),
        )
        for number in range(count)
    ]


def pairing_seconds(variant: str, count: int) -> float:
    """From the stored bytes to the tables: the least CPU time of five."""
    packed, times = [ticket.pack() for ticket in queue(variant, count, 0)], []
    for _ in range(5):
        started = time.process_time()
        tables_for([Ticket.unpack(one) for one in packed], VARIANTS[variant].players, 0, WAIT_MS)
        times.append(time.process_time() - started)
    return min(times)


async def seating_seconds(url: str, variant: str, count: int) -> float:
    """The wall time until every table is committed, by two matchmakers that race."""
    stores = [Store(client_for(url), CollectorRegistry()) for _ in range(2)]
    store, lobby = stores[0], Lobby(stores[0])
    await store.call("FLUSHALL")
    tickets = queue(variant, count, lobby.clock.now_ms())
    await lobby.try_each([methodcaller("enqueue", ticket, 60_000) for ticket in tickets])
    database = Database(new_sqlite())
    racers = [
        PairingLoop(
            Lobby(one),
            Announcements(one, database, CollectorRegistry()),
            Settings(),
            MatchmakerMetrics(CollectorRegistry()),
        )
        for one in stores
    ]

    async def race(pairing: PairingLoop) -> None:
        await pairing.make_pass()
        while pairing.wakeup.is_set():
            await pairing.pause_and_pass()

    started = time.perf_counter()
    await asyncio.gather(*map(race, racers))
    seconds = time.perf_counter() - started

    seats = await store.call("XLEN", keys.HANDOFFS) * VARIANTS[variant].players
    assert seats + await store.call("ZCARD", keys.queue(variant)) == count, "seated twice, or lost"
    assert seats >= count - 10
    for one in stores:
        await one.close()
    return seconds


def main() -> None:
    tune_collector()  # as a server does
    print("| queue | pairing 1,000 | 10,000 | seating 1,000 in Redis | 10,000 |")
    print("| --- | ---: | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as folder, RedisServer(folder, durable=True) as server:
        for variant in ("wallrush-centre", "wallrush-2"):
            times = [pairing_seconds(variant, count) for count in SIZES]
            times += [asyncio.run(seating_seconds(server.url, variant, count)) for count in SIZES]
            print(f"| {variant} | {' | '.join(f'{1000 * one:.1f} ms' for one in times)} |")


if __name__ == "__main__":
    main()
