"""Whole games, in each way to play and by each kind of input."""

import asyncio
import io
import re
import time

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.web.person import PHONE, SMALL_PHONE, phone

pytestmark = pytest.mark.asyncio(loop_scope="module")

SETTINGS = {"turn_seconds": 600, "bank_seconds": 3000, "quick_match_seconds": 0.2}
ON_ONE_DEVICE = "/?mode=device&variant=pointrush-2"


async def test_one_tap_starts_a_race_to_the_centre_against_three_computers(arrive):
    ada = await arrive("/", PHONE)
    await ada.press("Play")
    await ada.race()

    game = await ada.shows_the_servers_game()
    assert (game["variant"], game["result"]["reason"]) == ("wallrush-centre", "goal")
    assert [seat["bot"] for seat in game["seats"]] == [None, "normal", "normal", "normal"]
    winner = game["result"]["winner"]
    await expect(ada.heading).to_have_text("You lost." if winner else "You win!")
    victor = game["seats"][winner]["name"] if winner else "You"
    await expect(ada.hint).to_have_text(f"{victor} reached the goal first.")


@pytest.mark.long
async def test_two_people_share_one_device_and_play_again_under_the_same_names(arrive):
    both = await arrive()
    await both.choose("One device", "Pointrush", "2")
    both.excuse("status of 400")
    await both.page.get_by_label("Name for amber").fill("A" * 41)
    await both.press("Play")
    await expect(both.page.locator(".names + .at-field")).to_have_text(re.compile("^A name has"))
    await both.page.get_by_label("Name for amber").fill("Ada")
    await both.page.get_by_label("Name for teal").fill("Bo")
    await both.press("Play")
    await expect(both.heading).to_have_text("Ada to move")
    await both.play("f2")
    await expect(both.heading).to_have_text("Bo to move")
    await expect(both.page.locator(".status").get_by_role("img")).to_have_accessible_name("teal")
    await both.play("a1h f3 j10v f4 f10 f5 f9 f6")
    await expect(both.heading).to_have_text("Ada wins!")
    assert (await both.shows_the_servers_game())["walls"] == ["a1h", "j10v"]

    await both.press("Play again")
    await expect(both.heading).to_have_text("Ada to move")
    await both.page.go_back()
    await both.follow("Review")
    await both.press("To the start")
    await both.press("Play from here")
    await both.choose("One device")
    await both.press("Play")
    await expect(both.heading).to_have_text("Ada to move")


@pytest.mark.long
async def test_a_quick_match_with_nobody_waiting_is_played_against_marked_computers(arrive):
    ada = await arrive("/?mode=quick&variant=pointrush-3")
    await expect(ada.page.locator(".seat", has_text="Normal computer")).to_have_count(2)
    await ada.race()
    game = await ada.shows_the_servers_game()
    assert (game["mode"], game["result"]["reason"]) == ("quick", "goal")


@pytest.mark.timeout(600)
@pytest.mark.long
async def test_three_friends_play_in_a_room_and_one_press_brings_all_back(arrive):
    host = await arrive()
    await host.choose("With friends")
    await host.page.get_by_label("Your name").fill("Ada")
    await host.press("Open a room")
    path = await host.room_path()
    by_link = await arrive(path, PHONE)
    await by_link.join("Bo")
    by_code = await arrive()
    await by_code.page.get_by_label("Room code").fill(f" {path[3:6]}-{path[6:]} ".lower())
    await by_code.press("Join")
    await by_code.sees("Ada’s room")  # noqa: RUF001
    await by_code.join("Cy")
    await host.sees("Cy")
    await host.press("Start")

    friends = [host, by_link, by_code]
    for friend, colour in zip(friends, ["amber", "pink", "teal"], strict=True):
        await expect(friend.seat(colour)).to_contain_text("You")
        heights = await friend.page.locator(".pawn").evaluate_all(
            "pawns => pawns.map(pawn => [pawn.getBoundingClientRect().y, pawn.classList[1]])"
        )
        assert max(heights)[1] == colour, "each sees their own edge at the bottom"

    async def wall_then_race(friend, wall):
        await friend.my_turn()
        legal = (await friend.game())["legal"]  # the computer may have been there first
        wall = wall if wall in legal else legal[-1]
        await friend.play(wall)
        await expect(friend.wall(wall)).to_be_visible()
        await friend.race()

    await asyncio.gather(*map(wall_then_race, friends, ["a1h", "b7v", "g2h"]))
    for friend in friends:
        first = await friend.shows_the_servers_game()
    assert first["result"]["reason"] == "goal"

    await by_link.press("Play again")
    assert len({await friend.room_path() for friend in friends} - {path}) == 1
    await by_link.press("Start")
    assert len({await friend.game_id() for friend in friends} - {first["id"]}) == 1


@pytest.mark.long
async def test_a_whole_game_is_played_by_keyboard_alone_and_spoken(arrive):
    both = await arrive("/?variant=pointrush-2")
    keyboard, spoken = both.page.keyboard, both.page.get_by_role("log")

    async def tab_to(control):
        await expect(control).to_be_visible()
        for _ in range(20):
            await keyboard.press("Tab")
            if await control.evaluate("control => control === document.activeElement"):
                return
        pytest.fail("Tab never reaches it")

    async def keys(names, *, heard):
        await both.my_turn()
        for name in names.split():
            await keyboard.press(name)
        await expect(spoken).to_contain_text(heard)

    await tab_to(both.page.get_by_role("radio", name="Computer"))
    await keyboard.press("ArrowLeft")
    await tab_to(both.button("Play"))
    await keyboard.press("Enter")

    await expect(spoken).to_contain_text("Amber to move. Steps: e1, f2, g1.")
    await keys("ArrowUp Enter", heard="Amber moved to f2.")
    await keys("ArrowDown ArrowDown Enter", heard="f9. Your pawn cannot go there.")
    await keys("Escape w ArrowLeft ArrowLeft ArrowDown r Enter", heard="placed a wall at d9v.")
    await keys("ArrowUp Space", heard="Amber moved to f3.")
    await tab_to(both.page.get_by_label("Type a move"))
    await keys("d 9 h Enter", heard="cross")
    await keys("u p Enter", heard="like e3h")
    for move in ["F10", "f4", "a1H", "f5", "f9", "f6"]:
        await keys(" ".join([*move, "Enter"]), heard=f" {move.lower()}.")
    await expect(spoken).to_contain_text("Amber wins! Amber reached the goal first.")
    await expect(both.page.get_by_role("img", name="Pawns")).to_have_accessible_name(
        "Pawns: amber f6, teal f9. Walls: d9v, a1h."
    )


async def test_a_mouse_previews_a_wall_and_is_told_why_it_cannot_go_there(arrive):
    both = await arrive(ON_ONE_DEVICE)
    await both.play("e1v f1v")
    await both.my_turn()
    await expect(both.page.locator("[data-step]")).to_have_count(1)
    for wall, reason in {"e2v": "overlap", "e1h": "cross", "e2h": "cut a pawn off"}.items():
        await both.touch_board(wall)
        await expect(both.preview).to_have_attribute("data-wall", wall)
        await expect(both.hint).to_contain_text(reason)
    await both.play("f2")
    assert (await both.game())["moves"] == ["e1v", "f1v", "f2"]


async def test_no_tapping_or_dragging_on_the_board_places_a_wall(arrive):
    both = await arrive(ON_ONE_DEVICE, PHONE)
    await both.my_turn()
    for stray in ["c7h", "c7h", "f2", "h4v"]:
        await both.touch_board(stray)
    await expect(both.preview).to_have_attribute("data-wall", "h4v")
    await both.press("Cancel")
    await expect(both.preview).to_have_count(0)

    finger = await both.page.context.new_cdp_session(both.page)
    # A finger that lifts at full speed is a fling, and the browser spends the next tap to stop it.
    await touch(finger, "touchStart", await both.point_of("c7v"), timestamp=time.time() - 1)
    await touch(finger, "touchMove", await both.point_of("e5v"), timestamp=time.time() - 0.5)
    await touch(finger, "touchEnd")
    await expect(both.preview).to_have_attribute("data-wall", "e5v")
    await both.press("Rotate")
    await both.press("Confirm")
    await expect(both.wall("e5h")).to_be_visible()
    assert (await both.game())["moves"] == ["e5h"]


async def test_tapping_the_pawn_and_then_a_square_is_a_step(arrive):
    both = await arrive(ON_ONE_DEVICE, PHONE)
    await both.my_turn()
    await both.touch_board("f1")
    await both.play("f2")
    assert (await both.game())["moves"] == ["f2"]


async def test_a_doubtful_tap_only_shows_a_move_and_every_step_can_need_confirming(arrive):
    both = await arrive(ON_ONE_DEVICE, PHONE)
    await both.my_turn()
    tap = both.page.touchscreen.tap
    square = await both.page.locator(".squares [data-square=f2]").bounding_box()
    for _ in range(2):
        await tap(square["x"] + square["width"] / 2, square["y"] + 4)
        await expect(both.hint).to_have_text("Step to f2? Confirm it.")
    await both.press("Cancel")

    (x, _), (_, y) = await both.point_of("c7v"), await both.point_of("c7h")
    for right, down in [(0, 3), (3, 0)]:
        await tap(x + right, y + down)
        await expect(both.preview).to_have_attribute("data-wall", "c7h")
        await both.press("Cancel")

    await both.page.get_by_label("Confirm steps").check()
    await both.page.reload()
    await both.my_turn()
    await both.page.evaluate("scrollTo(0, 0)")
    await both.touch_board("f2")
    await expect(both.hint).to_have_text("Step to f2? Confirm it.")
    await both.page.mouse.click(*await both.point_of("e1"))
    await both.page.mouse.move(*await both.point_of("c7h"))
    await expect(both.hint).to_have_text("Step to e1? Confirm it.")
    await both.press("Confirm")
    await expect(both.heading).to_have_text("Teal to move")
    assert (await both.game())["moves"] == ["e1"]


async def test_each_seats_last_move_stays_marked(arrive):
    four = await arrive("/?mode=device&variant=pointrush-4")
    await four.play("f2")
    await four.play("c3h f10 h8v")
    assert (await four.game())["moves"] == ["f2", "c3h", "f10", "h8v"]

    for mark in (
        ".amber.trail [data-square=f1]",
        ".pink.latest[data-wall=c3h]",
        ".teal.trail [data-square=f11]",
        ".violet.latest[data-wall=h8v]",
    ):
        await expect(four.page.locator(mark)).to_be_visible()
    await four.play("f3 b6")
    await expect(four.page.locator(".latest")).to_have_count(1)


async def test_long_and_equal_names_and_a_slow_clock_can_be_read_on_a_phone(arrive):
    pile = "Z" + "\N{COMBINING ACUTE ACCENT}" * 30
    names = {"amber": pile, "pink": "Maximiliane Oberhauser", "teal": "Ada", "violet": "ada"}
    four = await arrive(ON_ONE_DEVICE, PHONE)
    await four.game_id()
    setup = {"variant": "pointrush-4", "mode": "device", "names": list(names.values())}
    setup |= {"turn_seconds": 2.5 * 86_400 + 1_800, "bank_seconds": None}
    headers = {"Authorization": f"Bearer {(await four.guest())['token']}"}
    game = await (await four.page.request.post("/v1/games", data=setup, headers=headers)).json()
    await four.page.goto(f"/g/{game['id']}")
    await four.my_turn()
    await expect(four.clock).to_have_text("2d 12h")
    shown = four.page.locator(".seat bdi")
    await expect(shown).to_have_text([pile, names["pink"], "Ada (teal)", "ada (violet)"])
    is_cut = (
        "name => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 2"
    )
    assert [await shown.nth(seat).evaluate(is_cut) for seat in (1, 2, 3)] == [False] * 3
    await expect(four.button("Confirm")).to_be_in_viewport(ratio=1)

    await four.play("f2")  # the accents must draw nothing above their line of the log
    name = four.log.locator("bdi")
    await name.scroll_into_view_if_needed()
    await four.page.evaluate("document.querySelector('.log').style.paddingTop = '40px'")
    box = await name.bounding_box()
    above = box | {"y": box["y"] - 21, "height": 20}
    picture = Image.open(io.BytesIO(await four.page.screenshot(clip=above)))
    assert len(picture.getcolors()) == 1


async def test_the_previewed_wall_is_sent_though_the_page_shifts_under_the_finger(arrive):
    both = await arrive(ON_ONE_DEVICE, PHONE)
    await both.my_turn()
    await both.touch_board("c7h")
    box = await both.button("Confirm").bounding_box()
    resting = (box["x"] + 20, box["y"] + 20)

    finger = await both.page.context.new_cdp_session(both.page)
    await touch(finger, "touchStart", resting)
    await both.page.evaluate("document.body.style.paddingTop = '200px'")
    is_on_board = "([x, y]) => document.elementFromPoint(x, y).closest('.board') !== null"
    assert await both.page.evaluate(is_on_board, resting)
    await touch(finger, "touchMove", (resting[0] + 2, resting[1] + 2))
    await touch(finger, "touchEnd")

    await expect(both.heading).to_have_text("Teal to move")
    assert (await both.game())["moves"] == ["c7h"]
    await expect(both.preview).to_have_count(0)


@pytest.mark.parametrize("device", [SMALL_PHONE, phone(568, 300)], ids=["upright", "on its side"])
async def test_all_that_a_turn_needs_and_the_result_fit_the_smallest_phone(arrive, device):
    ada = await arrive("/?mode=computer&variant=pointrush-4", device)
    await ada.my_turn()
    await ada.press("Wall")
    buttons = map(ada.button, ["Confirm", "Rules", "Resign"])
    for part in (ada.page.locator(".board"), ada.clock, *buttons):
        await expect(part).to_be_in_viewport(ratio=1)
    assert await ada.page.evaluate("scrollY") == 0
    assert (await ada.page.locator(".board").bounding_box())["width"] >= 240

    await ada.press("Rules")
    await expect(ada.page.get_by_role("dialog")).to_contain_text("You have 6, each two squares")
    await expect(ada.page.get_by_role("dialog")).to_contain_text("With this game's clock")
    await ada.press("Back to the game")
    await ada.press("Resign")
    await expect(ada.page.get_by_role("dialog")).to_contain_text(
        "ends for everyone, with no winner"
    )
    await ada.ask_server(f"/games/{await ada.game_id()}/leave", "POST")  # as from another device
    await expect(ada.hint).to_have_text("You left, which ends this game for everyone.")
    for part in (ada.heading, ada.hint, ada.page.get_by_role("link", name="Review")):
        await expect(part).to_be_in_viewport(ratio=1)
    await expect(ada.page.get_by_role("application")).to_be_focused()


@pytest.mark.parametrize(("motion", "seconds"), [("no-preference", "0.28s"), ("reduce", "0s")])
async def test_pawns_glide_unless_motion_is_to_be_reduced(arrive, motion, seconds):
    both = await arrive(ON_ONE_DEVICE, reduced_motion=motion)
    await both.my_turn()
    await expect(both.pawn("amber")).to_have_css("transition-duration", seconds)


async def test_the_panel_remembers_the_last_choice_and_offers_the_way_back(arrive):
    ada = await arrive()
    await ada.choose("Far edge", "Hard")
    await ada.press("Play")
    game = await ada.game()
    assert (game["variant"], game["seats"][1]["bot"]) == ("wallrush-edge", "hard")

    await ada.page.goto("/")
    for option in ("Far edge", "Hard"):
        await expect(ada.page.get_by_role("radio", name=option)).to_be_checked()
    await ada.follow("Back to your game")
    assert await ada.game_id() == game["id"]


async def test_a_link_with_a_slip_in_it_says_what_there_is(arrive):
    ada = await arrive("/?mode=computer&level=impossible")
    await expect(ada.page.get_by_role("alert")).to_have_text(re.compile("level.*easy, normal"))
    await expect(ada.button("Play")).to_be_visible()


async def touch(finger, kind, point=None, **more):
    points = [{"x": point[0], "y": point[1]}] if point else []
    await finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **more})
