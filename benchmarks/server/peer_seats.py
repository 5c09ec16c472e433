"""A seat at each of the other servers, speaking what its own client library speaks.

One Python process can then drive every server, with the same code for pace and timing.
"""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import msgpack
import orjson
from aiohttp import ClientSession, ClientWebSocketResponse, WSMsgType

from benchmarks.server.games import SEATS

Show = Callable[[int], object]  # takes the ply of a move that has arrived


@dataclass
class PeerSeat(ABC):
    socket: ClientWebSocketResponse[Literal[False]]

    @abstractmethod
    async def send_move(self, ply: int, move: str) -> None: ...

    @abstractmethod
    async def listen(self, show: Show) -> None: ...


SeatAll = Callable[[ClientSession, int], Awaitable[Sequence[PeerSeat]]]  # takes the starter


class FloorSeat(PeerSeat):
    @classmethod
    async def seat_all(cls, session: ClientSession, starter: int) -> Sequence[PeerSeat]:
        path = f"/?game={secrets.token_hex(8)}&starter={starter}&seat="
        return [
            cls(await session.ws_connect(f"{path}{seat}", decode_text=False))
            for seat in range(SEATS)
        ]

    async def send_move(self, ply: int, move: str) -> None:
        message = {"type": "move", "ply": ply, "move": move}
        await self.socket.send_frame(orjson.dumps(message), WSMsgType.TEXT)

    async def listen(self, show: Show) -> None:
        async for frame in self.socket:
            show(orjson.loads(frame.data)["ply"])


class ColyseusSeat(PeerSeat):
    """A frame is a code, and for a room's message its name and its body in MessagePack."""

    _JOIN_ROOM = bytes([10])
    _PING = bytes([18])
    _MOVE = bytes([13]) + msgpack.packb("move")
    _MOVED = bytes([13]) + msgpack.packb("moved")

    @classmethod
    async def seat_all(cls, session: ClientSession, starter: int) -> Sequence[PeerSeat]:
        seats, path = [], "/matchmake/create/wallrush"
        for _ in range(SEATS):
            place = await _post(session, path, starter=starter)
            path = f"/matchmake/joinById/{place['roomId']}"
            room = "/{processId}/{roomId}?sessionId={sessionId}".format_map(place)
            socket = await session.ws_connect(room, decode_text=False)
            await _skip_to(socket, cls._JOIN_ROOM)
            await socket.send_bytes(cls._JOIN_ROOM)
            await socket.send_bytes(cls._PING)  # whose answer shows that the join is complete
            await _skip_to(socket, cls._PING)
            seats.append(cls(socket))
        return seats

    async def send_move(self, ply: int, move: str) -> None:
        await self.socket.send_bytes(self._MOVE + msgpack.packb({"ply": ply, "move": move}))

    async def listen(self, show: Show) -> None:
        async for frame in self.socket:
            if frame.data.startswith(self._MOVED):
                show(msgpack.unpackb(frame.data[len(self._MOVED) :])["ply"])


@dataclass
class BoardgameSeat(PeerSeat):
    """Socket.IO, straight over a WebSocket: digits for the kind of packet, then JSON."""

    match: str
    player: str
    credentials: str

    _OPEN, _PING, _PONG = b"0", b"2", b"3"
    _CONNECT, _EVENT = b"40/wallrush,", b"42/wallrush,"

    @classmethod
    async def seat_all(cls, session: ClientSession, starter: int) -> Sequence[PeerSeat]:
        lobby, seats = "/games/wallrush", []
        made = await _post(session, f"{lobby}/create", numPlayers=SEATS, setupData=starter)
        for player in map(str, range(SEATS)):
            join = f"{lobby}/{made['matchID']}/join"
            joined = await _post(session, join, playerID=player, playerName=f"Player {player}")
            path = "/socket.io/?EIO=4&transport=websocket"
            socket = await session.ws_connect(path, decode_text=False)
            await _skip_to(socket, cls._OPEN)
            await socket.send_frame(cls._CONNECT, WSMsgType.TEXT)
            await _skip_to(socket, cls._CONNECT)
            seat = cls(socket, made["matchID"], player, joined["playerCredentials"])
            await seat._emit("sync", seat.match, player, seat.credentials, SEATS)
            await _skip_to(socket, cls._EVENT + b'["matchData"')
            seats.append(seat)
        return seats

    async def send_move(self, ply: int, move: str) -> None:
        mover = {"playerID": self.player, "credentials": self.credentials}
        action = {"type": "MAKE_MOVE", "payload": {"type": "play", "args": [move], **mover}}
        await self._emit("update", action, ply, self.match, self.player)

    async def listen(self, show: Show) -> None:
        async for frame in self.socket:
            if frame.data == self._PING:
                await self.socket.send_frame(self._PONG, WSMsgType.TEXT)
            elif frame.data.startswith(self._EVENT):
                match orjson.loads(frame.data[len(self._EVENT) :]):
                    case ["update", _, state, *_]:
                        show(state["_stateID"] - 1)

    async def _emit(self, *event: object) -> None:
        await self.socket.send_frame(self._EVENT + orjson.dumps(event), WSMsgType.TEXT)


async def _post(session: ClientSession, path: str, **body: object) -> Any:
    async with session.post(path, json=body, raise_for_status=True) as response:
        return await response.json()


async def _skip_to(socket: ClientWebSocketResponse[Literal[False]], start: bytes) -> None:
    async for frame in socket:
        if frame.data.startswith(start):
            return
    raise ConnectionError(f"The socket closed before {start!r} came.")
