"""The queue and rooms, names, spectators and leaving."""

import asyncio
import io
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.async_api import expect

from tests.web.person import duel

pytestmark = pytest.mark.asyncio(loop_scope="module")

SETTINGS = {"turn_seconds": 600, "bank_seconds": 3000, "quick_match_seconds": 600}


async def ticket_becomes(person, status):
    async with asyncio.timeout(30):
        while (await person.ask_server("/queue")).get("status") != status:  # noqa: ASYNC110
            await asyncio.sleep(0.05)


@pytest.mark.long
async def test_two_strangers_play_a_rated_match_and_find_it_in_their_games(arrive, sign_up):
    path = "/?mode=quick&variant=pointrush-2"
    # One has a name, because two made-up ones may be the same.
    both = [await (await arrive(None)).open_as(await sign_up("Ada"), path), await arrive(path)]
    await both[0].sees("rated")

    async def as_if_not_yet_rated(route):
        game = await (await route.fetch()).json()
        seats = [seat | {"rating": None} for seat in game["seats"]]
        await route.fulfill(json=game | {"seats": seats})

    await both[0].page.route(f"**/v1/games/{await both[0].game_id()}", as_if_not_yet_rated, times=1)
    await asyncio.gather(*(person.race() for person in both))
    winner, loser = both if await both[0].heading.inner_text() == "You win!" else both[::-1]
    game = await winner.game()
    name = game["seats"][game["result"]["winner"]]["name"]
    await expect(loser.heading).to_have_text("You lost.")
    await expect(loser.hint).to_contain_text(f"{name} reached the goal first.")
    await expect(winner.hint).to_contain_text("Your rating: 1500 → 1662 (+162)")
    await expect(loser.hint).to_contain_text("Your rating: 1500 → 1338 (\N{MINUS SIGN}162)")

    await winner.follow("Your games")
    await expect(winner.page.get_by_role("list", name="Ratings")).to_contain_text("1662?")
    await winner.sees("Rating 1500 → 1662 (+162)")
    await winner.follow("You win!")
    await winner.sees(f"Move {game['ply']} of {game['ply']}")
    await loser.follow("Leaderboard")
    await loser.choose("Pointrush")
    await expect(loser.page.locator("tbody tr")).to_contain_text(["1662?", "You"])
    await loser.follow(name)
    await expect(loser.heading).to_have_text(name)
    await loser.sees("1 won · 0 lost")
    await expect(loser.page.get_by_role("img", name="from 1500 to 1662")).to_be_visible()


@pytest.mark.parametrize(
    "how",
    ["cancel", "close", *(pytest.param(one, marks=pytest.mark.long) for one in ("back", "reload"))],
)
async def test_a_wait_ends_with_its_tab_and_never_starts_by_itself(arrive, how):
    ada = await arrive("/me")
    tab = await ada.page.context.new_page()
    await tab.goto("/?mode=quick&variant=wallrush-edge")
    await expect(tab.get_by_role("timer")).to_have_text(re.compile("0:0[2-9]|0:[1-5]"))
    await ticket_becomes(ada, "waiting")
    address = tab.url

    cancel = tab.get_by_role("button", name="Cancel").click
    close = lambda: tab.close(run_before_unload=True)  # noqa: E731
    await {"cancel": cancel, "back": tab.go_back, "reload": tab.reload, "close": close}[how]()
    await ticket_becomes(ada, "idle")

    await ada.page.goto(address)  # as a browser restores a tab
    await expect(ada.button("Find a match")).to_be_visible()
    assert (await ada.ask_server("/queue"))["status"] == "idle"


@pytest.mark.long
async def test_a_wait_that_was_cancelled_elsewhere_ends_with_a_word(arrive):
    ada = await arrive("/?mode=quick&variant=wallrush-edge")
    await ada.sees("Finding a match")
    await ticket_becomes(ada, "waiting")
    await ada.ask_server("/queue", method="DELETE")
    await expect(ada.page.get_by_role("alert")).to_contain_text("no longer waiting")
    await ada.sees("How to play")


async def test_a_room_that_has_vanished_is_not_left_on_show(arrive):
    host = await arrive("/?mode=room")
    host.excuse("status of 404")
    await host.room_path()
    gone = {"code": "unknown_room", "detail": "There is no such room."}
    await host.page.route("**/v1/rooms/*", lambda it: it.fulfill(status=404, json=gone))
    await host.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(host.heading).to_have_text("Nothing here")


async def test_a_room_is_shared_by_link_and_qr_code(arrive, server):
    host = await arrive("/?mode=room", permissions=["clipboard-read", "clipboard-write"])
    link = server.url + await host.room_path()
    await host.press("Copy link")
    await expect(host.page.get_by_role("alert")).to_have_text("Link copied.")
    assert await host.page.evaluate("navigator.clipboard.readText()") == link

    qr = host.page.get_by_role("img", name="QR code")
    await qr.evaluate("image => image.decode()")
    assert zxingcpp.read_barcode(Image.open(io.BytesIO(await qr.screenshot()))).text == link
    await expect(host.clock).to_have_text(re.compile(r"2:\d\d"))


async def test_a_host_is_warned_only_when_the_link_points_at_their_own_computer(arrive, server):
    local = await arrive("/?mode=room")
    await local.sees("Friends cannot open this link")
    await local.sees("HEDGERUN_PUBLIC_URL")

    named = server.url.replace("127.0.0.1", "hedgerun.test")
    public = await arrive("/?mode=room", through=named)
    await public.sees(named + await public.room_path())
    await expect(public.page.get_by_text("Friends cannot open")).to_have_count(0)
    # Plain HTTP under a name is also where a browser has no Clipboard API.
    await public.press("Copy link")
    await expect(public.page.get_by_role("alert")).to_have_text("Link copied.")


@pytest.mark.long
async def test_the_host_removes_a_member_locks_the_room_and_closes_it_by_leaving(arrive):
    host = await arrive("/?mode=room")
    guest = await arrive(await host.room_path())
    await guest.join("Bo")
    await host.press("Remove Bo")
    await host.confirm("Remove")
    await guest.sees("The host has removed you")
    await expect(guest.button("Join")).to_have_count(0)
    await host.page.get_by_label("Lock the room").check()
    await host.sees("· locked")

    await guest.page.evaluate("localStorage.clear()")
    await guest.page.context.clear_cookies()
    await guest.page.reload()
    await guest.sees("The host has locked this room")
    await host.page.get_by_label("Lock the room").uncheck()
    await guest.join("Cy")
    await host.sees("Cy")
    await host.press("Leave")
    await host.press("Close it")
    await guest.sees("Its host left.")


async def test_a_wrong_code_or_address_is_explained(arrive):
    ada = await arrive()
    ada.excuse("status of 404")
    await ada.page.get_by_label("Room code").fill("ZZZZZZ")
    await ada.press("Join")
    await expect(ada.page.locator("form + .at-field")).to_contain_text("no room with that code")
    await ada.page.goto("/g/no-such-game")
    await expect(ada.heading).to_have_text("Nothing here")


async def test_a_newcomer_gets_in_when_others_have_used_up_the_tries_with_no_token(arrive):
    path = await (await arrive("/?mode=room&variant=pointrush-4")).room_path()
    ada = await arrive()
    ada.excuse("status of 429")

    async def refuse_with_no_token(route):
        if "authorization" in route.request.headers:
            await route.fallback()
        else:
            await route.fulfill(status=429, json={"code": "rate_limited", "detail": "Too many."})

    await ada.page.route("**/v1/rooms/*", refuse_with_no_token)
    await ada.page.get_by_label("Room code").fill(path[-6:])
    await ada.press("Join")
    await expect(ada.page).to_have_url(re.compile(f"{path}$"))


async def test_names_are_shown_as_typed_in_the_page_and_the_record(arrive):
    names = {"amber": "<b>x</b>", "pink": "Zoë 李雷 🦔", "teal": '"Al" O\'Neil', "violet": "שרה"}
    four = await arrive()
    await four.choose("One device", "Pointrush")
    for colour, name in names.items():
        await four.page.get_by_label(f"Name for {colour}").fill(f"\u202e{name}\n")
    await four.press("Play")
    for (colour, name), step in zip(names.items(), ["f2", "b6", "f10", "j6"], strict=True):
        await expect(four.heading).to_have_text(f"{name} to move")
        assert await four.seat(colour).locator(".name").text_content() == name
        await four.play(step)
        await expect(four.log).to_contain_text(f"{name} moved to {step}.")

    await four.page.goto(f"/review/{await four.game_id()}")
    async with four.page.expect_download() as download:
        await four.follow("Download the record")
    record = (await (await download.value).path()).read_text(encoding="utf-8")
    for name in names.values():
        assert name.replace('"', '\\"') in record


@pytest.mark.long
async def test_a_reload_and_a_second_tab_keep_the_seat_and_a_stranger_only_watches(arrive):
    host, guest = await duel(arrive)
    await host.play("f2")
    await guest.page.reload()
    await expect(guest.log).to_contain_text("moved to f2")
    second_tab = await guest.page.context.new_page()
    await second_tab.goto(guest.page.url)
    await expect(second_tab.get_by_role("heading", level=1)).to_have_text("Your turn")

    spectator = await arrive(host.page.url)
    await expect(spectator.heading).to_have_text("Bo to move")
    await expect(spectator.hint).to_have_text("You are watching.")
    await guest.play("c3h")
    await spectator.shows_the_servers_game()
    await expect(second_tab.locator("[data-wall=c3h]")).to_be_visible()
    await expect(spectator.button("Confirm")).to_have_count(0)

    await guest.page.context.close()
    await expect(host.hint).to_have_text("Bo lost the connection.")
    await expect(host.seat("teal")).to_contain_text("Away")


@pytest.mark.long
async def test_leaving_takes_a_confirmation_and_the_other_is_told_why_they_won(arrive):
    host, guest = await duel(arrive)
    await guest.press("Leave")
    await expect(guest.page.get_by_role("dialog")).to_contain_text(
        re.compile("You lose, and .+ wins")
    )
    await guest.press("Stay")
    await host.play("f2")
    await guest.play("f10")

    await guest.leave()
    await expect(host.heading).to_have_text("You win!")
    await expect(host.hint).to_have_text("Bo left the game.")
    await guest.page.go_back()
    await expect(guest.heading).to_have_text("You lost.")
    await expect(guest.hint).to_have_text(re.compile("You left the game, so .+ wins."))
    await expect(host.log).not_to_contain_text("lost the connection")


async def test_a_browser_that_forbids_storage_can_still_play(arrive):
    forbid = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})"
    both = await arrive("/?mode=device&variant=pointrush-2", script=forbid)
    await both.play("f2")
    await expect(both.heading).to_have_text("Teal to move")


async def test_a_browser_that_is_too_old_is_told_so_and_takes_no_seat(arrive):
    ada = await arrive("/?mode=quick", script="CSS.supports = () => false")
    ada.excuse("lacks light-dark")
    await ada.sees("too old")
    await ada.page.wait_for_load_state("networkidle")
    assert await ada.page.evaluate("localStorage.length") == 0
