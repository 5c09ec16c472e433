import shutil
import subprocess
from pathlib import Path

import pytest

from hedgerun.web.assets import STATIC

ROOT = Path(__file__).parents[2]
SDK = STATIC / "js/sdk"
TSC = ROOT / "node_modules/.bin/tsc"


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
