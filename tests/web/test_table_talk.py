"""Draw offers and set phrases, between a desktop and a phone."""

import os
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.web.person import duel, phone

pytestmark = pytest.mark.asyncio(loop_scope="module")

SETTINGS = {"turn_seconds": 600, "bank_seconds": 3000}


async def test_two_people_talk_and_agree_a_draw_while_the_board_stays_put(arrive):
    ada, bo = await duel(arrive, device=phone(360, 640))
    spectator = await arrive(f"/g/{await ada.game_id()}")
    await spectator.sees("You are watching.")
    await ada.my_turn()
    board = await bo.page.locator(".play-area").bounding_box()

    await ada.press("Offer a draw")
    await expect(ada.button("Withdraw offer")).to_be_visible()  # or the move may overtake it
    await ada.play("f2")
    await bo.page.reload()
    await bo.sees("offers a draw.")
    await expect(bo.button("Accept draw")).to_be_in_viewport(ratio=1)
    assert await bo.page.locator(".play-area").bounding_box() == board
    await picture(bo, "offer")
    await bo.press("Decline")
    await ada.sees("declined the draw.")
    ada.excuse("status of 409")
    await ada.press("Offer a draw")
    await expect(ada.page.locator("#toast")).to_contain_text("again after 9 more moves")

    await bo.press("Say")
    await picture(bo, "phrases")
    await bo.press("Good luck")
    for person in ada, bo, spectator:
        await person.sees("“Good luck”")
    await expect(bo.page.locator(".status")).to_be_in_viewport()

    await bo.press("Offer a draw")
    await ada.press("Accept draw")
    await expect(bo.heading).to_have_text("A draw.")
    await ada.press("Say")
    await ada.press("Good game")
    await bo.sees("“Good game”")
    await picture(bo, "drawn"), await picture(ada, "drawn-wide")
    await bo.press("Say")
    await bo.page.get_by_role("checkbox", name="phrases").uncheck()
    await expect(bo.page.locator("main").get_by_text("“Good game”")).to_have_count(0)


async def picture(person, name):
    if folder := os.environ.get("SCREENSHOTS"):
        await person.page.screenshot(path=Path(folder) / f"table-{name}.png")
