"""Seating the same tables on each server. `Table` then plays and times them all alike."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from itertools import count
from typing import Self, TypeVar

import aiohttp

from benchmarks.server.figures import FOLDER, listed
from benchmarks.server.games import SEATS
from benchmarks.server.peer_seats import PeerSeat, SeatAll
from hedgerun.core.variants import DEFAULT_VARIANT
from hedgerun.load.crowd import Crowd
from hedgerun.load.player import Player
from hedgerun.load.scripts import Script
from hedgerun.load.table import Table
from hedgerun.load.tally import Tally
from hedgerun.runtime.process.tasks import Tasks

T = TypeVar("T")

_SEATED_AT_ONCE = 16  # tables
_PATIENCE_SECONDS = 90


class Venue(ABC):
    def __init__(self, url: str, scripts: list[list[Script]]) -> None:
        self.tally, self._url, self._scripts = Tally(), url, scripts
        self._numbers, self._stack = count(), AsyncExitStack()

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    async def seat(self, tables: int) -> list[Table]:
        room = asyncio.Semaphore(_SEATED_AT_ONCE)

        async def seat_in_turn() -> Table:
            async with room:
                return await self._seat_table()

        return await self._all([seat_in_turn() for _ in range(tables)])

    async def play(self, tables: Sequence[Table], until_ply: int, pace: float = 0) -> None:
        await self._all([table.play(pace, until_ply) for table in tables])

    async def finish(self, tables: Sequence[Table]) -> None:
        """Play the games out, and give up their seats."""
        await self._all([table.play(0, len(table.script.moves)) for table in tables])
        await self._stand_up()

    def _script_for(self, starter: int) -> Script:
        scripts = self._scripts[starter]
        return scripts[next(self._numbers) // SEATS % len(scripts)]

    async def _all(self, work: Sequence[Awaitable[T]]) -> list[T]:
        """Any error ends the benchmark: it would no longer be the same work on each server."""
        results = asyncio.gather(*work)
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while not results.done():
                await asyncio.wait([results], timeout=1)
                if errors := self.tally.errors:
                    raise RuntimeError(f"{listed(errors)} at {self._url}. See {FOLDER}/servers.log")
        return results.result()

    @abstractmethod
    async def __aenter__(self) -> Self: ...

    @abstractmethod
    async def _seat_table(self) -> Table: ...

    @abstractmethod
    async def _stand_up(self) -> None: ...


class HedgerunVenue(Venue):
    """Quick matches, so every game has its clocks and every socket a signed-in player."""

    def __init__(self, url: str, scripts: list[list[Script]], *, prompts: bool = False) -> None:
        super().__init__(url, scripts)
        self._crowd = Crowd(
            url, self.tally, lambda starter, _: self._script_for(starter), prompts=prompts
        )
        self._standing: list[Player] = []
        self._sitting: list[Player] = []

    async def __aenter__(self) -> Self:
        await self._stack.enter_async_context(self._crowd)
        return self

    async def _seat_table(self) -> Table:
        await asyncio.gather(*(self._seat_player() for _ in range(SEATS)))
        return (await self._crowd.seated.get()).table

    async def _seat_player(self) -> None:
        player = self._standing.pop() if self._standing else await self._crowd.new_player()
        self._sitting.append(player)
        while (pause := await self._crowd.ask_for_game(player, DEFAULT_VARIANT, None)) is not None:
            # A server that has just been run flat out is right to turn new games away for a while.
            del self.tally.errors["new_game_unavailable"]
            await asyncio.sleep(pause)

    async def _stand_up(self) -> None:
        while self._sitting:
            self._standing.append(self._sitting.pop())
            await self._standing[-1].stand_up()


class PeerVenue(Venue):
    def __init__(self, url: str, scripts: list[list[Script]], seat_all: SeatAll) -> None:
        super().__init__(url, scripts)
        self._seat_all, self._starters = seat_all, count()
        self._seats: list[PeerSeat] = []

    async def __aenter__(self) -> Self:
        enter = self._stack.enter_async_context
        connector = aiohttp.TCPConnector(limit=0)
        self._session = await enter(aiohttp.ClientSession(self._url, connector=connector))
        self._listeners = await enter(Tasks())
        return self

    async def _seat_table(self) -> Table:
        script = self._script_for(next(self._starters) % SEATS)
        table = Table(script, range(SEATS), self.tally)
        seats = await self._seat_all(self._session, script.starter)
        for number, seat in enumerate(seats):
            table.movers[number] = seat
            self._listeners.start(seat.listen(_shower(table, number)))
        self._seats += seats
        return table

    async def _stand_up(self) -> None:
        await self._listeners.cancel()
        seats, self._seats = self._seats, []
        await asyncio.gather(*(seat.socket.close() for seat in seats))


def _shower(table: Table, seat: int) -> Callable[[int], object]:
    moves, starter = table.script.moves, table.script.starter
    return lambda ply: table.see_move(seat, ply, moves[ply], (starter + ply + 1) % SEATS)
