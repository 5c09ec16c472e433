"""`/v1/ws`: one socket's life, from the handshake to the close."""

import asyncio

from aiohttp import WSCloseCode, WSMsgType, web

from hedgerun.game.live.node import GameNode
from hedgerun.game.metrics import GameMetrics
from hedgerun.game.socket.connections import Connections, close
from hedgerun.game.socket.message_handler import MessageHandler
from hedgerun.game.socket.pacing import SHORT_FRAME_BYTES
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.messages import MSGPACK_SUBPROTOCOL
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.http.outbox import Flusher, Outbox

PATH = "/v1/ws"
_HANDSHAKE_UNITS = 4  # with the connection, the request and the socket's tasks
_FRAMES_A_TURN = 32
_MESSAGES = (WSMsgType.TEXT, WSMsgType.BINARY)
_ENDINGS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED)


class SocketRoute:
    def __init__(
        self, api: Api, node: GameNode, connections: Connections, metrics: GameMetrics
    ) -> None:
        self._api, self._node, self._connections = api, node, connections
        self._metrics, self._flusher = metrics, Flusher()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        api = self._api
        if not api.callers.may_open_a_socket(request):
            detail = "This page may not use this server. See HEDGERUN_ALLOWED_ORIGINS."
            raise ApiError("origin_not_allowed", detail)
        address = api.callers.address(request)
        await api.limiter.spend(limits.NEW_SOCKETS, address)
        socket = web.WebSocketResponse(
            protocols=[MSGPACK_SUBPROTOCOL],
            compress=False,  # its state costs 130 KB a socket
            autoping=False,  # or `Heartbeat` would never hear of a pong
            max_msg_size=limits.FRAME_BYTES_TO_CLOSE,
        )
        try:
            async with api.lane.turn(address, _HANDSHAKE_UNITS):
                await socket.prepare(request)
        except ConnectionError:
            raise ApiError("bad_request", "The client left during the handshake.") from None
        except UnicodeError:
            # aiohttp quotes a wrong header in its own refusal, and cannot encode it.
            raise ApiError("bad_request", "The handshake's headers are not text.") from None
        transport = request.transport
        assert transport is not None

        outbox = Outbox(transport, self._flusher, binary=socket.ws_protocol == MSGPACK_SUBPROTOCOL)
        handler = MessageHandler(api, self._node, self._connections, outbox, address)
        self._connections.connect(outbox, socket)
        try:
            # In a task of its own, or each frame would wake every middleware above this.
            await asyncio.create_task(_read_frames(socket, outbox, handler))
        except TimeoutError as silence:
            _untie(silence)
            detail = f"A socket must say hello within {limits.HELLO_SECONDS} s."
            handler.refuse(ApiError("unauthorized", detail))
            await close(outbox, socket, WSCloseCode.POLICY_VIOLATION)
        finally:
            handler.end()
            self._metrics.slow_sockets.inc(outbox.was_too_slow)
            if fault := socket.exception():
                _untie(fault)
        return socket


def _untie(fault: BaseException) -> None:
    """What ended a socket is kept by the socket or its task, which its traceback holds in turn.

    Only a full collection would free that cycle, and one of those stalls every table.
    """
    fault.__traceback__ = fault.__context__ = fault.__cause__ = None


async def _read_frames(
    socket: web.WebSocketResponse, outbox: Outbox, handler: MessageHandler
) -> None:
    heard, is_stranger = 0, True
    async with asyncio.timeout(limits.HELLO_SECONDS) as time_for_hello:
        while True:
            kind, data, _ = await socket.receive()  # `async for` would add a coroutine to each
            outbox.silent_beats = 0
            if kind in _MESSAGES:
                if len(data) > SHORT_FRAME_BYTES:
                    await handler.pacing.wait(len(data))
                await handler.hear(data)
            elif kind in _ENDINGS:
                return
            else:
                if kind is WSMsgType.PING:
                    outbox.pong(bytes(data))
                await handler.pacing.wait()
            if is_stranger and handler.has_said_hello:
                is_stranger = False
                time_for_hello.reschedule(None)
            # Frames that have already arrived are read without yielding, and could be thousands.
            if (heard := heard + 1) % _FRAMES_A_TURN == 0:
                await asyncio.sleep(0)
