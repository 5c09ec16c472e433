"""One player's socket.

It reads frames as plain JSON. The typed client's models and queues would cost this process more
than the server spends on sending them.
"""

import asyncio
import random
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import aiohttp
import orjson

from hedgerun.load.table import Table
from hedgerun.load.tally import Tally

Fields = dict[str, Any]

_RECONNECT_SECONDS = (0.25, 1)
_REWATCH_SECONDS = 1


class Player:
    """`sit` is called with a game's first snapshot, and answers with the table and the seat."""

    def __init__(
        self,
        token: str,
        tally: Tally,
        sit: Callable[["Player", Fields], tuple[Table, int]],
        *,
        prompts: bool,
    ) -> None:
        self.token, self._tally, self._sit, self._prompts = token, tally, sit, prompts
        self.game: str | None = None
        self.asked_at = 0.0  # when it last asked for a game
        self.is_seated = asyncio.Event()
        self._table: Table | None = None
        self._seat = 0

    async def connect(self, session: aiohttp.ClientSession, url: str) -> None:
        self._socket = await session.ws_connect(url, decode_text=False)
        await self._send(type="hello", token=self.token)
        # Until the welcome, a `matched` could pass this player by.
        answer = await self._socket.receive()
        if answer.type is not aiohttp.WSMsgType.TEXT or b'"welcome"' not in answer.data:
            await self._socket.close()
            raise ConnectionError(f"The server answered hello with {answer.data!r}.")

    async def disconnect(self) -> None:
        await self._socket.close()

    async def listen(self, session: aiohttp.ClientSession, url: str) -> None:
        """Follow the socket until cancelled, and open it again whenever it is lost."""
        while True:
            async for frame in self._socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    await self._hear(orjson.loads(frame.data))
            self._tally.errors["socket_lost"] += 1
            while self._socket.closed:
                await asyncio.sleep(random.uniform(*_RECONNECT_SECONDS))
                with suppress(aiohttp.ClientError, OSError):
                    await self.connect(session, url)
            await self._watch()

    async def follow(self, game: str) -> None:
        if game != self.game:
            await self.stand_up()
            self.game = game
            await self._watch()

    async def stand_up(self) -> None:
        self.is_seated.clear()
        if self._table:
            self._table = None
            with suppress(ConnectionError):
                await self._send(type="unwatch", game=self.game)
        self.game = None

    async def send_move(self, ply: int, move: str) -> None:
        await self._send(type="move", game=self.game, ply=ply, move=move)

    async def _watch(self) -> None:
        if self.game:
            with suppress(ConnectionError):  # `listen` watches again once it is back
                await self._send(type="watch", id="watch", game=self.game, prompts=self._prompts)

    async def _send(self, **fields: object) -> None:
        await self._socket.send_frame(orjson.dumps(fields), aiohttp.WSMsgType.TEXT)

    async def _hear(self, message: Fields) -> None:
        table = self._table if message.get("game") == self.game else None
        match message["type"]:
            case "moved" if table:
                if table.see_move(self._seat, message["ply"], message["move"], message["turn"]):
                    self._count(message["by"])
            case "ended" if table:
                table.see_end(self._seat)
            case "seat_changed" if table and message["state"] != "playing":
                table.movers.pop(message["seat"], None)
            case "snapshot" if (game := message["game"])["id"] == self.game:
                if self._table is None:
                    self._table, self._seat = self._sit(self, game)
                    self.is_seated.set()
                self._table.see_game(self._seat, game["moves"], game["turn"])
            case "matched":
                await self.follow(message["game"])
            case "error":
                self._tally.errors[message["code"]] += 1
                if message.get("id") == "watch":
                    await asyncio.sleep(_REWATCH_SECONDS)
                    await self._watch()
                elif self._table:
                    self._table.see_refusal()

    def _count(self, mover: str) -> None:
        if mover == "bot":
            self._tally.computer_moves += 1
        elif mover == "timeout":
            self._tally.errors["turn_timed_out"] += 1
