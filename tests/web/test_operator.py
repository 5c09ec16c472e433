"""What the operator and another site do, as a player sees it."""

import html
import re

import pytest
import pytest_asyncio
from aiohttp import web
from playwright.async_api import expect
from yarl import URL

from hedgerun.client import AdminClient
from tests.support.players import eventually
from tests.support.processes import reserved_port
from tests.support.world import SERVER_KEY
from tests.web.person import DESKTOP, PHONE, SMALL_PHONE, phone

pytestmark = pytest.mark.asyncio(loop_scope="module")

SITE_PORT = reserved_port()
SITE, STRANGER = f"http://localhost:{SITE_PORT}", f"http://hedgerun.test:{SITE_PORT}"
NAME, CONTACT = 'Zoë\'s "<b>$club</b>" & the rest of the valley', "mailto:zoe@example.org"
SETTINGS = {
    "turn_seconds": 600,
    "server_key": SERVER_KEY,
    "site_name": NAME,
    "contact_url": CONTACT,
    "frame_ancestors": f"{SITE}/, https://*.example.org",
}
BANNED = "You are banned from this server"


@pytest_asyncio.fixture(loop_scope="module")
async def admin(server):
    async with AdminClient(server.url, SERVER_KEY, patience=0) as admin:
        yield admin
        await admin.remove_notice()


@pytest_asyncio.fixture(loop_scope="module")
async def site():
    """Another site, whose one page shows an address in a frame."""

    async def page(request):
        source = html.escape(request.query["src"])
        frame = f'<iframe src="{source}" allow="screen-wake-lock" width=900 height=700></iframe>'
        return web.Response(
            text=f'<link rel="icon" href="data:,">{frame}', content_type="text/html"
        )

    app = web.Application()
    app.router.add_get("/", page)
    await (runner := web.AppRunner(app)).setup()
    await web.TCPSite(runner, "127.0.0.1", SITE_PORT).start()
    yield
    await runner.cleanup()


async def test_the_page_shows_the_sites_name_as_text_and_its_contact_on_a_phone(arrive):
    page = (await arrive("/", PHONE)).page
    await expect(page.get_by_role("link", name="Contact")).to_have_attribute("href", CONTACT)
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    await page.get_by_role("link", name="Strategy").click()

    await expect(page.locator(".brand")).to_have_text(NAME)
    await expect(page).to_have_title(f"Strategy · {NAME}")


@pytest.mark.long
async def test_a_player_sees_a_notice_as_text_and_is_told_of_an_ending_and_a_ban(arrive, admin):
    text = "<b>Back</b> at <img src=x> ten"
    ada = await arrive("/?mode=device&variant=pointrush-2", PHONE)
    ada.excuse("status of (401|503)")
    await ada.my_turn()
    game, player, notice = await ada.game_id(), await ada.guest(), ada.page.locator("#operator")
    await admin.put_notice(text, drain=True)
    await expect(notice).to_have_text(text)
    await ada.play("f2")
    await ada.press("Close the notice")
    await expect(notice).to_have_text("")
    await admin.put_notice("Back at eleven", drain=True)
    await ada.page.goto("/")  # which has no socket
    await expect(notice).to_have_text("Back at eleven")
    await ada.page.goto("/?mode=computer")
    await expect(ada.page.locator("#toast")).to_contain_text("starting no new games just now")
    await ada.page.goto("/?mode=quick")
    await expect(ada.heading).to_have_text("No new games just now")
    await ada.page.goto(f"/g/{game}")
    await expect(notice).to_have_text("Back at eleven")
    await admin.remove_notice()
    await expect(notice).to_have_text("")

    await admin.end_game(game)
    await ada.sees("The server's operator ended this game.")
    await ada.has_cookie()
    await admin.change_player(player["id"], banned=True)
    await expect(ada.heading).to_have_text(BANNED)
    await ada.page.goto("/?mode=computer")
    await expect(ada.heading).to_have_text(BANNED)
    await ada.page.evaluate("localStorage.clear()")
    await ada.page.goto("/me")
    await expect(ada.heading).to_have_text(BANNED)
    await admin.change_player(player["id"], banned=False)
    await ada.press("Try again")
    await ada.sees("Link another device")
    assert (await ada.guest())["id"] == player["id"]


async def test_a_sites_user_takes_their_seat_in_a_frame_that_only_that_site_may_show(
    arrive, admin, site
):
    user = await admin.user("17", "Ada")

    async def new_table():
        game = await admin.create_game("pointrush-2", [user.id, None], clock=False)
        return (await admin.seat_link(user.id, game.id)).url

    def framed(origin, link):
        return str(URL(origin).with_query(src=link))

    ada = await arrive(framed(SITE, link := await new_table()))
    frame = ada.page.frame_locator("iframe")
    await frame.get_by_role("button", name="Take your seat").click()
    await expect(frame.locator(".play-area.live")).to_be_visible()
    box = await frame.locator(".squares [data-square=f2]").bounding_box()
    await ada.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    await expect(frame.locator(".table")).to_have_attribute("data-ply", "2")
    await ada.page.reload()  # with the link that is now used
    await expect(frame.locator(".table")).to_have_attribute("data-ply", "2")
    await ada.page.goto(framed(SITE, await new_table()))
    await expect(frame.locator(".table")).to_have_attribute("data-ply", "0")
    await expect(frame.locator(".play-area.live")).to_be_visible()

    other = await arrive(link)
    other.excuse("status of 401|frame-ancestors")
    await other.press("Take your seat")
    await other.sees("That link is wrong, has been used or has expired.")
    async with other.page.expect_console_message(lambda said: "frame-ancestors" in said.text):
        await other.page.goto(framed(STRANGER, link))


# Each part that is in view and that something else lies over, tried at its middle and its edges.
COVERED = """() => [
    ...document.querySelectorAll(".board, .clock, h1, button, a, input"),
].filter((part) => {
    const {left, top, right, bottom} = part.getBoundingClientRect();
    const xs = [left + 12, (left + right) / 2, right - 12], ys = [top + 6, bottom - 6];
    return part.checkVisibility() && xs.some((x) => ys.some((y) => {
        const note = document.elementFromPoint(x, y)?.closest("#operator, header");
        return note && !note.contains(part);
    }));
}).map((part) => part.outerHTML.slice(0, 80))"""


@pytest.mark.parametrize(
    "device", [SMALL_PHONE, phone(390, 720), DESKTOP], ids=["320", "390", "1280"]
)
async def test_no_notice_covers_the_board_a_clock_or_a_control(arrive, admin, sign_up, device):
    player = await sign_up("Ada")
    game = await player.play_on_one_device("pointrush-2")
    ada = await (await arrive(None, device)).open_as(player, f"/g/{game.id}")
    ada.excuse("net::ERR_")
    await ada.my_turn()
    board = ada.page.locator(".board")
    before = await board.bounding_box()
    await ada.button("Link to watch").dispatch_event("click")
    await expect(ada.page.locator("#toast")).to_have_text("Link copied.")
    assert await board.bounding_box() == before, "a short note moves nothing under a finger"

    await admin.put_notice("The server will restart at ten. " * 4)
    await admin.create_game("pointrush-2", [player.id, None])
    await expect(ada.page.locator("#operator")).to_contain_text("restart")
    await expect(ada.page.get_by_role("link", name="Game begun")).to_be_visible()
    await ada.page.context.set_offline(True)
    await expect(ada.lost_connection).to_be_visible()
    await ada.button("Hint").dispatch_event("click")
    await expect(ada.page.locator("#toast")).to_contain_text("cannot be reached")

    assert await ada.page.evaluate(COVERED) == []
    for part in (ada.heading, ada.clock, ada.button("Menu")):
        await expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.long
async def test_a_player_at_home_is_called_to_a_seat_and_told_of_a_locked_name(
    arrive, admin, sign_up
):
    player = await sign_up("Ada")
    await admin.change_player(player.id, name="Pupil 7")
    ada = await (await arrive(None, PHONE)).open_as(player, "/")
    await ada.sees("you cannot change it")
    await expect(ada.page.get_by_label("Your name")).to_have_value("Pupil 7")

    async def is_online():
        return (await player.player(player.id)).online

    await eventually(is_online)
    game = await admin.create_game("pointrush-2", [player.id, None])
    await expect(ada.page).to_have_title(re.compile("● Your game has begun"))
    await ada.follow("Game begun")
    assert await ada.game_id() == game.id
    await expect(ada.page).to_have_title(re.compile("● Your turn"))


async def test_a_visitor_sees_a_notice_anywhere_and_again_when_it_is_put_up_again(arrive, admin):
    ada = await arrive(None)
    notice = ada.page.locator("#operator")
    for path in ("/live", "/join"):
        await admin.put_notice("Back at ten")
        await ada.page.goto(path)
        await expect(notice).to_have_text("Back at ten")
        await ada.press("Close the notice")
        await expect(notice).to_have_text("")
    assert (await ada.page.goto("/docs/")).ok
