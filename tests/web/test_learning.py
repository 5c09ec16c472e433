"""Takebacks, hints, reviews, the tutorial and the tips, in the page."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from hedgerun.client import Client
from tests.web.person import PHONE, duel

pytestmark = pytest.mark.asyncio(loop_scope="module")

SETTINGS = {"turn_seconds": 600, "bank_seconds": 3000}
# Nobody has a wall left. Amber needs two steps and teal three, so amber wins unless it dawdles.
WALLS = " ".join([*(f"{file}{rank}h" for file in "ac" for rank in range(1, 9)), "b1v b3v b5v b7v"])
CLOSE_RACE = f"{WALLS} f1 f9 f2 g9 f3 g8 f4 g7 f5 g6 f6 g5 f7 g4"


async def start(person, **setup):
    """A game that the person's own player has begun through the API."""
    await person.page.goto("/?mode=device")
    await person.game_id()
    headers = {"Authorization": f"Bearer {(await person.guest())['token']}"}
    answer = await person.page.request.post("/v1/games", data=setup, headers=headers)
    assert answer.ok, await answer.text()
    await person.page.goto(f"/g/{(await answer.json())['id']}")
    await person.my_turn()


class Hands:
    """Presses and moves with a finger, or else with keys alone."""

    def __init__(self, person, by_keys):
        self._person, self._by_keys, self._keys = person, by_keys, person.page.keyboard

    async def press(self, name, role="button"):
        control = self._person.page.get_by_role(role, name=name, exact=True)
        await expect(control).to_be_enabled()
        if not self._by_keys:
            return await control.tap()
        await self._tab_to(control)
        return await self._keys.press("Enter")

    async def step(self, square, arrow):
        await self._person.my_turn()
        if self._by_keys:
            await self._tab_to(self._person.page.locator("#play-area"))
            await self._keys.press(arrow)
            await self._keys.press("Enter")
        else:
            await self._person.touch_board(square)
        await expect(self._person.pawn("amber")).to_have_attribute("data-at", square)

    async def _tab_to(self, control):
        for _ in range(40):
            if await control.evaluate("control => control === document.activeElement"):
                return
            await self._keys.press("Tab")
        raise AssertionError(f"Tab never reaches {control}.")


@pytest.mark.parametrize(
    "by_keys", [False, pytest.param(True, marks=pytest.mark.long)], ids=["by touch", "by keyboard"]
)
async def test_lose_find_the_turning_point_play_from_it_get_a_hint_and_take_back(arrive, by_keys):
    ada = await arrive(None, PHONE)
    hands, spoken = Hands(ada, by_keys), ada.page.locator("#announcer")
    setup = {"variant": "wallrush-2", "mode": "computer", "level": "hard", "starter": 0}
    await start(ada, **setup, moves=CLOSE_RACE)
    for square, arrow in (("f6", "ArrowDown"), ("f7", "ArrowUp"), ("f8", "ArrowUp")):
        await hands.step(square, arrow)
    await expect(ada.heading).to_have_text("You lost.")

    await hands.press("Review", "link")
    await hands.press("Turning point")
    await expect(ada.hint).to_contain_text(
        "You played f6, a blunder: from 100% to 0%. Better: step to f8"
    )
    await expect(ada.page.locator(".advice.best")).to_have_attribute("data-advice", "f8")
    await expect(ada.heading).to_contain_text("instead of f6")
    await expect(ada.button("Play from here")).to_be_in_viewport(ratio=1)
    await expect(ada.page.get_by_role("img", name="Chances to win: amber from")).to_be_visible()
    await hands.press("Try a move")
    await hands.step("f8", "ArrowUp")
    await expect(ada.hint).to_have_text("The engine answers: teal g3. Chance for amber: 100%.")
    await hands.press("Back to the review")

    await hands.press("Play from here")
    await hands.press("Play")
    first_id = await ada.game_id()
    await hands.press("Hint")
    await expect(ada.page.locator(".advice.best")).to_have_attribute("data-advice", "f8")
    await expect(spoken).to_contain_text(
        re.compile("Hint: step to f8. Then perhaps teal g3, you f9")
    )
    await hands.step("f6", "ArrowDown")
    await expect(ada.page.locator(".advice")).to_have_count(0)
    await ada.my_turn()  # a takeback that crosses the computer's move is refused once
    await hands.press("Take back")
    await expect(ada.page).not_to_have_url(re.compile(first_id))
    await hands.step("f8", "ArrowUp")
    await hands.step("f9", "ArrowUp")
    await expect(ada.heading).to_have_text("You win!")

    await ada.follow("Your games")
    await ada.sees("from a position · 1 takeback · with hints")


@pytest.mark.long
async def test_a_spectator_follows_a_game_past_a_takeback_and_routes_follow_the_walls(arrive):
    ada = await arrive(None)
    await start(ada, variant="pointrush-3", mode="device")
    watcher = await arrive(f"/g/{await ada.game_id()}")
    await expect(ada.button("Take back")).to_be_disabled()
    await ada.page.get_by_label("Show routes").check()
    route = ada.page.locator(".route.amber")
    straight = await route.get_attribute("points")
    await ada.play("f1h")
    await expect(route).not_to_have_attribute("points", straight)
    await expect(watcher.wall("f1h")).to_be_visible()

    hints = asyncio.Queue()
    await ada.page.route("**/v1/hint*", hints.put)
    await ada.press("Hint")
    late = await hints.get()

    await ada.press("Take back")

    await expect(route).to_have_attribute("points", straight)
    async with ada.page.expect_request_finished(lambda request: request == late.request):
        await late.continue_()
    await expect(watcher.page).to_have_url(ada.page.url)
    await watcher.shows_the_servers_game()
    await expect(watcher.button("Hint").or_(watcher.button("Take back"))).to_have_count(0)
    await expect(ada.page.get_by_role("log")).not_to_contain_text("Hint:")


@pytest.mark.long
async def test_a_timed_game_against_a_person_is_offered_no_help_anywhere(arrive):
    ada, _ = await duel(arrive)
    await ada.play("f2")
    await expect(ada.button("Hint").or_(ada.button("Take back"))).to_have_count(0)
    review = f"/review/{await ada.game_id()}"
    watcher = await arrive(review)
    await ada.page.goto(review)
    for person in (ada, watcher):
        await person.sees("can be analysed once it is over")
        await expect(person.page.get_by_text(re.compile("Analyse|Try a|from here"))).to_have_count(
            0
        )

    await ada.page.goto("/strategy")
    await ada.sees("off until your timed game against other people is over")
    await expect(ada.page.get_by_text("Try it")).to_have_count(0)
    await ada.page.goto("/?mode=device")
    await expect(ada.button("Take back")).to_be_visible()
    await expect(ada.button("Hint")).to_have_count(0)


async def test_a_daily_game_withholds_only_the_near_moves_of_a_review(arrive, server):
    ada = await arrive(None)
    await start(ada, variant="pointrush-2", mode="device", moves="f2 f10 f3 f9 f4 f8 a1h a3h")
    finished = await ada.game_id()
    async with Client(server.url, (await ada.guest())["token"]) as own, Client(server.url) as bo:
        await own.leave(finished), await bo.sign_up()
        room = await own.open_room("pointrush-2", turn_seconds=86_400)
        await own.game((await bo.join_room(room.code)).game)

    await ada.page.goto(f"/review/{finished}")
    await expect(ada.page.locator(".chances rect")).to_have_count(5)
    await ada.press("To the start")
    await ada.sees("near a game that you are playing")
    await expect(ada.button("Play from here")).to_be_disabled()
    await ada.page.locator(".moves button").nth(4).click()
    await ada.sees(re.compile(r"Move 5 of 8.*\d%"))
    await expect(ada.button("Play from here")).to_be_enabled()


async def test_a_host_can_allow_hints(arrive):
    ada = await arrive("/?variant=wallrush-2")
    await ada.choose("With friends")
    await ada.page.get_by_label("Allow hints").check()
    await ada.press("Open a room")
    await ada.sees("hints allowed")


async def test_a_chosen_colour_holds_for_a_new_game_and_for_one_from_a_record(arrive):
    ada = await arrive()
    await ada.choose("Pointrush", "2", "teal")
    await ada.press("Play")
    await expect(ada.seat("teal")).to_contain_text("You")

    await ada.page.goto("/review")
    await ada.page.get_by_label("Paste a record").fill('[Variant "pointrush-3"]\n1. f2 b6')
    await ada.press("View")
    await ada.press("Previous move")
    await ada.press("Play from here")
    await ada.choose("Easy", "pink")
    await ada.press("Play")
    game = await ada.game()
    assert (game["moves"], [seat["bot"] for seat in game["seats"]]) == (
        ["f2"],
        ["easy", None, "easy"],
    )


@pytest.mark.long
async def test_the_tutorial_is_offered_once_and_can_be_done_with_a_finger(arrive):
    ada = await arrive("/", PHONE)
    await ada.follow("Learn in 2 minutes")
    await ada.my_turn()
    await ada.touch_board("b7")
    await expect(ada.preview).to_have_count(0)
    for number, move in enumerate(("e2", "e6h", "e6", "f6"), 1):
        await ada.sees(f"{number} of 6")
        await ada.page.reload()
        await ada.sees(f"{number} of 6")
        await ada.play(move)
        await ada.press("Next")
    await ada.sees("5 of 6")
    await ada.page.locator(".advice text").tap(force=True)
    await ada.sees("every pawn must keep a route")
    await ada.touch_board("b3h")
    await expect(ada.preview).to_have_attribute("data-wall", "e7h")
    await ada.press("Next")
    await ada.sees("6 of 6")
    await ada.play("f7 f8")
    await ada.sees("Teal was first")
    await ada.press("Try again")
    await ada.play("a2h f7 f8 f9")
    await ada.sees("You win!")

    await ada.follow("Hedgerun")
    await ada.sees("How to play")
    await expect(ada.page.get_by_text("Learn in 2 minutes")).to_have_count(0)
    assert await ada.guest() is None


async def test_a_tip_can_be_tried_until_it_is_right(arrive):
    ada = await arrive("/", PHONE)
    await ada.follow("Strategy")
    await ada.follow("Count the steps")
    await ada.play("f6")
    await ada.sees("There is a better move")
    await ada.sees("Chance for amber: 0%")
    await ada.press("Undo")
    await ada.play("e7")
    await ada.sees("Yes. Step to e7.")


async def test_live_games_are_linked_from_home_and_mark_programs(arrive, server):
    async with Client(server.url) as program:
        await program.sign_up("Deep <b>Hedge</b>", program=True)
        room = await program.open_room("pointrush-2", listed=True)
        await program.start_room(room.code)
        ada = await arrive("/", PHONE)
        await ada.follow("Watch")
        await ada.follow("Deep <b>Hedge</b> Program")
        await expect(ada.seat("amber")).to_contain_text("Program")
    await ada.menu("API")
    await expect(ada.heading).to_contain_text("Hedgerun API")
