"""The installed page, under a path: with no server, and through a new release."""

import asyncio
import shutil
import sys

import pytest
from playwright.async_api import expect

from hedgerun.core.record import replay
from hedgerun.web.assets import STATIC
from tests.support.players import eventually
from tests.support.processes import Hedgerun, reserved_port
from tests.web.conftest import SETTINGS
from tests.web.person import PHONE

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.timeout(400)]

PORT = reserved_port()
HOME = f"http://127.0.0.1:{PORT}/games/"
NO_SERVER = "WebSocket connection to .* failed|net::ERR_"
SERVE_OTHER_FILES = """
import pathlib, sys
from hedgerun.cli.main import main
from hedgerun.web import assets
assets.STATIC = pathlib.Path(sys.argv.pop(1))
main()"""
KEPT = """async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(all.map((one) => one.keys()))).flat().map(({url}) => url);
}"""
IS_UPDATED = """async () => {
    const {installing, waiting, active} = await navigator.serviceWorker.ready;
    return !installing && !waiting && active.state === "activated";
}"""
INSTALL_SECONDS = 90
TO_THE_CENTRE = {
    "amber": "e2 e3 e4 e5",
    "pink": "b5 c5 d5 e5",
    "teal": "e8 e7 e6 e5",
    "violet": "h5 g5 f5 e5",
}


def serving(data_dir, **options):
    return Hedgerun(data_dir=data_dir, port=PORT, public_url=HOME, **SETTINGS | options)


@pytest.fixture
def server(browser, tmp_path):
    with serving(tmp_path / "data") as server:
        yield server


@pytest.fixture
def next_release(server, tmp_path):
    """Not yet started. Two of its messages differ: one of the first screen, and one of a game."""
    files = shutil.copytree(STATIC, tmp_path / "static")
    for name, old, new in [
        ("languages/en.ftl", "How to play", "How it is played"),
        ("languages/en.ftl", "Take back", "Undo it"),
    ]:
        (files / name).write_text((files / name).read_text().replace(old, new))
    release = serving(server.data_dir, program=[sys.executable, "-c", SERVE_OTHER_FILES, files])
    yield release
    release.stop()


async def installed(arrive, path="", **options):
    person = await arrive(HOME + path, PHONE, service_workers="allow", **options)
    person.excuse(NO_SERVER)
    await person.page.wait_for_function(
        "() => navigator.serviceWorker.controller", timeout=INSTALL_SECONDS * 1000
    )
    return person


async def keeps(person, name):
    async def is_kept():
        return any(url.endswith(name) for url in await person.page.evaluate(KEPT))

    await eventually(is_kept)


async def releases_kept(page):
    return {url.split("/")[5] for url in await page.evaluate(KEPT) if "/static/" in url}


async def test_the_page_plays_with_no_server_recovers_and_takes_a_new_release(
    arrive, server, next_release
):
    ada = await installed(arrive)
    page, offline = ada.page, ada.page.get_by_text("Offline", exact=True)
    [old] = await releases_kept(page)
    await asyncio.to_thread(server.stop)
    await page.reload()
    await ada.sees("The server cannot be reached")

    await ada.follow("Learn in 2 minutes")
    for move in ("e2", "e6h", "e6", "f6"):
        await ada.play(move)
        await ada.press("Next")
    await page.locator(".advice text").tap(force=True)
    await ada.press("Next")
    await ada.play("a2h f7 f8 f9")
    await ada.sees("You win!")

    await ada.follow("Hedgerun")
    await ada.choose("One device")
    await ada.press("Play")
    await ada.play("a1h")
    await ada.press("Take back")
    await expect(ada.wall("a1h")).to_have_count(0)
    first = (await ada.heading.inner_text()).split()[0]
    colours = list(TO_THE_CENTRE) * 2
    order = colours[colours.index(first.lower()) :][:4]
    race = [TO_THE_CENTRE[colour].split()[step] for step in range(4) for colour in order][:13]
    await ada.play(" ".join(race[:6]))
    await page.reload()
    await expect(offline).to_be_visible()
    await ada.play(" ".join(race[6:]))
    await expect(ada.heading).to_have_text(f"{first} wins!")
    async with page.expect_download() as download:
        await ada.press("Download the record")
    record = (await (await download.value).path()).read_text()
    assert replay(record)[-1].outcome().winner == colours.index(first.lower())
    await ada.follow("Review")
    await ada.press("Previous move")
    await ada.sees("Move 12 of 13")

    await ada.follow("Hedgerun")
    await ada.sees("Kept on this device")
    await ada.press("Play")
    await ada.play("c3h")
    await asyncio.to_thread(next_release.start)
    await expect(offline).to_be_hidden()
    await page.evaluate("navigator.serviceWorker.ready.then((one) => one.update()).then(() => {})")
    # Not by `wait_for_function`, to which any promise is true.
    await eventually(lambda: page.evaluate(IS_UPDATED), INSTALL_SECONDS)
    assert len(await releases_kept(page)) == 2
    await page.reload()  # in the middle of a game
    await expect(ada.wall("c3h")).to_be_visible()
    await expect(ada.button("Take back")).to_be_visible()
    await ada.follow("Hedgerun")
    await ada.sees("0 waiting")
    await ada.sees("How to play")

    await page.goto(HOME)
    await ada.sees("How it is played")
    loaded = await page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert any(url.endswith("/main.js") for url in loaded)
    assert not [url for url in loaded if old in url]
    kept = await page.evaluate(KEPT)
    assert all(url.startswith(HOME) and "/v1/" not in url for url in kept)
    assert {url.split("/")[-1][:2] for url in kept if url.endswith(".ftl")} == {"en"}


@pytest.mark.long
async def test_a_servers_game_on_one_device_can_go_on_without_it(arrive, server):
    ada = await installed(arrive, "?mode=device&variant=pointrush-2")
    await ada.play("f2")
    game = ada.page.url
    await asyncio.to_thread(server.stop)
    await expect(ada.button("Go on offline")).to_be_visible()
    await ada.touch_board("f10")
    await ada.press("Go on offline")
    await expect(ada.pawn("teal")).to_have_attribute("data-at", "f10")
    await ada.play("f3")

    await ada.page.goto(game)
    await ada.sees("This game can go on without the server")
    await ada.page.goto(f"{HOME}leaderboard")
    await ada.sees("No connection")
    await asyncio.to_thread(server.start)
    await ada.sees("Nobody is rated yet")


@pytest.mark.long
async def test_a_language_that_was_chosen_later_is_kept_too(arrive, server):
    ada = await installed(arrive)
    await ada.press("Menu")
    await ada.page.get_by_label("Language").select_option("Español")
    await ada.sees("Cómo se juega")
    await keeps(ada, "es.rest.ftl")
    await asyncio.to_thread(server.stop)
    await ada.page.goto(f"{HOME}learn")
    await ada.sees("Eres la ficha redonda")


@pytest.mark.long
async def test_a_language_that_is_chosen_while_the_page_installs_is_kept(arrive):
    ada = await arrive(HOME, PHONE, service_workers="allow")
    await ada.press("Menu")
    # The worker has read which language to keep once it has a cache for the release.
    await ada.page.evaluate("""async () => {
        while ((await caches.keys()).length < 2) await new Promise((on) => setTimeout(on, 10));
    }""")
    await ada.page.get_by_label("Language").select_option("Español")
    await ada.sees("Cómo se juega")
    await keeps(ada, "es.rest.ftl")


@pytest.mark.long
async def test_a_language_that_is_chosen_with_no_server_leaves_the_kept_one(arrive, server):
    spanish = """localStorage["hedgerun/games.language"] ??= '"es"'"""
    ada = await installed(arrive, script=spanish)  # the browser's own language is not kept
    await asyncio.to_thread(server.stop)
    await ada.page.reload()
    await ada.sees("No hay conexión con el servidor")
    for language in ("日本語", "El idioma del navegador"):
        await ada.press("Menú")
        await ada.page.get_by_label("Idioma").select_option(language)
        await ada.page.reload()
        await ada.sees("No hay conexión con el servidor")
