"""The files of a Redis or Valkey server, and the room for them."""

import errno
import os
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO

import hiredis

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
    manifest = folder / "appendonlydir" / "appendonly.aof.manifest"
    lines = manifest.read_text(errors="replace").splitlines() if manifest.exists() else []
    entries = [dict(zip(words[::2], words[1::2], strict=False)) for words in map(str.split, lines)]
    paths = [manifest.parent / one.get("file", "") for one in entries if one.get("type") == kind]
    return paths if all(map(Path.is_file, paths)) else []  # the server names a missing one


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
