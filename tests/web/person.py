"""Someone at a browser, who sees and does only what a player can."""

import re

from playwright.async_api import expect

from hedgerun.core.position import Position
from hedgerun.core.record import play_through
from tests.support.players import eventually

PATIENCE_MS = 30_000


def phone(width, height):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = phone(360, 640)
SMALL_PHONE = phone(320, 500)  # what the browser's own bars leave of the smallest screens


class Person:
    def __init__(self, page, server_url, *, touch=False):
        self.page = page
        self.server_url = server_url
        self.touch = touch
        self.heading = page.get_by_role("heading", level=1)
        self.hint = page.locator(".hint")
        self.log = page.get_by_role("group", name="Moves so far")
        self.clock = page.get_by_role("timer")
        self.preview = page.locator(".preview [data-wall]")
        self.lost_connection = page.get_by_text("Connection lost")
        self._errors = []
        self._excuses = []
        page.context.on("weberror", lambda fault: self._errors.append(str(fault.error)))
        page.context.on("console", self._note)

    def _note(self, message):
        if message.type == "error":
            self._errors.append(message.text)

    def excuse(self, pattern):
        """The browser itself logs each refused request and each failed connection."""
        self._excuses.append(pattern)

    def unexpected_errors(self):
        return [
            error
            for error in self._errors
            if not any(re.search(excuse, error) for excuse in self._excuses)
        ]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def pawn(self, colour):
        return self.page.locator(f".board .pawn.{colour}")

    def seat(self, colour):
        return self.page.locator(f".seat.{colour}")

    def wall(self, move):
        return self.page.locator(f".board > [data-wall={move}]")

    async def press(self, name):
        await (self.button(name).tap() if self.touch else self.button(name).click())

    async def follow(self, name):
        await self.page.get_by_role("link", name=name).click()

    async def menu(self, name):
        await self.press("Menu")
        await self.page.get_by_role("dialog").get_by_role("link", name=name).click()

    async def choose(self, *options):
        for option in options:
            await self.page.get_by_role("radio", name=option, exact=True).check()

    async def sees(self, text):
        await expect(self.page.locator("main").get_by_text(text).first).to_be_visible()

    async def join(self, name):
        await self.page.get_by_label("Your name").fill(name)
        await self.press("Join")
        await self.sees("Invite friends")

    async def leave(self):
        await self.press("Leave")
        await self.page.get_by_role("dialog").get_by_role("button", name="Leave").click()
        await self.sees("How to play")

    async def room_path(self):
        await self.sees("Invite friends")
        return "/r/" + self.page.url.rpartition("/")[2]

    async def game_id(self):
        await expect(self.page).to_have_url(re.compile("/g/"))
        return self.page.url.rpartition("/")[2]

    async def confirm(self, answer):
        await self.page.get_by_role("dialog").get_by_role("button", name=answer, exact=True).click()

    async def type_code(self, code):
        await self.page.get_by_label("Link or recovery code").fill(code)
        await self.press("Use this code")

    async def guest(self):
        return await self.page.evaluate("JSON.parse(localStorage.getItem('hedgerun.guest'))")

    async def store_guest(self, guest):
        await self.page.evaluate("g => localStorage['hedgerun.guest'] = JSON.stringify(g)", guest)

    async def open_as(self, player, path):
        """Open a page as the player with this `id` and `token`, and as nobody before them."""
        guest = {"id": player.id, "token": player.token}
        await self.page.goto("/healthz")
        await self.page.context.clear_cookies()
        await self.page.evaluate(
            "g => (localStorage.clear(), localStorage['hedgerun.guest'] = JSON.stringify(g))", guest
        )
        await self.page.goto(path)
        return self

    async def has_cookie(self):
        """Wait for it: the page asks for it in the background."""

        async def is_set():
            return await self.page.context.cookies()

        await eventually(is_set)

    async def ask_server(self, path, method="GET", body=None):
        """The truth, past any proxy."""
        guest = await self.guest()
        headers = {"Authorization": f"Bearer {guest['token']}"} if guest else {}
        url = f"{self.server_url}/v1{path}"
        answer = await self.page.request.fetch(url, method=method, headers=headers, data=body)
        return None if answer.status == 204 else await answer.json()

    async def game(self):
        return await self.ask_server(f"/games/{await self.game_id()}")

    async def my_turn(self):
        await expect(self.page.locator(".play-area.live")).to_be_visible()

    async def point_of(self, move):
        """The middle of a square, or of the groove that a wall's first half lies in."""
        file, rank, direction = re.fullmatch(r"([a-z])(\d+)([hv]?)", move).groups()
        right, above = f"{chr(ord(file) + 1)}{rank}", f"{file}{int(rank) + 1}"
        here = await self._middle(file + rank)
        if not direction:
            return here.real, here.imag
        across, along = (above, right) if direction == "h" else (right, above)
        point = here + (await self._middle(across) - here) / 2
        point += (await self._middle(along) - here) / 6
        return point.real, point.imag

    async def _middle(self, square):
        box = await self.page.locator(f".squares [data-square={square}]").bounding_box()
        return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    async def touch_board(self, move):
        point = await self.point_of(move)
        await (self.page.touchscreen.tap(*point) if self.touch else self.page.mouse.click(*point))

    async def play(self, moves):
        """Make each move on the board when the turn comes, and see it played."""
        for move in moves.split():
            await self.my_turn()
            ply = await self.page.locator(".table").get_attribute("data-ply")
            await self.touch_board(move)
            if self.touch and move[-1] in "hv":
                await self.press("Confirm")
            await expect(self.page.locator(".table")).not_to_have_attribute("data-ply", ply)

    async def best_step(self):
        """The step nearest to the goal once the turn comes, or None if the game ends first."""
        over = self.page.get_by_role("link", name="Review")
        await expect(self.page.locator(".play-area.live").or_(over)).to_be_visible()
        if await over.is_visible():
            return None
        game = await self.game()
        position = play_through(Position.start(game["variant"], game["starter"]), game["moves"])[-1]
        return position.nearest_step() if position.pawn_moves() else position.legal_moves()[0]

    async def race(self):
        """Head for the goal until the game is over."""
        while move := await self.best_step():
            await self.play(move)

    async def shows_the_servers_game(self):
        game = await self.game()
        await expect(self.page.locator(".table")).to_have_attribute("data-ply", str(game["ply"]))
        await expect(self.page.locator(".board > [data-wall]")).to_have_count(len(game["walls"]))
        for wall in game["walls"]:
            await expect(self.wall(wall)).to_be_visible()
        for seat in game["seats"]:
            await expect(self.pawn(seat["colour"])).to_have_attribute("data-at", seat["pawn"])
            walls_left = self.seat(seat["colour"]).locator(".stock")
            await expect(walls_left).to_have_text(str(seat["walls_left"]))
        return game


async def duel(arrive, variant="pointrush-2", **guest_options):
    """Two people in a game from a room. The host is amber, and in Pointrush moves first."""
    host = await arrive(f"/?mode=room&variant={variant}")
    guest = await arrive(await host.room_path(), **guest_options)
    await guest.page.get_by_label("Your name").fill("Bo")
    await guest.press("Join")
    if variant != "pointrush-2":
        await expect(host.button("Remove Bo")).to_be_visible()  # the host may be a "Bold Owl"
        await host.press("Start")
    assert await host.game_id() == await guest.game_id()
    return host, guest
