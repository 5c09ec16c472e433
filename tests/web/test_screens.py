"""Every screen, in both themes and at both sizes; records; and the weight of a first load.

With SCREENSHOTS naming a folder, the tour also saves a picture of each stop there.
"""

import asyncio
from pathlib import Path

import pytest
from playwright.async_api import expect

from hedgerun.web.assets import STATIC
from tests.web.inspection import AXE, LONGEST_NAME, faults_on, needs_axe
from tests.web.person import DESKTOP, SMALL_PHONE

pytestmark = pytest.mark.asyncio(loop_scope="module")

SETTINGS = {"turn_seconds": 600, "bank_seconds": 3000, "quick_match_seconds": 600}
ROOT = Path(__file__).parents[2]
LANGUAGES = sorted(path.stem for path in (STATIC / "languages").glob("*.ftl"))
LONGEST_PUZZLE_BYTES = 1_100  # with headers. Any day may have it as its daily puzzle.
HEADER_BYTES = 300  # what Resource Timing counts for each answer
RECORDS = ROOT / "tests/cases/records"


@pytest.mark.timeout(600)
@needs_axe
@pytest.mark.parametrize(
    "device", [SMALL_PHONE, pytest.param(DESKTOP, marks=pytest.mark.long)], ids=["phone", "desktop"]
)
async def test_every_screen_is_accessible_and_never_scrolls_sideways(arrive, device):
    ada = await arrive("/", device, script=AXE.read_text(encoding="utf-8"))
    ada.excuse("status of 4(00|01|04|22)")
    faults = []

    async def inspect(stop, shows):
        faults.extend(await faults_on(ada.page, stop, shows))

    await inspect("lobby", "How to play")
    await ada.choose("One device", "Far edge")
    await inspect("names", "Names")

    await ada.choose("With friends", "Pointrush")
    await ada.page.get_by_label("Your name").fill("Ada")
    await ada.press("Open a room")
    room = await ada.room_path()
    rival = await arrive(room)
    await rival.join(LONGEST_NAME)
    await inspect("room", LONGEST_NAME)
    await ada.page.goto("/?mode=device")
    await ada.game_id()
    await ada.follow("Hedgerun")
    await expect(ada.page.get_by_role("link", name="Your room")).to_be_visible()
    await inspect("live-games", "One device:")
    await ada.follow("Your room")
    await ada.press("Start")
    await ada.my_turn()
    await ada.press("Wall")
    await inspect("game", "Adjust it")
    await ada.press("Leave")
    await inspect("leaving", "Leave this game?")
    await ada.press("Stay")
    await ada.press("Rules")
    await inspect("rules", "How to play")
    await ada.press("Back to the game")
    await ada.leave()

    await rival.page.goto("/?mode=room")
    await ada.page.goto(await rival.room_path())
    await inspect("invited", "Empty seat")
    await rival.press("Leave")
    await ada.page.goto("/?mode=quick&variant=pointrush-2")
    await inspect("queue", "Finding a match")
    await rival.page.goto("/?mode=quick&variant=pointrush-2")
    await asyncio.gather(ada.race(), rival.race())
    await inspect("result", "Play again")
    await ada.follow("Review")
    await expect(ada.page.locator("#announcer")).to_contain_text("The analysis is done.")
    await inspect("review", "Turning point")
    await ada.press("Previous move")
    await ada.press("Play from here")
    await inspect("play-from", "Your pawn")
    await ada.press("Cancel")
    await ada.press("Menu")
    await inspect("menu", "Join by code")
    await ada.follow("Join by code")
    await inspect("join", "Type the code")
    await ada.page.goto("/rules")
    await inspect("rulebook", "No move")
    await ada.page.goto("/live")
    await inspect("live", "Live games")
    await ada.page.goto("/learn")
    await inspect("tutorial", "1 of 6")
    await ada.page.goto("/strategy")
    await inspect("strategy", "Count the steps")

    await ada.menu("Challenge")
    await inspect("new-challenge", "Post in the lobby")
    await ada.press("Post in the lobby")
    await inspect("challenge", "Waiting for an opponent")
    await rival.ask_server("/challenges", "POST", {"to": (await ada.guest())["id"]})
    await ada.follow("Hedgerun")
    await inspect("open-games", "To you")
    await ada.press("Decline")
    await ada.press("Cancel")

    await ada.menu("Leaderboard")
    await ada.choose("Pointrush")
    await inspect("leaderboard", LONGEST_NAME)
    await ada.page.get_by_role("link", name=LONGEST_NAME).first.click()  # each tour adds one
    await inspect("public-profile", "wins!")
    await expect(ada.page.locator("main").get_by_text("You win!")).to_have_count(0)
    await ada.follow("Your games")
    await ada.press("Link another device")
    await ada.press("Make a recovery code")
    await inspect("games", "Copy the code")
    await ada.press("Erase my player")
    await inspect("erasing", "What stays")
    await ada.press("Cancel")
    await ada.follow("Open a record")
    await ada.page.get_by_label("Open a file").set_input_files(
        RECORDS / "refused-other-spelling.txt"
    )
    await inspect("record", "is not a move")
    await ada.page.goto("/g/no-such-game")
    await inspect("missing", "Nothing here")

    await ada.page.goto((await rival.ask_server("/players/me/links", "POST"))["url"])
    await inspect("link", "Link this device")
    await ada.press("Link this device")
    await ada.press("Save a recovery code first")
    await ada.confirm("Replace it")
    await inspect("switching", "Copy the code")
    await ada.press("Cancel")
    await ada.ask_server("/players/me", "DELETE")
    await ada.follow("Your games")
    await inspect("signed-out", "This browser is signed out")
    assert faults == []


@pytest.mark.parametrize(
    "language",
    ["ar", *(pytest.param(tag, marks=pytest.mark.long) for tag in LANGUAGES if tag != "ar")],
)
async def test_a_first_load_is_under_100_kb_and_all_from_this_server(arrive, server, language):
    """Arabic is the heaviest. The manifest and its icon count, though no test browser asks."""
    ada = await arrive(None, locale=language)
    async with ada.page.expect_response("**/offline/install.js"):
        await ada.page.goto("/")
    for part in (ada.page.locator(".board"), ada.page.locator(".panel > button")):
        await expect(part).to_be_in_viewport(ratio=1)
    await ada.page.wait_for_load_state("networkidle")
    loads = await ada.page.evaluate(
        "performance.getEntries().filter(e => e.transferSize).map(e => [e.name, e.transferSize])"
    )
    assert any(name.endswith(f"{language}.first.ftl") for name, _ in loads)
    assert all(name.startswith(server.url) for name, _ in loads)
    manifest = await ada.page.request.get("/manifest.webmanifest")
    icon = await ada.page.request.get((await manifest.json())["icons"][0]["src"])
    more = [int(one.headers["content-length"]) + HEADER_BYTES for one in (manifest, icon)]
    sizes = (LONGEST_PUZZLE_BYTES if name.endswith("/daily") else size for name, size in loads)
    print(language, total := sum(sizes) + sum(more))
    assert total < 100_000


@pytest.mark.long
async def test_the_smallest_phone_shows_a_rooms_join_a_draws_answers_and_the_next_puzzle(
    arrive, sign_up
):
    bo = await sign_up("Bo")
    room = await bo.open_room("pointrush-4")
    ada = await arrive(f"/r/{room.code}", SMALL_PHONE)
    await expect(ada.button("Join")).to_be_in_viewport(ratio=1)
    await ada.join("Ada")
    await bo.change_room(room.code, locked=True)
    await ada.sees("This room is locked")
    await expect(ada.page.get_by_text("Invite friends")).to_have_count(0)

    room = await bo.open_room("pointrush-2")
    await ada.page.goto(f"/r/{room.code}")
    await ada.press("Join")
    await bo.offer_draw(await ada.game_id())
    await expect(ada.button("Accept draw")).to_be_in_viewport(ratio=1)
    await ada.press("Say")
    await ada.press("Hello")
    await expect(ada.hint).to_have_text("You: “Hello”Bo offers a draw.")

    await ada.page.goto("/puzzles/daily")
    await ada.my_turn()
    await ada.press("Give up")
    await expect(ada.button("Next puzzle")).to_be_in_viewport(ratio=1)


async def test_the_chosen_theme_outlasts_a_reload(arrive):
    ada = await arrive(color_scheme="light")
    await ada.press("Dark theme")
    await ada.page.reload()
    await expect(ada.page.locator("body")).to_have_css("background-color", "rgb(13, 23, 18)")


async def test_a_pasted_record_is_kept_until_it_is_mended_and_then_stepped_through(arrive):
    ada = await arrive("/review")
    ada.excuse("status of 400")
    await ada.page.get_by_label("Paste a record").fill("1. e2 a1h")
    await ada.press("View")
    await ada.sees("variant")
    await expect(ada.page.get_by_role("combobox")).to_be_focused()
    await expect(ada.page.get_by_label("Paste a record")).to_have_value("1. e2 a1h")
    await ada.page.get_by_label("Paste a record").fill("Table A1\n1. e2 e8 2. e3h e7\nresigns")
    await ada.press("View")

    await ada.sees("Skipped, as not moves: “Table A1”, “resigns”")
    await expect(ada.heading).to_have_text("Teal: e7")
    await ada.page.reload()
    await expect(ada.heading).to_have_text("Teal: e7")
    await ada.press("To the start")
    await expect(ada.pawn("amber")).to_have_attribute("data-at", "e1")
    await ada.press("Next move")
    await expect(ada.pawn("amber")).to_have_attribute("data-at", "e2")
    await ada.page.get_by_role("button", name="e3h").click()
    await expect(ada.wall("e3h")).to_be_visible()
    await ada.page.keyboard.press("ArrowLeft")
    await expect(ada.wall("e3h")).to_have_count(0)
