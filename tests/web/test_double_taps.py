"""Double-taps every control that it finds on a screen, and in each dialog that one of them opens.

`make test` tries a part, by touch at 390 px. `make double-taps` tries all of it, at every width.
"""

import asyncio
import os
import re
import time

import pytest
from playwright.async_api import expect

from tests.puzzles.examples import THREE_TURNS
from tests.support.players import eventually
from tests.web.test_tournaments import tables_in_play

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.timeout(900)]

SETTINGS = {"quick_match_seconds": 600}
IS_FULL_RUN = "ALL_DOUBLE_TAPS" in os.environ
GAPS = (0.12, 0.25)
HEIGHTS = {320: 500, 390: 720, 1280: 800}
RACE = "e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 e9"

# Notes what the page asks the server to do, and counts the answers that it still waits for.
WATCH = """{
    window.asked = [];
    window.waiting = 0;
    const [request, send] = [fetch, WebSocket.prototype.send];
    window.fetch = async (what, options) => {
        if (what.method && what.method != "GET" && !/cookie|renewal|positions/.test(what.url))
            asked.push(`${what.method} ${new URL(what.url).pathname}`);
        waiting++;
        try {
            const answer = await request(what, options);
            await answer.clone().arrayBuffer();
            return answer;
        } finally {
            setTimeout(() => waiting--, 20);
        }
    };
    WebSocket.prototype.send = function (frame) {
        if (JSON.parse(frame).move) asked.push(JSON.parse(frame).move);
        send.call(this, frame);
    };
    window.controls = (within) => [
        ...([...document.querySelectorAll("dialog")].at(-1) ?? document.querySelector(within))
            .querySelectorAll("button, a.button, label:has([type=checkbox], [type=radio])"),
    ].filter((one) =>
        one.checkVisibility() && !one.matches("[aria-disabled=true], [data-repeats], [download]"));
}"""
IS_AT_REST = """() => !waiting && document.querySelector("main h1")
    && !/Sending your move/.test(document.body.textContent)"""
OUTCOME = """() => {
    const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
    return {
        asked,
        address: location.pathname,
        dialogs: all("dialog", (one) => one.ariaLabel),
        ply: all(".table", (one) => one.dataset.ply),
        linedUp: all(".table:has(.wall-buttons .primary[aria-disabled=false]) .preview [transform]",
            (one) => one.getAttribute("transform")),
        ticks: all(":checked", (one) => one.parentElement.textContent.trim().slice(0, 20)),
        switches: all("[aria-pressed]", (one) => one.ariaPressed),
    };
}"""
MIDDLE_OF = """([within, index]) => {
    const control = controls(within)[index];
    control.scrollIntoView({block: "nearest"});
    const {x, y, width, height} = control.getBoundingClientRect();
    return {x: x + width / 2, y: y + height / 2};
}"""
NAMES = "within => controls(within).map((one) => one.ariaLabel ?? one.textContent.trim())"


async def game_of_one_device(ada, _bo, moves="e2 e8 e3 e7"):
    game = await ada.play_on_one_device("wallrush-2", starter=0)
    for ply, move in enumerate(moves.split()):
        await ada.move(game.id, ply, move)
    return f"/g/{game.id}"


async def result(ada, bo):
    return await game_of_one_device(ada, bo, RACE)


async def review(ada, bo):
    return (await game_of_one_device(ada, bo)).replace("/g/", "/review/")


async def room(ada, bo, variant="pointrush-3", **options):
    opened = await ada.open_room(variant, clock=False, **options)
    await bo.join_room(opened.code)
    return f"/r/{opened.code}"


async def game_of_two(ada, bo, **options):
    code = (await room(ada, bo, "pointrush-2", **options)).removeprefix("/r/")
    return f"/g/{(await ada.start_room(code)).game}"


async def hosted_game(ada, bo):
    return await game_of_two(ada, bo, host_plays=False)


async def own_screen(ada, _bo):
    await ada.new_recovery_code()
    return "/me"


async def link_to_another_player(ada, bo):
    await game_of_one_device(ada, bo, "")
    return f"/link#{(await bo.new_link()).code}"


async def home_with_a_room(ada, bo):
    await room(ada, bo)
    return "/?mode=quick"


async def signed_out(ada, _bo):
    await ada.erase()
    return "/me"


async def challenged(ada, bo):
    return f"/c/{(await bo.challenge(to=ada.id)).id}"


async def challenged_elsewhere(ada, bo):
    await challenged(ada, bo)
    return "/join"


async def challenging(ada, _bo):
    return f"/c/{(await ada.challenge()).id}"


async def challenge_form(_ada, _bo):
    return "/c"


async def lobby(ada, bo):
    await challenged(ada, bo)
    return "/"


async def rematch(ada, bo):
    path = await game_of_two(ada, bo)
    await bo.leave(path.removeprefix("/g/"))
    return path


async def profile(_ada, bo):
    return f"/p/{bo.id}"


async def puzzle(_ada, _bo):
    return f"/puzzles/{THREE_TURNS.id}"


async def waiting_for_people(ada, _bo):
    await ada.queue("pointrush-4", people_only=True)
    return "/wait"


async def tournament_form(_ada, _bo):
    return "/t/new"


async def open_tournament(ada, bo):
    times = {"turn_seconds": 600, "no_show_seconds": 600, "break_seconds": None}
    made = await ada.create_tournament("Club night", "wallrush-2", "swiss", **times)
    await bo.join_tournament(made.id)
    return f"/t/{made.id}"


async def invited_to_a_tournament(_ada, bo):
    return await open_tournament(bo, bo)


async def entered_tournament(ada, bo):
    path = await open_tournament(ada, bo)
    await ada.join_tournament(path.removeprefix("/t/"))
    return path


async def tournament_in_a_break(ada, bo):
    tournament = (await entered_tournament(ada, bo)).removeprefix("/t/")
    await ada.start_tournament(tournament)
    (table,) = await tables_in_play(ada, tournament)
    await bo.resign(table.game)
    await ada.set_places(tournament, table.game, [1, 2])
    return f"/t/{tournament}"


# How to get there, which part of the screen to search, and what to press first.
SCENES = {
    "game": (game_of_one_device, "main", None),
    "wall in hand": (game_of_one_device, ".wall-buttons", "Wall"),
    "result": (result, ".controls", None),
    "challenge in the header": (challenged_elsewhere, "#call .challenge", None),
    "challenged": (challenged, "main", None),
    "challenging": (challenging, "main", None),
    "lobby": (lobby, ".open-games:has(li button)", None),  # before the form lists challenges in it
    "challenge form": (challenge_form, "main", None),
    "rematch": (rematch, ".controls", None),
    "profile": (profile, ".relation", None),
    "waiting for people": (waiting_for_people, "main", None),
    "game of two": (game_of_two, "main", None),
    "hosted game": (hosted_game, "main", None),
    "menu": (game_of_one_device, "header", None),
    "review": (review, ".controls", None),
    "puzzle": (puzzle, ".wall-buttons", "Wall"),
    "solution": (puzzle, ".controls .between-turns", "Give up"),
    "room": (room, "main", None),
    "own screen": (own_screen, "main", None),
    "switching": (link_to_another_player, "main", None),
    "giving up a room": (home_with_a_room, "dialog", None),
    "signed out": (signed_out, "main", None),
    "tournament form": (tournament_form, "main", None),
    "invited to a tournament": (invited_to_a_tournament, "main", None),
    "open tournament": (entered_tournament, "main", None),
    "tournament in a break": (tournament_in_a_break, "main", None),
    "tournament's games": (tournament_in_a_break, ".pairings", "Games"),
}
CASES = [
    (scene, width, by)
    for scene in SCENES
    for width in HEIGHTS
    for by in ("touch", "mouse")
    if IS_FULL_RUN or (scene in ("game", "result") and (width, by) == (390, "touch"))
]


class Tapper:
    """Presses with the times that it is given, so a slow machine cannot make two taps of one."""

    def __init__(self, person, wire, scene, sign_up):
        self._person, self._page, self._wire, self._sign_up = person, person.page, wire, sign_up
        self._prepare, self._within, self._first = SCENES[scene]
        self._loading = set()
        self._page.on("request", self._note_file)
        for end in ("requestfinished", "requestfailed"):
            self._page.on(end, lambda request: self._loading.discard(request))
        self._time = time.time()

    def _note_file(self, request):
        if request.is_navigation_request():
            self._loading.clear()
        elif "/static/" in request.url:
            self._loading.add(request)

    async def reach(self, path):
        """Set the scene for two new players, and press each control on the way to the last."""
        await self.leave_queue()
        ada, bo = await asyncio.gather(self._sign_up("Ada"), self._sign_up("Bo"))
        await self._person.open_as(ada, await self._prepare(ada, bo))
        if self._prepare in (game_of_one_device, game_of_two):
            await self._person.my_turn()
        if self._first:
            radio = self._page.get_by_role("radio", name=self._first, exact=True)
            await self._person.button(self._first).or_(radio).dispatch_event("click")
        await expect(self._page.locator(self._within).first).to_be_visible()
        await self.outcome()
        for index in path:
            await self.tap(await self.middle_of(index))
            await self.outcome()

    async def names(self):
        return await self._page.evaluate(NAMES, self._within)

    async def middle_of(self, index):
        return await self._page.evaluate(MIDDLE_OF, [self._within, index])

    async def tap(self, point, *, after=None):
        self._time = self._time + after if after else max(self._time + 1, time.time())
        for is_down in (True, False):
            timestamp = self._time + (0 if is_down else 0.04)
            if self._person.touch:
                kind, points = ("touchStart", [point]) if is_down else ("touchEnd", [])
                event = {"type": kind, "touchPoints": points, "timestamp": timestamp}
                await self._wire.send("Input.dispatchTouchEvent", event)
                continue
            event = {**point, "timestamp": timestamp}
            if is_down:
                await self._wire.send("Input.dispatchMouseEvent", event | {"type": "mouseMoved"})
            event |= {"type": "mousePressed" if is_down else "mouseReleased", "button": "left"}
            await self._wire.send(
                "Input.dispatchMouseEvent", event | {"clickCount": 1 + bool(after)}
            )

    async def leave_queue(self):
        """Or the players of earlier scenes would make up a table with the next one."""
        if self._prepare is waiting_for_people and self._page.url != "about:blank":
            await self._person.ask_server("/queue", "DELETE")

    async def outcome(self):
        """What has happened, once the page waits for nothing. Ids and codes are left out."""

        async def is_at_rest():
            for _ in range(2):
                await self._page.evaluate("new Promise(requestAnimationFrame)")
                if self._loading or not await self._page.evaluate(IS_AT_REST):
                    return False
            return True

        await eventually(is_at_rest)
        outcome = await self._page.evaluate(OUTCOME)
        if re.match(rf"/puzzles/(?!{THREE_TURNS.id})", outcome["address"]):
            # The server picks the next one at random. A move in it would still show in `asked`.
            outcome |= {"address": "/puzzles/*", "ply": []}
        for key in ("asked", "address"):
            outcome[key] = re.sub(
                r"/(c|g|p|r|t|review|challenges|games|rooms|members|devices|follows|blocks"
                r"|tournaments|players)/[\w-]+",
                r"/\1/*",
                str(outcome[key]),
            )
        return outcome


@pytest.mark.parametrize(("scene", "width", "by"), CASES)
async def test_a_double_tap_does_what_one_tap_does(arrive, sign_up, scene, width, by):
    device = {"viewport": {"width": width, "height": HEIGHTS[width]}}
    device |= {"has_touch": True, "is_mobile": width < 1000} if by == "touch" else {}
    ada = await arrive(None, device, script=WATCH, hurried=True)
    ada.excuse("status of 40[14]")
    tapper = Tapper(ada, await ada.page.context.new_cdp_session(ada.page), scene, sign_up)

    async def try_each_control(path):
        await tapper.reach(path)
        names, before = await tapper.names(), await tapper.outcome()
        outcomes = []
        for index, name in enumerate(names):
            if index:
                await tapper.reach(path)
            await tapper.tap(point := await tapper.middle_of(index))
            outcomes.append(once := await tapper.outcome())
            # The worst case: all that the first tap brings is there when the second lands.
            await tapper.tap(point, after=GAPS[-1])
            assert await tapper.outcome() == once, name
            for gap in GAPS if IS_FULL_RUN else ():
                await tapper.reach(path)
                await tapper.tap(point := await tapper.middle_of(index))
                await asyncio.sleep(gap - 0.04)
                await tapper.tap(point, after=gap)
                assert await tapper.outcome() == once, (name, gap)
            if len(once["dialogs"]) > len(before["dialogs"]):
                await try_each_control([*path, index])
        assert any(outcome != before for outcome in outcomes), f"no tap reached {names}"

    await try_each_control([])
    await tapper.leave_queue()
