"""Two of each service behind gateways, with a crowd playing on them while faults are made."""

import asyncio
import random
import re
import time
from contextlib import AsyncExitStack, ExitStack, suppress
from functools import partial

from tqdm import tqdm

from hedgerun.client import AdminClient, ApiError, Client
from hedgerun.runtime.redis.connect import client_for
from hedgerun.runtime.streams.consumer import set_aside_key
from hedgerun.storage.live import keys
from tests.chaos import revocations, tournaments
from tests.chaos.archive import read_the_archive
from tests.chaos.crowd import PATIENCE_SECONDS, THINK_SECONDS, Person
from tests.chaos.sentinel import Link, WithSentinel
from tests.support.deployment import Deployment
from tests.support.players import eventually
from tests.support.postgres import PostgresServer
from tests.support.proxy import Proxy
from tests.support.sqlite import new_sqlite

_SETTINGS = {
    "turn_seconds": 3,
    "quick_match_seconds": 0.5,
    "bot_pace_seconds": 0.02,
    "think_scale": 0.005,
    "partitions": 3,
    "hot_seconds": 2,  # so that players who come back to a game may find it only in SQL
    "server_key": "k" * 32,
}
_REVOCATION_SECONDS = 2
_ERROR = re.compile(r"^.*Traceback.*(?:\n .*)*(?:\n\w.*)?|^.*a game was rebuilt.*", re.MULTILINE)


class Rig(ExitStack):
    """With `proxied`, each process reaches the store through a link of its own."""

    def __init__(self, store, *, proxied=True, postgres=True, **settings):
        super().__init__()
        self.store, self.store_links = store, []
        self.database = self.enter_context(PostgresServer()) if postgres else None
        self.database_url = settings["database_url"] = (
            self.database.url() if postgres else new_sqlite()
        )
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

    def __exit__(self, kind, fault, trace):
        for error in self._errors()[:3] if fault else ():
            fault.add_note(f"A server logged: {error}")
        return super().__exit__(kind, fault, trace)

    def client(self, token=None):
        game, matchmaker = self.gateways
        return Client(game.url, token, matchmaker_url=matchmaker.url, patience=PATIENCE_SECONDS)

    def operator(self):
        return AdminClient(self.gateways[0].url, _SETTINGS["server_key"], patience=PATIENCE_SECONDS)

    async def play(
        self,
        journal,
        schedule,
        games,
        seed,
        crowd,
        *,
        think_seconds=THINK_SECONDS,
        revokes=True,
        organises=False,
    ):
        """Play until the schedule is done and so many games have ended, then read what is left.

        Half of the crowd queues, a sixth plays computers, and a third meets in threes:
        in a room, or for a challenge that two race to accept. With `organises`, a few more play
        in tournaments. At the end the crowd plays one more round, of which no fault excuses a part.
        """
        queueing, hosts = crowd // 2, range(crowd * 2 // 3, crowd, 3)
        async with AsyncExitStack() as clients:
            socket_url, people = f"{self.gateways[0].url}/v1/ws", []
            for number in range(crowd + organises * tournaments.PEOPLE):
                client = await clients.enter_async_context(self.client())
                chance = random.Random(f"{seed}.{number}")
                people.append(Person(client, socket_url, journal, chance, think_seconds))
            await asyncio.gather(*(person.sign_up() for person in people))
            pastimes = [
                *(person.play_quick_match for person in people[:queueing]),
                *(person.play_computers for person in people[queueing : hosts.start]),
                *(partial(people[n].play_with, people[n + 1 : n + 3]) for n in hosts),
            ]
            faults = asyncio.create_task(asyncio.to_thread(_inflict, schedule, journal))

            async def keep_at(play):
                while not faults.done() or len(journal.finished) < games:
                    await play()

            async def keep_revoking():
                while revokes and not faults.done():
                    targets = await revocations.new_targets(self)
                    await asyncio.wait([faults], timeout=_REVOCATION_SECONDS)
                    await revocations.revoke(self, journal, targets)

            await asyncio.gather(
                faults,
                keep_revoking(),
                *(
                    [tournaments.hold_all(people[crowd:], journal, faults, len(schedule))]
                    if organises
                    else []
                ),
                *map(keep_at, pastimes),
            )
            await asyncio.gather(*(play() for play in pastimes))
            await self._check_the_revocations(journal)
            await self._read_what_is_left(journal, people)

    async def _check_the_revocations(self, journal):
        await revocations.try_old_tokens(self, journal, journal.revocations)
        async with client_for(self.store.url) as store:
            journal.undone += await revocations.traces(store, self.database_url, journal)

    async def _end_abandoned_games(self):
        """Nobody comes back to them, and they would wait. The list has only games with a timer."""
        async with self.operator() as operator:
            for game in (await operator.games()).games:
                with suppress(ApiError):  # it has just ended
                    await operator.end_game(game.id)

    async def _read_what_is_left(self, journal, people):
        partitions = [
            keys.PartitionKeys(n) for n in range(int(self.services.settings["partitions"]))
        ]
        async with client_for(self.store.url) as store:

            async def is_quiet():
                await self._end_abandoned_games()
                waiting = [await store.zcard(one.deadlines) for one in partitions]
                streams = [keys.HANDOFFS, *(one.results for one in partitions)]
                return not any(waiting) and not any([await store.xlen(one) for one in streams])

            await eventually(is_quiet, 120)
            await read_the_archive(self.database_url, journal)
            ids = journal.finished | {game_id for game_id, _ in journal.archived_games}
            async for key in store.scan_iter("hr:{p*}:game:*", 1_000):
                ids.add(key.decode().rpartition(":")[2])
            for game_id in sorted(ids):
                await _read_game(people[0].client, game_id, journal)
            for person in people:
                for variant, rating in (await person.client.me()).ratings.items():
                    if rating.games:
                        journal.rated_games[variant, person.id] = rating.games
            async for key in store.scan_iter(set_aside_key("*"), 1_000):
                journal.set_aside += await store.xlen(key)
        journal.errors += self._errors()

    def _errors(self):
        return [error for process in self.services.all for error in _ERROR.findall(process.output)]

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
