"""The page in other languages. With SCREENSHOTS naming a folder, the sweep saves each screen."""

import os
import re
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.async_api import expect

from hedgerun.client import ApiError
from tests.support.players import eventually
from tests.web.person import PHONE, phone

pytestmark = pytest.mark.asyncio(loop_scope="module")

SETTINGS = {"turn_seconds": 600, "bank_seconds": 3000, "quick_match_seconds": 600}
TEXT_FAULTS = (Path(__file__).parent / "text_faults.js").read_text()
WORDS = """async (id) => {
    const main = document.querySelector("script[type=module]").src;
    const {t, withAllWords} = await import(new URL("language/words.js", main));
    return withAllWords(() => t(id));
}"""
GO = "(path) => (history.pushState(null, '', path), dispatchEvent(new PopStateEvent('popstate')))"
RACE = "e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 e9"


async def test_the_page_follows_the_browser_then_a_switch_and_words_errors_itself(arrive):
    ada, loaded = await arrive(None, PHONE, locale="ja-JP"), set()
    ada.excuse("status of 400")
    ada.page.on("request", lambda it: loaded.update(re.findall(r"(\w+)\.\w+\.ftl", it.url)))
    await ada.page.goto("/")
    await ada.page.get_by_label("名前").fill("あ" * 41)
    await ada.press("遊ぶ")
    await ada.sees("名前は40文字までです。")
    assert loaded == {"ja"}

    await ada.page.get_by_label("名前").fill("")
    await ada.press("メニュー")
    await ada.page.get_by_label("言語").select_option("العربية")
    await expect(ada.page.locator("html")).to_have_attribute("dir", "rtl")
    await ada.page.goto("/?variant=pointrush-2")
    await ada.choose("جهاز واحد")
    await ada.page.locator(".names input").first.fill("<b>Ada</b> <move/>")
    await ada.press("العب")
    await ada.play("f2")

    await expect(ada.page.locator(".log bdi")).to_have_text("<b>Ada</b> <move/>")
    (left, _), (right, _) = await ada.point_of("a1"), await ada.point_of("k1")
    assert left < right
    await expect(ada.clock).to_have_text(re.compile(r"^\d+:\d\d$"))


def stretched(catalogue):
    """English with each vowel doubled, which is a third longer."""
    syntax = r"^[\w-]+ =|\{[^}\n]*\}?|\[\w+\]|</?\w+>|ltr$"
    double = {"a": "áá", "e": "éé", "i": "íí", "o": "óó", "u": "úú"}
    return re.sub(f"(?m){syntax}|[aeiou]", lambda it: double.get(it[0], it[0]), catalogue)


async def serve_stretched(route):
    answer = await route.fetch()
    await route.fulfill(response=answer, body=stretched(await answer.text()))


class Sweep:
    """Goes through the page by the ids of messages, and notes text that cannot be read."""

    def __init__(self, person, language):
        self.person, self.page, self.language, self.faults = person, person.page, language, []

    async def ask(self, player, path, body=None, method="POST"):
        headers = {"Authorization": f"Bearer {player.token}"}
        answer = await self.page.request.fetch(
            f"/v1{path}", method=method, headers=headers, data=body
        )
        assert answer.ok, await answer.text()
        return None if answer.status == 204 else await answer.json()

    async def named(self, message):
        words = await self.page.evaluate(WORDS, message)
        return self.page.locator("body").get_by_text(words).locator("visible=true").first

    async def press(self, message, role="button"):
        words = await self.page.evaluate(WORDS, message)
        await self.page.get_by_role(role, name=words, exact=True).last.click()

    async def look(self, stop, message, path=None):
        if path:
            await self.page.evaluate(GO, path)
        await expect(await self.named(message)).to_be_visible()
        # Its words are longer than any real ones, so only there may one break.
        faults = await self.page.evaluate(TEXT_FAULTS, self.language != "pseudo")
        self.faults += [f"{stop}: {fault}" for fault in faults]
        if folder := os.environ.get("SCREENSHOTS"):
            is_whole = not await self.page.locator("dialog").count()
            await self.page.screenshot(
                path=f"{folder}/{self.language}-{stop}.png", full_page=is_whole
            )


async def first_screens(sweep):
    await sweep.look("home", "how-to-play")
    for mode in ("device", "quick", "room"):
        await sweep.press(f"mode-{mode}", "radio")
        await sweep.look(f"home-{mode}", "how-to-play")
    await sweep.press("menu")
    await sweep.look("menu", "menu-results")
    await sweep.press("close-the-menu")
    await sweep.look("join", "join-about", "/join")
    await sweep.look("rules", "rules-jumps-text", "/rules")
    await sweep.look("lesson-1", "lesson-step-task", "/learn")
    for lesson in ("wall", "jump", "side-step", "no-way-out", "race"):
        await sweep.press("skip-this-one")
        await sweep.look(f"lesson-{lesson}", f"lesson-{lesson}-task")
    await sweep.look("strategy", "tip-two-text", "/strategy")
    for number, tip in {7: "no-jump", 8: "two"}.items():
        await sweep.look(f"tip-{tip}", f"tip-{tip}-task", f"/strategy/{number}")
    await sweep.look("puzzle", "puzzle-task", "/puzzles/daily")
    await sweep.press("give-up")
    await sweep.look("solution", "play-from-here")
    await sweep.look("open-record", "record-paste", "/review")
    await sweep.look("link", "link-type-code", "/link")
    await sweep.look("missing", "no-such-page", "/nothing")


async def games(sweep, ada, bo):
    offer = {"variant": "pointrush-2", "to": ada.id, "rated": True}
    challenge = (await sweep.ask(bo, "/challenges", offer))["id"]
    await sweep.look("challenged", "fact-to-you", "/")
    await sweep.look("challenge", "game-is-rated", f"/c/{challenge}")
    await sweep.press("accept")
    game = await sweep.person.game()
    await sweep.look("game", "offer-a-draw")
    movers = [ada if seat["player"] == ada.id else bo for seat in game["seats"]]
    for ply, move in enumerate(("f2", "c3h")):
        await movers[ply].move(game["id"], ply, move)
    await sweep.ask(bo, f"/games/{game['id']}/draw")
    await sweep.press("say")
    await sweep.look("draw-offer", "accept-draw")
    await sweep.press("rules")
    await sweep.look("game-rules", "back-to-the-game")
    await sweep.press("back-to-the-game")
    await sweep.press("resign")
    await sweep.look("resigning", "resign-this-game")
    await sweep.press("resign")
    await sweep.look("result", "play-again")
    await sweep.look("review", "turning-point", f"/review/{game['id']}")
    await sweep.press("play-from-here")
    await sweep.look("play-from", "your-pawn")

    four = await sweep.ask(ada, "/games", {"variant": "pointrush-4", "mode": "computer"})
    await sweep.look("four", "take-back", f"/g/{four['id']}")
    await sweep.press("wall")
    await sweep.look("wall", "cancel")
    await sweep.page.evaluate(
        "(game) => localStorage['hedgerun.localGames'] = JSON.stringify([game])",
        {
            "id": "a",
            "variant": "wallrush-2",
            "starter": 0,
            "moves": RACE.split()[:-1],
            "names": ["Ada", "Bo"],
            "date": "2030-05-01",
        },
    )
    await sweep.look("local", "local-about", "/local/a")
    await sweep.person.play("e9")
    await sweep.look("local-result", "play-again")
    await sweep.look("home-games", "local-games", "/")


async def people(sweep, ada, bo):
    await sweep.look("live", "live-games", "/live")
    await sweep.look("leaderboard", "leaderboard-about", "/leaderboard")
    await sweep.look("profile", "follow", f"/p/{bo.id}")
    await sweep.look("me", "recovery-purpose", "/me")
    await sweep.press("link-another-device")
    await sweep.press("make-a-recovery-code")
    await sweep.look("me-codes", "recovery-write-down")
    await sweep.press("erase-my-player")
    await sweep.look("erasing", "erase-consequence")
    await sweep.look("new-challenge", "by-link", "/c")
    await sweep.press("post-in-the-lobby")
    await sweep.look("own-challenge", "challenge-is-listed")
    room = await sweep.ask(bo, "/rooms", {"variant": "pointrush-4", "listed": True})
    await sweep.look("open-games", "your-challenge", "/")
    await sweep.look("invited", "empty-seat", f"/r/{room['code']}")
    await sweep.ask(bo, f"/rooms/{room['code']}/leave")
    room = await sweep.ask(ada, "/rooms", {"variant": "pointrush-4"})
    await sweep.ask(bo, f"/rooms/{room['code']}/join")
    await sweep.look("room", "invite-friends", f"/r/{room['code']}")
    await sweep.ask(ada, "/queue", {"variant": "pointrush-3", "people_only": True})
    await sweep.look("wait", "wait-about", "/wait")
    await sweep.ask(ada, "/queue", method="DELETE")
    await sweep.look("queue", "queue-about", "/?mode=quick&variant=pointrush-4")


async def tournaments(sweep, ada, others):
    await sweep.look("new-tournament", "plan-more", "/t/new")
    await (await sweep.named("plan-more")).click()
    await sweep.look("new-tournament-more", "plan-start-about")
    slow = {"turn_seconds": 600, "no_show_seconds": 600, "listed": True}
    made = await ada.create_tournament("Club", "wallrush-2", "round_robin", **slow)
    for player in others:
        await player.join_tournament(made.id)
    await sweep.look("tournaments", "your-tournaments", "/t")
    await sweep.look("tournament-open", "invite-players", f"/t/{made.id}")
    await sweep.ask(ada, f"/tournaments/{made.id}/start")

    async def first_game():
        with suppress(ApiError, IndexError):
            return await ada.game((await ada.tournament(made.id)).playing[0].game)

    await eventually(first_game)
    await sweep.look("tournament-running", "end-game", f"/t/{made.id}")
    await sweep.press("end-game")
    await sweep.look("tournament-result", "end-table-consequence")
    await sweep.page.get_by_role("dialog").get_by_role("radio").first.check()
    await sweep.press("end-it")
    await sweep.press("games", "radio")
    await sweep.look("tournament-games", "set-by-the-organiser")
    await sweep.ask(ada, f"/tournaments/{made.id}/end")
    await sweep.press("cross-table", "radio")
    await sweep.look("tournament-over", "finished")
    await sweep.look("projector", "close", f"/t/{made.id}?view=projector")
    theirs = await others[0].create_tournament("Club", "wallrush-2", "swiss", **slow)
    await sweep.look("tournament-join", "entry-name-public", f"/t/{theirs.id}")
    await sweep.press("join")
    await sweep.look("tournament-joined", "change-name")


@pytest.mark.long
@pytest.mark.timeout(900)
@pytest.mark.parametrize("language", ["pseudo", "de", "ja", "ar"])
async def test_no_text_is_cut_off_or_overlaps_on_any_screen_of_the_narrowest_phone(
    arrive, sign_up, language
):
    ada, *others = [await sign_up(name) for name in ("Ada", "Bo", "ليلى", "さくら")]
    person = await arrive(None, phone(320, 568), locale=language.replace("pseudo", "en"))
    if language == "pseudo":
        await person.page.route("**/*.ftl", serve_stretched)
    sweep = Sweep(await person.open_as(ada, "/"), language)
    try:
        await first_screens(sweep)
        await games(sweep, ada, others[0])
        await people(sweep, ada, others[0])
        await tournaments(sweep, ada, others)
    finally:
        print(*sweep.faults, sep="\n")
    assert not sweep.faults
