"""Services that run in the test's own process, with real sockets, and their players."""

from contextlib import AsyncExitStack

import aiohttp
import pytest
from aiohttp import web_app
from fakeredis import FakeAsyncRedis, FakeServer

from hedgerun.cli.wiring import serving
from hedgerun.client import AdminClient, Client
from hedgerun.runtime.process.lifecycle import bind
from hedgerun.runtime.process.metrics import ProcessMetrics
from hedgerun.runtime.redis.connect import client_for
from hedgerun.settings import Settings
from hedgerun.storage.storage import Storage
from tests.support.processes import REDIS_SERVER, free_port
from tests.support.sqlite import new_sqlite
from tests.support.wire import Wire

# Nothing happens by itself unless a test shortens a time.
PATIENT = {"quick_match_seconds": 600, "bot_pace_seconds": 600, "rate_limits": False}
SERVER_KEY = "a-key-for-tests-and-for-nothing-else"
USUAL_STORES = "redis+sqlite" if REDIS_SERVER else "memory+sqlite"

# For a test of the `world` in which a script, a key's hash tag or a query is at stake.
every_store = pytest.mark.parametrize(
    "world",
    ["redis+sqlite", "cluster+postgresql", pytest.param("memory+sqlite", marks=pytest.mark.long)],
    indirect=True,
)


class Node:
    def __init__(self, client, settings, names, port=None):
        self.settings, self.metrics, self._names = settings, ProcessMetrics(), names
        self.storage = Storage(client, settings, self.metrics.registry)
        self.store = self.storage.store
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._running = AsyncExitStack()

    async def start(self):
        self._running.push_async_callback(self.store.close)
        listener = self._running.enter_context(bind("127.0.0.1", self.port))
        services = serving(self.settings, self.storage, self.metrics, self._names, listener)
        await self._running.enter_async_context(services)

    async def stop(self):
        await self._running.aclose()

    def metric(self, name, **labels):
        return self.metrics.registry.get_sample_value(f"hedgerun_{name}", labels) or 0


class World(AsyncExitStack):
    def __init__(self, store_url, database_url=None):
        super().__init__()
        self.store_url, self.database_url = store_url, database_url or new_sqlite()
        self.nodes = []
        self._memory = FakeServer()

    async def __aenter__(self):
        # aiohttp keeps the last 1,024 handlers, and so every server that a test has stopped.
        # Collecting a heap of hundreds stops the event loop for longer than a store may take.
        self.callback(web_app._cached_build_middleware.cache_clear)
        session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        self.http = await self.enter_async_context(session)
        return self

    def idle_node(self, *names, store_url=None, port=None, **settings):
        """One that is not started, for its own connection to the store."""
        if self.store_url == "memory://":
            client = FakeAsyncRedis(server=self._memory, protocol=2, max_connections=10_000)
        else:
            client = client_for(store_url or self.store_url)
        settings = Settings(**PATIENT | {"database_url": self.database_url} | settings)
        node = Node(client, settings, names or ("game", "matchmaker", "archive"), port)
        self.push_async_callback(node.store.close)
        self.push_async_callback(node.storage.stop)
        return node

    async def node(self, *names, **settings):
        """By default every service but the computers."""
        node = self.idle_node(*names, **settings)
        self.push_async_callback(node.stop)
        await node.start()
        self.nodes.append(node)
        return node

    async def client(self, node=None, token=None, **options):
        node = node or (self.nodes[0] if self.nodes else await self.node())
        client = Client(node.url, token, **{"patience": 0} | options)
        return await self.enter_async_context(client)

    async def admin(self, node=None, **options):
        node = node or (self.nodes[0] if self.nodes else await self.node(server_key=SERVER_KEY))
        client = AdminClient(node.url, SERVER_KEY, **{"patience": 0} | options)
        return await self.enter_async_context(client)

    async def player(self, name=None, node=None, **options):
        client = await self.client(node, **options)
        client.id = (await client.sign_up(name)).id
        return client

    async def players(self, count):
        """Spread over all the nodes."""
        nodes = self.nodes or [await self.node()]
        return [await self.player(f"P{n}", nodes[n % len(nodes)]) for n in range(count)]

    async def room_game(self, variant, players):
        """A game with these players in seat order, and computers in any seats left."""
        room = await players[0].open_room(variant)
        for player in players[1:]:
            await player.join_room(room.code)
        return await players[0].game((await players[0].start_room(room.code)).game)

    async def wire(self, player=None, node=None, *, hello=True, msgpack=False):
        node = node or (self.nodes[0] if self.nodes else await self.node())
        wire = await Wire.open(self.http, node.url, msgpack=msgpack)
        self.push_async_callback(wire.close)
        if hello:
            await wire.send("hello", **({"token": player.token} if player else {}))
            await wire.expect("welcome")
        return wire

    async def watching(self, game, player=None, node=None, **options):
        """A socket that has had its snapshot."""
        wire = await self.wire(player, node)
        await wire.send("watch", game=game.id, **options)
        wire.snapshot = (await wire.next("snapshot"))["game"]
        return wire
