"""Serving one route: reading its arguments from a request, and sending its answer."""

import codecs
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

import structlog
from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError
from prometheus_client import Histogram
from pydantic import BaseModel

from hedgerun.protocol.codecs import checked, from_json, to_json
from hedgerun.protocol.errors import ApiError, missing_token
from hedgerun.protocol.idempotency import IDEMPOTENCY_KEY, IdempotencyKey
from hedgerun.protocol.limits import BODY_BYTES, BYTES_A_UNIT, REQUESTS
from hedgerun.protocol.models import Body, Query
from hedgerun.runtime.http.callers import Callers
from hedgerun.runtime.http.costs import Costs
from hedgerun.runtime.http.limiter import Limiter
from hedgerun.runtime.http.routing import Identity, Route
from hedgerun.runtime.http.server_keys import ServerKeys

SignIn = Callable[[str], Awaitable[Identity]]

_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}

log = structlog.get_logger()


class Endpoint:
    def __init__(
        self,
        route: Route,
        handler: Any,
        callers: Callers,
        limiter: Limiter,
        costs: Costs,
        sign_in: SignIn,
        server_keys: ServerKeys,
        seconds: Histogram,
    ) -> None:
        self._route, self._handler, self._seconds = route, handler, seconds
        self._callers, self._limiter, self._sign_in = callers, limiter, sign_in
        self._costs, self._server_keys = costs, server_keys

    async def serve(self, request: web.Request) -> web.StreamResponse:
        started = time.perf_counter()
        try:
            return await self._in_turn(request)
        except Exception:
            # Bound only now: tasks that a handler starts would otherwise inherit these for good.
            parts = request.match_info.items()
            ids = {name.removesuffix("_id"): part for name, part in parts if name.endswith("_id")}
            structlog.contextvars.bind_contextvars(route=self._route.name, **ids)
            raise
        finally:
            self._seconds.observe(time.perf_counter() - started)

    async def _in_turn(self, request: web.Request) -> web.StreamResponse:
        route, address = self._route, self._callers.address(request)
        await self._limiter.spend(REQUESTS if route.is_rated_by_token else route.rate, address)
        admitted = {}
        if route.needs_the_server_key:
            admitted["operator"] = await self._server_keys.admit(bearer_token(request), address)
        # Read before its turn, so that a slow sender takes no room in the lane.
        data = await self._read_body(request, address) if request.body_exists else b""
        paid = len(data) // BYTES_A_UNIT
        async with self._costs.turn(address, route.cost, paid=paid, urgent=route.is_urgent):
            answer = await self._handler(**await self._arguments(request, data), **admitted)
            response = self._response(answer)
        if isinstance(answer, AsyncIterator):
            return await self._send_in_pieces(request, address, answer)
        await self._costs.add(address, (response.content_length or 0) // BYTES_A_UNIT)
        if route.is_compressed:
            response.enable_compression()
        return response

    async def _read_body(self, request: web.Request, address: str) -> bytes:
        """It is paid for as it comes, which bounds what an address's unfinished bodies hold."""
        _check_body_length(request.content_length or 0)
        body = bytearray()
        try:
            async for piece in request.content.iter_any():
                paid = len(body) // BYTES_A_UNIT
                _check_body_length(len(body) + len(piece))
                body += piece
                await self._costs.pay(address, len(body) // BYTES_A_UNIT - paid)
        except (web.RequestPayloadError, HttpProcessingError, ConnectionError):
            raise ApiError("bad_request", "The body was cut short or wrongly encoded.") from None
        return bytes(body.removeprefix(codecs.BOM_UTF8))

    def _response(self, answer: object) -> web.Response:
        status, media_type = self._route.status, self._route.media_type
        match answer:
            case BaseModel():
                body = to_json(answer)
                return web.Response(
                    status=status, body=body, content_type=media_type, headers=_HEADERS
                )
            case str():
                return web.Response(
                    status=status, text=answer, content_type=media_type, headers=_HEADERS
                )
            case web.Response():
                answer.headers.update(_HEADERS)
                return answer
        return web.Response(status=status, headers=_HEADERS)

    async def _send_in_pieces(
        self, request: web.Request, address: str, pieces: AsyncIterator[str]
    ) -> web.StreamResponse:
        async def next_piece() -> str | None:
            async with self._costs.turn(address):
                return await anext(pieces, None)

        piece = await next_piece()  # so far, a fault can still be answered as one
        response = web.StreamResponse(status=self._route.status, headers=_HEADERS)
        response.content_type, response.charset = self._route.media_type, "utf-8"
        try:
            await response.prepare(request)
            while piece is not None:
                await response.write(piece.encode())
                piece = await next_piece()
        except Exception as fault:
            if not isinstance(fault, ConnectionError | ApiError):
                log.exception("an answer failed half-way", route=self._route.name)
            if request.transport:
                request.transport.abort()  # so that no client takes a part for the whole
        return response

    async def _arguments(self, request: web.Request, data: bytes) -> dict[str, Any]:
        arguments: dict[str, Any] = dict(request.match_info)
        limiter, route = self._limiter, self._route
        if route.identity:
            arguments[route.identity] = identity = await self._identify(request)
            if identity and route.is_rated_by_token:
                await limiter.spend(route.rate, identity.id)
        if "query" in route.parameters:
            arguments["query"] = read_query(request, route.parameters["query"])
        elif request.query_string:
            read_query(request, Query)
        if "body" in route.parameters:
            arguments["body"] = _read_fields(data, route.body, route.is_body_optional)
        elif data:
            _read_fields(data, Body)
        if "key" in route.parameters:
            text = request.headers.get(IDEMPOTENCY_KEY)
            arguments["key"] = self._read_key(text, arguments) if text else None
        if "request" in route.parameters:
            arguments["request"] = request
        return arguments

    def _read_key(self, text: str, arguments: dict[str, Any]) -> IdempotencyKey:
        route, body = self._route, arguments["body"]
        if route.needs_the_server_key:
            return IdempotencyKey.of_the_operator(text, body)
        if route.identity:
            return IdempotencyKey.of_a_player(text, body, arguments[route.identity].id, route.path)
        return IdempotencyKey.of_a_newcomer(text, body)

    async def _identify(self, request: web.Request) -> Identity | None:
        try:
            if token := bearer_token(request):
                return await self._sign_in(token)
            raise missing_token()
        except ApiError as refusal:
            if self._route.needs_a_token or refusal.code != "unauthorized":
                raise
            return None


def bearer_token(request: web.Request) -> str | None:
    match request.headers.get(hdrs.AUTHORIZATION, "").split():
        case [scheme, token] if scheme.lower() == "bearer":
            return token
    return None


def read_query(request: web.Request, model: type[Query]) -> Query:
    """A parameter with an empty value counts as left out."""
    known = model.model_fields
    given = {name: value for name, value in request.query.items() if value or name not in known}
    return checked(model.model_validate, given)


def _check_body_length(size: int) -> None:
    if size > BODY_BYTES:
        raise ApiError("too_large", f"A body has at most {BODY_BYTES // 1024} KiB.")


def _read_fields(data: bytes, model: type[Body], is_optional: bool = False) -> Body | None:
    fields = from_json(data) if data.strip() else {}
    return None if is_optional and fields == {} else checked(model.model_validate, fields)
