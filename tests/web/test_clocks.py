"""What the page does when time runs short, and out."""

import re

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="module")

SETTINGS = {
    "turn_seconds": 2,
    "bank_seconds": 3,
    "grace_seconds": 0,
    "quick_match_seconds": 0.1,
    "bot_pace_seconds": 0.7,
}

# What is said or shown for only a moment is kept, so that a slow machine cannot miss it.
KEEP_HINTS = """
    window.shown = new Set();
    new MutationObserver(() => {
        for (const part of document.querySelectorAll(".hint, #announcer p"))
            shown.add(part.textContent);
        if (document.querySelector(".clock.short")) shown.add("a red clock");
    }).observe(document, {subtree: true, childList: true, characterData: true});
"""


async def has_shown(person, words):
    await person.page.wait_for_function(
        "words => [...shown].some(text => text.includes(words))", arg=words
    )


@pytest.mark.long
async def test_an_idle_player_is_warned_then_replaced_and_takes_the_seat_back(arrive):
    ada = await arrive("/?mode=quick&variant=wallrush-edge", script=KEEP_HINTS)
    await has_shown(ada, "a red clock")
    await has_shown(ada, "Time is short.")
    await has_shown(ada, "was played for you. Once more in a row, and a computer takes your seat.")
    await expect(ada.heading).to_have_text("Waiting for you")
    await expect(ada.clock).to_have_text(re.compile(r"0:[3-5]\d"))
    await ada.press("Leave")
    await expect(ada.page.get_by_role("dialog")).to_contain_text("The game ends for everyone")
    await ada.press("Stay")
    await ada.press("Take my seat back")
    await expect(ada.page.get_by_role("application")).to_be_focused()
    await expect(ada.log).to_contain_text("You timed out again, so a computer has your seat.")
    await expect(ada.log).to_contain_text("You took your seat back.")


@pytest.mark.long
async def test_an_empty_bank_takes_the_pawn_off_and_decides_the_game(arrive):
    both = await arrive("/?mode=device&variant=pointrush-2")
    await expect(both.heading).to_have_text("Teal wins!")
    await expect(both.hint).to_have_text("Amber used up all their time for the game.")
    await expect(both.log).to_contain_text("Amber used up all their time for the game.")
    await expect(both.pawn("amber")).to_have_count(0)
    await expect(both.seat("amber")).to_contain_text("0:00")
