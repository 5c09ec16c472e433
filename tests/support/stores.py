"""Redis as compose starts it, and what a power cut or a full disk does to its file."""

import re
import resource
import shutil
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from tests.support.processes import RedisServer

MULTI, EXEC = b"*1\r\n$5\r\nMULTI\r\n", b"*1\r\n$4\r\nEXEC\r\n"
_DEPLOYED = Path(__file__).parents[2] / "deploy/redis"


def installed(name):
    return Path(shutil.which(name) or pytest.skip(f"needs {name}"))


class ComposeRedis(RedisServer):
    """The shipped start script and settings, with a folder and a loopback port of their own."""

    def __init__(self, folder):
        installed("redis-server")
        super().__init__(folder)
        self.folder = Path(folder)
        script = (_DEPLOYED / "start.sh").read_text()
        script = script.replace("cd /data", f"cd '{folder}'").replace(":6379", f":{self.port}")
        settings = re.sub(r"(?m)^(dir|bind|port) .*", "", (_DEPLOYED / "redis.conf").read_text())
        (self.folder / "start.sh").write_text(script)
        (self.folder / "redis.conf").write_text(settings)
        self.command[:1] = ["sh", f"{folder}/start.sh", f"{folder}/redis.conf"]

    @contextmanager
    def out_of_disk(self):
        """It exits at its next write, and is started again as Docker would."""
        with full_disk(self.folder, self.process.pid) as limit:
            self.process.wait(30)
        command = self.command
        self.command = ["prlimit", f"--fsize={limit}:unlimited", *command]
        try:
            yield self.start()
        finally:
            self.command = command
            free_the_disk(self.process.pid)


def append_only_file(folder):
    """The one that the server adds to."""
    manifest = Path(folder, "appendonlydir/appendonly.aof.manifest")
    return manifest.with_name(re.findall(r"file (\S+) seq \d+ type i", manifest.read_text())[-1])


def last_move_in(data):
    """Where the last transaction that added to a game's log starts and ends."""
    middle = data.rindex(b"\r\nAPPEND\r\n")
    return data.rindex(MULTI, 0, middle), data.index(EXEC, middle) + len(EXEC)


@contextmanager
def full_disk(folder, *pids):
    """The store's file cannot grow, for these processes and all that they start meanwhile.

    A limit on the size of files needs no privilege, unlike a small file system. Redis meets it
    in the same way: a short write, and then an error.
    """
    if sys.platform != "linux":
        pytest.skip("needs prlimit")
    limit = append_only_file(folder).stat().st_size, resource.RLIM_INFINITY
    for pid in pids:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, limit)
    try:
        yield limit[0]
    finally:
        for pid in pids:
            free_the_disk(pid)


def free_the_disk(pid):
    """A parent that finds room tells its children, so they get theirs first.

    The second time is for a child that has started meanwhile.
    """

    def free_its_children():
        for child in psutil.Process(pid).children():
            free_the_disk(child.pid)

    with suppress(ProcessLookupError, psutil.NoSuchProcess):
        free_its_children()
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        free_its_children()
