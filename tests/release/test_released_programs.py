"""Programs that were written against the last release keep working."""

import asyncio
import json
from pathlib import Path

import pytest

from tests.examples.test_examples import NODE, game_in, has_node, output_of
from tests.support.proxy import Proxy
from tests.support.world import SERVER_KEY, World

HERE = Path(__file__).parent
FAST_COMPUTERS = {"bot_pace_seconds": 0, "think_scale": 0.02, "bot_workers": 1}


async def test_a_program_plays_every_mode_and_meets_errors_and_an_outage(
    python, world, no_fallback
):
    node = await world.node("game", "matchmaker", "bots", "archive", **FAST_COMPUTERS)
    hurried_world = await world.enter_async_context(World("memory://"))
    hurried = await hurried_world.node(turn_seconds=0.05, grace_seconds=0)
    done = []
    with Proxy(node.port) as proxy:
        orders = {"cut": lambda: proxy.cut(refuse=True), "restore": proxy.restore}
        async with python.running(HERE / "program.py", node.url, proxy.url, hurried.url) as program:
            async for line in program.stdout:
                done.append(said := line.decode().strip())
                print(said)  # a failure then shows how far it came
                if said in orders:
                    orders[said]()
                    program.stdin.write(b"\n")

    modes = ["computer", "device", "quick", "room", "learning", "own_data"]
    assert done == ["players_and_rules", *modes, "timeouts", "errors", *orders, "reconnect"]


async def test_the_python_example_on_the_released_client_meets_itself_on_todays(
    release, pythons, world
):
    example, node = release / "examples/racer.py", await world.node()
    outputs = await asyncio.gather(
        *(each.output_of(example, node.url) for each in pythons.values())
    )
    first, second = [await game_in(output, world) for output in outputs]
    assert first.id == second.id


@pytest.mark.parametrize("example", ["racer.mjs", "sdk_racer.mjs"])
async def test_a_javascript_example_races_itself_to_the_goal(release, world, example):
    if not has_node():
        pytest.skip("needs Node.js 20.10 or later")
    command = *NODE[:2], release / "examples" / example, (await world.node()).url
    outputs = await asyncio.gather(output_of(*command), output_of(*command))
    first, second = [await game_in(output, world) for output in outputs]
    assert first.id == second.id


async def test_the_round_robin_runs_on_the_released_client(release, pythons, world, monkeypatch):
    monkeypatch.setenv("HEDGERUN_SERVER_KEY", SERVER_KEY)
    url = (await world.node(server_key=SERVER_KEY)).url
    output = await pythons["released client"].output_of(release / "examples/round_robin.py", url)
    assert [line.split()[2] for line in output.splitlines()] == list("543210")


async def test_todays_client_has_every_released_name_field_and_parameter(pythons):
    outputs = [python.output_of(HERE / "public_names.py") for python in pythons.values()]
    released, today = map(json.loads, await asyncio.gather(*outputs))

    assert "Client.quick_match" in released
    assert released.keys() - today.keys() == set()
    for name, parameters in released.items():
        kept = [parameter for parameter in today[name] if parameter in parameters]
        added = [parameter for parameter in today[name] if parameter not in parameters]
        assert kept == parameters, name
        assert all(default is not None or kind == "VAR_KEYWORD" for _, kind, default in added), name
        by_position = [each for each in parameters if "POSITIONAL" in each[1]]
        assert today[name][: len(by_position)] == by_position, name
