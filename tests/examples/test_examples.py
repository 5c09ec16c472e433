"""The examples and the client's page, run as a reader would run them."""

import asyncio
import inspect
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hedgerun.client
from hedgerun.client import AdminClient, Client, Socket
from tests.support.programs import printed_by
from tests.support.world import SERVER_KEY

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/client.md").read_text(encoding="utf-8")
SNIPPETS = re.findall(r"(?s)```python\n(.*?)```(?:\n\n```text\n(.*?)```)?", PAGE)
PYTHON = [sys.executable, ROOT / "examples/racer.py"]
NODE = ["node", "--experimental-websocket", ROOT / "examples/racer.mjs"]


async def output_of(*command):
    return await printed_by(await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE))


async def game_in(output, world):
    """The game that an example says it played, whose result it must have printed."""
    game = await (await world.client()).game(re.search(r"/g/(\S+)", output)[1])
    assert output.endswith(f"Winner: seat {game.result.winner} (goal)\n")
    return game


def has_node():
    check = [*NODE[:2], "-e", "WebSocket"]
    return shutil.which("node") and subprocess.run(check, capture_output=True).returncode == 0


async def test_the_two_examples_meet_in_a_quick_match_and_race_to_the_goal(world):
    if not has_node():
        pytest.skip("needs Node.js 20.10 or later")
    node = await world.node()
    outputs = await asyncio.gather(output_of(*PYTHON, node.url), output_of(*NODE, node.url))
    first, second = [await game_in(output, world) for output in outputs]

    assert first.id == second.id
    assert {seat.name for seat in first.seats} == {"Python racer", "JavaScript racer"}
    assert first.ply <= 16, "Eight steps cross the board, so one of them has strayed."


async def test_the_python_example_plays_a_table_of_computers_to_the_end(world, no_fallback):
    quick = {"quick_match_seconds": 0, "bot_pace_seconds": 0, "think_scale": 0.02}
    node = await world.node("game", "matchmaker", "bots", bot_workers=1, **quick)
    game = await game_in(await output_of(*PYTHON, node.url, "pointrush-3"), world)
    assert game.variant == "pointrush-3"


async def test_the_round_robin_prints_the_standings_that_the_server_has(world, monkeypatch):
    monkeypatch.setenv("HEDGERUN_SERVER_KEY", SERVER_KEY)
    admin = await world.admin()
    output = await output_of(sys.executable, ROOT / "examples/round_robin.py", world.nodes[0].url)
    results = (await admin.results()).results
    winners = [one.seats[one.result.winner].name for one in results]
    assert (
        len({frozenset(seat.name for seat in one.seats) for one in results}) == len(results) == 15
    )
    standings = re.findall(r"(?m)^\d\. (\w+) +(\d) of 5$", output)
    assert [int(wins) for _, wins in standings] == [winners.count(name) for name, _ in standings]
    assert [wins for _, wins in standings] == list("543210")


async def test_the_integrators_page_works_as_it_is_written(world, monkeypatch):
    if not shutil.which("curl"):
        pytest.skip("needs curl")
    monkeypatch.setenv("HEDGERUN_SERVER_KEY", SERVER_KEY)
    page = (ROOT / "docs/integrating.md").read_text(encoding="utf-8")
    ((code, printed),) = re.findall(r"(?s)```sh\n(URL=.*?)```\n\n```text\n(.*?)```", page)
    code = code.replace("http://127.0.0.1:8080", (await world.node(server_key=SERVER_KEY)).url)
    # The page's pause is for the result to be recorded, which can take longer on a busy machine.
    pause = "sleep() { until admin GET results | grep -q winner; do command sleep 0.05; done; }\n"
    assert await output_of("sh", "-c", pause + code) == printed


@pytest.mark.parametrize(("code", "printed"), SNIPPETS, ids=range(len(SNIPPETS)))
async def test_a_snippet_prints_what_the_page_says(world, code, printed):
    code, found = re.subn(r"http://[\d.:]+", (await world.node()).url, code)
    assert found
    assert await output_of(sys.executable, "-c", code) == printed


@pytest.mark.parametrize(("language", "runner"), [("python", sys.executable), ("sh", "sh")])
async def test_a_snippet_of_the_api_page_prints_what_the_page_says(world, language, runner):
    if language == "sh" and not shutil.which("curl"):
        pytest.skip("needs curl")
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    ((code, printed),) = re.findall(rf"(?s)```{language}\n(.*?)```\n\n```text\n(.*?)```", page)
    code = code.replace("http://127.0.0.1:8080", (await world.node()).url)
    assert await output_of(runner, "-c", code) == printed


def written_call(name, function):
    """As the page shows it: with `*` and the defaults, and with no `self` and no types."""
    _, *parameters = inspect.signature(function).parameters.values()
    untyped = [parameter.replace(annotation=parameter.empty) for parameter in parameters]
    return name + str(inspect.Signature(untyped)).replace("'", '"')


def test_the_page_has_every_public_name_and_each_method_as_the_code_defines_it():
    calls = {
        written_call(name, method)
        for owner in (Client, Socket, AdminClient)
        for name, method in inspect.getmembers(owner, inspect.isfunction)
        if not name.startswith("_")
    }
    calls.add(written_call("Client", Client.__init__))
    calls.add(written_call("AdminClient", AdminClient.__init__))
    quoted = set(re.findall(r"`([^`\n]+)`", PAGE))
    assert {*hedgerun.client.__all__, *calls} - quoted == set()
    listed = PAGE.partition("## Public names")[2]
    assert set(re.findall(r"`(\w+\([^`]*\))`", listed)) == calls
    assert SNIPPETS
