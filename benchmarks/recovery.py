"""How long players wait, for a table and after a fault: `python -m benchmarks.recovery`.

Two of each service run as processes with their default times, on a Redis with an append-only
file. Players come through a gateway, on the Python client.
"""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Awaitable
from contextlib import AsyncExitStack

from hedgerun.client import Client, Matched, Moved, Presence
from hedgerun.core import VARIANTS
from tests.support.deployment import Deployment
from tests.support.players import next_of
from tests.support.processes import RedisServer
from tests.support.proxy import Proxy

ROUNDS = 5
SHUFFLE = ["e1", "e11", "f1", "f11"]


async def timed(work: Awaitable[object]) -> float:
    started = time.perf_counter()
    await work
    return time.perf_counter() - started


def report(what: str, seconds: list[float]) -> None:
    print(f"| {what} | {statistics.median(seconds):.2f} s | {max(seconds):.2f} s |", flush=True)


class Measurements(AsyncExitStack):
    def __init__(self, store: RedisServer, services: Deployment, gateway: Proxy) -> None:
        super().__init__()
        self.store, self.services, self.gateway = store, services, gateway

    async def player(self, url: str | None = None) -> Client:
        client = Client(url or self.gateway.url, matchmaker_url=self.services.matchmakers[0].url)
        await (await self.enter_async_context(client)).sign_up()
        return client

    async def seating(self, variant: str, people: int) -> float:
        players = [await self.player() for _ in range(people)]
        async with players[0].socket() as socket:
            asking = (player.queue(variant) for player in players)
            return await timed(asyncio.gather(next_of(socket, Matched), *asking))

    async def node_death(self) -> list[float]:
        """Ten players, so that some are on the node that dies. The slowest counts."""
        seconds = []
        async with AsyncExitStack() as sockets:
            tables = []
            for player in [await self.player() for _ in range(10)]:
                game = await player.play_on_one_device("pointrush-2", clock=False)
                tables.append((await sockets.enter_async_context(player.socket()), game.id))
            for ply in range(ROUNDS):
                victim = self.services.games[ply % 2]
                victim.kill()
                moves = (socket.move(game, ply, SHUFFLE[ply % 4]) for socket, game in tables)
                seconds.append(await timed(asyncio.gather(*moves)))
                await asyncio.to_thread(victim.start)
        return seconds

    async def redis_return(self) -> list[float]:
        player, seconds = await self.player(), []
        game = await player.play_on_one_device("pointrush-2", clock=False)
        async with player.socket() as socket:
            await socket.watch(game.id)
            for ply in range(ROUNDS):
                self.store.kill()
                moving = asyncio.create_task(socket.move(game.id, ply, SHUFFLE[ply % 4]))
                await asyncio.sleep(3)
                self.store.launch()
                seconds.append(await timed(asyncio.gather(moving, next_of(socket, Moved))))
        return seconds

    async def computers_turn(self) -> float:
        player = await self.player()
        game = await player.play_computers("pointrush-2")
        async with player.socket() as socket:
            await socket.watch(game.id)
            await socket.move(game.id, 0, "f2")
            return await timed(next_of(socket, Moved, lambda moved: moved.by == "bot"))

    async def away(self) -> float:
        doomed, living = self.services.games
        player, spectator = await self.player(doomed.url), await self.player(living.url)
        game = await player.play_computers("pointrush-2", clock=False)
        async with player.socket() as playing, spectator.socket() as watching:
            await playing.watch(game.id)
            await watching.watch(game.id)
            doomed.kill()
            return await timed(next_of(watching, Presence, lambda told: not told.connected))


async def measure(store: RedisServer, services: Deployment, gateway: Proxy) -> None:
    print("| from … to … | median | worst |\n| --- | ---: | ---: |")
    async with Measurements(store, services, gateway) as of:
        alone = await asyncio.gather(*(of.seating(variant, 1) for variant in VARIANTS))
        report("a lone player queues, and is seated (each variant)", alone)
        together = [await of.seating("wallrush-centre", 4) for _ in range(ROUNDS)]
        report("four players queue, and are seated", together)
        report("a game node is killed, and the next move is acknowledged", await of.node_death())
        report("Redis is started again, and the next move is shown", await of.redis_return())
        for pool in services.bots:
            pool.kill()
        turns = await asyncio.gather(*(of.computers_turn() for _ in range(ROUNDS)))
        report("a computer's turn begins with every pool dead, and it has moved", turns)
        report(
            "a game node is killed, and its player shows as disconnected (once)", [await of.away()]
        )


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        RedisServer(folder, durable=True) as store,
        Deployment(store.url, copies=2) as services,
        Proxy(*(node.port for node in services.games)) as gateway,
    ):
        asyncio.run(measure(store, services, gateway))


if __name__ == "__main__":
    main()
