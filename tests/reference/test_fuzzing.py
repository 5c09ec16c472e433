"""Schemathesis, against a real server. `FUZZ_EXAMPLES=500` makes it a long search."""

import asyncio
import os
import sys
from pathlib import Path

import pytest

from hedgerun.client import Client
from tests.support.processes import Hedgerun

# A schema cannot say which moves are legal, and the server reads more than its schemas promise,
# such as a variant in capitals. So neither acceptance nor rejection follows from the schema.
LEFT_OUT = "positive_data_acceptance,negative_data_rejection"


@pytest.mark.long
async def test_schemathesis_finds_no_fault_and_no_answer_outside_the_document(
    redis_server, tmp_path
):
    settings = {"bot_workers": 1, "think_scale": 0.01, "rate_limits": "off"}
    with Hedgerun(redis_url=redis_server.url, **settings) as server:
        async with Client(server.url) as ada:
            player = await ada.sign_up("Ada")
            game, room = await ada.play_on_one_device(), await ada.open_room()
        real = {"game_id": game.id, "player_id": player.id, "code": room.code, "member": player.id}
        (tmp_path / "schemathesis.toml").write_text(_half_the_time(real))
        fuzzer = await asyncio.create_subprocess_exec(
            *(Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"),
            *("--header", f"Authorization: Bearer {player.token}"),
            *("--exclude-operation-id", "erase_player"),  # which would end its token
            *("--exclude-tag", "Admin"),  # which a token does not open
            *("--checks", "all", "--exclude-checks", LEFT_OUT),
            *("--phases", "coverage,fuzzing", "--suppress-health-check", "all"),
            *("--max-examples", os.environ.get("FUZZ_EXAMPLES", "8"), "--seed", "1"),
            *("--request-timeout", "60", "--no-color"),
            cwd=tmp_path,
            stdout=asyncio.subprocess.PIPE,
        )
        report = (await fuzzer.communicate())[0].decode()

    print(report)
    assert fuzzer.returncode == 0
    assert '"level": "error"' not in server.output


def _half_the_time(real):
    """Settings under which half of the paths name something that exists."""
    lines = [f'dictionaries.{name}.values = ["{value}"]' for name, value in real.items()]
    lines += [
        f'parameters."path.{name}" = {{ dictionary = "{name}", probability = 0.5 }}'
        for name in real
    ]
    return "\n".join(lines)
