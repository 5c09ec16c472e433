"""The WebSocket, which reconnects and resumes by itself."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Self

import aiohttp

from hedgerun.client.connection import Connection
from hedgerun.client.retry import retry
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.events import Ended, Moved, SeatChanged
from hedgerun.protocol.messages import (
    Error,
    Move,
    Request,
    ServerMessage,
    Snapshot,
    Unwatch,
    Watch,
)


@dataclass(slots=True)
class _Following:
    seq: int | None
    prompts: bool


class Socket:
    """Iterate over it for the server's messages: each game's events come once, in order.

    After `patience` seconds with no server, it raises `ConnectionError`.
    """

    def __init__(
        self,
        session: aiohttp.ClientSession,
        url: str,
        token: str | None,
        msgpack: bool,
        patience: float,
    ) -> None:
        self._open = partial(Connection.open, session, url, token, msgpack, self._hear)
        self._patience = patience
        self._following: dict[str, _Following] = {}
        self._inbox: asyncio.Queue[ServerMessage | Exception] = asyncio.Queue()

    async def __aenter__(self) -> Self:
        self._connection = await retry(self._open, self._patience)
        self._keeper = asyncio.create_task(self._keep_connected())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._keeper.cancel()
        await asyncio.wait([self._keeper])
        await self._connection.close()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> ServerMessage:
        message = await self._inbox.get()
        if isinstance(message, Exception):
            self._inbox.put_nowait(message)  # for whoever reads next
            raise message
        return message

    async def watch(self, game: str, *, after: int | None = None, prompts: bool = False) -> None:
        """Follow a game from a snapshot, or from the events past `after`."""
        self._following[game] = _Following(after, prompts)
        try:
            await self._request(lambda: self._watch_message(game))
        except ApiError:
            self._following.pop(game, None)
            raise

    async def unwatch(self, game: str) -> None:
        self._following.pop(game, None)
        await self._request(lambda: Unwatch(game=game))

    async def move(self, game: str, ply: int, move: str) -> None:
        """Return once the move is stored. If its answer is lost, it is sent again."""
        await self._request(lambda: Move(game=game, ply=ply, move=move))

    async def _request(self, message: Callable[[], Request]) -> None:
        await retry(lambda: self._connection.request(message()), self._patience)

    def _watch_message(self, game: str) -> Request:
        if following := self._following.get(game):
            return Watch(game=game, after=following.seq, prompts=following.prompts)
        return Unwatch(game=game)

    async def _keep_connected(self) -> None:
        try:
            while True:
                await self._connection.closed.wait()
                await self._connection.close()
                self._connection = await retry(self._open, self._patience)
                with suppress(OSError):  # lost again, so round again
                    for game in list(self._following):
                        await self._resume(game)
        except (ApiError, ConnectionError) as fault:
            self._inbox.put_nowait(fault)

    async def _resume(self, game: str) -> None:
        async def attempt() -> None:
            if not self._connection.closed.is_set():
                await self._connection.request(self._watch_message(game))

        try:
            await retry(attempt, self._patience)
        except ApiError as refusal:
            if refusal.code != "unknown_game":
                raise
            self._following.pop(game, None)
            self._inbox.put_nowait(Error(id=None, code=refusal.code, detail=refusal.detail))

    def _hear(self, message: ServerMessage) -> None:
        if isinstance(message, Snapshot):
            if following := self._following.get(message.game.id):
                following.seq = message.game.seq
        elif isinstance(message, (Moved, SeatChanged, Ended)):
            following = self._following.get(message.game)
            # Where two watches of one game overlap, the older one's events are left out.
            if following is None or following.seq != message.seq - 1:
                return
            following.seq = message.seq
        self._inbox.put_nowait(message)
