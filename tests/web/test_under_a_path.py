"""The page at `HEDGERUN_PUBLIC_URL=…/games/`, behind a real proxy that has nothing at its root."""

import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from hedgerun.client import Client
from hedgerun.web.assets import STATIC
from tests.support.caddy import Caddy
from tests.support.processes import reserved_port
from tests.web.pushes import WITH_PUSHES, noting_subscriptions

pytestmark = pytest.mark.asyncio(loop_scope="module")

PORT = reserved_port()
PUBLIC = f"http://127.0.0.1:{PORT}/games"
SETTINGS = {"public_url": f"{PUBLIC}/"}
MANUAL = Path(__file__).parents[2] / "docs/operations.md"


@pytest.fixture
def proxy(request, server, tmp_path):
    sites = {
        "removes the path": "handle_path /games/* {\nreverse_proxy 127.0.0.1:8080\n}",
        "as in the manual": re.search(r"(?s)caddyfile\n.*?{(.*?)}\n```", MANUAL.read_text())[1],
    }
    site = sites[request.param].replace("8080", str(server.port))
    with Caddy(tmp_path, PORT, f"{site}\n@other not path /games /games/*\nrespond @other 404"):
        yield


async def links_of(person):
    links = await person.page.locator("a").evaluate_all("links => links.map(link => link.href)")
    assert links
    return links


@pytest.mark.parametrize("proxy", ["removes the path"], indirect=True)
@pytest.mark.long
async def test_friends_meet_and_play_and_nothing_leaves_the_path(arrive, proxy):
    ada, addresses = await arrive(None), []
    ada.page.on("request", lambda request: addresses.append(request.url))
    ada.page.on("websocket", lambda socket: addresses.append(socket.url.replace("ws", "http", 1)))
    ada.page.on("framenavigated", lambda frame: addresses.append(frame.url))
    await ada.page.goto(f"{PUBLIC}/?mode=room&variant=pointrush-2")
    await expect(ada.page.locator(".qr")).not_to_have_js_property("naturalWidth", 0)

    bo = await arrive(await ada.page.locator(".link").inner_text())
    await bo.press("Join")
    game = await ada.game_id()
    await ada.play("f2")
    await ada.page.reload()
    await expect(ada.pawn("amber")).to_have_attribute("data-at", "f2")
    await bo.leave()

    for link, then in [("Review", "Back to the game"), ("Your games", "Open a record")]:
        await expect(ada.page.get_by_role("link", name=link)).to_be_visible()
        addresses += await links_of(ada)
        await ada.follow(link)
        await ada.sees(then)
    addresses += await links_of(ada)
    await ada.page.go_back()
    await ada.sees("Back to the game")
    await ada.follow("Hedgerun")
    await ada.sees("How to play")

    await ada.page.evaluate("localStorage.clear()")
    await ada.page.goto(f"{PUBLIC}/me")
    await ada.press("Link another device")
    code = await ada.page.locator(".new-link .secret").inner_text()
    await ada.follow("Public profile")
    await ada.sees("1 won · 0 lost")
    await ada.page.goto(f"{PUBLIC}/link#{code}")
    await ada.press("Link this device")
    await ada.sees("You win!")

    assert {f"{PUBLIC}/v1/ws", f"{PUBLIC}/v1/games/{game}/record"} <= set(addresses)
    assert [one for one in addresses if not one.startswith(f"{PUBLIC}/")] == []


@pytest.mark.parametrize("proxy", ["as in the manual"], indirect=True)
async def test_a_game_starts_through_a_proxy_that_keeps_the_path_and_past_it(arrive, proxy, server):
    for home in (PUBLIC, server.url):
        ada = await arrive(
            f"{home}?mode=computer&variant=pointrush-2",
            permissions=["clipboard-read", "clipboard-write"],
        )
        await ada.play("f2")
        assert "/games/g/" in ada.page.url
        await ada.press("Link to watch")
        await expect(ada.page.get_by_role("alert")).to_have_text("Link copied.")
        link = await ada.page.evaluate("navigator.clipboard.readText()")
        assert link == f"{PUBLIC}/g/{await ada.game_id()}"


async def test_a_guest_from_the_root_is_kept_and_another_servers_is_left_alone(arrive, server):
    async with Client(server.url) as client:
        known = (await client.sign_up("Ada")).model_dump()
    stranger = known | {"token": "of-the-server-at-the-root"}
    for guest in (known, stranger):
        person = await arrive("/games/")
        person.excuse("401")
        await person.store_guest(guest)
        await person.page.goto("/games/?mode=room")
        await person.sees("Invite friends")

        named = person.page.get_by_text(re.compile("Ada"))  # a room's code may hold ADA
        assert await named.count() == (guest is known)
        assert await person.guest() == guest


async def test_no_file_of_the_client_gives_the_browser_a_path_from_the_root():
    from_the_root = re.compile(r"""(href=|src=|url\(|fetch\(|State\(null, "", )(\${)?["'`]?/""")
    files = [file for file in STATIC.rglob("*") if file.suffix in (".js", ".html", ".css")]
    assert files
    assert [file.name for file in files if from_the_root.search(file.read_text())] == []


@pytest.mark.parametrize("proxy", ["removes the path"], indirect=True)
async def test_the_service_worker_keeps_to_the_path(arrive, proxy):
    ada = await arrive(f"{PUBLIC}/?mode=room", **WITH_PUSHES)
    sent = await noting_subscriptions(ada)
    await ada.room_path()
    await ada.menu("Your games")
    await ada.page.get_by_label("Notify me on this device").click()
    await expect(ada.page.get_by_label("Notify me on this device")).to_be_checked()

    scopes = "navigator.serviceWorker.getRegistrations().then(all => all.map(one => one.scope))"
    assert (await ada.page.evaluate(scopes), len(sent)) == ([f"{PUBLIC}/"], 1)
