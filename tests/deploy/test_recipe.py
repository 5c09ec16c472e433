"""docs/install.md: the files of deploy/server, with local paths and ports, and real Caddy."""

import configparser
import re
import shlex
import socket
import ssl
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest

from tests.deploy.stack import ROOT, program
from tests.support.processes import Hedgerun, Process, environment, free_port
from tests.support.wire import Wire

FILES = ROOT / "deploy/server"
PAGE = (ROOT / "docs/install.md").read_text()


class Machine:
    def __init__(self, folder):
        self.folder, self.home = folder, folder / "home"
        self.port, self.https_port = free_port(), free_port()
        self.url = f"https://localhost:{self.https_port}"

    def local(self, text):
        text = text.replace("/opt/hedgerun/.venv/bin", str(Path(sys.executable).parent))
        return text.replace("8080", str(self.port)).replace("/var/lib/hedgerun", str(self.home))

    def as_systemd_would(self, unit):
        """The unit's command and environment, once its folders are made."""
        parser = configparser.ConfigParser(interpolation=None)
        parser.read_string(self.local((FILES / unit).read_text()))
        service = parser["Service"]
        for folder in service["StateDirectory"].split():
            Path(self.local(f"/var/lib/{folder}")).mkdir(exist_ok=True)
        assert f"`{service['EnvironmentFile'].lstrip('-')}`" in PAGE
        settings = re.search(r"(?s)```ini\n(.*?)```", PAGE)[1] + service.get("Environment", "")
        env = environment(bot_workers=1) | {"HOME": str(self.home), "XDG_DATA_HOME": ""}
        env |= dict(word.split("=", 1) for word in shlex.split(settings))
        return shlex.split(service["ExecStart"].replace("$$", "$").replace("%%", "%")), env


class Caddy(Process):
    """On loopback, with its own authority, which the machine is not told to trust."""

    def __init__(self, machine):
        self._port = machine.https_port
        self._root = machine.folder / "caddy/pki/authorities/local/root.crt"
        options = (
            "{\nadmin off\ngrace_period 1s\ndefault_bind 127.0.0.1\nlocal_certs\n"
            f"skip_install_trust\nhttp_port {free_port()}\nhttps_port {self._port}"
        )
        text, found = re.subn(r"(?m)^{$", options, machine.local((FILES / "Caddyfile").read_text()))
        assert found == 1
        (file := machine.folder / "Caddyfile").write_text(
            text.replace("play.example.org", "localhost")
        )
        env = dict.fromkeys(["HOME", "XDG_DATA_HOME"], str(machine.folder))
        super().__init__([program("caddy"), "run", "--config", file], env)

    def trust(self):
        return ssl.create_default_context(cafile=self._root)

    def is_ready(self):
        try:
            with socket.create_connection(("127.0.0.1", self._port)) as plain:
                self.trust().wrap_socket(plain, server_hostname="localhost").close()
        except OSError:
            return False
        return True


@pytest.fixture
def machine(tmp_path):
    if sys.platform != "linux":
        pytest.skip("needs Linux")
    return Machine(tmp_path)


def test_systemd_has_nothing_to_say_of_the_units(machine):
    units = [machine.folder / file.name for file in FILES.glob("hedgerun*")]
    for unit in units:
        unit.write_text(machine.local((FILES / unit.name).read_text()))

    said = subprocess.run([program("systemd-analyze"), "verify", *units], capture_output=True)

    assert (len(units), said.returncode) == (3, 0)
    assert b"hedgerun" not in said.stderr  # it may have warnings for the machine's own units


@pytest.mark.long
async def test_the_recipe_gives_https_links_a_socket_and_a_backup(needs_redis, machine):
    server = Hedgerun(port=machine.port)
    server.command, server.env = machine.as_systemd_would("hedgerun.service")
    with Caddy(machine).launch() as caddy, server:
        connector = aiohttp.TCPConnector(ssl=caddy.trust(), family=socket.AF_INET)
        async with aiohttp.ClientSession(connector=connector) as http:
            page = await (await http.get(machine.url)).text()
            signed_up = await http.post(f"{machine.url}/v1/players", json={})
            token = (await signed_up.json())["token"]
            ada = {"Authorization": f"Bearer {token}"}
            wire = await Wire.open(http, machine.url)
            await wire.send("hello", token=token)
            await wire.expect("welcome")
            opened = await http.post(f"{machine.url}/v1/rooms", json={}, headers=ada)

            assert (await opened.json())["url"].startswith(f"{machine.url}/r/")
            assert "<title>Elm Street Games Club" in page
            assert (await http.get(f"{machine.url}/metrics")).status == 404
            assert (await http.get(f"{server.url}/metrics")).status == 200
            await wire.close()

        command, env = machine.as_systemd_would("hedgerun-backup.service")
        assert Process(command, env).launch().process.wait(60) == 0
    (backup,) = (machine.home / "backups").iterdir()
    assert re.fullmatch(r"[A-Z][a-z]{2}\.tar\.gz", backup.name)
    assert machine.local(re.search(r"Its data is in `(.*)`", PAGE)[1]) in server.output
    assert '"warning"' not in server.output
