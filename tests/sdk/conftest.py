import asyncio
import shutil
import subprocess
from pathlib import Path

import pytest

from hedgerun.web.assets import STATIC
from tests.support.programs import printed_by

ROOT = Path(__file__).parents[2]
SDK = STATIC / "js/sdk"
TSC = ROOT / "node_modules/.bin/tsc"
RACE = "e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 e9"


async def node(project, *arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return await asyncio.create_subprocess_exec("node", *arguments, cwd=project, **pipes)


def script(code):
    return (
        "--input-type=module",
        "-e",
        f'import {{ AdminClient, Client, Refusal }} from "hedgerun";\n{code}',
    )


async def run(project, code):
    return await printed_by(await node(project, *script(code)))


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """Someone else's folder, with the packed SDK installed."""
    check = ["node", "-e", "WebSocket"]
    if not shutil.which("npm") or subprocess.run(check, capture_output=True).returncode:
        pytest.skip("needs Node.js 22 and npm")
    folder = tmp_path_factory.mktemp("project")
    (folder / "package.json").write_text('{"type": "module"}')
    packed = subprocess.check_output(["npm", "pack", "--silent", SDK], cwd=folder, text=True)
    install = ["npm", "install", "--offline", "--no-audit", "--no-fund", f"./{packed.strip()}"]
    subprocess.run(install, cwd=folder, check=True, capture_output=True)
    return folder
