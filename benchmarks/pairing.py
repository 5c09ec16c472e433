"""A pairing pass over a long queue, and seating all of it: `python -m benchmarks.pairing`."""

import asyncio
import random
import tempfile
import time

from hedgerun.core import VARIANTS
from hedgerun.matchmaker.lobby import Lobby
from hedgerun.matchmaker.metrics import MatchmakerMetrics
from hedgerun.matchmaker.pairing import tables_for
from hedgerun.matchmaker.passes import Passes
from hedgerun.protocol.stored import Ticket
from hedgerun.runtime import keys
from hedgerun.runtime.collector import calm_the_collector
from hedgerun.runtime.connect import client_for
from hedgerun.runtime.context import Context
from hedgerun.runtime.settings import Settings
from hedgerun.runtime.transaction import Transaction, commit_each
from tests.support.processes import RedisServer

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
    contexts = [Context(Settings(), client_for(url)) for _ in range(2)]
    store, lobby = contexts[0].store, Lobby(contexts[0].store)
    await store.call("FLUSHALL")
    transactions = [Transaction() for _ in range(count)]
    for one, ticket in zip(transactions, queue(variant, count, lobby.clock.now_ms()), strict=True):
        lobby.edit(one).enqueue(ticket, 60_000)
    await commit_each(store, transactions)
    racers = [Passes(Lobby(c.store), c.settings, MatchmakerMetrics(c.registry)) for c in contexts]

    async def race(passes: Passes) -> None:
        await passes.make_one()
        while passes.bell.is_set():
            await passes.pause_and_pass()

    started = time.perf_counter()
    await asyncio.gather(*map(race, racers))
    seconds = time.perf_counter() - started

    seats = await store.call("XLEN", keys.HANDOFFS) * VARIANTS[variant].players
    assert seats + await store.call("ZCARD", keys.queue(variant)) == count, "seated twice, or lost"
    assert seats >= count - 10
    for context in contexts:
        await context.store.close()
    return seconds


def main() -> None:
    calm_the_collector()  # as a server does
    print("| queue | pairing 1,000 | 10,000 | seating 1,000 in Redis | 10,000 |")
    print("| --- | ---: | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as folder, RedisServer(folder, durable=True) as server:
        for variant in ("wallrush-centre", "wallrush-2"):
            times = [pairing_seconds(variant, count) for count in SIZES]
            times += [asyncio.run(seating_seconds(server.url, variant, count)) for count in SIZES]
            print(f"| {variant} | {' | '.join(f'{1000 * one:.1f} ms' for one in times)} |")


if __name__ == "__main__":
    main()
