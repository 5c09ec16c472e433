"""The WebSocket, which reconnects and resumes by itself."""

import asyncio
from dataclasses import dataclass
from functools import partial
from typing import Self

import aiohttp

from hedgerun.client.connection import Connection
from hedgerun.client.reading import ProtocolError
from hedgerun.client.retry import retry
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.events import GameEvent, Numbered
from hedgerun.protocol.messages import (
    Error,
    Move,
    Phrase,
    Request,
    Say,
    ServerMessage,
    Snapshot,
    Unwatch,
    UnwatchLobby,
    Watch,
    WatchLobby,
)


@dataclass(slots=True)
class _Following:
    seq: int | None
    prompts: bool
    confirmed_on: Connection | None = None  # the connection on which the server has accepted it
    gap_after: int | None = None  # the last `seq` before an event that did not come


class Socket:
    """Iterate over it for the server's messages: each game's events come once, in order.

    After `patience` seconds with no server, it raises `ConnectionError`. After a message that it
    cannot read, it raises `ProtocolError`.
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
        self._watches_the_lobby = False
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
            await retry(partial(self._send_watch, game), self._patience)
        except ApiError:
            self._following.pop(game, None)
            raise

    async def unwatch(self, game: str) -> None:
        self._following.pop(game, None)
        await self._request(Unwatch(game=game))

    async def watch_lobby(self) -> None:
        """Get a `LobbyChanged` now, and at each change."""
        self._watches_the_lobby = True
        await self._request(WatchLobby())

    async def unwatch_lobby(self) -> None:
        self._watches_the_lobby = False
        await self._request(UnwatchLobby())

    async def move(self, game: str, ply: int, move: str) -> None:
        """Return once the move is stored. If its answer is lost, it is sent again."""
        await self._request(Move(game=game, ply=ply, move=move))

    async def say(self, game: str, phrase: Phrase) -> None:
        """It is sent once: with no connection it raises `ConnectionError`."""
        await self._connection.request(Say(game=game, phrase=phrase))

    async def _request(self, message: Request) -> None:
        await retry(lambda: self._connection.request(message), self._patience)

    async def _send_watch(self, game: str) -> None:
        connection = self._connection
        if following := self._following.get(game):
            await connection.request(
                Watch(game=game, after=following.seq, prompts=following.prompts)
            )
            following.confirmed_on = connection

    async def _keep_connected(self) -> None:
        try:
            while True:
                await self._connection.closed.wait()
                await retry(self._reconnect, self._patience)
        except Exception as fault:  # whatever it is, a reader must not wait for ever
            self._inbox.put_nowait(fault)

    async def _reconnect(self) -> None:
        """Connect and resume every watch. A second try goes on from where the first failed."""
        if self._connection.closed.is_set():
            await self._connection.close()
            if isinstance(self._connection.fault, ProtocolError):
                raise self._connection.fault
            self._connection = await self._open()
        if self._watches_the_lobby:
            await self._connection.request(WatchLobby())
        for game, following in list(self._following.items()):
            if following.confirmed_on is not self._connection:
                await self._resume(game)

    async def _resume(self, game: str) -> None:
        try:
            await self._send_watch(game)
        except ApiError as refusal:
            if refusal.code != "unknown_game":
                raise
            self._hear(Error(id=None, code=refusal.code, detail=refusal.detail, game=game))

    def _hear(self, message: ServerMessage | Numbered) -> None:
        if isinstance(message, Numbered):
            # An event of an unknown type is counted, and then left out.
            if not self._count(message) or not isinstance(message, GameEvent):
                return
        elif isinstance(message, Snapshot):
            if following := self._following.get(message.game.id):
                following.seq = message.game.seq
        elif isinstance(message, Error) and message.game is not None:
            self._following.pop(message.game, None)
        self._inbox.put_nowait(message)

    def _count(self, event: Numbered) -> bool:
        """Count the event if it is the next of a watched game, and say whether it was."""
        following = self._following.get(event.game)
        if following is None or following.seq is None or event.seq <= following.seq:
            return False
        if event.seq == following.seq + 1:
            following.seq = event.seq
            return True
        missing = f"The server left out event {following.seq + 1} of game {event.game}."
        if following.gap_after == following.seq:
            raise ProtocolError(missing)
        if following.confirmed_on is self._connection:
            following.gap_after = following.seq
            raise ConnectionError(missing)  # resuming on a new connection asks for it again
        return False  # it is from an earlier watch of this game, which the new one will replace
