"""`/v1/ws`: the handshake, after which a socket belongs to its `MessageHandler`."""

from functools import partial

from aiohttp import web

from hedgerun.game.referee.node import GameNode
from hedgerun.game.socket.connections import Connections
from hedgerun.game.socket.message_handler import MessageHandler
from hedgerun.game.socket.phrases import Phrases
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.messages import MSGPACK_SUBPROTOCOL
from hedgerun.protocol.models import Query
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.http.endpoint import read_query
from hedgerun.runtime.sockets.outbox import Flusher
from hedgerun.runtime.sockets.socket import READ_BYTES, Socket

PATH = "/v1/ws"
_HANDSHAKE_UNITS = 4  # with the connection and the request


class _Handshake(web.WebSocketResponse):
    async def write_eof(self) -> None:  # type: ignore[override]
        """aiohttp would send a close frame on the transport that `take_over` has closed.

        It would keep the exception, which leaves a cycle of some 40 objects for each socket.
        """


class SocketRoute:
    def __init__(
        self, api: Api, node: GameNode, connections: Connections, phrases: Phrases
    ) -> None:
        self._api, self._flusher = api, Flusher()
        self._buffer = memoryview(bytearray(READ_BYTES))
        self._new_handler = partial(MessageHandler, api, node, connections, phrases)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        api = self._api
        if not api.callers.may_open_a_socket(request):
            detail = "This page may not use this server. See HEDGERUN_ALLOWED_ORIGINS."
            raise ApiError("origin_not_allowed", detail)
        read_query(request, Query)
        address = api.callers.address(request)
        await api.limiter.spend(limits.NEW_SOCKETS, address)
        # Compression would cost 130 KB a socket.
        handshake = _Handshake(protocols=[MSGPACK_SUBPROTOCOL], compress=False)
        try:
            async with api.lane.turn(address, _HANDSHAKE_UNITS):
                await handshake.prepare(request)
                binary = handshake.ws_protocol == MSGPACK_SUBPROTOCOL
                socket = Socket(partial(self._new_handler, address), self._flusher, binary=binary)
                assert request.transport is not None
                await socket.take_over(request.transport, self._buffer)
        except ConnectionError:
            raise ApiError("bad_request", "The client left during the handshake.") from None
        except UnicodeError:
            # aiohttp quotes a wrong header in its own refusal, and cannot encode it.
            raise ApiError("bad_request", "The handshake's headers are not text.") from None
        return handshake
