"""The floor: the least that a game server on aiohttp can do. It checks only whose turn it is."""

import sys
from dataclasses import dataclass, field

import orjson
import uvloop
from aiohttp import WSMsgType, web

from hedgerun.runtime.process.collector import tune_collector

_SEATS = 4


@dataclass(slots=True)
class Game:
    turn: int
    ply: int = 0
    sockets: list[web.WebSocketResponse] = field(default_factory=list)


class Relay:
    def __init__(self) -> None:
        self._games: dict[str, Game] = {}

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        name, seat = request.query["game"], int(request.query["seat"])
        game = self._games.setdefault(name, Game(turn=int(request.query["starter"])))
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        game.sockets.append(socket)
        async for frame in socket:
            move = orjson.loads(frame.data)["move"]
            if seat != game.turn:
                continue
            moved = orjson.dumps({"type": "moved", "ply": game.ply, "seat": seat, "move": move})
            game.ply, game.turn = game.ply + 1, (seat + 1) % _SEATS
            for watcher in game.sockets:
                await watcher.send_frame(moved, WSMsgType.TEXT)
        game.sockets.remove(socket)
        if not game.sockets:
            del self._games[name]
        return socket


if __name__ == "__main__":
    app = web.Application()
    app.router.add_get("/", Relay().serve)
    tune_collector()  # as Hedgerun does
    loop = uvloop.new_event_loop()
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), access_log=None, loop=loop)
