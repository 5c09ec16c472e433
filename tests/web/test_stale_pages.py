"""A page that was left open, or whose answer was lost, acts on what is true now."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from hedgerun.client import Client
from tests.web.person import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="module")

RACE = ["e2", "d9", "e3", "d8", "e4", "d7", "e5", "d6", "e6", "d5", "e7", "d4", "e8", "d3", "e9"]
# The page looks for changes now and then. Here it must be right before its next look.
NO_SLOW_TIMERS = """{
    const repeat = setInterval;
    window.setInterval = (action, ms) => ms < 5000 && repeat(action, ms);
}"""


async def second_device(player, url):
    async with Client(url) as device:
        return await device.sign_in((await player.new_link()).code)


@pytest.fixture
def two_devices(arrive, sign_up, server):
    async def two_devices():
        ada = await sign_up("Ada")
        people = []
        for player in (ada, await second_device(ada, server.url)):
            person = await arrive(None, PHONE, script=NO_SLOW_TIMERS)
            person.excuse("status of 40[19]")
            people.append(await person.open_as(player, "/me"))
        for person in people:
            await expect(person.page.locator(".devices li")).to_have_count(2)
        return people

    return two_devices


@pytest.mark.long
async def test_a_name_and_a_recovery_code_that_another_device_has_changed(two_devices):
    desktop, phone = await two_devices()
    await expect(desktop.page.locator(".devices li")).to_contain_text(["Added", "Added"])
    for person, name in ((phone, "Bea"), (desktop, "Ada")):
        await person.page.get_by_label("Your name").first.fill(name)
        await person.press("Rename")
        await expect(person.page.locator("#toast")).to_have_text(f"You play as {name}.")
        assert (await person.ask_server("/players/me"))["name"] == name

    await phone.press("Make a recovery code")
    await phone.sees("shown only once")
    await desktop.press("Make a recovery code")
    await expect(desktop.page.get_by_role("dialog")).to_contain_text("Replace the recovery code?")
    await desktop.confirm("Replace it")
    await desktop.sees("shown only once")

    await phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await phone.sees("plays as Ada")
    await expect(phone.button("Make a new recovery code")).to_be_visible()


async def test_signing_out_warns_again_if_the_other_device_goes_meanwhile(two_devices):
    desktop, phone = await two_devices()
    dialog = desktop.page.get_by_role("dialog")
    await desktop.press("Sign out")
    await expect(dialog).to_contain_text("To come back")

    async def wake_up_halfway(route):
        await phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        await asyncio.sleep(0.5)  # in which a page that looks would find its token refused
        await route.continue_()

    await phone.page.route("**/v1/tokens/cookie", wake_up_halfway, times=1)
    await phone.press("Sign out")
    await phone.confirm("Sign out")
    await phone.sees("Played before?")

    await desktop.confirm("Sign out")

    await expect(dialog).to_contain_text("lose your games and ratings for good")
    assert len((await desktop.ask_server("/players/me/devices"))["devices"]) == 1


@pytest.mark.long
async def test_an_erased_name_does_not_come_back_from_another_device(two_devices):
    desktop, phone = await two_devices()
    await desktop.press("Erase my player")
    await desktop.confirm("Erase for good")
    await phone.press("Start afresh")
    await phone.confirm("Start afresh")
    await phone.follow("New game")
    await phone.press("Play")
    assert (await phone.game())["seats"][0]["name"] != "Ada"


async def test_a_takeback_whose_game_has_also_finished_says_so(arrive, sign_up):
    player = await sign_up("Ada")
    game = await player.play_on_one_device("wallrush-2", starter=0, moves=RACE[:-1])
    await player.move(game.id, 14, "e9")
    ada = await (await arrive(None)).open_as(player, f"/g/{game.id}")
    await player.move((await player.take_back(game.id, 15)).id, 14, "e9")

    await ada.press("Take back")

    await expect(ada.page.locator("#toast")).to_contain_text("finished that game too")
    assert await ada.game_id() == game.id


async def test_a_switch_checks_the_code_first_and_warns_a_host_who_has_no_games(arrive, sign_up):
    host, other = await sign_up("Ada"), await sign_up("Bo")
    room = await host.open_room()
    ada = await (await arrive(None)).open_as(host, "/link")
    ada.excuse("status of 401")
    await ada.type_code("nonsense")
    await ada.sees("That is not a code")
    await ada.type_code((await other.new_link()).code)
    await expect(ada.page.get_by_role("dialog")).to_contain_text(f"{room.code} will close")


async def own_screen(ada, _bo, url):
    await ada.new_recovery_code()
    await second_device(ada, url)
    return "/me"


async def room(ada, bo, _url):
    return f"/r/{(await bo.join_room((await ada.open_room('pointrush-3')).code)).code}"


async def game(ada, bo, _url):
    return f"/g/{(await bo.join_room((await ada.open_room('pointrush-2', clock=False)).code)).game}"


# Where, the button, the answer to its question, the request's path, and what the page then says.
LOST_ANSWERS = [
    (own_screen, "Make a new", "Replace it", "recovery", "Any older one has stopped working"),
    (own_screen, "Remove", "Remove", r"devices/\w+", "was removed"),
    (own_screen, "Sign out", "Sign out", r"devices/\w+", "Played before?"),
    (own_screen, "Erase my player", "Erase for good", "players/me", "Your player is erased"),
    (room, "Remove Bo", "Remove", r"members/\w+", re.compile(r"(Empty seat\s*){2}")),
    (room, "Leave", "Close it", "leave", "Race to the goal"),
    (game, "Leave", "Leave", "leave", "Race to the goal"),
    (game, "Resign", "Resign", "resign", "You resigned, so Bo wins"),
    (game, "End game", "End it", "end", "host ended this game"),
]


@pytest.mark.long
async def test_after_a_lost_answer_the_page_finds_out_what_happened(arrive, sign_up, server):
    ada = await arrive(None, script=NO_SLOW_TIMERS)
    ada.excuse("net::ERR_|status of 40[14]")
    lost = []

    async def lose_the_answer(route):
        if route.request.method == "GET":
            return await route.continue_()
        lost.append((await route.fetch()).ok)
        return await route.abort()

    for scene, button, answer, path, words in LOST_ANSWERS:
        player, rival = await sign_up("Ada"), await sign_up("Bo")
        await ada.open_as(player, await scene(player, rival, server.url))
        await ada.page.route(re.compile(rf"/v1/.*{path}(\?|$)"), lose_the_answer)
        await ada.page.get_by_role("button", name=button).click()
        await ada.confirm(answer)
        await expect(ada.page.locator("body")).to_contain_text(words)
        await ada.page.unroute_all(behavior="wait")
        await expect(ada.page.locator("#toast")).not_to_contain_text("cannot be reached")
    assert lost == [True] * len(LOST_ANSWERS)


async def test_a_request_that_never_arrived_is_not_called_done(arrive, sign_up):
    ada = await (await arrive(None)).open_as(player := await sign_up("Ada"), "/me")
    ada.excuse("net::ERR_")
    await ada.press("Erase my player")
    await ada.page.route("**/v1/players/me", lambda route: route.abort())
    await ada.confirm("Erase for good")
    await expect(ada.page.locator("#toast")).to_contain_text("cannot be reached")
    assert (await ada.guest())["id"] == player.id


async def test_a_known_player_starts_a_game_while_players_cannot_be_changed(arrive, sign_up):
    ada = await arrive(None)
    ada.excuse("status of 503")
    away = {"code": "unavailable", "detail": "The database is away."}
    needs_sql = re.compile(r"/v1/(players(/me|/\w+/games.*)?|tokens/\w+|leaderboard.*)$")
    await ada.page.route(needs_sql, lambda route: route.fulfill(status=503, json=away))
    await ada.open_as(await sign_up("Ada"), "/")
    await ada.page.get_by_label("Your name").fill("Bea")
    await ada.press("Play")
    await expect(ada.page.locator("#toast")).to_contain_text("name cannot be changed just now")
    assert (await ada.game())["seats"][0]["name"] == "Ada"
