"""What a route reads from a request: only the fields that it takes, and perhaps a token."""

import re

import pytest
from aiohttp.test_utils import TestClient, TestServer
from yarl import URL

from hedgerun.protocol.errors import ApiError, UnavailableError
from hedgerun.reference import openapi
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.http.callers import Callers
from hedgerun.runtime.http.limiter import Limiter
from hedgerun.runtime.http.routing import Identity, route, routes_of
from hedgerun.runtime.process.metrics import ProcessMetrics
from tests.support.world import SERVER_KEY


async def test_every_route_names_a_field_or_a_parameter_that_it_does_not_take(world):
    node = await world.node(server_key=SERVER_KEY)
    ada = await world.player()
    routes = [route for group in openapi.ROUTES.values() for route in group]
    assert len(routes) > 40
    for each in routes:
        url = node.url + re.sub(r"{\w+}", "x", each.path)
        headers = {
            "Authorization": f"Bearer {SERVER_KEY if each.needs_the_server_key else ada.token}"
        }
        for sent in ({"params": {"nmae": "1"}}, {"params": {"nmae": ""}}, {"json": {"nmae": 1}}):
            response = await world.http.request(each.method, url, headers=headers, **sent)
            assert response.status == 400, (each.path, sent)
            assert "nmae" in (await response.json())["detail"], (each.path, sent)

    response = await world.http.get(f"{node.url}/v1/ws?token={ada.token}")
    assert "token" in (await response.json())["detail"]


@pytest.mark.parametrize("name", ["n" * 5_000, "%FF%0D%0A", "%ED%A0%80"], ids=range(3))
async def test_an_odd_name_gets_a_short_refusal(world, name):
    node = await world.node("game")
    response = await world.http.get(URL(f"{node.url}/v1/variants?{name}=1", encoded=True))
    assert response.status == 400
    assert len((await response.json())["detail"]) < 100


async def test_an_empty_object_or_value_counts_as_nothing_sent(world):
    node = await world.node("game")
    assert (await world.http.get(f"{node.url}/v1/variants", json={})).status == 200
    assert (await world.http.get(f"{node.url}/v1/games?limit=")).status == 200


class Greeter:
    @route("GET", "/v1/greeting", media_type="text/plain")
    async def greet(self, visitor: Identity | None) -> str:
        return visitor.id if visitor else "stranger"


async def sign_in(token):
    if token == "wrong":
        raise ApiError("unauthorized", "That token is wrong.")
    if token == "unchecked":
        raise UnavailableError("The store is away.")
    return Identity(token)


async def test_an_optional_identity_is_none_without_a_token_that_works():
    limiter = Limiter(None, None, enabled=False)
    api = Api(Callers([]), limiter, ProcessMetrics(), sign_in, None, None)
    api.mount(Greeter())
    async with TestClient(TestServer(api.app)) as client:

        async def answer_to(token):
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            response = await client.get("/v1/greeting", headers=headers)
            return await response.text() if response.ok else response.status

        answers = [await answer_to(token) for token in ("ada", None, "wrong", "unchecked")]
    assert answers == ["ada", "stranger", "stranger", 503]


def test_an_optional_identity_is_optional_in_the_openapi_document(monkeypatch):
    monkeypatch.setitem(openapi.ROUTES, "Greetings", tuple(routes_of(Greeter)))
    operation = openapi.openapi()["paths"]["/v1/greeting"]["get"]
    assert operation["security"] == [{}, {"token": []}]
    assert "401" not in operation["responses"]
