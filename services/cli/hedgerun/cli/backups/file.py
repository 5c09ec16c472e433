"""A backup's file: a gzipped tar, whose checksum covers all of it."""

import gzip
import os
import shutil
import tarfile
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from hedgerun.runtime.errors import StartupError

DATABASE = "archive.sqlite3"
# Plain commands, which any Redis or Valkey reads. Neither reads the other's newer snapshots.
STORE = "store.aof"
SERVER_KEY = "server-key"

_FOLDER = "hedgerun-backup-1"  # the number changes with the format
_MEMBERS = {f"{_FOLDER}/{name}": name for name in (DATABASE, STORE, SERVER_KEY)}
_GZIP_START = b"\x1f\x8b"
_LEVEL = 3  # the default takes several times the CPU, from people who are playing
_CHUNK_BYTES = 1024 * 1024


def check_target(file: Path) -> None:
    if not file.parent.is_dir():
        raise StartupError(f"There is no folder {file.parent}.")
    if file.exists() and not (file.is_file() and _GZIP_START.startswith(_first_bytes(file))):
        raise StartupError(f"{file} exists, and is not a backup. Give the name of a new file.")


def pack(parts: Path, file: Path) -> None:
    """Whole or not at all, and for its owner alone: it holds the server key."""
    with tempfile.TemporaryDirectory(prefix=f".{file.name}.", dir=file.parent) as scratch:
        (new := Path(scratch, file.name)).touch(mode=0o600)
        with tarfile.open(new, "w:gz", compresslevel=_LEVEL) as tar:
            for member, name in _MEMBERS.items():
                if (parts / name).exists():
                    (parts / name).chmod(0o600)
                    tar.add(parts / name, member)
        sync(new)
        new.replace(file)
    sync(file.parent)


def check(file: Path) -> None:
    if DATABASE not in [name for name, _ in _parts_of(file)]:
        raise _not_a_backup(file)


def unpack(file: Path, parts: Path) -> None:
    for name, content in _parts_of(file):
        (parts / name).touch(mode=0o600)
        with _reading(file), (parts / name).open("wb") as part:
            shutil.copyfileobj(content, part)
        sync(parts / name)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _parts_of(file: Path) -> Iterator[tuple[str, IO[bytes]]]:
    if _first_bytes(file) != _GZIP_START:
        raise _not_a_backup(file)
    with _reading(file), gzip.open(file) as stream:
        with tarfile.open(fileobj=stream, mode="r|") as tar:
            for member in tar:
                content = member.isfile() and tar.extractfile(member)
                if not content or member.name not in _MEMBERS:
                    raise _not_a_backup(file)
                yield _MEMBERS[member.name], content
        while stream.read(_CHUNK_BYTES):  # gzip compares its checksum only at the very end
            pass


@contextmanager
def _reading(file: Path) -> Iterator[None]:
    try:
        yield
    except (gzip.BadGzipFile, EOFError, zlib.error, tarfile.TarError) as fault:
        raise StartupError(f"{file} is damaged: {fault}.") from None


def _first_bytes(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(len(_GZIP_START))


def _not_a_backup(file: Path) -> StartupError:
    return StartupError(f"{file} is not from `hedgerun backup`, or is from a later release.")
