"""Many players: signing them in, finding them tables, and taking them away again."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from time import perf_counter
from typing import Self

import aiohttp

from hedgerun.client import ApiError, Client
from hedgerun.core.game import Level
from hedgerun.load.player import Fields, Player
from hedgerun.load.scripts import Script
from hedgerun.load.table import Table
from hedgerun.load.tally import Tally
from hedgerun.runtime.process.tasks import Tasks

# Requests share a few connections, as they do behind a gateway. One each would double the files.
_CONNECTIONS = 128
_CONNECT_SECONDS = 10
_ASK_AGAIN_SECONDS = 10
_RETRY_SECONDS = 1

ScriptFor = Callable[[int, Player], Script]  # takes the starter, and the first player to sit


@dataclass(frozen=True, slots=True)
class Party:
    """A table, and those of the crowd who sit at it."""

    table: Table
    players: list[Player]


class Crowd:
    """Each table appears in `seated` once all its players have their snapshot."""

    def __init__(self, url: str, tally: Tally, script_for: ScriptFor, *, prompts: bool) -> None:
        self._url, self._socket_url = url, f"{url}/v1/ws"
        self._tally, self._script_for, self._prompts = tally, script_for, prompts
        self.seated: asyncio.Queue[Party] = asyncio.Queue()
        self._players: dict[str, Player] = {}
        self._listening: dict[Player, tuple[str, asyncio.Task[None]]] = {}  # with the player's id
        self._filling: dict[str, Party] = {}
        self._requests: set[asyncio.Task[float | None]] = set()
        self._clients: asyncio.LifoQueue[Client] = asyncio.LifoQueue()

    async def __aenter__(self) -> Self:
        stack = self._stack = AsyncExitStack()
        for _ in range(_CONNECTIONS):
            # With no patience, for a refusal is to be counted and not waited out.
            self._clients.put_nowait(await stack.enter_async_context(Client(self._url, patience=0)))
        self._session = await stack.enter_async_context(
            aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        )
        self._listeners = await stack.enter_async_context(Tasks())
        return self

    async def __aexit__(self, *_: object) -> None:
        for request in self._requests:
            request.cancel()
        await self._stack.aclose()

    async def new_player(self) -> Player:
        async with self._client(None) as client:
            guest = await client.sign_up()
        player = Player(guest.token, self._tally, self._sit, prompts=self._prompts)
        async with asyncio.timeout(_CONNECT_SECONDS):
            await player.connect(self._session, self._socket_url)
        self._players[guest.id] = player
        listening = self._listeners.start(player.listen(self._session, self._socket_url))
        self._listening[player] = guest.id, listening
        return player

    async def remove(self, player: Player) -> None:
        """One player leaves their game, and closes their socket."""
        player_id, listening = self._listening.pop(player)
        listening.cancel()
        del self._players[player_id]
        await self._give_up_the_seat(player)
        await player.disconnect()

    async def ask_for_game(self, player: Player, variant: str, level: Level | None) -> float | None:
        """Queue, or with a level start a game against computers, and wait for the seat.

        Returns None once seated, or else how long to wait before asking again.
        """
        player.asked_at = perf_counter()
        # A request outlives a cancellation, so that `leave` learns of the game that it makes.
        request = asyncio.create_task(self._request_game(player, variant, level))
        self._requests.add(request)
        request.add_done_callback(self._requests.discard)
        if (pause := await asyncio.shield(request)) is not None:
            return pause
        try:
            async with asyncio.timeout(None if player.game else _ASK_AGAIN_SECONDS):
                await player.is_seated.wait()
        except TimeoutError:
            self._tally.errors["no_match"] += 1
            return 0
        return None

    async def leave(self) -> None:
        """Leave every game and the queue. Otherwise the server's computers would play on."""
        await asyncio.gather(*self._requests)
        await self._listeners.cancel()
        players = iter(sorted(self._players.values(), key=lambda player: player.game or ""))

        async def leave_in_turn() -> None:
            for player in players:
                await self._give_up_the_seat(player)

        await asyncio.gather(*(leave_in_turn() for _ in range(_CONNECTIONS // 4)))

    async def _give_up_the_seat(self, player: Player) -> None:
        async with self._client(player) as client:
            with suppress(ApiError):
                if game := player.game or (await client.leave_queue()).game:
                    await client.leave(game)

    async def _request_game(
        self, player: Player, variant: str, level: Level | None
    ) -> float | None:
        try:
            async with self._client(player) as client:
                if level:
                    await player.follow((await client.play_computers(variant, level=level)).id)
                elif game := (await client.queue(variant)).game:
                    await player.follow(game)
        except ApiError as refusal:
            self._tally.errors[f"new_game_{refusal.code}"] += 1
            return refusal.retry_after or _RETRY_SECONDS
        except ConnectionError:
            self._tally.errors["new_game_unreachable"] += 1
            return _RETRY_SECONDS
        return None

    @asynccontextmanager
    async def _client(self, player: Player | None) -> AsyncIterator[Client]:
        client = await self._clients.get()
        client.token = player.token if player else None
        try:
            yield client
        finally:
            self._clients.put_nowait(client)

    def _sit(self, player: Player, game: Fields) -> tuple[Table, int]:
        sitters = [self._players.get(seat["player"]) for seat in game["seats"]]
        if (party := self._filling.get(game["id"])) is None:
            ours = {seat: sitter for seat, sitter in enumerate(sitters) if sitter}
            table = Table(self._script_for(game["starter"], player), ours, self._tally)
            party = self._filling[game["id"]] = Party(table, list(ours.values()))
        seat = sitters.index(player)
        party.table.movers[seat] = player
        if party.table.is_full:
            self._tally.match.add(perf_counter() - max(each.asked_at for each in party.players))
            self.seated.put_nowait(self._filling.pop(game["id"]))
        return party.table, seat
