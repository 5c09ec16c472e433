"""A real Prometheus, scraping several replicas while they are played on.

The tests share one stack, and those that change it come later in the file.
"""

import asyncio
import json
import math
import re
import subprocess
import time
import urllib.request
from collections import Counter
from contextlib import AsyncExitStack
from functools import partial
from urllib.parse import urlencode

import pytest

from hedgerun.client import Client
from tests.deploy.load import Load
from tests.deploy.stack import ROOT, SERVICES, program
from tests.support.archives import short_game
from tests.support.players import game_when
from tests.support.processes import wait_until
from tests.support.tournaments import started

PANELS = {
    f"{path.stem}: {panel['title']}": panel
    for path in sorted((ROOT / "deploy/grafana/dashboards").glob("*.json"))
    for panel in json.loads(path.read_text())["panels"]
}
# These count trouble, or what is there for too short a time to be sure of a scrape.
MAY_STAY_AT_ZERO = {
    "overview: Alerts firing",
    "overview: Turned away",
    "overview: Players lost a minute",
    "matchmaking: Pushes a minute",
    "computers: Backlog",
    "computers: Fallback moves",
    "computers: Weakened turns a minute",
    "archive: Backlog",
    "archive: Longest wait",
    "archive: Errors a minute",
    "store: Store errors",
    "store: Set aside",
    "store: Errors a minute",
}
STEP_MS = 250
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def fetch(url):
    with _DIRECT.open(url, timeout=30) as response:
        return response.read()


class Prometheus:
    def __init__(self, url):
        self._url, self._started = url, time.time()

    def ask(self, path, **query):
        return json.loads(fetch(f"{self._url}/api/v1/{path}?{urlencode(query)}"))["data"]

    def now(self, expression):
        series = self.ask("query", query=expression)["result"]
        return {
            tuple(value for _, value in sorted(one["metric"].items())): float(one["value"][1])
            for one in series
        }

    def so_far(self, expression):
        """Every number that a graph of the expression would show, up to this very moment."""
        # Prometheus steps from the start, so a scrape after the last whole step would be missed.
        end_ms = math.ceil(time.time() * 1000)
        start_ms = end_ms - math.ceil((end_ms - self._started * 1000) / STEP_MS) * STEP_MS
        span = {"start": start_ms / 1000, "end": end_ms / 1000, "step": f"{STEP_MS}ms"}
        series = self.ask("query_range", query=expression, **span)["result"]
        values = (float(value) for one in series for _, value in one["values"])
        return [value for value in values if math.isfinite(value)]

    def firing(self):
        return {name for (name,) in self.now('count by (alertname) (ALERTS{alertstate="firing"})')}

    def wait_for(self, expression, value):
        wait_until(lambda: self.now(expression) == {(): value}, f"{expression} to be {value}")

    def wait_for_a_scrape_of(self, containers):
        self.wait_for(f"count(up == 1 and timestamp(up) > {time.time()})", containers)


@pytest.fixture(scope="module")
def stack(new_stack):
    with new_stack(game=3, matchmaker=2) as stack:
        stack.containers["game"][2].overrides = {
            "HEDGERUN_TURN_SECONDS": "0.05",
            "HEDGERUN_GRACE_SECONDS": "0",
        }
        stack.up()
        yield stack


@pytest.fixture(scope="module")
def prometheus(stack):
    return Prometheus(stack.containers["prometheus"][0].url("9090"))


@pytest.fixture(scope="module")
def counted(stack, prometheus):
    """Plays the load, and gives the players' count of it."""

    async def play():
        async with AsyncExitStack() as exits:
            load, hasty = Load(stack.url, exits), stack.containers["game"][2]
            prometheus.wait_for_a_scrape_of(8)
            await load.doze_off(hasty.url("8080"))
            prometheus.wait_for_a_scrape_of(8)
            hasty.stop()  # before it can give anyone else its short turns
            await load.play_everything()
            return await load.counts()

    counts = asyncio.run(play())
    prometheus.wait_for_a_scrape_of(7)
    return counts


def test_counters_summed_over_the_replicas_equal_what_the_players_counted(prometheus, counted):
    names = {name for name, *_ in counted}
    scraped = Counter()
    for name in names:
        total = f"sum without (job, instance) (max_over_time(hedgerun_{name}_total[1h]))"
        scraped.update({(name, *labels): count for labels, count in prometheus.now(total).items()})

    # A stalled machine causes these, and the client sends again without telling its player.
    del scraped["refusals", "unavailable"]

    assert len(names) == 7
    assert +scraped == counted
    nodes = "count by (instance) (max_over_time(hedgerun_games_started_total[1h]) > 0)"
    assert len(prometheus.now(nodes)) > 1


async def test_gauges_and_panels_show_what_is_there(stack, prometheus, counted):
    async with Client(stack.url) as ada, Client(stack.url) as bo, AsyncExitStack() as exits:
        await ada.sign_up()
        await bo.sign_up()
        await ada.open_room()
        await ada.play_on_one_device(clock=False)
        for _ in range(3):
            socket = await exits.enter_async_context(ada.socket())
        await socket.watch_lobby()
        prometheus.wait_for("sum(hedgerun_lobby_watchers)", 1)
        await ada.cancel((await ada.challenge()).id)
        await started(ada, [ada, bo], rounds=1, turn_seconds=86_400)
        for title, expected in [
            ("overview: Sockets", 3),
            ("overview: Live games", 2),
            ("matchmaking: Open rooms", 1),
            ("computers: Thinking processes", 1),
        ]:
            prometheus.wait_for(PANELS[title]["targets"][0]["expr"], expected)

        prometheus.wait_for("sum(hedgerun_challenges_total)", 2)
        prometheus.wait_for("max(hedgerun_tournaments)", 1)

        # A ticket lives for half a second, and a scrape can miss it.
        while not any(prometheus.so_far("hedgerun_queue_tickets")):
            await bo.leave(await bo.quick_match("pointrush-2"))

    def shows_something(title, query):
        values = prometheus.so_far(query)
        return any(values) or (values and title in MAY_STAY_AT_ZERO)

    # The last work, such as the tournament's pairing, may not have been scraped yet.
    for title, panel in PANELS.items():
        for target in panel["targets"]:
            query = target["expr"].replace("$__rate_interval", "1m").replace("$__range", "1h")
            wait_until(partial(shows_something, title, query), f"{query} to show something")


def test_a_graph_reaches_the_moment_that_it_is_asked_for(prometheus):
    for _ in range(20):
        asked = time.time()
        assert prometheus.so_far("time()")[-1] >= asked


def test_every_alert_is_evaluated_on_series_that_exist(prometheus, counted):
    (group,) = prometheus.ask("rules")["groups"]
    for rule in group["rules"]:
        assert rule["health"] == "ok", rule
        selectors = re.findall(r"\b(?:hedgerun_\w+|up)(?:{[^}]*})?", rule["query"])
        assert selectors
        assert all(prometheus.so_far(selector) for selector in selectors), rule["query"]


@pytest.mark.parametrize("service", SERVICES)
def test_the_metrics_follow_prometheuss_conventions(stack, counted, service):
    metrics = fetch(stack.containers[service][0].url("8080") + "/metrics")
    subprocess.run([program("promtool"), "check", "metrics"], input=metrics, check=True)


async def test_stopping_the_bot_pool_fires_its_alert_and_the_game_goes_on(
    stack, prometheus, counted
):
    prometheus.wait_for_a_scrape_of(7)
    wait_until(lambda: "BotPoolDown" not in prometheus.firing(), "silence")
    (before,) = prometheus.now("sum(hedgerun_fallback_moves_total)").values()

    assert stack.containers["bots"][0].stop() == 0
    async with Client(stack.url) as ada:
        await ada.sign_up()
        game = await ada.play_computers("pointrush-2", clock=False)
        await ada.move(game.id, 0, "f2")
        await game_when(ada, game.id, lambda game: game.ply == 2)

    wait_until(lambda: "BotPoolDown" in prometheus.firing(), "the alert")
    assert any(prometheus.so_far(PANELS["computers: Backlog"]["targets"][0]["expr"]))
    prometheus.wait_for("sum(hedgerun_fallback_moves_total)", before + 1)


async def test_with_the_archive_service_stopped_the_others_report_its_backlog(
    stack, prometheus, counted
):
    backlog, wait = (
        PANELS[f"archive: {title}"]["targets"][0]["expr"] for title in ("Backlog", "Longest wait")
    )
    prometheus.wait_for(backlog, 0)
    prometheus.wait_for("count(up{job='archive'} == 1)", 1)

    stack.stop("archive")
    async with Client(stack.url) as ada:
        await ada.sign_up()
        await short_game(ada)

    prometheus.wait_for(f"{backlog} > bool 0", 1)
    prometheus.wait_for(f"{wait} > bool 0", 1)
    wait_until(lambda: "ArchiveServiceDown" in prometheus.firing(), "the alert")
