"""The last release, taken from git, and a way to run programs on it."""

import asyncio
import json
import os
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

RELEASE = "bb4d45a4fb6058cb976a8a934eae5cbaf758a0b5"
SDK = "services/web/hedgerun/web/static/js/sdk"
PARTS = ["examples", SDK, *(f"shared/hedgerun/{name}" for name in ("client", "core", "protocol"))]
ROOT = Path(__file__).parents[2]
_PROGRAM_SECONDS = 60


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """A folder with the release's examples, its clients, and the packages that they need."""
    try:
        subprocess.run(
            ["git", "cat-file", "-e", RELEASE], cwd=ROOT, capture_output=True, check=True
        )
    except (FileNotFoundError, subprocess.CalledProcessError):
        pytest.skip(f"needs git, and a clone whose history has commit {RELEASE:.7}")
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.check_output(["git", "archive", RELEASE, *PARTS], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    (folder / "node_modules").mkdir()
    (folder / "node_modules/hedgerun").symlink_to(folder / SDK)
    return folder


class Python:
    """Runs programs that find `hedgerun` under `source`, and checks that they used no other."""

    def __init__(self, source, report):
        self._source, self._report = source.resolve(), report

    @asynccontextmanager
    async def running(self, program, *arguments):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, Path(__file__).with_name("launch.py"), self._report, program),
            *arguments,
            env=os.environ | {"PYTHONPATH": str(self._source)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        try:
            async with asyncio.timeout(_PROGRAM_SECONDS):  # a released client fails by hanging
                yield process
                assert await process.wait() == 0
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        loaded = json.loads(self._report.read_text())
        assert "hedgerun.client" in loaded
        assert [file for file in loaded.values() if self._source not in Path(file).parents] == []

    async def output_of(self, program, *arguments):
        async with self.running(program, *arguments) as process:
            return (await process.stdout.read()).decode()


@pytest.fixture
def pythons(release, tmp_path):
    sources = {"released client": release, "today's client": ROOT}
    return {name: Python(top / "shared", tmp_path / name) for name, top in sources.items()}


@pytest.fixture(params=["released client", "today's client"])
def python(request, pythons):
    return pythons[request.param]
