"""Routes as typed methods: a signature says what is read from a request, and what is answered.

A parameter named `body` or `query` is validated by its model, and `player` needs a token.
`request` is the request itself. Any other parameter is a part of the path.
"""

import inspect
import time
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

import structlog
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
    own_errors: tuple[Code, ...]
    rate: Rate
    media_type: str
    name: str
    summary: str
    parameters: dict[str, Any]  # each one's type
    answer: Any

    @property
    def needs_a_token(self) -> bool:
        return "player" in self.parameters

    @property
    def is_rated_by_player(self) -> bool:
        """Otherwise its rate is counted by address."""
        return self.needs_a_token and self.rate is not REQUESTS

    @property
    def errors(self) -> set[Code]:
        """Its own, and those that reading any such request can bring."""
        codes: set[Code] = {*self.own_errors, "rate_limited", "internal", "unavailable"}
        if self.needs_a_token:
            codes.add("unauthorized")
        if "query" in self.parameters:
            codes.add("bad_request")
        if "body" in self.parameters:
            codes.update(("bad_request", "too_large"))
        if "{" in self.path:
            codes.add("not_found")  # an empty part, for one, matches no route
        return codes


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
        parameters = get_type_hints(handler)
        answer = parameters.pop("return")
        name, summary = handler.__name__, inspect.getdoc(handler) or ""
        vars(handler)["route"] = Route(
            method, path, status, errors, rate, media_type, name, summary, parameters, answer
        )
        return handler

    return mark


def routes_of(owner: type) -> Iterator[Route]:
    """A class's routes, in the order of its source."""
    return (member.route for member in vars(owner).values() if hasattr(member, "route"))


def mount(app: web.Application, context: Context, *owners: object) -> None:
    """Serve every `@route` method of these objects."""
    for owner in owners:
        for one in routes_of(type(owner)):
            endpoint = _Endpoint(context, one, getattr(owner, one.name))
            app.router.add_route(one.method, one.path, endpoint.serve)


class _Endpoint:
    def __init__(self, context: Context, route: Route, handler: Any) -> None:
        self._context, self._route, self._handler = context, route, handler
        self._seconds = context.metrics.requests.labels(route.method, route.path)

    async def serve(self, request: web.Request) -> web.Response:
        started = time.perf_counter()
        try:
            answer: BaseModel | str = await self._handler(**await self._arguments(request))
        except Exception:
            # Bound only now: tasks that a handler starts would otherwise inherit these for good.
            structlog.contextvars.bind_contextvars(route=self._route.name)
            if game := request.match_info.get("game_id"):
                structlog.contextvars.bind_contextvars(game=game)
            raise
        finally:
            self._seconds.observe(time.perf_counter() - started)
        return web.Response(
            status=self._route.status,
            body=answer.encode() if isinstance(answer, str) else to_json(answer),
            content_type=self._route.media_type,
            charset="utf-8" if isinstance(answer, str) else None,
            headers={hdrs.CACHE_CONTROL: "no-store", "X-Content-Type-Options": "nosniff"},
        )

    async def _arguments(self, request: web.Request) -> dict[str, Any]:
        arguments: dict[str, Any] = dict(request.match_info)
        limiter, route = self._context.limiter, self._route
        if limiter.enabled:
            address = self._context.callers.address(request)
            await limiter.spend(REQUESTS if route.is_rated_by_player else route.rate, address)
        if route.needs_a_token:
            arguments["player"] = player = await self._player(request)
            if route.is_rated_by_player:
                await limiter.spend(route.rate, player.id)
        if model := route.parameters.get("query"):
            given = {name: value for name, value in request.query.items() if value}
            arguments["query"] = checked(model.model_validate, given)
        if model := route.parameters.get("body"):
            arguments["body"] = checked(model.model_validate, await _json_body(request))
        if "request" in route.parameters:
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
