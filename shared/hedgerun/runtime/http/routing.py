"""Routes as typed methods: a signature says what is read from a request, and what is answered.

A parameter named `body` or `query` is validated by its model, and a route with no such parameter
refuses every field of that kind. An `Identity` needs a token. An `Identity | None` is None with no
token, or with one that is refused. A `body` whose type allows None is None if none is sent.
`key` is the `IdempotencyKey` that came with the body, or None.

`request` is the request itself. Every path under `/v1/admin/` needs the server key, and `operator`
is whoever sent it. Any other parameter is a part of the path. The answer is a model, text, an async
iterator of text, or for status 204 None or a response with headers.

A route's `cost` is its work beyond that of the simplest request, in the units of `limits.WORK`.
A long body or answer adds to it by itself. Every request waits for its turn in the `Lane`, unless
its route is `urgent` and it costs nothing. Work that grows with what is stored or sent goes
through `Lane.run`, or through `Lane.collect` if it can take over a few milliseconds.
"""

import inspect
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeVar, get_args, get_type_hints

from hedgerun.protocol.errors import Code
from hedgerun.protocol.limits import REQUESTS, Rate

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])

_OF_ANY_ROUTE: set[Code] = {"bad_request", "too_large", "rate_limited", "internal", "unavailable"}


@dataclass(frozen=True, slots=True)
class Identity:
    """Whoever a token belongs to."""

    id: str
    device: str = field(default="", kw_only=True)  # which of their tokens it is
    # Found in an old cache entry, which SQL has not confirmed.
    is_unconfirmed: bool = field(default=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Route:
    method: str
    path: str
    status: int
    own_errors: tuple[Code, ...]
    rate: Rate
    cost: int
    is_urgent: bool
    is_compressed: bool
    media_type: str
    name: str
    summary: str
    parameters: dict[str, Any]  # each one's type
    answer: Any
    identity: str | None  # the name of the parameter that is an `Identity`, or may be one

    @property
    def needs_a_token(self) -> bool:
        return self.identity is not None and isinstance(self.parameters[self.identity], type)

    @property
    def body(self) -> Any:
        """The model of its body, or None if it takes none."""
        kind = self.parameters.get("body")
        return get_args(kind)[0] if self.is_body_optional else kind

    @property
    def is_body_optional(self) -> bool:
        return type(None) in get_args(self.parameters.get("body"))

    @property
    def needs_the_server_key(self) -> bool:
        return self.path.startswith("/v1/admin/")

    @property
    def is_rated_by_token(self) -> bool:
        """It then counts as one of the address's requests too."""
        return self.rate.per == "player"

    @property
    def errors(self) -> set[Code]:
        """Its own, and those that reading any such request can bring."""
        codes: set[Code] = {*self.own_errors, *_OF_ANY_ROUTE}
        if self.needs_a_token or self.needs_the_server_key:
            codes.add("unauthorized")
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
    cost: int = 0,
    urgent: bool = False,
    compressed: bool = False,  # only for an answer with no secret, which its length could betray
    media_type: str = "application/json",
) -> Callable[[Handler], Handler]:
    def mark(handler: Handler) -> Handler:
        parameters = get_type_hints(handler)
        answer = parameters.pop("return")
        name, summary = handler.__name__, inspect.getdoc(handler) or ""
        identity = next((name for name, kind in parameters.items() if _is_identity(kind)), None)
        vars(handler)["route"] = Route(
            method,
            path,
            status,
            errors,
            rate,
            cost,
            urgent,
            compressed,
            media_type,
            name,
            summary,
            parameters,
            answer,
            identity,
        )
        return handler

    return mark


def routes_of(owner: type) -> Iterator[Route]:
    """A class's routes, in the order of its source."""
    return (member.route for member in vars(owner).values() if hasattr(member, "route"))


def _is_identity(kind: Any) -> bool:
    choices = get_args(kind) or (kind,)
    return any(isinstance(each, type) and issubclass(each, Identity) for each in choices)
