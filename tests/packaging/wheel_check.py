"""Slow, and it needs the package index, so only `make test-wheel` runs it."""

import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest

from hedgerun.client import Client
from tests.support.players import play_to_the_end
from tests.support.processes import Hedgerun

ROOT = Path(__file__).parents[2]


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A wheel, built from the sdist, in an environment that knows nothing of the checkout."""
    monkeypatch.setenv("CFLAGS", "-O0")  # the other tests run optimised code, which is slow to make
    subprocess.run([sys.executable, "-m", "build", "-o", tmp_path, ROOT], check=True)
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    pinned = ["-c", ROOT / "requirements/run.txt"]
    install = [tmp_path / "venv/bin/pip", "install", "-q", *pinned, *tmp_path.glob("*.whl")]
    subprocess.run(install, check=True)
    return tmp_path / "venv/bin/hedgerun"


@pytest.mark.timeout(600)
async def test_the_wheel_serves_the_page_and_a_whole_game_on_the_compiled_engine(
    installed, tmp_path
):
    quick = {"quick_match_seconds": 0.1, "bot_pace_seconds": 0, "think_scale": 0.1}
    with Hedgerun(program=installed, data_dir=tmp_path / "data", **quick) as server:
        async with Client(server.url) as ada, aiohttp.ClientSession(server.url) as http:
            await ada.sign_up("Ada")
            game = await play_to_the_end(ada, await ada.quick_match())
            page, metrics = [await (await http.get(path)).text() for path in ("/", "/metrics")]

    assert game.result.reason == "goal"
    assert "<title>" in page
    assert "hedgerun_bot_engine_compiled 1.0" in metrics
    assert "hedgerun_fallback_moves_total 0.0" in metrics
