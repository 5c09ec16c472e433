"""The lobby, challenges, rematches, people's profiles, and waiting for people only."""

import json
import re

import pytest
from playwright.async_api import expect

from tests.web.person import SMALL_PHONE, phone

pytestmark = pytest.mark.asyncio(loop_scope="module")

SETTINGS = {"quick_match_seconds": 0.2}
PHONE = phone(390, 720)
PLACES = "all => all.map((one) => JSON.stringify(one.getBoundingClientRect()))"


def lobby_row(person, text):
    return person.page.get_by_role("region", name="Lobby").locator("li", has_text=text)


def call_to(person):
    return person.page.get_by_role("group", name="Challenge to you")


async def places(person, selector):
    return await person.page.locator(selector).evaluate_all(PLACES)


async def open_together(ada, bo):
    """One step each, whoever starts, so that the game counts."""
    game = await ada.game()
    for turn in (game["starter"], 1 - game["starter"]):
        mover = ada if game["seats"][turn]["player"] == (await ada.guest())["id"] else bo
        await mover.play(await mover.best_step())
    return game


async def test_an_open_blitz_challenge_is_seen_accepted_drawn_and_played_again(arrive):
    ada, bo = await arrive(), await arrive("/", PHONE)
    await bo.sees("No open games just now.")
    before = await places(bo, "main :is(.panel, .code-box, .help)")
    await ada.follow("Make a challenge")
    await ada.page.get_by_label("Clock").select_option("180+2")
    await ada.page.get_by_label("Your name").fill("Ada")
    await ada.sees("Your name will be public.")
    await ada.press("Post in the lobby")

    await expect(lobby_row(bo, "Ada")).to_contain_text("Blitz · rated")
    assert await places(bo, "main :is(.panel, .code-box, .help)") == before
    await bo.sees("your name is public")
    await bo.page.get_by_label("Your name").fill("Bonnie")
    await bo.press("Accept")
    assert await bo.game_id() == await ada.game_id()
    first = await open_together(ada, bo)
    await ada.press("Offer a draw")
    await bo.press("Accept draw")
    await expect(bo.heading).to_have_text("A draw.")

    await bo.press("Play again")
    await expect(call_to(ada)).to_contain_text("Rematch · rated")
    await ada.page.set_viewport_size(SMALL_PHONE["viewport"])
    name = call_to(ada).locator("bdi")
    assert await name.evaluate("name => name.scrollWidth <= name.clientWidth")
    await expect(bo.button("Offered")).to_be_visible()
    assert await ada.game_id() == await bo.game_id() == first["id"]
    await ada.press("Accept")
    for player in (ada, bo):
        await expect(player.page).not_to_have_url(re.compile(first["id"]))
    second = await open_together(ada, bo)
    assert (second["rated"], second["speed"], second["mode"]) == (True, "blitz", "challenge")
    await expect(bo.page.locator(".seat", has_text="Ada")).to_contain_text(re.compile(r"1\d{3}\?"))
    await ada.ask_server(f"/games/{second['id']}/leave", "POST")
    await bo.sees("Your rating:")

    for player, has_won in ((ada, False), (bo, True)):
        me = await player.ask_server("/players/me")
        rating = me["speed_ratings"]["blitz"]["wallrush-2"]
        assert (rating["games"], rating["rating"] > 1500) == (2, has_won)
        assert (me["ratings"], me["speed_ratings"].get("daily", {})) == ({}, {})

    await bo.page.locator(".seat").get_by_role("link", name="Ada").tap()
    for words in (
        "● Online",
        "WallRush blitz",
        "Your score: 1 won · 0 lost · 1 level",
        "Challenge, rated",
    ):
        await bo.sees(words)
    await expect(bo.page.get_by_role("img", name="Rating over 2 games")).to_be_visible()
    await bo.follow("Your games")
    await expect(bo.page.get_by_role("group", name="Played lately")).to_contain_text("Ada")
    await bo.menu("Leaderboard")
    await bo.sees("Nobody is rated yet.")
    await bo.choose("Blitz")
    await expect(bo.page.get_by_role("rowheader")).to_contain_text(["Bonnie", "Ada"])


async def test_a_challenge_reaches_a_player_at_a_board_and_moves_nothing(arrive, sign_up):
    ada, bo = await arrive("/?mode=device", SMALL_PHONE), await sign_up("Bo")
    await ada.my_turn()
    me, at_first = (await ada.guest())["id"], await ada.game_id()
    before = await places(ada, "header, .play-area, .controls")
    first = await bo.challenge(to=me)
    await expect(call_to(ada)).to_contain_text("Bo")
    assert await places(ada, "header, .play-area, .controls") == before
    await ada.press("Decline")
    await expect(call_to(ada)).to_have_count(0)
    assert (await bo.read_challenge(first.id)).status == "declined"

    second = await bo.challenge(to=me, rated=True, turn_seconds=600)
    await ada.page.reload()
    await ada.press("Accept")
    await expect(ada.page).not_to_have_url(re.compile(at_first))
    assert await ada.game_id() == (await bo.read_challenge(second.id)).game
    await bo.resign(await ada.game_id())
    await ada.sees("Not rated: it ended before both had moved.")


async def test_lobby_rows_keep_their_places_and_one_tap_joins_a_room(arrive, sign_up):
    visitor = await arrive("/", PHONE)
    cy, di = await sign_up("Cy"), await sign_up("<b>Di")
    challenge = await cy.challenge(listed=True)
    await expect(lobby_row(visitor, "Cy")).to_be_visible()
    room = await di.open_room("pointrush-3", listed=True)
    row = lobby_row(visitor, "<b>Di")
    before = await row.bounding_box()
    await cy.cancel(challenge.id)
    await expect(lobby_row(visitor, "Cy")).to_have_count(0)
    assert await row.bounding_box() == before
    await row.get_by_role("button", name="Join").tap()
    assert await visitor.room_path() == f"/r/{room.code}"
    await di.leave_room(room.code)


async def test_a_link_takes_its_maker_to_the_game_from_another_screen(arrive):
    ada = await arrive("/c")
    await ada.choose("By link")
    await ada.press("Get a link")
    await ada.sees("Send this link.")
    link = ada.page.url
    await ada.menu("Leaderboard")
    await expect(ada.page.get_by_role("group", name="Your challenge")).to_be_visible()
    bo = await arrive(link, PHONE)
    await bo.press("Accept")
    assert await ada.game_id() == await bo.game_id()
    await ada.page.goto(link)
    await ada.sees("This challenge was accepted")


async def test_a_profile_challenges_follows_and_blocks(arrive, sign_up):
    bo = await sign_up("Bo")
    ada = await arrive(f"/p/{bo.id}")
    await ada.sees("Not online")
    await ada.press("Follow")
    await expect(ada.button("Unfollow")).to_be_visible()
    await ada.follow("Your games")
    await ada.page.get_by_role("group", name="Following").get_by_text("Challenge").click()
    await ada.press("Send the challenge")
    await ada.sees("Waiting for Bo")
    await bo.decline((await bo.challenges()).incoming[0].id)
    await ada.sees("This challenge was declined")

    await ada.page.goto(f"/p/{bo.id}")
    await ada.press("Block")
    await ada.confirm("Block")
    await expect(ada.button("Follow")).to_be_visible()
    await bo.challenge(listed=True), await bo.open_room(listed=True)
    await (await sign_up("Cy")).challenge(listed=True)
    await ada.page.goto("/")
    await expect(lobby_row(ada, "Cy")).to_be_visible()
    await expect(lobby_row(ada, "Bo")).to_have_count(0)
    await ada.follow("Your games")
    async with ada.page.expect_download() as download:
        await ada.press("Export my account")
    account = json.loads((await (await download.value).path()).read_text())
    assert bo.id in json.dumps(account["blocks"])
    await ada.press("Unblock")
    await expect(ada.button("Block again")).to_be_visible()
    assert await ada.ask_server("/players/me/blocks") == {"players": []}


async def test_whoever_waits_for_people_plays_a_computer_until_they_are_called(arrive):
    ada = await arrive("/?variant=pointrush-2", PHONE)
    await ada.choose("Quick match")
    await ada.page.get_by_label("Wait for people only").check()
    await ada.press("Find a match")
    await ada.press("Play the computer meanwhile")
    meanwhile = await ada.game()
    assert (meanwhile["mode"], meanwhile["turn_seconds"]) == ("computer", None)
    await expect(ada.page.get_by_role("link", name="Still waiting")).to_be_visible()

    bo = await arrive()
    await lobby_row(bo, "1 waiting").get_by_role("link", name="Join").click()
    match = await bo.game()
    assert [seat["bot"] for seat in match["seats"]] == [None, None]
    await expect(ada.page.get_by_role("link", name="Game begun")).to_be_visible()
    assert await ada.game_id() == meanwhile["id"]
    await ada.follow("Game begun")
    assert await ada.game_id() == match["id"]
    await expect(ada.page.get_by_role("link", name="Still waiting")).to_have_count(0)
