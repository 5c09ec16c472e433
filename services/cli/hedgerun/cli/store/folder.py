"""The store's part of the data folder: its paths, and who is using it."""

import fcntl
import hashlib
import os
from pathlib import Path
from typing import IO
from urllib.parse import quote

from hedgerun.runtime.errors import StartupError

_LONGEST_SOCKET_PATH = 100  # the kernel's own limit is 104 or 108 bytes


class DataFolder:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir.expanduser().resolve()
        self.valkey = self.path / "valkey"  # if it had to be fetched
        self.store = self.path / "store"
        self.append_only = self.store / "appendonlydir"
        self.socket = self.store / "redis.sock"
        if len(bytes(self.socket)) > _LONGEST_SOCKET_PATH:
            name = hashlib.sha256(bytes(self.store)).hexdigest()[:16]
            self.socket = Path(f"/tmp/hedgerun-{os.getuid()}-{name}/redis.sock")
        self.store_url = f"unix://{quote(str(self.socket))}"

    def claim(self) -> IO[bytes]:
        """A lock, which is held until it is closed or this process ends."""
        try:
            make_private(self.store)
            lock = _try_to_lock(self.store / "hedgerun.lock")
        except OSError as fault:
            raise unusable(fault) from None
        if lock is None:
            raise StartupError(
                f"Another Hedgerun is using {self.path}. "
                "Stop it, or set HEDGERUN_DATA_DIR to another folder."
            )
        return lock

    def lock_for_server(self) -> IO[bytes] | None:
        """The server inherits this lock, and so holds it for exactly as long as it lives."""
        return _try_to_lock(self.store / "server.lock")

    def is_server_alive(self) -> bool:
        if lock := self.lock_for_server():
            lock.close()
        return lock is None


def unusable(fault: OSError) -> StartupError:
    return StartupError(f"HEDGERUN_DATA_DIR cannot be used: {fault}.")


def make_private(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if folder.lstat().st_uid != os.getuid():
        raise PermissionError(f"{folder} belongs to another user")
    folder.chmod(0o700)


def _try_to_lock(path: Path) -> IO[bytes] | None:
    file = path.open("ab")
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        file.close()
        return None
    return file
