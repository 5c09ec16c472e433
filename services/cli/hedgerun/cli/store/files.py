"""The files of a Redis or Valkey server, and the room for them."""

import errno
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO

import hiredis

_FOLDER = "appendonlydir"
_MANIFEST = "appendonly.aof.manifest"
_CHUNK_BYTES = 64 * 1024
_ROOM_BYTES = 256 * 1024  # hundreds of moves, so that the server does not exit again at once
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_END_OF_A_TRANSACTION = b"\r\nEXEC\r\n"


def cut_torn_write(folder: Path) -> int:
    """Cut off a last write that is not whole, and so was never acknowledged. Returns its size.

    Left to itself, Redis cuts off only the last command. The first half of its transaction stays
    in the file, and is applied at the start after next. Damage that a whole transaction follows
    is no torn write: that is left as it is, for the server to refuse.
    """
    if not (paths := _listed(folder, kind="i")):
        return 0
    with paths[-1].open("r+b") as file:
        file.seek(whole := _whole_length(file))
        rest = file.read()
        if not rest or _END_OF_A_TRANSACTION in rest:
            return 0
        file.truncate(whole)
        os.fsync(file.fileno())
    return len(rest)


def delete_unfinished_files(folder: Path) -> None:
    """A server that is killed during a rewrite leaves a copy of its data, which nothing removes."""
    for path in folder.glob("temp-*"):
        path.unlink()


def start_of_base(folder: Path) -> bytes:
    """The start of the last snapshot, where a server names itself. Nothing in a new folder."""
    with suppress(OSError):  # whoever uses the folder next says what is wrong with it
        for path in _listed(folder, kind="b"):
            with path.open("rb") as file:
                return file.read(64)
    return b""


def base_of(folder: Path) -> Path:
    return _listed(folder, kind="b")[0]


def write_manifest(append_only: Path) -> Path:
    """For a new folder with one file of commands. Returns the path that this file must have."""
    base = append_only / "appendonly.aof.1.base.aof"
    (append_only / _MANIFEST).write_text(f"file {base.name} seq 1 type b\n")
    return base


def copy_append_only_files(folder: Path, target: Path) -> None:
    """As they are at one moment, though a server may be writing them.

    A server only ever appends to the last file, or deletes whole files after a rewrite. So once
    they are all open, the copy is what a power cut would leave.
    """
    manifest = folder / _FOLDER / _MANIFEST
    with ExitStack() as stack:
        listing = manifest.read_text(errors="replace")
        try:
            paths = [manifest.with_name(name) for name in _names(listing, "b", "i")]
            sources = {path.name: stack.enter_context(path.open("rb")) for path in paths}
        except FileNotFoundError:
            if manifest.read_text(errors="replace") == listing:
                raise
            return copy_append_only_files(folder, target)  # a rewrite has just ended
        (target / _FOLDER).mkdir(parents=True)
        (target / _FOLDER / _MANIFEST).write_text(listing)
        for name, source in sources.items():
            with (target / _FOLDER / name).open("wb") as copy:
                shutil.copyfileobj(source, copy)
    return None


def has_room(folder: Path) -> bool:
    """Whether the append-only file can grow. Only a write shows a quota, or a limit on its size."""
    try:
        with tempfile.TemporaryFile(dir=folder) as trial:
            trial.seek(max((path.stat().st_size for path in _listed(folder, "i")), default=0))
            trial.write(os.urandom(_ROOM_BYTES))  # zeros take no room on a disk that compresses
            trial.flush()
            os.fsync(trial.fileno())
    except OSError as fault:
        if fault.errno in _NO_ROOM:
            return False
        raise
    return True


def _listed(folder: Path, kind: str) -> list[Path]:
    """The manifest's files of one kind, oldest first: `b` is the base, and `i` what was added."""
    manifest = folder / _FOLDER / _MANIFEST
    listing = manifest.read_text(errors="replace") if manifest.exists() else ""
    paths = [manifest.parent / name for name in _names(listing, kind)]
    return paths if all(map(Path.is_file, paths)) else []  # the server names a missing one


def _names(listing: str, *kinds: str) -> list[str]:
    lines = map(str.split, listing.splitlines())
    entries = [dict(zip(words[::2], words[1::2], strict=False)) for words in lines]
    return [one.get("file", "") for one in entries if one.get("type") in kinds]


def _whole_length(file: IO[bytes]) -> int:
    """The offset after the last command that is whole, and is in no open transaction."""
    whole = at = 0
    is_in_transaction = False
    for name, size in _commands(file):
        at += size
        if name in (b"MULTI", b"EXEC"):
            is_in_transaction = name == b"MULTI"
        if not is_in_transaction:
            whole = at
    return whole


def _commands(file: IO[bytes]) -> Iterator[tuple[bytes, int]]:
    """Each command's name and size, up to the first that is not whole."""
    reader, unread, at = hiredis.Reader(), b"", 0
    with suppress(hiredis.ProtocolError, TypeError):
        while chunk := file.read(_CHUNK_BYTES):
            reader.feed(chunk)
            unread, at = unread[at:] + chunk, 0
            while command := reader.gets():
                # The reader does not look at line ends, where a power cut can leave zeros.
                if not unread.startswith(packed := hiredis.pack_command(tuple(command)), at):
                    return
                at += len(packed)
                yield command[0].upper(), len(packed)
