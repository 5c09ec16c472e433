"""Redis as compose starts it, and what a power cut does to its file."""

import re
import shutil
from pathlib import Path

import pytest

from tests.support.processes import RedisServer

MULTI, EXEC = b"*1\r\n$5\r\nMULTI\r\n", b"*1\r\n$4\r\nEXEC\r\n"
_DEPLOYED = Path(__file__).parents[2] / "deploy/redis"


def installed(name):
    return Path(shutil.which(name) or pytest.skip(f"needs {name}"))


class ComposeRedis(RedisServer):
    """The shipped start script and settings, with a folder and a loopback port of their own."""

    def __init__(self, folder):
        super().__init__(folder)
        self.folder = Path(folder)
        script = (_DEPLOYED / "start.sh").read_text()
        script = script.replace("cd /data", f"cd '{folder}'").replace(":6379", f":{self.port}")
        settings = re.sub(r"(?m)^(dir|bind|port) .*", "", (_DEPLOYED / "redis.conf").read_text())
        (self.folder / "start.sh").write_text(script)
        (self.folder / "redis.conf").write_text(settings)
        self.command[:1] = ["sh", f"{folder}/start.sh", f"{folder}/redis.conf"]


def append_only_file(folder):
    """The one that the server adds to."""
    manifest = Path(folder, "appendonlydir/appendonly.aof.manifest")
    return manifest.with_name(re.findall(r"file (\S+) seq \d+ type i", manifest.read_text())[-1])


def last_move_in(data):
    """Where the last transaction that added to a game's log starts and ends."""
    middle = data.rindex(b"\r\nAPPEND\r\n")
    return data.rindex(MULTI, 0, middle), data.index(EXEC, middle) + len(EXEC)
