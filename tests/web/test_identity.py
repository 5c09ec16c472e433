"""A player is kept: on several devices, through lost storage, and when the server says no."""

import re

import pytest
from playwright.async_api import expect

from hedgerun.client import Client
from tests.web.person import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="module")

SETTINGS = {"turn_seconds": 600, "bank_seconds": 3000, "quick_match_seconds": 600}
A_GAME = "/?mode=device&variant=pointrush-2"
SIGNED_OUT = "This browser is signed out"


async def playing(arrive):
    person = await arrive(A_GAME)
    person.excuse("status of 401")
    await person.my_turn()
    await person.has_cookie()
    return person


async def someone_else(server):
    """The code of a link to a player named Bo."""
    async with Client(server.url) as client:
        await client.sign_up("Bo")
        return (await client.new_link()).code


async def test_a_phone_is_linked_and_plays_and_the_first_browser_comes_back_twice(arrive):
    desktop = await playing(arrive)
    ada, game = await desktop.guest(), await desktop.game_id()
    await desktop.follow("Your games")
    await desktop.press("Make a recovery code")
    await desktop.sees("shown only once")
    recovery = await desktop.page.locator(".secret").inner_text()
    await desktop.press("Link another device")
    await expect(desktop.page.locator(".qr")).not_to_have_js_property("naturalWidth", 0)
    code = await desktop.page.locator(".new-link .secret").inner_text()

    phone, sent = await arrive(None, PHONE), []
    phone.page.on("request", lambda request: sent.append(request))
    await phone.page.goto(f"/link#{code}")
    await phone.sees("Link this device")
    assert phone.page.url.endswith("/link")
    await phone.page.reload()
    await phone.sees("Link this device")
    assert [request.url for request in sent if request.method != "GET"] == []
    await phone.press("Link this device")
    await phone.follow("Back to your game")
    await phone.play("f2")
    await expect(desktop.page.locator(".devices li")).to_have_count(2)
    await expect(desktop.page.locator(".qr")).to_have_count(0)

    await desktop.page.evaluate("localStorage.clear()")
    await desktop.page.goto(f"/g/{game}")
    await desktop.play("f10")
    await expect(phone.pawn("teal")).to_have_attribute("data-at", "f10")

    await desktop.page.evaluate("localStorage.clear()")
    await desktop.page.context.clear_cookies()
    await desktop.page.goto("/me")
    await desktop.type_code(code)
    await desktop.sees("has been used")
    await desktop.type_code(recovery.lower().replace("-", " "))
    await desktop.sees("Still playing")
    assert (await desktop.guest())["id"] == (await phone.guest())["id"] == ada["id"]


@pytest.mark.long
async def test_a_switch_warns_first_leaves_the_room_and_takes_other_tabs_along(arrive, server):
    ada = await playing(arrive)
    old = await ada.guest()
    tab = await ada.page.context.new_page()
    await tab.goto("/?mode=room")
    await expect(tab.get_by_text("Invite friends")).to_be_visible()

    await ada.page.goto(f"/link#{await someone_else(server)}")
    await ada.press("Link this device")
    await ada.confirm("Cancel")
    assert await ada.guest() == old
    await ada.press("Link this device")
    await ada.confirm("Save a recovery code first")
    await expect(ada.page.locator(".secret")).to_be_visible()
    recovery = await ada.page.locator(".secret").inner_text()
    await ada.confirm("Switch")
    await ada.sees("plays as Bo")
    await expect(tab.get_by_text("This room has closed")).to_be_visible()

    await tab.goto("/me")
    await expect(tab.get_by_text("plays as Bo")).to_be_visible()
    await ada.type_code(recovery)  # Bo has no games, so there is no warning
    await expect(tab.get_by_text(f"plays as {old['name']}")).to_be_visible()


async def test_a_switch_cancels_the_old_players_ticket_and_not_the_new_ones(arrive, server):
    ada = await arrive("/?mode=quick&variant=wallrush-edge")
    await ada.has_cookie()
    async with (
        Client(server.url, token=(await ada.guest())["token"]) as old,
        Client(server.url) as bo,
    ):
        await bo.sign_up("Bo")
        await bo.queue("wallrush-2")
        tab = await ada.page.context.new_page()
        await tab.goto((await bo.new_link()).url)
        assert (await old.ticket()).status == "waiting"
        await tab.get_by_role("button", name="Link this device").click()
        await expect(tab.get_by_role("heading", name="Your games")).to_be_visible()
        await expect(ada.page.get_by_label("Your name")).to_have_value("Bo")
        assert [(await one.ticket()).status for one in (old, bo)] == ["idle", "waiting"]


async def test_a_code_for_the_same_player_leaves_one_device_and_a_game_that_goes_on(arrive):
    ada = await playing(arrive)
    tab = await ada.page.context.new_page()
    await tab.goto((await ada.ask_server("/players/me/links", "POST"))["url"])
    await tab.get_by_role("button", name="Link this device").click()
    await expect(tab.locator(".devices li")).to_have_count(1)
    await ada.play("f2")


@pytest.mark.parametrize("fault", ["503", pytest.param("network", marks=pytest.mark.long)])
async def test_a_fault_while_asking_the_cookie_makes_no_new_player(arrive, fault):
    ada = await playing(arrive)
    ada.excuse("503|net::ERR_")
    before, busy = await ada.guest(), {"code": "unavailable", "detail": "Not now, try again."}
    await ada.page.route(
        "**/renewal", lambda it: it.fulfill(status=503, json=busy) if fault == "503" else it.abort()
    )
    await ada.page.evaluate("localStorage.clear()")
    await ada.page.goto(A_GAME)
    await expect(ada.page.get_by_role("alert")).to_contain_text("try again")
    assert await ada.guest() is None

    await ada.page.unroute("**/renewal")
    await ada.press("Play")
    await ada.my_turn()
    assert (await ada.guest())["id"] == before["id"]


@pytest.mark.long
async def test_a_refused_token_is_renewed_by_the_cookie_but_never_as_another_player(arrive):
    ada = await playing(arrive)
    known = await ada.guest()

    async def come_back_as(guest):
        await ada.store_guest(guest)
        await ada.page.reload()

    await come_back_as(known | {"token": "stale"})
    await ada.play("f2")
    await come_back_as(unknown := {"id": "gone", "token": "gone"})
    await ada.sees(SIGNED_OUT)
    assert await ada.guest() == unknown

    await ada.store_guest(known)
    await ada.press("Try again")
    await ada.play("f10")


@pytest.mark.long
async def test_a_removed_device_is_told_at_once_keeps_its_token_and_may_start_afresh(arrive):
    lost = await playing(arrive)
    old = await lost.guest() | {"name": "Ada"}  # a made-up name could be drawn twice
    await lost.ask_server("/players/me", "PATCH", {"name": old["name"]})
    await lost.store_guest(old)
    ada = await arrive("/link", PHONE)
    await ada.type_code((await lost.ask_server("/players/me/recovery", "POST"))["code"])
    await ada.page.get_by_role("button", name=re.compile("^Remove ")).tap()
    await ada.confirm("Remove")
    await ada.sees("may know your recovery code")

    await lost.sees(SIGNED_OUT)
    await lost.press("Try again")
    await expect(lost.page.get_by_role("alert")).to_contain_text("still does not know")
    await lost.page.goto(A_GAME)
    await lost.sees(SIGNED_OUT)
    assert await lost.guest() == old

    await lost.press("Start afresh")
    await lost.confirm("Start afresh")
    await lost.press("Play")
    await lost.my_turn()
    new = await lost.guest()
    assert (new["id"] != old["id"], new["name"] != old["name"]) == (True, True)


async def test_a_link_says_when_it_has_expired_and_signing_out_warns_of_the_loss(arrive):
    ada = await playing(arrive)
    await ada.page.clock.install()
    await ada.page.goto("/me")
    await ada.press("Link another device")
    await expect(ada.clock).to_have_text(re.compile("10:00|9:"))
    await ada.page.clock.fast_forward("10:01")
    await ada.sees("The link has expired.")

    await ada.press("Sign out")
    await expect(ada.page.get_by_role("dialog")).to_contain_text("lose your games")
    await ada.confirm("Sign out")
    await ada.sees("Played before?")
