"""A real browser, and people who use it against a real server."""

import shutil
from contextlib import AsyncExitStack

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from hedgerun.client import Client
from tests.support.processes import Hedgerun
from tests.web.person import DESKTOP, PATIENCE_MS, Person

# The headless shell has no windows or toolbars to make, so the tests need much less CPU in it.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Chromium draws its own address bar for every context, even headless, at a third of the tests'
# cost. Naming features replaces Playwright's list, so the ones of those that matter are here too.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,AvoidUnnecessaryBeforeUnloadCheckSync,PaintHolding,"
    "DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,MediaRouter,"
    "OptimizationHints,NetworkTimeServiceQuerying"
)
FLAGS = [
    f"--disable-features={UNWANTED_FEATURES}",
    "--disable-gpu",
    "--no-proxy-server",
    "--host-resolver-rules=MAP hedgerun.test 127.0.0.1",
]
SETTINGS = {
    "bot_pace_seconds": 0,
    "think_scale": 0.05,
    "bot_workers": 1,
    "rate_limits": "off",
    "puzzle_mining_seconds": 0,
}

# A test presses faster than any person, and the page would take two presses for a double tap.
UNHURRIED = """{
    const time = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    let pauses = 0;
    addEventListener("pointerdown", (press) => {
        Object.defineProperty(press, "timeStamp", {value: time.call(press) + 1000 * pauses++});
    }, {capture: true});
}"""

expect.set_options(timeout=PATIENCE_MS)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None:
        pytest.skip("needs Chromium")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        await browser.close()


@pytest.fixture(scope="module")
def server(browser, request, tmp_path_factory):
    """One server for a module, which may add `SETTINGS` of its own."""
    settings = SETTINGS | getattr(request.module, "SETTINGS", {})
    server = Hedgerun(data_dir=tmp_path_factory.mktemp("data"), **settings)
    server.start()
    yield server
    server.stop()


@pytest_asyncio.fixture(loop_scope="module")
async def arrive(browser, server):
    """Brings a new person, in a browser of their own. No console of theirs may show an error."""
    people = []
    async with AsyncExitStack() as stack:

        async def arrive(
            path="/", device=DESKTOP, *, through=None, script=None, hurried=False, **options
        ):
            options = {"reduced_motion": "reduce", "service_workers": "block", **device, **options}
            context = await browser.new_context(base_url=through or server.url, **options)
            stack.push_async_callback(context.close)
            context.set_default_timeout(PATIENCE_MS)
            if not hurried:
                await context.add_init_script(UNHURRIED)
            if script:
                await context.add_init_script(script)
            person = Person(await context.new_page(), server.url, touch="has_touch" in device)
            people.append(person)
            if path:
                await person.page.goto(path)
            return person

        yield arrive
        assert [error for person in people for error in person.unexpected_errors()] == []


@pytest_asyncio.fixture(loop_scope="module")
async def sign_up(server):
    """Brings a new player with no browser: the quick way to set a scene."""
    async with AsyncExitStack() as stack:

        async def sign_up(name):
            client = await stack.enter_async_context(Client(server.url))
            client.id = (await client.sign_up(name)).id
            return client

        yield sign_up
