"""docker-compose.yml with no Docker: its commands, environment and files, as local processes.

Each container gets a loopback address and a copy of its mounted files. Then addresses, ports and
paths are replaced by local ones. All other changes are in `Postgres`, `_for_caddy` and
`_for_prometheus`.
"""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from itertools import chain
from pathlib import Path

import pytest
import yaml

from tests.deploy.names import Names
from tests.support.postgres import POSTGRES_BIN, POSTGRES_USER
from tests.support.processes import Process, free_port

ROOT = Path(__file__).parents[2]
PATH = os.pathsep.join(
    map(str, filter(None, [Path(sys.executable).parent, POSTGRES_BIN, os.environ["PATH"]]))
)
SERVICES = ("game", "matchmaker", "bots", "archive")
_STORES = ("redis", "postgres")
_IMAGE_ENTRYPOINTS = {"prometheus": ["prometheus"]}
_PORTS = ("5432", "6379", "8080", "9090", "9180")


def program(name):
    return shutil.which(name, path=PATH) or pytest.skip(f"needs {name}")


def compose_config(folder, **variables):
    """The compose file as Compose itself reads it, with these variables in its `.env`."""
    shutil.copy(ROOT / "docker-compose.yml", folder)
    shutil.copytree(ROOT / "deploy", folder / "deploy", dirs_exist_ok=True)
    (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in variables.items()))
    command = [program("docker-compose"), "config", "--format", "json"]
    return json.loads(subprocess.check_output(command, cwd=folder, env={"PATH": PATH}))


class Stack(ExitStack):
    def __init__(self, folder, replicas, **variables):
        super().__init__()
        if sys.platform != "linux":
            pytest.skip("needs more than one loopback address")
        for name in ("caddy", "postgres", "prometheus", "redis-server", "redis-cli", "wget"):
            program(name)
        self.folder = folder
        self.services = compose_config(folder, **variables)["services"]
        self.ports = {port: free_port() for port in (*_PORTS, "80", "443")}
        hosts = (f"127.0.0.{number}" for number in range(2, 200))
        self.containers = {
            name: [
                (Postgres if name == "postgres" else Container)(self, name, next(hosts))
                for _ in range(replicas.get(name, 1))
            ]
            for name in (*_STORES, *SERVICES, "gateway", "prometheus")
        }
        self.url = self.containers["gateway"][0].url("80")
        self.names = self.enter_context(Names(self._addresses_of))
        self.callback(self.stop)

    def up(self, *names):
        """Start what is not running, and wait for its health check."""
        for stage in self._stages(names):
            for container in stage:
                if not container.is_running:
                    container.launch()
            for container in stage:
                container.start()

    def stop(self, *names):
        with ExitStack() as stopping:  # the last first, and all of them whatever happens
            for container in chain(*self._stages(names)):
                stopping.callback(container.stop)

    def _stages(self, names):
        """The stores, and then what depends on them."""
        chosen = [one for name in names or self.containers for one in self.containers[name]]
        stores = [container for container in chosen if container.name in _STORES]
        return stores, [container for container in chosen if container not in stores]

    def _addresses_of(self, name):
        return [one.address for one in self.containers.get(name, ()) if one.is_running]


class Container(Process):
    def __init__(self, stack, name, address):
        super().__init__([])
        self.stack, self.name, self.address = stack, name, address
        self.service = stack.services[name]
        self.overrides = {}  # of its environment, from its next start on
        self.volumes = {
            volume["target"]: stack.folder / address / volume["target"].lstrip("/")
            for volume in self.service.get("volumes", ())
        }
        self._is_healthy = False

    def url(self, port, scheme="http"):
        return f"{scheme}://{self.address}:{self.stack.ports[port]}"

    def launch(self):
        self._mount()
        given = self.service.get("environment", {}) | self.overrides
        self.env = {name: self._local(value) for name, value in given.items()}
        self.env |= {"PATH": PATH, "HOME": str(self.stack.folder / self.address)}
        self.command = [self._local(word) for word in self._entrypoint()]
        self._is_healthy = False
        return super().launch()

    def lose_its_volume(self):
        self.stop()
        for volume in self.service["volumes"]:
            if volume["type"] == "volume":
                shutil.rmtree(self.volumes[volume["target"]])

    def run(self, command, **options):
        """Run a command with this container's files and environment."""
        return subprocess.run([self._local(word) for word in command], env=self.env, **options)

    def is_ready(self):
        _, *check = self.service["healthcheck"]["test"]
        if not self._is_healthy and self._listens_on(re.search(r":(\d+)", str(check))[1]):
            self._is_healthy = self.run(check, capture_output=True).returncode == 0
        return self._is_healthy

    def _entrypoint(self):
        return [*_IMAGE_ENTRYPOINTS.get(self.name, ()), *self.service["command"]]

    def _listens_on(self, port):
        with socket.socket() as probe:  # far cheaper than the health check
            return probe.connect_ex((self.address, self.stack.ports[port])) == 0

    def _mount(self):
        adapters = {"Caddyfile": _for_caddy, "prometheus.yml": _for_prometheus}
        for volume in self.service.get("volumes", ()):
            target = self.volumes[volume["target"]]
            target.mkdir(parents=True, exist_ok=True)
            for file in Path(volume["source"]).iterdir() if volume["type"] == "bind" else ():
                text = self._local(file.read_text())
                if adapt := adapters.get(file.name):
                    text = adapt(self, text, target)
                (target / file.name).write_text(text)

    def _local(self, text):
        local = {
            "//redis": f"//{self.stack.containers['redis'][0].address}",
            "postgres:5432": self.stack.containers["postgres"][0].url("5432").partition("//")[2],
            "0.0.0.0": self.address,
            "127.0.0.1": self.address,
            "172.16.0.0/12": "127.0.0.0/8",  # the containers' network
            **{port: self.stack.ports[port] for port in _PORTS},
            **self.volumes,
        }
        pattern = rf"(?<![\w.])({'|'.join(map(re.escape, local))})\b"
        return re.sub(pattern, lambda found: str(local[found[0]]), text)


class Postgres(Container):
    """With what the image does: set up an empty volume from `POSTGRES_…`, and stop on SIGINT."""

    def __init__(self, stack, name, address):
        super().__init__(stack, name, address)
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))  # that its user can enter
        self._data = self.volumes["/var/lib/postgresql/data"] = home / "data"
        self.options = {"user": POSTGRES_USER, "cwd": home}

    def stop(self):
        if self.is_running:
            self.process.send_signal(signal.SIGINT)
        return super().stop()

    def _entrypoint(self):
        self.env["PGDATA"] = str(self._data)
        if not any(self._data.iterdir()):
            self._set_up(self.env["POSTGRES_USER"], self.env["POSTGRES_HOST_AUTH_METHOD"])
        return [*super()._entrypoint(), "-h", "0.0.0.0", "-p", "5432", "-k", ""]

    def _set_up(self, user, method):
        for folder in (self._data.parent, self._data) if POSTGRES_USER else ():
            shutil.chown(folder, POSTGRES_USER)
        options = {"check": True, "capture_output": True, "text": True, **self.options}
        self.run(["initdb", "--no-sync", "-E", "UTF8", "-U", user, "-A", method], **options)
        self.run(["postgres", "--single", "postgres"], input=f"CREATE DATABASE {user}", **options)


def _for_caddy(container, text, _folder):
    """Listen on loopback, ask our own DNS server, and leave the machine's trust store alone."""
    ports = container.stack.ports
    options = [
        f"default_bind {container.address}",
        f"http_port {ports['80']}",
        f"https_port {ports['443']}",
        "skip_install_trust",
    ]
    text, found = re.subn(r"(?m)^{$", "\n".join(["{", *options]), text)
    assert found == 1
    return re.sub(r"dynamic a .*{", rf"\g<0>\nresolvers udp/{container.stack.names.address}", text)


def _for_prometheus(container, text, folder):
    """It cannot be given another DNS server, so it gets the answers. And its time runs faster."""
    config = yaml.safe_load(text)
    config["global"] = dict.fromkeys(config["global"], "1s")
    for job in config["scrape_configs"]:
        (lookup,) = job.pop("dns_sd_configs")
        replicas = [one for name in lookup["names"] for one in container.stack.containers[name]]
        job["static_configs"] = [{"targets": [f"{r.address}:{lookup['port']}" for r in replicas]}]
    (rules,) = config["rule_files"]
    shipped = (ROOT / "deploy/prometheus" / rules).read_text()
    (folder / "hasty.yml").write_text(re.sub(r"(?m)^( +for:) .*", r"\1 1s", shipped))
    return yaml.safe_dump(config | {"rule_files": ["hasty.yml"]})
