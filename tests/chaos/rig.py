"""Two of each service behind gateways, with a crowd playing on them while faults are made."""

import asyncio
import random
import re
import time
from contextlib import AsyncExitStack, ExitStack

from tqdm import tqdm

from hedgerun.client import ApiError, Client
from hedgerun.core.ratings import Rating
from hedgerun.runtime.redis.connect import client_for
from hedgerun.runtime.streams.consumer import set_aside_key
from hedgerun.storage.live import keys
from tests.chaos.archive import read_the_archive
from tests.chaos.crowd import PATIENCE_SECONDS, Person
from tests.chaos.sentinel import Link, WithSentinel
from tests.support.deployment import Deployment
from tests.support.players import eventually
from tests.support.postgres import PostgresServer
from tests.support.proxy import Proxy

_SETTINGS = {
    "turn_seconds": 3,
    "quick_match_seconds": 0.5,
    "bot_pace_seconds": 0.02,
    "think_scale": 0.005,
    "partitions": 3,
    "hot_seconds": 2,  # so that players who come back to a game may find it only in SQL
}


class Rig(ExitStack):
    """With `proxied`, each process reaches the store through a link of its own."""

    def __init__(self, store, *, proxied=True, archived=True, **settings):
        super().__init__()
        self.store, self.store_links = store, []
        self.database = self.enter_context(PostgresServer()) if archived else None
        settings["database_url"] = self.database and self.database.url()
        url = self._new_link if proxied else store.url
        self.services = Deployment(url, copies=2, **_SETTINGS | settings)

    def __enter__(self):
        try:
            services = self.enter_context(self.services)
        except BaseException:
            self.close()
            raise
        self.gateways = [
            self.enter_context(Proxy(*(process.port for process in kind)))
            for kind in (services.games, services.matchmakers)
        ]
        return self

    def client(self):
        game, matchmaker = self.gateways
        return Client(game.url, matchmaker_url=matchmaker.url, patience=PATIENCE_SECONDS)

    async def play(self, journal, schedule, games, seed, crowd):
        """Play until the schedule is done and so many games have ended, then read what is left.

        Half of the crowd queues, a sixth plays computers, and a third meets in rooms of three.
        """
        queueing, hosts = crowd // 2, range(crowd * 2 // 3, crowd, 3)
        async with AsyncExitStack() as clients:
            socket_url, people = f"{self.gateways[0].url}/v1/ws", []
            for number in range(crowd):
                client = await clients.enter_async_context(self.client())
                people.append(
                    Person(client, socket_url, journal, random.Random(f"{seed}.{number}"))
                )
            await asyncio.gather(*(person.sign_up() for person in people))
            faults = asyncio.create_task(asyncio.to_thread(_inflict, schedule, journal))

            async def keep_at(game, *arguments):
                while not faults.done() or len(journal.finished) < games:
                    await game(*arguments)

            await asyncio.gather(
                faults,
                *(keep_at(person.play_quick_match) for person in people[:queueing]),
                *(keep_at(person.play_computers) for person in people[queueing : hosts.start]),
                *(keep_at(people[n].play_with, people[n + 1 : n + 3]) for n in hosts),
            )
            await self._read_what_is_left(journal, people)

    async def _read_what_is_left(self, journal, people):
        partitions = [
            keys.PartitionKeys(n) for n in range(int(self.services.settings["partitions"]))
        ]
        async with client_for(self.store.url) as store:

            async def is_quiet():
                waiting = [await store.zcard(one.deadlines) for one in partitions]
                streams = [keys.HANDOFFS, *(one.results for one in partitions)]
                streams += [keys.FILED_GAMES, keys.CHANGED_PLAYERS]  # which those feed
                return not any(waiting) and not any([await store.xlen(one) for one in streams])

            await eventually(is_quiet, 120)
            if self.database:
                await read_the_archive(self.database.url(), journal)
            ids = journal.finished | {game_id for game_id, _ in journal.archived_games}
            async for key in store.scan_iter("hr:{p*}:game:*", 1_000):
                ids.add(key.decode().rpartition(":")[2])
            for game_id in sorted(ids):
                await _read_game(people[0].client, game_id, journal)
            for variant in ("wallrush-2", "pointrush-2"):
                for person in people:
                    if value := await store.get(keys.rating(variant, person.id)):
                        journal.rated_games[variant, person.id] = Rating.unpack(value).games
            async for key in store.scan_iter(set_aside_key("*"), 1_000):
                journal.set_aside += await store.xlen(key)
        for process in self.services.all:
            journal.errors += re.findall(r".*Traceback.*(?:\n .*)*(?:\n\w.*)?", process.output)
            journal.errors += re.findall(r".*a game was rebuilt.*", process.output)

    def _new_link(self):
        if isinstance(self.store, WithSentinel):
            self.store_links.append(self.enter_context(Link(self.store)))
            return self.store_links[-1].url
        self.store_links.append(self.enter_context(Proxy(self.store.port)))
        return f"redis://127.0.0.1:{self.store_links[-1].port}"


async def _read_game(client, game_id, journal):
    try:
        journal.games[game_id] = await client.game(game_id), await client.events(game_id)
    except ApiError as refusal:
        if refusal.code != "unknown_game":  # of which the checker will tell
            raise


def _inflict(schedule, journal):
    for name, fault in tqdm(schedule, unit="fault", leave=False, disable=None):
        time.sleep(0.5)  # for play to pick up again
        fault()
        journal.faults.append(name)
