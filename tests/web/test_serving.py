"""How the page and its files are served."""

import io
import re
import subprocess

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from PIL import Image

from hedgerun.settings import Settings
from hedgerun.web.assets import STATIC, as_served
from hedgerun.web.routes import add_routes
from tests.sdk.conftest import TSC


@pytest.fixture
async def client():
    app = web.Application()
    add_routes(app, Settings())
    async with TestClient(TestServer(app)) as client:
        yield client


async def icon_address(client):
    page = await client.get("/")
    return re.search(r'href="(/static/\w+/icon.svg)"', await page.text())[1]


@pytest.mark.parametrize(
    "path",
    ["/", "/r/K7M2QX", "/c/abc", "/g/abc", "/review", "/me", "/p/abc", "/leaderboard", "/link"],
)
async def test_every_screen_has_an_address_under_a_strict_policy(client, path):
    page = await client.get(path)
    assert "<title>Hedgerun</title>" in await page.text()
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert "frame-ancestors 'none'" in policy


async def test_the_page_names_the_modules_that_playing_needs_and_no_others(client):
    page = await (await client.get("/")).text()
    modules = re.findall(r'rel="modulepreload" href="/static/\w+/js/([^"]+)"', page)
    assert {"main.js", "board/layout.js", "vendor/lit-html.js"} <= set(modules)
    assert "players/leaderboard.js" not in modules


@pytest.mark.skipif(not TSC.exists(), reason="needs TypeScript from npm")
def test_a_served_module_lacks_only_its_comments_and_its_indentation(tmp_path):
    sources = sorted((STATIC / "js").rglob("*.js"))
    for number, source in enumerate(sources):
        (tmp_path / f"written-{number}.js").write_bytes(source.read_bytes())
        (tmp_path / f"served-{number}.js").write_bytes(as_served(source))
    flags = ["--allowJs", "--noCheck", "--noResolve", "--removeComments", "--outDir", "code"]
    subprocess.run([TSC, *flags, *tmp_path.glob("*.js")], cwd=tmp_path, check=True)

    assert b"@param" not in as_served(STATIC / "js/router.js")
    for number, source in enumerate(sources):
        written, served = (tmp_path / f"code/{kind}-{number}.js" for kind in ("written", "served"))
        lines = [
            [line.strip() for line in one.read_bytes().split(b"\n")] for one in (served, written)
        ]
        assert lines[0] == lines[1], source


async def test_the_manifest_names_the_site_and_its_icons_under_a_path():
    app = web.Application()
    add_routes(app, Settings(site_name='Club "7"'), "/games")
    async with TestClient(TestServer(app)) as client:
        assert 'href="/games/manifest.webmanifest"' in await (await client.get("/")).text()
        manifest = await (await client.get("/manifest.webmanifest")).json(content_type=None)
        assert (manifest["name"], manifest["start_url"]) == ('Club "7"', "/games/")
        for icon in manifest["icons"]:
            picture = await client.get(icon["src"].removeprefix("/games"))
            width, height = Image.open(io.BytesIO(await picture.read())).size
            assert icon["sizes"] == f"{width}x{height}"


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


BROWSER = {"Accept": "text/html,*/*;q=0.8"}


@pytest.mark.parametrize("path", ["/nothing", "/g/abc/more", "/nothing/", "//example.org/"])
async def test_only_a_browser_gets_the_page_at_an_unknown_address(client, path):
    url = str(client.make_url("/"))[:-1] + path
    page = await client.session.get(url, headers=BROWSER, allow_redirects=False)
    assert (page.status, page.content_type) == (404, "text/html")
    assert (await client.session.get(url)).content_type != "text/html"


async def test_the_api_never_answers_with_the_page(client):
    assert (await client.get("/v1/nothing", headers=BROWSER)).content_type != "text/html"


@pytest.mark.parametrize("path", ["/me/", "/r/K7M2QX/", "/g/abc//"])
async def test_a_browser_is_led_past_a_final_slash(client, path):
    page = await client.get(f"{path}?a=b", headers=BROWSER)
    assert (page.status, page.url.path_qs) == (200, f"{path.rstrip('/')}?a=b")
