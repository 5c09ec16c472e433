"""How the page and its files are served."""

import re

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from hedgerun.web.routes import add_routes


@pytest.fixture
async def client():
    app = web.Application()
    add_routes(app)
    async with TestClient(TestServer(app)) as client:
        yield client


async def icon_address(client):
    page = await client.get("/")
    return re.search(r'href="(/static/\w+/icon.svg)"', await page.text())[1]


@pytest.mark.parametrize(
    "path", ["/", "/r/K7M2QX", "/g/abc", "/review", "/me", "/p/abc", "/leaderboard", "/link"]
)
async def test_every_screen_has_an_address_under_a_strict_policy(client, path):
    page = await client.get(path)
    assert "<title>Hedgerun</title>" in await page.text()
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


async def test_the_page_names_the_modules_that_playing_needs_and_no_others(client):
    page = await (await client.get("/")).text()
    modules = re.findall(r'rel="modulepreload" href="/static/\w+/js/([^"]+)"', page)
    assert {"main.js", "board/layout.js", "vendor/lit-html.js"} <= set(modules)
    assert "players/leaderboard.js" not in modules


async def test_an_unchanged_page_is_not_sent_again(client):
    first = await client.get("/")
    again = await client.get("/", headers={"If-None-Match": first.headers["ETag"]})
    stale = await client.get("/", headers={"If-None-Match": '"older"'})
    assert (again.status, stale.status) == (304, 200)


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("br, gzip", "gzip"), ("gzip;q=0.5", "gzip"), ("gzip;q=0", None), ("identity", None)],
)
async def test_files_are_compressed_for_those_who_accept_it(client, accepted, encoding):
    icon = await client.get(await icon_address(client), headers={"Accept-Encoding": accepted})
    assert icon.headers.get("Content-Encoding") == encoding
    assert (await icon.text()).startswith("<svg")


async def test_only_the_current_version_of_a_file_is_cached_for_good(client):
    current = await client.get(await icon_address(client))
    other = await client.get("/static/older/icon.svg")
    assert "immutable" in current.headers["Cache-Control"]
    assert (other.status, other.headers["Cache-Control"]) == (200, "no-cache")


@pytest.mark.parametrize("name", ["missing.js", "index.html", "..%2Froutes.py"])
async def test_nothing_but_the_clients_files_is_served(client, name):
    assert (await client.get(f"/static/any/{name}")).status == 404
