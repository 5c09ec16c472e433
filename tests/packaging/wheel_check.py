"""Installs as users make them. They need the package index, so only `make test-wheel` runs this."""

import os
import subprocess
import sys
import venv

import aiohttp
import pytest

from hedgerun.client import Client
from tests.packaging.sources import copy_sources
from tests.support.compiled import MODULES, ROOT
from tests.support.players import play_to_the_end
from tests.support.processes import Hedgerun

pytestmark = pytest.mark.timeout(600)

PRINT_COMPILED = """
import sys
from importlib import import_module

for name in sys.argv[1:]:
    file = import_module(name).__file__
    if file.startswith(sys.prefix) and file.endswith(".so"):
        print(name)
"""


def run(*command, **options):
    return subprocess.check_output(command, text=True, **options)


def wheel(sources):
    """Built from the source distribution."""
    run(sys.executable, "-m", "build", "--no-isolation", sources)
    return next(sources.glob("dist/*.whl"))


def git_url(sources):
    author = ["-c", "user.name=Ada", "-c", "user.email=ada@example.test"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-q", "--no-gpg-sign", "-m", "All"]):
        run("git", *author, *command, cwd=sources)
    return f"git+{sources.as_uri()}"


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """It knows nothing of the checkout. The installs share it, to fetch the libraries once."""
    folder = tmp_path_factory.mktemp("venv")
    venv.create(folder, symlinks=True)
    with pytest.MonkeyPatch.context() as patch:
        if "CYTHON_CACHE_DIR" not in os.environ:
            patch.setenv("CYTHON_CACHE_DIR", str(tmp_path_factory.mktemp("cython")))
        # Optimised code is slow to make, unless ccache still has it from the checkout's own build.
        if "ccache" not in os.environ.get("CC", ""):
            patch.setenv("CFLAGS", "-O0")
        yield folder


@pytest.fixture(scope="module", params=[wheel, git_url])
def installed(request, environment, tmp_path_factory):
    """The folder of programs of an environment with Hedgerun in it."""
    copy_sources(sources := tmp_path_factory.mktemp("sources"))
    pip = [sys.executable, "-m", "pip", "--python", environment, "-q"]
    pinned = ["-c", ROOT / "requirements/run.txt"]
    run(*pip, "install", "--no-compile", *pinned, request.param(sources))
    yield environment / "bin"
    run(*pip, "uninstall", "--yes", "hedgerun")


def test_every_module_with_c_types_is_installed_compiled(installed):
    assert "hedgerun.core.step" in MODULES
    assert run(installed / "python", "-I", "-c", PRINT_COMPILED, *MODULES).split() == MODULES


async def test_an_install_serves_the_page_and_a_whole_game_on_the_compiled_engine(
    installed, tmp_path
):
    quick = {"quick_match_seconds": 0.1, "bot_pace_seconds": 0, "think_scale": 0.1}
    with Hedgerun(program=installed / "hedgerun", data_dir=tmp_path / "data", **quick) as server:
        async with Client(server.url) as ada, aiohttp.ClientSession(server.url) as http:
            await ada.sign_up("Ada")
            game = await play_to_the_end(ada, await ada.quick_match())
            page, metrics = [await (await http.get(path)).text() for path in ("/", "/metrics")]

    assert game.result.reason == "goal"
    assert "<title>" in page
    assert "hedgerun_bot_engine_compiled 1.0" in metrics
    assert "hedgerun_fallback_moves_total 0.0" in metrics
