"""Play goes on through bad networks, restarts, sleeping tabs and wrong dates."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from tests.support.processes import REDIS_SERVER
from tests.support.proxy import Proxy
from tests.web.person import PHONE, duel

pytestmark = pytest.mark.asyncio(loop_scope="module")

SETTINGS = {"turn_seconds": 60, "bank_seconds": 3000}  # a longer turn waits for nobody
FAILED_CONNECTION = "WebSocket connection to .* failed|net::ERR_"

# A device whose date is an hour wrong. In a sleep, its date runs on and its timers do not.
BAD_CLOCKS = """{
    const date = Date.now, monotonic = performance.now.bind(performance);
    let slept = 0;
    Date.now = () => date() + 3_600_000 + slept;
    performance.now = () => monotonic() - slept;
    window.sleep = (ms) => { slept += ms; };
}"""

# `skip` moves the page's time on, and waits for longer than the page takes to draw a new second.
SKIPPING_TIME = """() => {
    const monotonic = performance.now.bind(performance);
    let skipped = 0;
    performance.now = () => monotonic() + skipped;
    window.skip = (ms) => new Promise((done) => (skipped += ms, setTimeout(done, 250)));
}"""

WATCH_THE_DEVICE = """
    window.device = {locks: 0, buzzes: 0, notes: 0};
    navigator.wakeLock.request = async () => {
        if (!(window.event instanceof UIEvent)) throw new Error("Like Safari, only in a gesture.");
        return device.locks++, {release: () => device.locks--};
    };
    navigator.vibrate = () => device.buzzes++;
    OscillatorNode.prototype.start = () => device.notes++;
    OscillatorNode.prototype.stop = () => {};
"""

# The first press fetches it, and a browser never asks again for a module that a cut has lost.
HAS_THE_GAMES_CODE = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const {loadStyles} = await import(new URL("ui/element.js", main));
    const styles = ["game", "learning"].map(loadStyles);
    await Promise.all([import(new URL("game/screen.js", main)), ...styles]);
}"""
A_CALL_COMES_IN = """Object.defineProperties(BaseAudioContext.prototype, {
    state: {get: () => "interrupted"},
    currentTime: {get: () => 1},
}) && null"""


@pytest.fixture
def proxy(server):
    with Proxy(server.port) as proxy:
        yield proxy


async def duel_through(proxy, arrive, variant="pointrush-2"):
    host, guest = await duel(arrive, variant, through=proxy.url)
    guest.excuse(FAILED_CONNECTION)
    return host, guest


@pytest.mark.skipif(not REDIS_SERVER, reason="needs redis-server")
@pytest.mark.parametrize("how", [pytest.param("stop", marks=pytest.mark.long), "kill"])
async def test_a_game_goes_on_after_the_server_restarts_with_no_reload(arrive, server, how):
    both = host, guest = await duel(arrive)
    await host.play("f2")
    await guest.play("c3h")
    for person in both:
        person.excuse(FAILED_CONNECTION)
        await person.page.evaluate("window.neverReloaded = true")

    await asyncio.to_thread(getattr(server, how))
    try:
        for person in both:
            await expect(person.lost_connection).to_be_visible()
    finally:
        await asyncio.to_thread(server.start)
    await host.play("f3")
    await guest.play("f10")

    for person in both:
        assert (await person.shows_the_servers_game())["moves"] == ["f2", "c3h", "f3", "f10"]
        await expect(person.lost_connection).to_be_hidden()
        assert await person.page.evaluate("window.neverReloaded")


@pytest.mark.skipif(not REDIS_SERVER, reason="needs redis-server")
@pytest.mark.long
async def test_the_clocks_stand_still_in_an_outage_and_until_the_mover_is_back(arrive, server):
    mover, rival = await duel(arrive)
    rival.excuse(FAILED_CONNECTION)
    await mover.page.goto("about:blank")
    await expect(rival.clock).to_be_visible()
    await rival.page.evaluate(SKIPPING_TIME)

    async def stands_still():
        times = rival.page.locator(".clock, .seat .figure")
        before = await times.all_inner_texts()
        await rival.page.evaluate("skip(3000)")
        return await times.all_inner_texts() == before

    await asyncio.to_thread(server.stop)
    try:
        await expect(rival.hint).to_contain_text("If the server is down, you lose no time.")
        assert await stands_still()
    finally:
        await asyncio.to_thread(server.start)
    await expect(rival.hint).to_have_text("The clocks wait for a player to come back.")
    assert await stands_still()
    await mover.page.go_back()
    await expect(rival.page.locator(".clock:not(.still)")).to_be_visible()
    assert not await stands_still()


async def test_a_move_made_while_the_network_is_cut_is_not_missed(proxy, arrive):
    host, guest = await duel_through(proxy, arrive)
    await expect(host.seat("teal")).not_to_contain_text("Away")
    proxy.cut(refuse=True)
    await expect(guest.lost_connection).to_be_visible()
    await host.play("c3h")
    proxy.restore()

    await guest.play("f10")
    await guest.shows_the_servers_game()
    await expect(guest.log.get_by_text("c3h")).to_have_count(1)


@pytest.mark.parametrize("lost", ["up", "down"], ids=["the move", "its answer"])
async def test_a_move_in_flight_is_played_once_whichever_way_the_line_dies(proxy, arrive, lost):
    host, guest = await duel_through(proxy, arrive)
    await host.play("f2")
    await guest.my_turn()
    proxy.stall(lost)
    await guest.touch_board("c3h")
    await expect(guest.hint).to_have_text("Sending your move…")
    if lost == "down":
        await expect(host.wall("c3h")).to_be_visible()
    proxy.cut()
    proxy.restore()

    await host.play("f3")
    await guest.my_turn()
    assert (await guest.shows_the_servers_game())["moves"] == ["f2", "c3h", "f3"]
    await expect(guest.page.locator(".hint.fault")).to_have_count(0)


async def test_a_connection_that_dies_in_silence_is_noticed_within_ten_seconds(proxy, arrive):
    both = await arrive(None, through=proxy.url)
    both.excuse(FAILED_CONNECTION)
    await both.page.clock.install()
    await both.page.goto("/?mode=device&variant=pointrush-2")
    await both.play("f2")
    await both.my_turn()

    proxy.stall()
    await both.page.clock.run_for(10_000)
    assert await both.lost_connection.is_visible()
    proxy.restore()
    await expect(both.lost_connection).to_be_hidden()
    await both.play("f10")


async def test_a_friend_who_was_offline_at_the_start_still_gets_to_the_game(proxy, arrive):
    host = await arrive("/?mode=room")
    guest = await arrive(await host.room_path(), through=proxy.url)
    guest.excuse(FAILED_CONNECTION)
    await guest.join("Bo")
    await guest.page.evaluate(HAS_THE_GAMES_CODE)
    proxy.cut(refuse=True)
    await host.press("Start")
    game = await host.game_id()
    proxy.restore()
    assert await guest.game_id() == game


@pytest.mark.long
async def test_a_friend_who_was_offline_for_play_again_still_gets_to_the_room(proxy, arrive):
    host, guest = await duel_through(proxy, arrive, "pointrush-3")
    await host.play("f2")
    await guest.my_turn()
    proxy.stall()
    await host.ask_server(f"/games/{await host.game_id()}/leave", "POST")
    await host.press("Play again")
    room = await host.room_path()
    proxy.cut()
    proxy.restore()
    assert await guest.room_path() == room


@pytest.mark.long
async def test_whoever_was_offline_when_their_rematch_was_accepted_gets_to_it(proxy, arrive):
    host, guest = await duel_through(proxy, arrive)
    old = await host.game_id()
    await host.ask_server(f"/games/{old}/leave", "POST")
    await guest.press("Play again")
    await expect(guest.button("Offered")).to_be_visible()
    proxy.stall()
    await host.press("Accept")
    await host.page.wait_for_url(lambda url: old not in url)
    proxy.cut()
    proxy.restore()
    await guest.page.wait_for_url(f"**/g/{await host.game_id()}")


async def test_a_game_opens_by_itself_after_a_passing_fault(arrive):
    both = await arrive(None)
    both.excuse("503")
    refusal = {"code": "unavailable", "detail": "Not now."}
    await both.page.route("**/v1/games/*", lambda it: it.fulfill(status=503, json=refusal), times=1)
    await both.page.goto("/?mode=device&variant=pointrush-2")
    await both.play("f2")
    await expect(both.lost_connection).to_be_hidden()


async def test_a_stylesheet_that_failed_to_load_early_is_asked_for_again(arrive):
    both = await arrive("/?variant=pointrush-2")
    both.excuse(FAILED_CONNECTION)
    await both.page.route("**/css/game.css", lambda it: it.abort(), times=1)
    async with both.page.expect_event("requestfailed"):
        await both.choose("One device")
    await both.page.locator(".panel > button").click()
    await both.play("f2")


@pytest.mark.long
async def test_a_daily_room_that_started_during_a_cut_leaves_the_home_page(proxy, arrive, sign_up):
    ada, bo = await sign_up("Ada"), await sign_up("Bo")
    room = await ada.open_room("wallrush-2", turn_seconds=86_400)
    person = await (await arrive(None, through=proxy.url)).open_as(ada, "/")
    person.excuse(FAILED_CONNECTION)
    listed = person.page.get_by_role("link", name=f"Room {room.code}")
    await expect(listed).to_be_visible()
    await person.page.wait_for_load_state("networkidle")

    proxy.cut(refuse=True)
    await bo.join_room(room.code)
    proxy.restore()

    await person.sees("Against Bo")
    await expect(listed).to_have_count(0)


async def test_lost_answers_make_one_player_and_one_game_however_often_play_is_pressed(arrive):
    ada, lost = await arrive("/?variant=wallrush-2"), []
    ada.excuse("ERR_FAILED")

    async def lose(route):
        lost.append((await (await route.fetch()).json())["id"])
        await route.abort()

    await ada.page.route("**/v1/players", lose, times=1)
    await ada.page.route("**/v1/games", lose, times=3)
    await ada.press("Play")
    await expect(ada.page.get_by_text("The server cannot be reached").first).to_be_visible()
    await ada.press("Play")

    game = await ada.game_id()
    assert lost == [(await ada.guest())["id"], game, game, game]


async def test_a_hello_that_came_too_late_costs_nobody_their_token(arrive):
    both, refused = await arrive(None), []

    def refuse_once(socket):
        if refused:
            socket.connect_to_server()
        else:
            refused.append(socket)
            late = '{"type": "error", "id": null, "code": "unauthorized", "detail": "Too late."}'
            socket.on_message(lambda _: socket.send(late))

    await both.page.route_web_socket("**/v1/ws", refuse_once)
    await both.page.goto("/?mode=device&variant=pointrush-2")
    await both.play("f2")
    assert refused


async def test_a_snapshot_drops_the_wall_that_was_being_aimed(arrive):
    both, lines = await arrive(None, PHONE), []
    await both.page.route_web_socket("**/v1/ws", lambda it: lines.append(it.connect_to_server()))
    await both.page.goto("/?mode=device&variant=pointrush-2")
    await both.my_turn()
    await both.touch_board("c3h")
    await expect(both.preview).to_be_visible()

    lines[-1].send(json.dumps({"type": "watch", "game": await both.game_id(), "prompts": True}))
    await expect(both.preview).to_have_count(0)
    await both.my_turn()
    assert await both.preview.count() == 0


async def test_back_to_your_game_leads_to_the_newest(arrive):
    both = await arrive("/?mode=device&variant=wallrush-2")
    await both.game_id()
    await both.page.goto("/?mode=device&variant=pointrush-2")
    newest = await both.game_id()
    await both.page.goto("/")
    await both.follow("Back to your game")
    assert await both.game_id() == newest


@pytest.mark.long
async def test_the_clocks_are_right_with_a_wrong_date_and_after_a_sleep(arrive):
    host, guest = await duel(arrive, script=BAD_CLOCKS)
    await host.play("f2")
    await guest.my_turn()

    async def clocks_come_right():
        async with asyncio.timeout(30):
            while True:
                turn = await guest.clock.inner_text()
                bank = await guest.seat("teal").locator(".figure").inner_text()
                game = await guest.game()
                truth = game["turn_ms"], game["seats"][1]["bank_ms"]
                if (seconds(turn), seconds(bank)) == pytest.approx(
                    [ms / 1000 for ms in truth], abs=2
                ):
                    return

    await clocks_come_right()
    shown = await guest.page.evaluate("sleep(120_000), document.querySelector('.clock').innerText")
    await expect(guest.clock).not_to_have_text(shown)
    await clocks_come_right()


@pytest.mark.long
async def test_the_screen_stays_awake_during_play_only(arrive):
    host, guest = await duel(arrive, script=WATCH_THE_DEVICE)
    await guest.sees("Wait for your turn.")
    assert await guest.page.evaluate("device.locks") == 0
    await guest.heading.click()
    await guest.page.wait_for_function("() => device.locks === 1")
    spectator = await arrive(host.page.url, script=WATCH_THE_DEVICE)
    await spectator.sees("You are watching.")
    await spectator.heading.click()
    assert await spectator.page.evaluate("device.locks") == 0

    await host.leave()
    await expect(guest.heading).to_have_text("You win!")
    assert await guest.page.evaluate("device.locks") == 0


@pytest.mark.long
async def test_a_turn_comes_with_a_title_a_buzz_and_a_sound_that_each_have_a_switch(arrive):
    host, guest = await duel(arrive, script=WATCH_THE_DEVICE)
    await expect(guest.page).to_have_title("Playing · Hedgerun")
    await host.play("f2")
    await guest.my_turn()
    await expect(guest.page).to_have_title("● Your turn · Hedgerun")
    loud = await guest.page.evaluate("device")
    assert loud["buzzes"] == 1
    assert loud["notes"] > 1

    await guest.press("Sound")
    await guest.play("f10")
    await host.play("f3")
    await guest.my_turn()
    assert await guest.page.evaluate("device") == loud | {"buzzes": 2, "locks": 1}

    await guest.page.get_by_label("Vibrate").uncheck()
    await guest.play("f9")
    await host.play("f4")
    await guest.my_turn()
    assert await guest.page.evaluate("device.buzzes") == 2


async def test_no_notes_pile_up_while_a_call_has_the_sound(arrive):
    both = await arrive("/?mode=device&variant=pointrush-2", script=WATCH_THE_DEVICE)
    await both.play("f2")
    await both.my_turn()
    await both.page.evaluate(A_CALL_COMES_IN)
    assert (notes := await both.page.evaluate("device.notes"))

    await both.play("f10")
    await both.my_turn()
    assert await both.page.evaluate("device.notes") == notes


def seconds(shown):
    minutes, rest = shown.split(":")
    return 60 * int(minutes) + int(rest)
