"""Games that last days, in the page: rooms, the first screen, the next game and pushes."""

from base64 import urlsafe_b64encode
from contextlib import AsyncExitStack

import pytest
import pytest_asyncio
from playwright.async_api import expect

from hedgerun.client import Client
from hedgerun.protocol.push import Push
from tests.support.players import eventually
from tests.web.person import PHONE
from tests.web.pushes import WITH_PUSHES, noting_subscriptions

pytestmark = pytest.mark.asyncio(loop_scope="module")

DAY = 86_400
SHOW = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest_asyncio.fixture(loop_scope="module")
async def players(server):
    async with AsyncExitStack() as stack:
        clients = [await stack.enter_async_context(Client(server.url)) for _ in range(2)]
        for client, name in zip(clients, ("Ada", "Bo"), strict=True):
            await client.sign_up(name)
        yield clients


async def daily_game(first, second, days=1):
    room = await first.open_room("pointrush-2", turn_seconds=days * DAY)
    return (await first.game((await second.join_room(room.code)).game)).id


async def at(arrive, client, path, **options):
    person = await arrive("/join", PHONE, **options)
    guest = {"id": (await client.me()).id, "token": client.token}
    await person.store_guest(guest)
    await person.page.goto(path)
    return person


async def test_home_and_the_tab_show_turns_and_one_tap_leads_to_the_next_game(arrive, players):
    ada, bo = players
    later, ends = await daily_game(ada, bo, days=3), await daily_game(bo, ada)
    sooner = await daily_game(bo, ada)
    person = await at(arrive, ada, "/")
    page, icon = person.page, person.page.locator("link[rel=icon]")
    await expect(page).to_have_title("(1) Your turn · Hedgerun")

    await bo.move(sooner, 0, "f2")
    await expect(page).to_have_title("(2) Your turn · Hedgerun")
    assert (await icon.get_attribute("href")).endswith("icon-turn.svg")
    await expect(page.locator(".your-turn:visible")).to_have_count(2)
    await page.locator(".your-turn").first.tap()
    assert await person.game_id() == sooner
    await person.my_turn()
    board = await page.locator(".play-area").bounding_box()
    await person.play("f10")
    assert await page.locator(".play-area").bounding_box() == board
    await person.follow("Next game")
    await expect(page).to_have_url(f"/g/{later}")
    await person.play("f2")
    await expect(page).to_have_title("Playing · Hedgerun")
    assert (await icon.get_attribute("href")).endswith("icon.svg")

    await bo.resign(ends)
    await ada.me()  # which waits for the result to be recorded
    await person.follow("All your games")
    ended = page.get_by_role("region", name="Ended while you were away")
    await ended.get_by_text("You win!").tap()
    await expect(page).to_have_url(f"/g/{ends}")
    await expect(person.button("Play again")).to_be_visible()
    async with page.expect_response("**/v1/players/*/games*"):
        await person.follow("New game")
    await person.sees("1 more game")
    await expect(ended).to_have_count(0)


async def test_a_hidden_tab_stops_watching_and_catches_up_when_it_is_shown(arrive, players):
    ada, bo = players
    game = await daily_game(bo, ada)
    person = await at(arrive, ada, f"/g/{game}")

    async def is_watching():
        return (await bo.game(game)).seats[1].connected

    async def has_let_go():
        return not await is_watching()

    await eventually(is_watching)
    await person.page.evaluate(SHOW, True)
    await eventually(has_let_go)
    await bo.move(game, 0, "f2")
    await expect(person.page).to_have_title("● Your turn · Hedgerun")
    assert await has_let_go()

    await person.page.evaluate(SHOW, False)
    await person.play("f10")


async def test_a_daily_room_is_on_home_and_nobody_is_asked_to_give_it_up(arrive, players):
    ada, bo = players
    room = await ada.open_room("wallrush-2", turn_seconds=DAY)
    person = await at(arrive, ada, f"/r/{room.code}")
    await person.sees("You can close this page")
    await person.page.goto("/?mode=room")
    await person.room_path()
    await person.page.goto("/")
    await expect(person.page.get_by_role("link", name=f"Room {room.code}")).to_be_visible()

    await bo.join_room(room.code)

    await person.sees("Against Bo")
    await expect(person.page.get_by_role("link", name=f"Room {room.code}")).to_have_count(0)


async def test_pushes_are_asked_for_by_a_tap_and_follow_the_browsers_player(arrive, players):
    ada, bo = players
    person = await at(arrive, ada, f"/g/{await daily_game(bo, ada)}", **WITH_PUSHES)
    page, sent = person.page, await noting_subscriptions(person)
    switch = page.get_by_label("Notify me on this device")
    await expect(person.button("Notify me")).to_be_visible()
    assert await page.evaluate("Notification.permission") == "default"

    await person.press("Notify me")
    await expect(person.button("Notify me")).to_have_count(0)
    key = bytes(map(int, (await page.evaluate("localStorage.serverKey")).split(",")))
    assert urlsafe_b64encode(key).decode().rstrip("=") == (await person.ask_server("/push"))["key"]
    await person.menu("Your games")
    await switch.tap()
    await expect(switch).not_to_be_checked()
    await switch.tap()
    await expect(switch).to_be_checked()
    assert sent == [(method, ada.token) for method in ("PUT", "DELETE", "PUT")]

    async with page.expect_response("**/v1/players/me/push"):
        await person.type_code((await bo.new_link()).code)
        await person.confirm("Switch")
    assert sent[3:] == [("PUT", (await person.guest())["token"])]
    await person.sees("Bo")

    person.excuse("401")  # for what the screen reads as its device is removed
    await person.press("Sign out")
    await person.confirm("Sign out")

    async def has_unsubscribed():
        return await page.evaluate("!localStorage.serverKey")

    await eventually(has_unsubscribed)


async def test_a_push_shows_in_the_players_language_unless_the_page_is_in_front(
    arrive, players, server
):
    person = await at(arrive, players[0], "/me", **WITH_PUSHES, locale="de")
    page, context = person.page, person.page.context
    await noting_subscriptions(person)
    switch = page.get_by_label("Auf diesem Gerät benachrichtigen")
    await switch.tap()
    await expect(switch).to_be_checked()
    worker, devtools, ids = context.service_workers[0], await context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda update: ids.extend(one["registrationId"] for one in update["registrations"]),
    )
    await devtools.send("ServiceWorker.enable")
    # A headless browser has nowhere to show a notification or to open a window.
    await worker.evaluate("""() => {
        Object.assign(self, {shown: [], opened: [], work: []});
        registration.showNotification = async (title, options) => shown.push({title, ...options});
        clients.openWindow = async (url) => opened.push(url);
        // Of pushes only, because the page sends the worker a message at a time of its own.
        PushEvent.prototype.waitUntil = (promise) => work.push(promise);
    }""")

    async def is_registered():
        return ids

    async def deliver(**fields):
        async def is_handled():
            return await worker.evaluate("Promise.all(work.splice(0)).then((all) => all.length)")

        data = Push(player="ada", opponents=["Bo"], **fields).model_dump_json()
        message = {"origin": server.url, "registrationId": ids[0], "data": data}
        await devtools.send("ServiceWorker.deliverPushMessage", message)
        await eventually(is_handled)

    await eventually(is_registered)
    await deliver(kind="turn", game="in-front", turn_ms=1_000 * DAY)
    await page.goto("about:blank")
    await deliver(kind="turn", game="one", turn_ms=3_000 * DAY - 50)
    await deliver(kind="time_low", game="one", turn_ms=250 * DAY)
    await deliver(kind="challenge", challenge="two")

    bo, shown = "\u2068Bo\u2069", await worker.evaluate("shown")
    assert [(one["title"], one["body"], one["tag"].removeprefix(server.url)) for one in shown] == [
        ("Du bist dran", f"Gegen {bo}. Du hast 3 Tage für deinen Zug.", "/g/one"),
        ("Deine Zeit wird knapp", f"Gegen {bo}. Du hast 6 Stunden für deinen Zug.", "/g/one"),
        ("Eine Herausforderung", f"{bo} möchte gegen dich spielen.", "/c/two"),
    ]
    opened = await worker.evaluate("""async () => {
        const notification = {...shown[0], close() {}};
        const click = {notification, waitUntil: (promise) => work.push(promise)};
        dispatchEvent(Object.assign(new ExtendableEvent("notificationclick"), click));
        await Promise.all(work);
        return opened;
    }""")
    assert opened == [f"{server.url}/g/one"]
