"""The servers under test, as real processes on loopback, and what they cost."""

import argparse
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
import redis

from benchmarks.server.figures import FOLDER, ROOT
from hedgerun.cli.store.programs import find_server

PEERS = ROOT / "benchmarks" / "peers"
_START_SECONDS = 60
_STOP_SECONDS = 10


@dataclass(frozen=True, slots=True)
class Cost:
    """CPU is user and system time together, and memory is resident memory."""

    server_seconds: float = 0
    store_seconds: float = 0
    server_bytes: int = 0
    store_bytes: int = 0
    child_seconds: float = 0  # the part of `server_seconds` that its child processes took

    @property
    def seconds(self) -> float:
        return self.server_seconds + self.store_seconds

    @property
    def bytes(self) -> int:
        return self.server_bytes + self.store_bytes

    def __sub__(self, earlier: "Cost") -> "Cost":
        return Cost(
            self.server_seconds - earlier.server_seconds,
            self.store_seconds - earlier.store_seconds,
            self.server_bytes - earlier.server_bytes,
            self.store_bytes - earlier.store_bytes,
            self.child_seconds - earlier.child_seconds,
        )


@dataclass(frozen=True, slots=True)
class Server:
    url: str
    pid: int
    store_pid: int | None = None
    store_url: str = ""
    database_url: str = ""

    def cost(self) -> Cost:
        server_seconds, server_bytes = _usage(self.pid)
        store_seconds, store_bytes = _usage(self.store_pid) if self.store_pid else (0, 0)
        child_seconds = max(server_seconds - sum(psutil.Process(self.pid).cpu_times()[:2]), 0)
        return Cost(server_seconds, store_seconds, server_bytes, store_bytes, child_seconds)

    def longest_fsync_ms(self) -> int:
        """Since the last call, by Redis's own latency monitor. The first call turns that on."""
        with redis.Redis.from_url(self.store_url) as store:
            store.config_set("latency-monitor-threshold", 1)
            longest = {event: most for event, _, _, most, *_ in store.latency_latest()}
            store.latency_reset()
        return int(longest.get(b"aof-fsync-always", 0))


def add_checkouts(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--against", nargs="+", type=Path, default=[], metavar="FOLDER", help="other checkouts"
    )


def checkouts(args: argparse.Namespace) -> dict[str, str]:
    """The Python of each, by its title. This one comes first."""
    others = {str(folder): str(folder.resolve() / ".venv/bin/python") for folder in args.against}
    return {"Hedgerun": sys.executable} | others


@contextmanager
def hedgerun(
    store_folder: Path = FOLDER, python: str = sys.executable, workers: int = 1, **settings: object
) -> Iterator[Server]:
    """`hedgerun serve`, its Redis and its database. Settings are in lower case, with no prefix."""
    if (program := find_server()) is None:
        sys.exit("The benchmarks need redis-server or valkey-server.")
    FOLDER.mkdir(parents=True, exist_ok=True)
    # Not in the system's temporary folder, which may be in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir=store_folder) as folder:
        durable = ["--dir", folder, "--save", "", "--appendonly", "yes", "--appendfsync", "always"]
        with _listening([str(program), "--bind", "127.0.0.1", *durable, "--port"]) as store:
            store_url = store.url.replace("http", "redis")
            stores = {"redis_url": store_url, "database_url": f"sqlite:///{folder}/archive.db"}
            settings = stores | {"rate_limits": "off"} | settings
            variables = {f"HEDGERUN_{name.upper()}": str(value) for name, value in settings.items()}
            several = ["--workers", str(workers)] if workers > 1 else []
            command = [python, "-m", "hedgerun.cli", "serve", *several, "--port"]
            with _listening(command, variables, ready_text="Store:") as server:
                yield Server(
                    server.url, server.pid, store.pid, store_url, str(settings["database_url"])
                )


@contextmanager
def floor() -> Iterator[Server]:
    with _listening([sys.executable, "-m", "benchmarks.server.floor"]) as server:
        yield server


@contextmanager
def peer(file: str) -> Iterator[Server]:
    with _listening([node(), str(PEERS / file)], {"NODE_ENV": "production"}) as server:
        yield server


def node() -> str:
    program = shutil.which("node")
    version = subprocess.check_output([program, "--version"], text=True) if program else "v0."
    if not program or int(version[1:].partition(".")[0]) < 22:
        sys.exit("The peers need Node.js 22 or later. To go without: --only hedgerun floor")
    return program


@contextmanager
def _listening(
    command: Sequence[str], variables: Mapping[str, str] = {}, ready_text: str = ""
) -> Iterator[Server]:
    """Run a command whose last argument is to be a port. What it prints is kept in a log."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    inherited = {name: text for name, text in os.environ.items() if "HEDGERUN_" not in name}
    FOLDER.mkdir(parents=True, exist_ok=True)
    log = FOLDER / "servers.log"
    with log.open("ab") as output:
        start = output.tell()
        process = subprocess.Popen(
            [*command, str(port)],
            cwd=ROOT,
            env={**inherited, **variables},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        give_up_at = time.monotonic() + _START_SECONDS
        while not (_answers(port) and ready_text in _text_from(log, start)):
            if process.poll() is not None or time.monotonic() > give_up_at:
                sys.exit(f"{' '.join(command)} did not start:\n{_text_from(log, start)}")
            time.sleep(0.05)
        yield Server(f"http://127.0.0.1:{port}", process.pid)
    finally:
        process.terminate()
        try:
            process.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def _answers(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
        return True
    return False


def _text_from(log: Path, start: int) -> str:
    with log.open("rb") as file:
        file.seek(start)
        return file.read().decode(errors="replace")


def _usage(pid: int) -> tuple[float, int]:
    """CPU includes children, such as the one that rewrites Redis's file. Memory does not."""
    process = psutil.Process(pid)
    seconds = sum(process.cpu_times()[:4])
    for child in process.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(child.cpu_times()[:4])
    return seconds, process.memory_info().rss
