"""Puzzles in a browser. With SCREENSHOTS naming a folder, each stage is saved there."""

import os
import re

import pytest
from playwright.async_api import expect

from tests.puzzles.examples import ONE_WALL, THREE_TURNS, game_that_missed, step
from tests.web.inspection import AXE, faults_on, needs_axe
from tests.web.person import DESKTOP, SMALL_PHONE, phone

pytestmark = pytest.mark.asyncio(loop_scope="module")

PHONES = [SMALL_PHONE, *([phone(390, 760), DESKTOP] if os.environ.get("SCREENSHOTS") else [])]


async def inspect(person, stage):
    assert await faults_on(person.page, f"puzzle-{stage}", "Streak") == []


@needs_axe
@pytest.mark.parametrize("device", PHONES, ids=lambda device: str(device["viewport"]["width"]))
async def test_on_a_phone_a_puzzle_is_missed_refuted_shown_and_then_solved(arrive, device):
    ada, line = await arrive("/", device, script=AXE.read_text("utf-8")), THREE_TURNS.answers.line()
    await expect(ada.page.locator(".daily-puzzle circle").first).to_be_attached()
    await ada.follow("Daily puzzle")
    await expect(ada.heading).to_have_text("Daily puzzle")

    answers = []
    ada.page.on("response", lambda answer: "/v1/puzzles/" in answer.url and answers.append(answer))
    await ada.page.goto(f"/puzzles/{THREE_TURNS.id}")
    await ada.play(line[0])
    await expect(ada.hint).to_contain_text(f"Right. Your rival moves to {line[1]}.")
    assert [(await answer.json()).get("solution") for answer in answers] == [None, None]
    await expect(ada.button("Confirm")).to_be_in_viewport(ratio=0.9)
    await inspect(ada, "trying")

    position = THREE_TURNS.position().play(line[0]).play(line[1])
    await ada.play(wrong := max(set(position.pawn_moves()) - {line[2]}))
    await expect(ada.heading).to_have_text("Not that move")
    refuted = position.play(wrong).play(THREE_TURNS.answers.right[line[0]].then.usual_refutation)
    for seat, colour in enumerate(("amber", "teal")):
        await expect(ada.pawn(colour)).to_have_attribute("data-at", refuted.pawns[seat])
    await expect(ada.page.get_by_role("img", name="Your puzzle rating")).to_be_visible()
    rating = round((await ada.ask_server("/players/me/puzzles"))["rating"])
    await expect(ada.page.locator(".standing")).to_contain_text(f"{rating}?")
    await inspect(ada, "wrong")

    await ada.press("Solution")
    await expect(ada.hint).to_have_text(f"3 of 5: you move to {line[2]}.")
    await ada.press("Next move")
    await ada.press("Next move")
    await expect(ada.wall(line[4])).to_be_visible()
    await inspect(ada, "solution")

    await ada.press("Try again")
    await ada.play(" ".join(line[::2]))
    await expect(ada.heading).to_have_text("Solved")
    await inspect(ada, "solved")
    await ada.press("Play from here")
    await ada.confirm("Play")
    assert (await ada.game())["moves"][: len(THREE_TURNS.moves) + 5] == [*THREE_TURNS.moves, *line]


async def test_by_keyboard_a_player_tries_again_and_goes_on_to_a_theme_of_their_choice(arrive):
    ada = await arrive(f"/puzzles/{ONE_WALL.id}", permissions=["clipboard-read", "clipboard-write"])
    await ada.play(step(ONE_WALL))
    await expect(ada.button("Try again")).to_be_focused()
    await ada.page.keyboard.press("Enter")
    await ada.my_turn()
    for key in ("w", "ArrowLeft", "ArrowLeft", "ArrowLeft"):
        await ada.page.keyboard.press(key)
    await expect(ada.preview).to_have_attribute("data-wall", "f5h")
    await ada.page.keyboard.press("Enter")
    await expect(ada.heading).to_have_text("Solved")
    await ada.page.keyboard.press("Enter")
    await expect(ada.heading).to_have_text("Find the win")

    await ada.choose("Pointrush")
    async with ada.page.expect_response(re.compile("theme=two_walls")) as asked:
        await ada.page.get_by_role("combobox", name="Theme").select_option("Two walls")
    puzzle = await (await asked.value).json()
    assert (puzzle["variant"], "two_walls" in puzzle["themes"]) == ("pointrush-2", True)
    await expect(ada.page).to_have_url(re.compile(f"/puzzles/{puzzle['id']}$"))
    await ada.press("Share this puzzle")
    await expect(ada.page.get_by_text("Link copied.")).to_be_visible()
    assert await ada.page.evaluate("navigator.clipboard.readText()") == ada.page.url
    await ada.press("Give up")
    await expect(ada.heading).to_have_text("The solution")
    assert (await ada.ask_server("/players/me/puzzles"))["attempted"] == 2


async def test_a_review_offers_the_win_that_was_missed_and_it_can_be_typed(arrive, sign_up):
    game = await game_that_missed(player := await sign_up("Ada"), ONE_WALL)
    ada = await (await arrive(None)).open_as(player, f"/review/{game.id}")
    await ada.follow(f"Find the win at move {len(ONE_WALL.moves) + 1}")
    await expect(ada.heading).to_have_text("A win you missed")
    field = ada.page.get_by_label("Type a move")
    for typed, refusal in (("hello", "cannot be read"), ("pass", "cannot go there")):
        await field.fill(typed)
        await field.press("Enter")
        await expect(ada.hint).to_contain_text(refusal)
    await field.fill(f" {ONE_WALL.answers.line()[0].upper()} ")
    await field.press("Enter")
    await expect(ada.heading).to_have_text("Solved")
    await expect(ada.button("Next puzzle")).to_be_focused()
