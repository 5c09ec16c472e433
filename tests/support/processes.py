"""Real processes for tests: `hedgerun serve`, and Redis."""

import asyncio
import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
import urllib.request
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from types import MappingProxyType

import psutil
import redis

from hedgerun.cli.store.fetching import FetchError, fetch_valkey
from hedgerun.cli.store.folder import DataFolder
from hedgerun.cli.store.programs import find_server, is_usable, server_in
from tests.support.forking import Forked
from tests.support.sqlite import new_sqlite


def _redis_server():
    """`hedgerun serve` prefers Valkey. The tests' own servers prefer Redis, so both get tested.

    A machine with neither gets Valkey once, in the virtual environment.
    """
    if not find_server():
        fetched = Path(sys.prefix, "valkey")
        if not is_usable(server_in(fetched)):
            with suppress(FetchError):  # the tests that need a server are then skipped
                asyncio.run(fetch_valkey(fetched, "conda-forge", asyncio.Event()))
        os.environ["PATH"] = f"{server_in(fetched).parent}{os.pathsep}{os.environ['PATH']}"
    program = shutil.which("redis-server")
    return program if program and is_usable(program) else find_server()


HEDGERUN = str(Path(sys.executable).with_name("hedgerun"))
REDIS_SERVER = _redis_server()
NO_CHANNEL = Path(__file__).with_name("no-channel").as_uri()  # so that a test fetches nothing
START_SECONDS = 60

_PORTS_IN_A_BLOCK = 500


def _own_ports():
    """A block below the kernel's own range. Holding its first port keeps other test runs out."""
    firsts = list(range(10_000, 30_000, _PORTS_IN_A_BLOCK))
    random.SystemRandom().shuffle(firsts)  # the last run's connections may still linger
    with socket.socket() as claim:
        first = next(port for port in firsts if _binds(claim, port))
        yield from cycle(range(first + 1, first + _PORTS_IN_A_BLOCK))


def _binds(unbound, port):
    try:
        unbound.bind(("127.0.0.1", port))
    except OSError:
        return False
    return True


_ports, _reserved, _one_at_a_time = _own_ports(), set(), threading.Lock()


def free_port():
    """One that nothing else takes, also while its server is being restarted."""
    with _one_at_a_time, socket.socket() as probe:
        return next(port for port in _ports if port not in _reserved and _binds(probe, port))


def reserved_port():
    """For a module's constant. The block is handed out several times over before it is used."""
    _reserved.add(port := free_port())
    return port


def environment(**settings):
    """This process's environment, with exactly these `HEDGERUN_…` settings."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith("HEDGERUN_")}
    given = {name.upper(): str(value) for name, value in settings.items() if value is not None}
    return clean | {f"HEDGERUN_{name.removeprefix('HEDGERUN_')}": v for name, v in given.items()}


def wait_until(condition, what, seconds=START_SECONDS):
    give_up_at = time.monotonic() + seconds
    while not (answer := condition()):
        assert time.monotonic() < give_up_at, f"Waited in vain for {what}."
        time.sleep(0.02)
    return answer


def freeze(process):
    """A signal is only a request: until the process has stopped, it can still write or fork."""
    with suppress(psutil.NoSuchProcess):
        process.suspend()
        still = psutil.STATUS_STOPPED, psutil.STATUS_ZOMBIE
        wait_until(lambda: process.status() in still, "a process to stop")


class Process:
    """A program that can be stopped, killed, paused and started again."""

    options = MappingProxyType({})  # for `Popen`
    may_fork = False  # see forking.py. Benchmarks and the tests of the command itself do not.

    def __init__(self, command, env=None):
        self.command, self.env = [str(word) for word in command], env
        self.process = None
        self._output = tempfile.TemporaryFile("a+b")  # noqa: SIM115 - it lives across restarts

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def output(self):
        """All that it has printed, over all its runs."""
        file = self._output.fileno()
        return os.pread(file, os.fstat(file).st_size, 0).decode(errors="replace")

    @property
    def is_running(self):
        return self.process is not None and self.process.poll() is None

    def launch(self):
        if self.may_fork and self.command[0] in (HEDGERUN, "hedgerun"):
            self.process = Forked(self.command[1:], self.env, self._output)
            return self
        self.process = subprocess.Popen(
            self.command,
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=self._output,
            **self.options,
        )
        return self

    def start(self):
        """Launch it, unless it is running, and wait until it is ready."""

        def is_up():
            assert self.is_running, f"{self.command} exited:\n{self.output}"
            return self.is_ready()

        if not self.is_running:
            self.launch()
        wait_until(is_up, f"{self.command} to start")
        return self

    def stop(self):
        """SIGTERM, and its exit code."""
        if self.is_running:
            self.process.terminate()
            self.resume()
            try:
                self.process.wait(20)
            except subprocess.TimeoutExpired:
                self.kill()
                raise
        return self.process and self.process.returncode

    def kill(self):
        self.process.kill()
        self.process.wait()

    def pause(self):
        freeze(psutil.Process(self.process.pid))

    def resume(self):
        self.process.send_signal(signal.SIGCONT)

    def is_ready(self):
        raise NotImplementedError


class Hedgerun(Process):
    """`hedgerun serve`, with these arguments. Settings are named in lower case, with no prefix."""

    def __init__(self, *args, data_dir=None, program=HEDGERUN, port=None, **settings):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = data_dir
        needs_a_database = not (settings.get("redis_url") or "memory:").startswith("memory:")
        if needs_a_database and "database_url" not in settings:
            settings["database_url"] = new_sqlite()
        service_and_flags = args[1:] if args[:1] == ("serve",) else args
        super().__init__(
            [
                *(program if isinstance(program, list) else [program]),
                "serve",
                *service_and_flags,
                "--port",
                self.port,
            ],
            environment(data_dir=data_dir, **{"valkey_channel": NO_CHANNEL} | settings),
        )

    def stop(self):
        code = super().stop()
        # After a kill, the store that it started is left for the next one to adopt.
        if self.data_dir and (path := self.store_socket()):
            with suppress(redis.RedisError):
                redis.Redis(unix_socket_path=str(path), retry=None).shutdown()
        return code

    def store_socket(self):
        path = DataFolder(Path(self.data_dir)).socket
        return path if path.exists() else None

    def is_ready(self):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with suppress(OSError), opener.open(f"{self.url}/readyz", timeout=5):
            return True
        return False


class RedisServer(Process):
    """A real server on loopback. `durable` gives it the append-only file that production has."""

    def __init__(self, folder, *options, durable=False):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        Path(folder).mkdir(parents=True, exist_ok=True)
        where = ["--bind", "127.0.0.1", "--port", self.port, "--dir", folder, "--save", ""]
        durability = ["--appendonly", "yes", "--appendfsync", "always"] if durable else []
        super().__init__(
            [REDIS_SERVER, *where, *durability, *options], os.environ | {"LC_ALL": "C"}
        )

    def call(self, *command):
        with redis.Redis("127.0.0.1", self.port, protocol=2, retry=None, socket_timeout=10) as one:
            return one.execute_command(*command)

    def is_ready(self):
        with suppress(redis.RedisError):
            self.call("DBSIZE")
            return True
        return False


class OneNodeCluster(RedisServer):
    """Enough of a cluster to refuse any script whose keys span slots."""

    def __init__(self, folder):
        options = ["--cluster-enabled", "yes", "--cluster-announce-ip", "127.0.0.1"]
        super().__init__(folder, *options, "--cluster-port", free_port())
        self.url = f"redis+cluster://127.0.0.1:{self.port}"

    def start(self):
        super().start()
        self.call("CLUSTER", "ADDSLOTSRANGE", 0, 16_383)
        wait_until(lambda: b"cluster_state:ok" in self.call("CLUSTER", "INFO"), "the cluster")
        return self
