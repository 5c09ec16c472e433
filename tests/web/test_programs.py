"""Programs in the lobby and on the leaderboard."""

import pytest
from playwright.async_api import expect

from tests.support.connected import RACER, Connected
from tests.support.players import eventually
from tests.web.person import phone

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_person_challenges_a_program_from_the_lobby_and_finds_it_on_the_ladder(
    arrive, server, tmp_path
):
    robot = Connected(server.url, tmp_path, engine=RACER)
    try:
        await robot.come_online()
        ada = await arrive("/", phone(360, 720))
        row = ada.page.get_by_role("region", name="Lobby").locator("li", has_text="Robot")
        await expect(row).to_contain_text("Program")
        await row.get_by_role("link", name="Challenge").click()
        await ada.sees("This is a program.")
        await ada.press("Send the challenge")

        await ada.game_id()
        await ada.race()
        await robot.says("(goal)")

        async def is_rated():
            return (await ada.ask_server("/leaderboard?variant=wallrush-2"))["players"]

        await eventually(is_rated)  # the screen reads the list only once

        await ada.menu("Leaderboard")
        await expect(ada.page.get_by_role("row", name="You")).to_be_visible()
        await expect(ada.page.get_by_role("row", name="Robot")).to_have_count(0)
        await ada.page.get_by_text("Programs", exact=True).click()
        await expect(ada.page.get_by_role("row", name="Nightmare")).to_contain_text("2500")
        await (
            ada.page.get_by_role("row", name="Robot").get_by_role("link", name="Challenge").click()
        )
        await expect(ada.heading).to_have_text("Challenge Robot")
    finally:
        robot.stop()
