"""Routes as typed methods: a signature says what is read from a request, and what is answered.

A parameter named `body` or `query` is validated by its model, and `player` needs a token.
`request` is the request itself. Any other parameter is a part of the path.
"""

import inspect
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError
from pydantic import BaseModel

from hedgerun.protocol.codecs import checked, from_json, to_json
from hedgerun.protocol.errors import ApiError, Code
from hedgerun.protocol.limits import BODY_BYTES, REQUESTS, Rate
from hedgerun.runtime.context import Context
from hedgerun.runtime.guests import Player

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])


@dataclass(frozen=True, slots=True)
class Route:
    method: str
    path: str
    status: int
    errors: tuple[Code, ...]  # beyond those that its parameters and its rate bring
    rate: Rate  # counted by player if it is one of the route's own and it has one, else by address
    media_type: str


def route(
    method: str,
    path: str,
    *,
    status: int = 200,
    errors: tuple[Code, ...] = (),
    rate: Rate = REQUESTS,
    media_type: str = "application/json",
) -> Callable[[Handler], Handler]:
    def mark(handler: Handler) -> Handler:
        vars(handler)["route"] = Route(method, path, status, errors, rate, media_type)
        return handler

    return mark


def mount(app: web.Application, context: Context, *owners: object) -> None:
    """Serve every `@route` method of these objects."""
    for owner in owners:
        for _, method in inspect.getmembers(owner, lambda member: hasattr(member, "route")):
            endpoint = Endpoint(context, method)
            app.router.add_route(endpoint.route.method, endpoint.route.path, endpoint.serve)


class Endpoint:
    def __init__(self, context: Context, handler: Any) -> None:
        self.route: Route = handler.route
        self.handler = handler
        self.parameters = get_type_hints(handler)
        self.answer = self.parameters.pop("return")
        self._context = context
        self._seconds = context.metrics.requests.labels(self.route.method, self.route.path)

    async def serve(self, request: web.Request) -> web.Response:
        started = time.perf_counter()
        try:
            answer: BaseModel | str = await self.handler(**await self._arguments(request))
        finally:
            self._seconds.observe(time.perf_counter() - started)
        return web.Response(
            status=self.route.status,
            body=answer.encode() if isinstance(answer, str) else to_json(answer),
            content_type=self.route.media_type,
            charset="utf-8" if isinstance(answer, str) else None,
            headers={hdrs.CACHE_CONTROL: "no-store", "X-Content-Type-Options": "nosniff"},
        )

    async def _arguments(self, request: web.Request) -> dict[str, Any]:
        arguments: dict[str, Any] = dict(request.match_info)
        limiter, rate, signed = self._context.limiter, self.route.rate, "player" in self.parameters
        if limiter.enabled:
            await limiter.spend(
                REQUESTS if signed else rate, self._context.callers.address(request)
            )
        if signed:
            arguments["player"] = player = await self._player(request)
            if rate is not REQUESTS:
                await limiter.spend(rate, player.id)
        if model := self.parameters.get("query"):
            given = {name: value for name, value in request.query.items() if value}
            arguments["query"] = checked(model.model_validate, given)
        if model := self.parameters.get("body"):
            arguments["body"] = checked(model.model_validate, await _json_body(request))
        if "request" in self.parameters:
            arguments["request"] = request
        return arguments

    async def _player(self, request: web.Request) -> Player:
        match request.headers.get(hdrs.AUTHORIZATION, "").split():
            case [scheme, token] if scheme.lower() == "bearer":
                return await self._context.guests.sign_in(token)
        raise ApiError(
            "unauthorized",
            "Send the header Authorization: Bearer TOKEN, with a token from POST /v1/players.",
        )


async def _json_body(request: web.Request) -> dict[str, Any]:
    too_large = ApiError("too_large", f"A body has at most {BODY_BYTES // 1024} KiB.")
    if (request.content_length or 0) > BODY_BYTES:
        raise too_large
    try:
        data = (await request.read()).removeprefix(b"\xef\xbb\xbf")
    except web.HTTPRequestEntityTooLarge:
        raise too_large from None
    except (web.RequestPayloadError, HttpProcessingError, ConnectionError):
        raise ApiError("bad_request", "The body was cut short or wrongly encoded.") from None
    return from_json(data) if data.strip() else {}
