"""The panel, rooms and their options, Play again, the list of games, and opened records."""

import re

import pytest
from playwright.async_api import expect

from hedgerun.client import Client
from hedgerun.protocol.limits import BODY_BYTES
from tests.support import records
from tests.web.person import PHONE, duel, phone

pytestmark = pytest.mark.asyncio(loop_scope="module")

SETTINGS = {"turn_seconds": 600, "bank_seconds": 3000, "quick_match_seconds": 600}
DAY_SECONDS = 86_400


async def has_focus_in(person, selector):
    await expect(person.page.locator(f"{selector}:focus-within")).to_have_count(1)


@pytest.mark.long
async def test_the_panel_keeps_what_was_typed_and_home_lists_every_live_game(arrive):
    ada = await arrive("/nowhere/at/all", phone(640, 300))
    ada.excuse("status of 40[04]")
    name, clock = ada.page.get_by_label("Your name"), ada.page.get_by_label("Clock")
    await expect(ada.heading).to_have_text("Nothing here")
    await ada.follow("Back to the start")
    await expect(ada.button("Play")).to_be_in_viewport(ratio=1)

    for typed, refusal in {"A" * 41: "at most 40", "\u115f": "blank"}.items():
        await name.fill(typed)
        await ada.press("Play")
        await expect(ada.page.locator(".panel .at-field")).to_contain_text(refusal)
    await name.fill("Ada")
    await ada.choose("Far edge", "One device", "Pointrush", "Computer", "WallRush")
    await ada.page.reload()
    await expect(name).to_have_value("Ada")
    await expect(ada.page.get_by_role("radio", name="Far edge")).to_be_checked()

    await ada.choose("Pointrush", "2", "Easy")
    await clock.select_option("No clock")
    await ada.press("Play")
    first = await ada.game()
    assert (first["turn_seconds"], first["seats"][0]["name"]) == (None, "Ada")
    await ada.page.go_back()
    await ada.choose("Hard")
    await clock.select_option("3 days a move")
    await ada.press("Play")
    slow = await ada.game()
    assert (slow["turn_seconds"], slow["bank_seconds"]) == (3 * DAY_SECONDS, None)

    await ada.page.go_back()
    games = ada.page.get_by_role("link", name="Back to your game")
    await expect(games).to_have_text([re.compile(r"Your turn\s+2 days left\s+Against Hard")])
    await ada.page.get_by_text("1 more game, your turn in 1").click()
    await ada.follow("Against Easy")
    assert await ada.game_id() == first["id"]

    await ada.ask_server(f"/games/{first['id']}/leave", "POST")
    await ada.press("Play again")
    await expect(ada.page).not_to_have_url(re.compile(first["id"]))
    again = await ada.game()
    assert (again["turn_seconds"], again["seats"][1]["bot"]) == (None, "easy")


@pytest.mark.long
async def test_a_room_shows_its_options_and_follows_a_member_to_other_screens(arrive, server):
    host = await arrive("/?variant=wallrush-2")
    await host.choose("With friends", "Hard")
    await host.page.get_by_label("Clock").select_option("3 minutes + 2 seconds a move")
    await host.page.get_by_label("I play too").uncheck()
    await host.page.get_by_label("List in the lobby").check()
    await host.press("Open a room")
    path = await host.room_path()
    await host.sees(
        "3 minutes + 2 seconds a move · the host does not play · listed, so names are public"
    )

    await host.follow("Hedgerun")
    await host.press("Open a room")
    await host.confirm("Cancel")
    await host.follow("Your room")
    assert await host.room_path() == path

    async with Client(server.url) as absent:
        await absent.sign_up("Cy")
        await absent.join_room(path[3:])
        async with Client(server.url) as other:
            await other.sign_up("Di")
            await other.join_room(path[3:])
    bo = await arrive(f"{path}/", PHONE)
    await bo.sees("This room is full.")
    await expect(bo.button("Join")).to_have_count(0)
    await expect(bo.page.get_by_role("listitem").filter(has_text="Cy")).to_contain_text("Away")
    for name in ("Di", "Cy"):
        await host.press(f"Remove {name}")
        await host.confirm("Remove")
        await expect(host.button(f"Remove {name}")).to_have_count(0)
        await has_focus_in(host, ".members")

    await bo.page.reload()
    await bo.sees("Your name will be public.")
    async with bo.page.expect_request("**/qr.svg") as asked:
        await bo.join("Bo")
    assert (await bo.guest())["token"] in (await asked.value).headers["authorization"]
    await has_focus_in(bo, ".room")
    await bo.page.goto("/me")
    await bo.page.get_by_label("Your name").fill("Bea")
    await bo.press("Rename")
    await host.sees("Bea")
    await expect(bo.page.get_by_role("link", name="Your room")).to_be_visible()
    await host.press("Start")
    await expect(bo.page).to_have_title(re.compile("Your game has begun"))
    await bo.follow("Game begun")
    game = await bo.game()
    assert game["id"] == await host.game_id()
    assert (game["seats"][0]["name"], game["seats"][1]["bot"]) == ("Bea", "hard")
    assert (game["increment_seconds"], game["listed"]) == (2, True)

    await bo.page.goto("/?mode=quick")
    await expect(bo.page.get_by_role("dialog")).to_contain_text("Play two games at once?")
    await bo.confirm("Cancel")
    assert (await bo.ask_server("/queue"))["status"] == "idle"


@pytest.mark.long
async def test_play_again_takes_nobody_from_elsewhere_and_is_no_dead_end(arrive):
    host, bo = await duel(arrive, "pointrush-3")
    bo.excuse("status of 409")
    old = await host.game_id()
    await bo.ask_server(f"/games/{old}/leave", "POST")
    await bo.page.goto("/?mode=room")
    await bo.room_path()
    await host.press("Play again")
    await host.sees("Bo left the last game, and can still join.")
    path = await host.room_path()

    await host.page.go_back()
    await expect(host.page.get_by_role("link", name="Your room")).to_be_visible()
    await bo.page.goto(f"/g/{old}")
    await bo.press("Play again")
    await bo.confirm("Close it")
    assert await bo.room_path() == path
    await bo.press("Leave")
    await bo.sees("How to play")
    assert await host.game_id() == old

    await host.ask_server(f"/rooms/{path[3:]}/start", "POST")
    await expect(host.page.get_by_role("link", name="Game begun")).to_be_visible()
    assert await host.game_id() == old
    await bo.page.goto(f"/g/{old}")
    await bo.press("Play again")
    await bo.confirm("Open a new room")
    assert await bo.room_path() != path


@pytest.mark.long
async def test_a_second_quick_match_is_explained_and_back_keeps_the_place_in_the_list(
    arrive, server
):
    ada = await arrive("/?mode=quick&variant=wallrush-2", PHONE)
    await ada.sees("Finding a match")
    async with Client(server.url) as rival:
        await rival.sign_up("Bo")
        await rival.queue("wallrush-2")
    game = await ada.game_id()
    await ada.follow("Hedgerun")
    # The list moves the button down when it arrives, which could be in the middle of a tap.
    await expect(ada.page.get_by_role("region", name="Still playing")).to_be_visible()
    await ada.press("Find a match")
    await expect(ada.heading).to_have_text("You are already in a quick match")
    await ada.follow("Back to your game")
    assert await ada.game_id() == game

    async with Client(server.url, token=(await ada.guest())["token"]) as client:
        for _ in range(8):
            await client.leave((await client.play_on_one_device()).id)
    await ada.follow("Your games")
    await ada.press("Show older games")
    past = ada.page.locator(".games a[href*=review]")
    await expect(past.nth(5)).to_be_focused()
    await past.nth(7).scroll_into_view_if_needed()
    place = await ada.page.evaluate("scrollY")
    await past.nth(7).click()
    await ada.sees("Back to the game")
    await ada.page.go_back()
    await expect(past.nth(7)).to_be_focused()
    assert await ada.page.evaluate("scrollY") == place > 0


@pytest.mark.long
async def test_every_file_of_records_gives_what_it_should(arrive):
    ada = await arrive("/review")
    ada.excuse("status of 4(00|09|22)")
    box, fault = ada.page.get_by_label("Paste a record"), ada.page.locator(".fault")

    async def open_file(content):
        file = {"name": "game.txt", "mimeType": "text/plain", "buffer": content}
        await ada.page.get_by_label("Open a file").set_input_files(file)

    await ada.page.get_by_role("combobox").select_option("wallrush-2")
    for name in records.SAME:
        await open_file((records.FOLDER / name).read_bytes())
        await expect(ada.heading).to_have_text(re.compile("wins!"))
        await expect(ada.pawn("teal")).to_have_attribute("data-at", "d1")
        await expect(ada.hint).to_have_text("Move 22 of 22")
        await expect(ada.pawn("amber")).to_have_attribute("data-at", "g8")
        await ada.page.go_back()
        typed = "\n".join(records.text_of(name).lstrip("\ufeff").splitlines())
        assert (await box.input_value()).strip() == typed.strip()
    for name, words in {
        "refused-other-spelling.txt": "Move 9 .* round 5: .* like e3h",
        "refused-only-a-comment.txt": "inside a comment",
        "refused-crossing-wall.txt": "Move 9 .* would cross another wall",
        "refused-move-after-the-end.txt": "Move 23 .* already over",
    }.items():
        await open_file((records.FOLDER / name).read_bytes())
        await expect(fault).to_contain_text(re.compile(words))
    await open_file(b"")
    await expect(fault).to_contain_text("That file is empty.")
    await open_file((records.FOLDER / "teal-first.txt").read_bytes())
    await expect(ada.hint).to_have_text("Move 6 of 6")
    await expect(ada.page.locator(".moves .badge").first).to_have_class(re.compile("teal"))

    tags = '[Variant "wallrush-2"]\n[Teal "Zoë {}"]\n[Result "teal wins"]\n[Reason "left"]'
    for count, encoding in {2: "cp1252", 3: "utf-16-be", 2000: "utf-16"}.items():
        export = "\n".join(f"{tags.format(n + 1)}\n\n1. e2 e8\n" for n in range(count))
        await ada.follow("Open another record")
        await open_file(export.encode(encoding))
        await ada.press("Next record")
        await expect(ada.heading).to_have_text("Zoë 2 wins!")
        await ada.sees("A player left the game.")
    assert len(export) > BODY_BYTES
    await ada.page.get_by_label("of 2,000").fill("2000")
    await ada.page.keyboard.press("Enter")
    await expect(ada.heading).to_have_text("Zoë 2000 wins!")
