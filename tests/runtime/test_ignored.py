"""Unknown request fields are named on the first release's routes, and refused on later ones."""

import pytest


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "named"),
    [
        ("POST", "players", {"name": "Ada"}, 201, None),
        ("POST", "players?x=1&x=2", {"nmae": "Ada"}, 201, "x, nmae"),
        ("POST", "players", {"é, b\r\n": 1}, 201, "%C3%A9%2C%20b%0D%0A"),
        ("POST", "players", {"n" * 9_000: 1}, 201, "n" * 60),
        ("POST", "players", dict.fromkeys(map(str, range(900))), 201, ", ".join("0123456789")),
        ("POST", "positions", {"varaint": "wallrush-2"}, 400, "varaint"),
        ("GET", "leaderboard?limt=5&limit=5", None, 200, "limt"),
        ("GET", "games?limt=5", None, 400, None),
        ("POST", "tokens", {"code": "x", "more": 1}, 400, None),
    ],
    ids=range(9),
)
async def test_ignored_fields_are_named(one_world, method, path, body, status, named):
    node = await one_world.node("game")
    response = await one_world.http.request(method, f"{node.url}/v1/{path}", json=body)
    assert (response.status, response.headers.get("Hedgerun-Ignored")) == (status, named)
