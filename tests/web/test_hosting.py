"""A host who does not play, resigning, and what the game screen tells a beginner."""

import re

import pytest
from playwright.async_api import expect

from tests.web.person import PHONE, phone

pytestmark = pytest.mark.asyncio(loop_scope="module")

SETTINGS = {"turn_seconds": 600, "bank_seconds": 3000}


async def test_a_teacher_starts_by_hand_finds_the_game_ends_it_and_hosts_again(arrive, sign_up):
    host, *pupils = [await sign_up(name) for name in ("Teacher", "Ada", "Bo")]
    room = await host.open_room("pointrush-2", host_plays=False)
    teacher = await (await arrive(None, PHONE)).open_as(host, f"/r/{room.code}")
    for label in ("Start when full", "Allow hints"):
        async with teacher.page.expect_response(lambda it: it.request.method == "PATCH"):
            # `set_checked` looks only once, when an older read of the room may be on show.
            await teacher.page.get_by_label(label).click()
    for pupil in pupils:
        assert (await pupil.join_room(room.code)).status == "open"
    await teacher.press("Start")
    game = await teacher.game()
    assert game["hints"]

    await teacher.follow("Hedgerun")
    await teacher.follow("A game that you host")
    await teacher.press("End game")
    await teacher.confirm("End it")
    await teacher.sees("host ended this game")
    await teacher.page.reload()  # so that the places have come
    await teacher.sees("host ended this game")
    await expect(teacher.page.locator(".placing")).to_have_count(0)
    await teacher.follow("Your games")
    await teacher.sees("Games that you hosted")
    await teacher.follow("No winner")
    await teacher.follow("Back to the game")
    await teacher.press("Play again")
    await expect(teacher.heading).to_have_text("Your room")


async def test_resigning_stays_on_the_result_with_the_new_rating(arrive, sign_up):
    players = [await sign_up(name) for name in ("Ada", "Bo")]
    await players[0].queue("pointrush-2")
    game = await players[1].game(await players[1].quick_match("pointrush-2"))
    first, second = sorted(players, key=lambda one: one.id != game.seats[0].player)
    await first.move(game.id, 0, "f2"), await second.move(game.id, 1, "f10")
    loser = await (await arrive(None, PHONE)).open_as(first, f"/g/{game.id}")
    await loser.sees("Goal: the centre · rated")

    await loser.press("Resign")
    await loser.page.evaluate("scrollTo(0, 200)")
    await loser.confirm("Resign")

    await expect(loser.hint).to_contain_text(re.compile("You resigned, .*Your rating: 1500 → 13"))
    await expect(loser.heading).to_be_in_viewport(ratio=1)
    for next_step in (loser.button("Play again"), loser.page.get_by_role("link", name="Review")):
        await expect(next_step).to_be_in_viewport(ratio=1)


async def test_a_tap_on_a_hints_number_lines_up_that_wall_and_stray_fingers_play_nothing(
    arrive, sign_up
):
    player = await sign_up("Ada")
    moves = "e2 b5 e8 h5 e3 c5 e7 g5 d3 d5 d7 g4"
    game = await player.play_on_one_device("wallrush-centre", starter=0, moves=moves)
    ada = await (await arrive(None, phone(390, 720))).open_as(player, f"/g/{game.id}")
    await ada.my_turn()
    await ada.press("Hint")
    await expect(ada.hint).to_contain_text(re.compile("Hint: wall d[45]v. Then perhaps pink"))
    await ada.page.locator(".advice.best text").tap(force=True)
    wall = await ada.page.locator(".advice.best").get_attribute("data-advice")
    await expect(ada.preview).to_have_attribute("data-wall", wall)

    game = await player.play_on_one_device("wallrush-2", starter=0)
    await ada.page.goto(f"/g/{game.id}")
    await ada.my_turn()
    square = await ada.page.locator(".squares [data-square=d1]").bounding_box()
    await ada.page.touchscreen.tap(
        square["x"] + square["width"] / 2, square["y"] + square["height"] - 3
    )
    await expect(ada.hint).to_have_text("Step to d1? Confirm it.")
    await ada.press("Cancel")
    fingers = await ada.page.context.new_cdp_session(ada.page)
    points = [await ada.point_of(square) for square in ("e2", "b6")]
    both = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
    for down in (both[:1], both):
        await fingers.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": down})
    await fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await expect(ada.hint).to_have_text("Step to e2? Confirm it.")
    assert (await ada.game())["moves"] == []
