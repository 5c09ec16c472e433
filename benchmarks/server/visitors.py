"""A crowd that watches the lobby, and players who keep changing it, in a process of their own."""

import asyncio
import random
import threading
import time
from collections import deque
from collections.abc import Coroutine
from contextlib import AsyncExitStack
from statistics import fmean
from typing import Any, NamedTuple, TypeVar

import aiohttp
import uvloop

from hedgerun.client import Client
from hedgerun.runtime.process.collector import tune_collector

T = TypeVar("T")

_MAKERS = 40  # each keeps one or two challenges open, so the lobby's list is always full
_JOINING_AT_ONCE = 100
_PING_SECONDS = 2.5  # as the page does
_SETTLING_SECONDS = 2.5  # until every visitor pings, and the lobby that greeted them has come


class Seen(NamedTuple):
    """Each is for one second."""

    changes: float
    mean_lobbies: float
    least_lobbies: float


class Crowd:
    def __init__(self, url: str) -> None:
        self._url = url
        self._clients = AsyncExitStack()  # which ends with the process
        self._changes = 0
        self._lobbies: list[int] = []  # how many each visitor has got
        self._tasks: list[asyncio.Task[None]] = []

    async def begin(self, changes_a_second: float) -> None:
        self._http = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        for _ in range(_MAKERS):
            maker = await self._clients.enter_async_context(Client(self._url))
            await maker.sign_up()
            changing = self._keep_changing(maker, _MAKERS / changes_a_second)
            self._tasks.append(asyncio.create_task(changing))

    async def grow_to(self, count: int) -> None:
        while missing := count - len(self._lobbies):
            await asyncio.gather(*(self._join() for _ in range(min(missing, _JOINING_AT_ONCE))))
        tune_collector()
        await asyncio.sleep(_SETTLING_SECONDS)

    async def watch(self, seconds: float) -> Seen:
        self._changes, self._lobbies = 0, [0] * len(self._lobbies)
        await asyncio.sleep(seconds)
        for task in self._tasks:
            if task.done():
                raise RuntimeError(f"A visitor or a maker has stopped: {task.exception()!r}")
        lobbies = self._lobbies or [0]
        return Seen(self._changes / seconds, fmean(lobbies) / seconds, min(lobbies) / seconds)

    async def _keep_changing(self, maker: Client, period_seconds: float) -> None:
        listed: deque[str] = deque()
        due = time.monotonic() + random.uniform(0, period_seconds)
        while True:
            await asyncio.sleep(due - time.monotonic())
            if len(listed) < 2:
                listed.append((await maker.challenge(listed=True)).id)
            else:
                await maker.cancel(listed.popleft())
            self._changes += 1
            due = max(due + period_seconds, time.monotonic() - period_seconds)

    async def _join(self) -> None:
        socket = await self._http.ws_connect(f"{self._url}/v1/ws")
        await socket.send_json({"type": "hello"})
        await socket.send_json({"type": "watch_lobby"})
        self._lobbies.append(0)
        parts = self._count_lobbies(socket, len(self._lobbies) - 1), _keep_pinging(socket)
        self._tasks += map(asyncio.create_task, parts)

    async def _count_lobbies(self, socket: aiohttp.ClientWebSocketResponse, visitor: int) -> None:
        async for message in socket:
            # Parsing each would take more CPU than the node needs to send it.
            self._lobbies[visitor] += message.data.startswith('{"type":"lobby"')


async def _keep_pinging(socket: aiohttp.ClientWebSocketResponse) -> None:
    await asyncio.sleep(random.uniform(0, _PING_SECONDS))
    while True:
        await socket.send_str('{"type":"ping"}')
        await asyncio.sleep(_PING_SECONDS)


# The crowd goes on between the calls that its process gets, so its loop has a thread.
_loop: asyncio.AbstractEventLoop
_crowd: Crowd


def start(url: str, changes_a_second: float) -> None:
    global _loop, _crowd
    _loop, _crowd = uvloop.new_event_loop(), Crowd(url)
    threading.Thread(target=_loop.run_forever, daemon=True).start()
    _run(_crowd.begin(changes_a_second))


def grow_to(count: int) -> None:
    _run(_crowd.grow_to(count))


def watch(seconds: float) -> Seen:
    return _run(_crowd.watch(seconds))


def _run(work: Coroutine[Any, Any, T]) -> T:
    return asyncio.run_coroutine_threadsafe(work, _loop).result()
