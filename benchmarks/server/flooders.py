"""What one address can send a node: each flood, and the stored games that make it heavy."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial

import aiohttp
import orjson
import redis
import uvloop

from hedgerun.client import Client
from hedgerun.runtime.process.collector import tune_collector
from hedgerun.runtime.process.resources import raise_file_limit

SPECTATORS = 8_000
_CONNECTIONS = 50
_PAUSE_AFTER_REFUSAL_SECONDS = 0.25  # so that refused requests come at 200 a second
_JOINING_AT_ONCE = 500
_CROWD_PACE_SECONDS = 0.5
_PINGS_AT_ONCE = 200
_PAGE = 100  # the longest that the API gives
_SHUFFLES = ["f2", "f10", "f1", "f11"]
_LONG_GAME = _SHUFFLES * 110  # which leaves 44 plies before the move limit
_WALLS = ["a1h", "c1h", "a3h", "c3h", "a5h", "c5h"]


@dataclass(frozen=True, slots=True)
class Target:
    url: str
    player: str  # who has a full page of history
    token: str  # theirs, for those games are not public. They have many live ones too.
    long_game: str


async def prepare(url: str, store_url: str) -> Target:
    """Fill a history and a leaderboard, and play a long game."""
    async with AsyncExitStack() as stack:
        store = stack.enter_context(redis.Redis.from_url(store_url))

        def lift_the_rates() -> None:
            store.delete(*store.keys("hr:rate:*"))

        clients = [await stack.enter_async_context(Client(url)) for _ in range(_PAGE)]
        ids = [(await client.sign_up()).id for client in clients]
        for _ in range(_PAGE // 20):
            await asyncio.gather(*(_play_a_short_game(clients[1]) for _ in range(20)))
            lift_the_rates()
        await asyncio.gather(*(client.queue("wallrush-2") for client in clients))
        by_id = dict(zip(ids, clients, strict=True))
        for game_id in set(await asyncio.gather(*map(_matched, clients))):
            game = await clients[0].game(game_id)
            for ply, seat in enumerate([game.starter, 1 - game.starter]):
                mover = by_id[str(game.seats[seat].player)]
                await mover.move(game_id, ply, _WALLS[ply])
            await mover.leave(game_id)
        for _ in range(_PAGE // 20):
            await asyncio.gather(*(clients[1].play_on_one_device() for _ in range(19)))
            lift_the_rates()
        game = await clients[1].play_on_one_device("pointrush-2", clock=False)
        for ply, move in enumerate(_LONG_GAME):
            await clients[1].move(game.id, ply, move)
        lift_the_rates()
        return Target(url, ids[1], str(clients[1].token), game.id)


async def _play_a_short_game(client: Client) -> None:
    game = await client.play_on_one_device()
    for ply, wall in enumerate(_WALLS):
        await client.move(game.id, ply, wall)
    await client.leave(game.id)


async def _matched(client: Client) -> str:
    while (game_id := (await client.ticket()).game) is None:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    return game_id


class Flooder:
    """Each connection sends again as soon as it is answered, so a minute's rate goes at once."""

    def __init__(self, http: aiohttp.ClientSession, target: Target, seconds: float) -> None:
        self._http, self._target, self._ends_at = http, target, time.monotonic() + seconds
        self.answers: Counter[str] = Counter()

    async def requests(self, path: str, body: object = None) -> None:
        target = self._target
        url = target.url + path.format(target=target)
        method, data = ("GET", None) if body is None else ("POST", orjson.dumps(body))
        headers = {"Authorization": f"Bearer {target.token}"}

        async def send() -> None:
            while self._goes_on():
                async with self._http.request(method, url, data=data, headers=headers) as answer:
                    await answer.read()
                await self._count(is_limited=answer.status == 429)

        await asyncio.gather(*(send() for _ in range(_CONNECTIONS)))

    async def watches(self) -> None:
        watch = {"type": "watch", "game": self._target.long_game, "after": 0, "id": 1}

        async def send() -> None:
            async with await self._socket() as socket:
                while self._goes_on():
                    await socket.send_json(watch)
                    await self._count(is_limited=await _until(socket, "ok", "error") == "error")

        await asyncio.gather(*(send() for _ in range(_CONNECTIONS)))

    async def pings(self) -> None:
        async def send() -> None:
            async with await self._socket() as socket:
                while self._goes_on():
                    for _ in range(_PINGS_AT_ONCE):
                        await socket.send_str('{"type":"ping"}')
                    for _ in range(_PINGS_AT_ONCE):
                        await _until(socket, "pong")
                        self.answers["answered"] += 1

        await asyncio.gather(*(send() for _ in range(_CONNECTIONS)))

    async def spectators(self) -> None:
        """All join one game, see four moves and leave. That takes as long as it takes."""
        game_id, door = self._target.long_game, asyncio.Semaphore(_JOINING_AT_ONCE)
        all_have_joined = asyncio.Event()

        async def spectate() -> None:
            async with door:
                socket = await self._socket()
                await socket.send_json({"type": "watch", "game": game_id})
                is_limited = await _until(socket, "snapshot", "error") == "error"
                await self._count(is_limited=is_limited)
            if self.answers.total() == SPECTATORS:
                all_have_joined.set()
            for _ in () if is_limited else _SHUFFLES:
                await _until(socket, "moved")
            await socket.close()

        async def play() -> None:
            await all_have_joined.wait()
            async with Client(self._target.url, self._target.token) as player:
                for ply, move in enumerate(_SHUFFLES, (await player.game(game_id)).ply):
                    await player.move(game_id, ply, move)
                    await asyncio.sleep(_CROWD_PACE_SECONDS)

        await asyncio.gather(play(), *(spectate() for _ in range(SPECTATORS)))

    async def _socket(self) -> aiohttp.ClientWebSocketResponse:
        socket = await self._http.ws_connect(f"{self._target.url}/v1/ws")
        await socket.send_json({"type": "hello"})
        return socket

    async def _count(self, *, is_limited: bool) -> None:
        self.answers["limited" if is_limited else "answered"] += 1
        if is_limited:
            await asyncio.sleep(_PAUSE_AFTER_REFUSAL_SECONDS)

    def _goes_on(self) -> bool:
        return time.monotonic() < self._ends_at


async def _until(socket: aiohttp.ClientWebSocketResponse, *kinds: str) -> str:
    """Read up to a message of one of these types. Parsing each would slow the flood."""
    while True:
        frame = await socket.receive_str()
        for kind in kinds:
            if f'"type":"{kind}"' in frame:
                return kind


def _positions(**body: object) -> Callable[[Flooder], Awaitable[None]]:
    return partial(Flooder.requests, path="/v1/positions", body={"variant": "pointrush-2", **body})


FLOODS: dict[str, Callable[[Flooder], Awaitable[None]]] = {
    "history": partial(Flooder.requests, path=f"/v1/players/{{target.player}}/games?limit={_PAGE}"),
    "leaderboard": partial(Flooder.requests, path=f"/v1/leaderboard?limit={_PAGE}"),
    "profile": partial(Flooder.requests, path="/v1/players/me"),
    "long-list": _positions(moves=[1] * 60_000),
    "long-title": _positions(record="x\n" * 30_000 + '[Variant "pointrush-2"]'),
    "all-positions": _positions(moves=_LONG_GAME, all=True),
    "events": partial(Flooder.requests, path="/v1/games/{target.long_game}/events"),
    "watches": Flooder.watches,
    "pings": Flooder.pings,
    "spectators": Flooder.spectators,
}


def flood(name: str, target: Target, seconds: float) -> Counter[str]:
    """For a process of its own. Each flood comes from another loopback address, with new rates."""

    async def run() -> Counter[str]:
        address = f"127.0.0.{2 + list(FLOODS).index(name)}"
        connector = aiohttp.TCPConnector(limit=0, local_addr=(address, 0))
        async with aiohttp.ClientSession(connector=connector) as http:
            await FLOODS[name](flooder := Flooder(http, target, seconds))
        return flooder.answers

    raise_file_limit(SPECTATORS)
    tune_collector()
    return uvloop.run(run())
