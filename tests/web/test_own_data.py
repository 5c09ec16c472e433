"""Renaming, export and erasure, and a game that the store has lost."""

import asyncio

import pytest
import redis
from playwright.async_api import expect

from tests.support.processes import REDIS_SERVER
from tests.web.person import duel

pytestmark = pytest.mark.asyncio(loop_scope="module")

SETTINGS = {"turn_seconds": 600, "bank_seconds": 3000}


async def test_a_player_renames_exports_and_is_erased_and_the_rival_keeps_the_game(arrive):
    ada, bo = await duel(arrive)
    await ada.play("f2")
    await bo.leave()
    erased = await bo.guest()

    await bo.follow("Your games")
    await bo.page.get_by_role("textbox", name="Your name").fill("<b>Bob</b>")
    await bo.press("Rename")
    await bo.sees("plays as <b>Bob</b>")
    assert (await bo.ask_server("/players/me"))["name"] == "<b>Bob</b>"

    async with bo.page.expect_download() as download:
        await bo.press("Export my games")
    file = await (await download.value).path()
    record = await bo.page.request.get(f"/v1/games/{await ada.game_id()}/record")
    assert file.read_text().strip() == (await record.text()).strip()

    bo.excuse("status of 401")  # for what the page reads if its socket opens just then
    await bo.press("Erase my player")
    await bo.confirm("Erase for good")
    await bo.sees("How to play")
    await bo.page.goto("/me")
    await bo.sees("Played before?")
    assert await bo.page.context.cookies() == []
    assert "Bob" not in await bo.page.evaluate("JSON.stringify(localStorage)")

    await ada.page.reload()
    await expect(ada.seat("teal")).to_contain_text("Former player")
    await expect(ada.seat("teal").locator(".icon")).to_have_count(0)  # a computer's
    await ada.press("Play again")
    await ada.sees("Invite friends")
    await ada.follow("Your games")
    await ada.sees("against Former player")
    ada.excuse("status of 404")
    await ada.page.goto(f"/p/{erased['id']}")
    await ada.sees("There is no such player.")


@pytest.mark.skipif(not REDIS_SERVER, reason="needs redis-server")
async def test_a_game_that_the_store_has_lost_says_so(arrive, server):
    both = await arrive("/?mode=device&variant=pointrush-2")
    await both.play("f2")
    await both.my_turn()

    def lose(game):
        with redis.Redis(unix_socket_path=str(server.store_socket())) as store:
            assert store.delete(*store.keys(f"*game:{game}"))

    await asyncio.to_thread(lose, await both.game_id())
    await both.sees("The server has lost this game")
    await expect(both.lost_connection).to_be_hidden()
