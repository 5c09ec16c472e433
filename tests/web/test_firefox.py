"""A game and a reconnect in Firefox. Playwright cannot drive a stock Firefox, so Selenium does."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.processes import Hedgerun
from tests.support.proxy import Proxy
from tests.web.conftest import SETTINGS
from tests.web.person import PATIENCE_MS

# Counts what the page tries from now on, and keeps its errors.
WATCH_THE_PAGE = """
    window.tried = {sockets: 0, requests: 0, errors: []};
    const [Socket, request] = [WebSocket, fetch];
    window.WebSocket = function (url) { return tried.sockets++, new Socket(url); };
    window.fetch = (...args) => request(...args).finally(() => tried.requests++);
    addEventListener("error", ({message}) => tried.errors.push(message));
    addEventListener("unhandledrejection", ({reason}) => tried.errors.push(`${reason}`));
"""


@pytest.fixture
def firefox():
    driver, program = shutil.which("geckodriver"), shutil.which("firefox")
    if not (driver and program):
        pytest.skip("needs Firefox and geckodriver")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    options.ignore_local_proxy_environment_variables()
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as firefox:
        yield firefox


@pytest.fixture
def proxy(firefox, tmp_path):
    server = Hedgerun(data_dir=tmp_path, **SETTINGS)
    server.start()
    with Proxy(server.port) as proxy:
        yield proxy
    server.stop()


@pytest.mark.long
def test_a_game_is_played_and_no_socket_is_tried_until_the_server_answers(firefox, proxy):
    until = WebDriverWait(firefox, PATIENCE_MS / 1000, poll_frequency=0.05).until

    def shown(selector):
        return until(lambda _: firefox.find_element(By.CSS_SELECTOR, selector))

    def tried():
        return firefox.execute_script("return tried")

    def step_to(squares):
        for square in squares.split():
            mark = shown(f"[data-step={square}]")
            webdriver.ActionChains(firefox, duration=0).click(mark).perform()
            shown(f".pawn[data-at={square}]")

    firefox.get(f"{proxy.url}/?mode=device&variant=pointrush-2")
    step_to("f2 f10")
    firefox.execute_script(WATCH_THE_PAGE)

    proxy.cut(refuse=True)
    shown("#connection .notice")
    until(lambda _: tried()["requests"] + tried()["sockets"] >= 2)
    assert tried()["sockets"] == 0
    proxy.restore()

    step_to("f3 f9 f4 f8 f5 f7 f6")
    assert shown(".outcome h1").text == "Amber wins!"
    assert (tried()["sockets"], tried()["errors"]) == (1, [])
