"""Choosing among the installed Redis and Valkey servers, whose file formats have grown apart."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple, Self

from hedgerun.cli.store.files import start_of_base
from hedgerun.cli.store.folder import DataFolder

_NAMES = ("valkey-server", "redis-server")  # the first is preferred for a new folder
_OLDEST = (7, 0)
_VERSION_SECONDS = 10


class Release(NamedTuple):
    make: str  # Redis or Valkey
    version: tuple[int, int]  # a file format changes only with these two numbers

    def __str__(self) -> str:
        return f"{self.make} {self.version[0]}.{self.version[1]}"

    def follows(self, other: "Release") -> bool:
        """Whether it is the same release, or a later one of the same make."""
        return self.make == other.make and self.version >= other.version

    @classmethod
    def that_wrote(cls, folder: Path) -> Self | None:
        found = re.search(rb"(redis|valkey)-ver.(\d+)\.(\d+)", start_of_base(folder), re.DOTALL)
        return found and cls(found[1].decode().title(), (int(found[2]), int(found[3])))

    @classmethod
    def of(cls, program: Path) -> Self | None:
        """A name proves nothing: Valkey also installs itself as redis-server."""
        try:
            said = subprocess.check_output(
                [program, "--version"], stderr=subprocess.DEVNULL, timeout=_VERSION_SECONDS
            )
        except (OSError, subprocess.SubprocessError):
            return None
        if not (found := re.search(rb"v=(\d+)\.(\d+)", said)):
            return None
        make = "Redis" if said.startswith(b"Redis") else "Valkey"
        return cls(make, (int(found[1]), int(found[2])))


def find_server(folder: DataFolder | None = None) -> Path | None:
    """The server for a data folder. One that has data keeps to the program that wrote it."""
    found = (shutil.which(name, path=place) for name in _NAMES for place in os.get_exec_path())
    installed = dict.fromkeys(Path(program) for program in found if program)
    programs = list(
        filter(is_usable, [*installed, *([server_in(folder.valkey)] if folder else [])])
    )
    if writer := folder and Release.that_wrote(folder.store):
        for program in programs:
            if (release := Release.of(program)) and release.follows(writer):
                return program
    return next(iter(programs), None)  # it may work: Valkey opens what Redis wrote before 7.4


def server_in(installation: Path) -> Path:
    return installation / "bin" / "valkey-server"


def is_usable(program: Path) -> bool:
    release = Release.of(program)
    return release is not None and release.version >= _OLDEST


def advice(program: Path, folder: Path) -> str:
    """What to add when a server has not opened a folder."""
    writer, release = Release.that_wrote(folder), Release.of(program)
    if not writer or not release or release.follows(writer):
        return ""
    return f" {writer} wrote these games, and this is {release}. Install {writer} or later."
