"""The OpenAPI document. It has every service's routes, as a gateway joins them."""

import re
from http import HTTPStatus
from importlib.metadata import version
from importlib.resources import files

import orjson
from pydantic import BaseModel, ValidationError

from hedgerun.game.learning.routes import LearningRoutes
from hedgerun.game.notice_routes import NoticeRoutes, PublicNoticeRoutes
from hedgerun.game.play.admin_routes import AdminGameRoutes
from hedgerun.game.play.listing_routes import ListingRoutes
from hedgerun.game.play.playing_routes import PlayingRoutes
from hedgerun.game.play.routes import GameRoutes
from hedgerun.game.players.account_routes import AccountRoutes
from hedgerun.game.players.admin_routes import AdminPlayerRoutes, UserRoutes
from hedgerun.game.players.device_routes import DeviceRoutes
from hedgerun.game.players.leaderboard_routes import LeaderboardRoutes
from hedgerun.game.players.relation_routes import RelationRoutes
from hedgerun.game.players.routes import PlayerRoutes
from hedgerun.game.positions.routes import RuleRoutes
from hedgerun.game.push.routes import PushRoutes
from hedgerun.game.puzzles.routes import PuzzleRoutes
from hedgerun.game.tournament_routes import AdminTournamentRoutes
from hedgerun.matchmaker.challenges.routes import ChallengeRoutes
from hedgerun.matchmaker.overview import Overview
from hedgerun.matchmaker.queue.routes import QueueRoutes
from hedgerun.matchmaker.rooms.routes import RoomRoutes
from hedgerun.matchmaker.tournaments.routes import TournamentRoutes
from hedgerun.protocol.errors import CODES, Code, Problem
from hedgerun.protocol.idempotency import IDEMPOTENCY_KEY
from hedgerun.protocol.limits import EXTERNAL_ID_CHARACTERS
from hedgerun.reference.schemas import Json, Schemas
from hedgerun.runtime.http.routing import Route, routes_of

ROUTES = {
    "Players": (*routes_of(PlayerRoutes), *routes_of(LeaderboardRoutes), *routes_of(AccountRoutes)),
    "Follows": tuple(routes_of(RelationRoutes)),
    "Devices": tuple(routes_of(DeviceRoutes)),
    "Pushes": tuple(routes_of(PushRoutes)),
    "Rules": tuple(routes_of(RuleRoutes)),
    "Games": (*routes_of(GameRoutes), *routes_of(ListingRoutes), *routes_of(PlayingRoutes)),
    "Learning": tuple(routes_of(LearningRoutes)),
    "Puzzles": tuple(routes_of(PuzzleRoutes)),
    "Queue": tuple(routes_of(QueueRoutes)),
    "Rooms": tuple(routes_of(RoomRoutes)),
    "Challenges": (*routes_of(ChallengeRoutes), *routes_of(Overview)),
    "Tournaments": tuple(routes_of(TournamentRoutes)),
    "Notice": tuple(routes_of(PublicNoticeRoutes)),
    "Admin": tuple(
        route
        for owner in (
            UserRoutes,
            AdminPlayerRoutes,
            AdminGameRoutes,
            AdminTournamentRoutes,
            NoticeRoutes,
        )
        for route in routes_of(owner)
    ),
}
_ABOUT = (
    "Bodies are JSON. Times are milliseconds that remained when the answer was sent. "
    "An error is `application/problem+json`, with a stable `code`. "
    "Later releases may add fields and codes, so ignore those that you don't know."
)
_RETRY_AFTER = {
    "description": "Seconds to wait before trying again.",
    "required": True,
    "schema": {"type": "integer", "minimum": 1},
}


def openapi() -> Json:
    routes = [route for group in ROUTES.values() for route in group]
    schemas = Schemas(
        received=[route.body for route in routes if route.body],
        sent=[Problem, *(route.answer for route in routes if _answers_json(route))],
    )
    examples = orjson.loads(
        files("hedgerun.reference").joinpath("static/examples.json").read_bytes()
    )
    paths: dict[str, Json] = {}
    for tag, group in ROUTES.items():
        for route in group:
            operation = _operation(tag, route, schemas)
            if example := examples.get(route.name):
                _add_example(operation, route, example)
            paths.setdefault(route.path, {})[route.method.lower()] = operation
    token = {"type": "http", "scheme": "bearer", "description": "From `POST /v1/players`."}
    key = {"type": "http", "scheme": "bearer", "description": "`HEDGERUN_SERVER_KEY`."}
    schemes = {"token": token, "serverKey": key}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Hedgerun", "version": version("hedgerun"), "description": _ABOUT},
        "tags": [{"name": tag} for tag in ROUTES],
        "paths": paths,
        "components": {"schemas": schemas.components, "securitySchemes": schemes},
    }


def _operation(tag: str, route: Route, schemas: Schemas) -> Json:
    answer: Json = {"description": HTTPStatus(route.status).phrase}
    if route.status != HTTPStatus.NO_CONTENT:
        schema = schemas.of[route.answer] if _answers_json(route) else {"type": "string"}
        answer["content"] = {route.media_type: {"schema": schema}}
    operation = {
        "operationId": route.name,
        "tags": [tag],
        "summary": route.summary,
        "security": _security(route),
        "parameters": _path_parameters(route) + _query_parameters(route) + _headers(route),
        "responses": {str(route.status): answer} | _refusals(route, schemas),
    }
    if body := route.body:
        operation["requestBody"] = {
            "required": not (route.is_body_optional or _may_be_empty(body)),
            "content": {"application/json": {"schema": schemas.of[body]}},
        }
    return operation


def _add_example(operation: Json, route: Route, example: Json) -> None:
    for parameter in operation["parameters"]:
        if parameter["name"] in example["parameters"]:
            parameter["example"] = example["parameters"][parameter["name"]]
    for content in operation.get("requestBody", {}).get("content", {}).values():
        content["example"] = example["body"] or {}
    for content in operation["responses"][str(route.status)].get("content", {}).values():
        content["example"] = example["answer"]


def _security(route: Route) -> list[Json]:
    if route.needs_the_server_key:
        return [{"serverKey": []}]
    if route.needs_a_token:
        return [{"token": []}]
    return [{}, {"token": []}] if route.identity else []


def _answers_json(route: Route) -> bool:
    return route.status != HTTPStatus.NO_CONTENT and route.media_type == "application/json"


def _path_parameters(route: Route) -> list[Json]:
    return [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in re.findall(r"{(\w+)}", route.path)
    ]


def _headers(route: Route) -> list[Json]:
    if "key" not in route.parameters:
        return []
    about = "A repeat with the same key and body gives what the first request made."
    if not (route.identity or route.needs_the_server_key):
        about += " Here it is a secret of 128 random bits, and a repeat gets a new token."
    schema = {"type": "string", "maxLength": EXTERNAL_ID_CHARACTERS}
    return [
        {
            "name": IDEMPOTENCY_KEY,
            "in": "header",
            "required": False,
            "description": about,
            "schema": schema,
        }
    ]


def _query_parameters(route: Route) -> list[Json]:
    if (query := route.parameters.get("query")) is None:
        return []
    model = Schemas(received=[query], sent=[]).components[query.__name__]
    return [
        {
            "name": name,
            "in": "query",
            "required": name in model.get("required", ()),
            "schema": _never_null(schema),
        }
        for name, schema in model["properties"].items()
    ]


def _never_null(schema: Json) -> Json:
    """A query has no way to say null: the parameter is left out."""
    match schema:
        case {"anyOf": [dict(kind), {"type": "null"}], "default": None, **rest}:
            return kind | rest
    return schema


def _may_be_empty(body: type[BaseModel]) -> bool:
    try:
        body.model_validate({})
    except ValidationError:
        return False
    return True


def _refusals(route: Route, schemas: Schemas) -> dict[str, Json]:
    by_status: dict[int, list[Code]] = {}
    for code, meaning in CODES.items():
        if code in route.errors:
            by_status.setdefault(meaning.status, []).append(code)
    return {str(status): _refusal(codes, schemas) for status, codes in by_status.items()}


def _refusal(codes: list[Code], schemas: Schemas) -> Json:
    schema = {"allOf": [schemas.of[Problem]], "properties": {"code": {"enum": codes}}}
    refusal: Json = {
        "description": " ".join(f"`{code}`: {CODES[code].title}." for code in codes),
        "content": {"application/problem+json": {"schema": schema}},
    }
    if {"rate_limited", "unavailable"}.issuperset(codes):
        refusal["headers"] = {"Retry-After": _RETRY_AFTER}
    return refusal
