"""The Redis or Valkey server that `hedgerun serve` starts for itself.

It has no TCP port, only a socket in a folder that no other user can enter. It survives a
`kill -9` of its parent, and the next `hedgerun serve` adopts it.
"""

import asyncio
import fcntl
import hashlib
import os
import shutil
import subprocess
from contextlib import closing, suppress
from pathlib import Path
from typing import IO, Self
from urllib.parse import quote

import structlog

from hedgerun.cli.store_files import cut_torn_write
from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.process.tasks import Tasks

_LONGEST_SOCKET_PATH = 100  # the kernel's own limit is 104 or 108 bytes
_PATIENCE_SECONDS = 15
_OPTIONS = {
    "port": "0",
    "unixsocketperm": "600",
    "appendonly": "yes",
    "appendfsync": "always",  # with `everysec` it may answer 2 s before it writes
    "aof-load-truncated": "no",  # see `cut_torn_write`
    "save": "",
    "maxmemory-policy": "noeviction",
    "loglevel": "warning",
}

log = structlog.get_logger()


def find_server() -> Path | None:
    found = shutil.which("valkey-server") or shutil.which("redis-server")
    return Path(found) if found else None


class OwnStore:
    def __init__(self, program: Path, data_dir: Path) -> None:
        self._program = program
        self.folder = data_dir.expanduser().resolve() / "store"
        self.socket = self.folder / "redis.sock"
        if len(bytes(self.socket)) > _LONGEST_SOCKET_PATH:
            name = hashlib.sha256(bytes(self.folder)).hexdigest()[:16]
            self.socket = Path(f"/tmp/hedgerun-{os.getuid()}-{name}/redis.sock")
        self.url = f"unix://{quote(str(self.socket))}"
        self._child: subprocess.Popen[bytes] | None = None
        self._tasks = Tasks()

    async def __aenter__(self) -> Self:
        try:
            _make_private(self.folder)
            _make_private(self.socket.parent)
            if (lock := _try_to_lock(self.folder / "hedgerun.lock")) is None:
                raise StartupError(
                    f"Another Hedgerun is using {self.folder.parent}. "
                    "Stop it, or set HEDGERUN_DATA_DIR to another folder."
                )
            self._lock = lock
            await self._start_or_adopt()
        except OSError as fault:
            raise StartupError(f"HEDGERUN_DATA_DIR cannot be used: {fault}.") from None
        self._tasks.repeat(self._restart_if_dead, 0.25)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._tasks.cancel()
        with self._lock, suppress(OSError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self._tell(b"SHUTDOWN\r\n")
                while self._is_alive():  # noqa: ASYNC110 - another process, which sets no event
                    await asyncio.sleep(0.02)
            if self._child:
                self._child.wait()
            if self.socket.parent != self.folder:
                self.socket.parent.rmdir()

    async def _restart_if_dead(self) -> None:
        if not self._is_alive():
            log.error("the store has died, and is started again")
            await self._start_or_adopt()

    async def _start_or_adopt(self) -> None:
        has_started = False
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS) as patience:
                while not await self._tell(b"PING\r\n"):
                    if not self._is_alive():
                        if has_started:
                            raise StartupError(
                                f"{self._program.name} stopped: {self._last_words()}"
                            )
                        has_started = True
                        patience.reschedule(None)  # a large file takes long to check
                        await self._start()
                        patience.reschedule(asyncio.get_running_loop().time() + _PATIENCE_SECONDS)
                    await asyncio.sleep(0.02)
                return
        raise StartupError(f"The server for {self.folder} does not answer on {self.socket}.")

    async def _start(self) -> None:
        if size := await asyncio.to_thread(cut_torn_write, self.folder):
            log.warning("the store's last write was not whole, and is cut off", bytes=size)
        self._spawn()

    def _spawn(self) -> None:
        if self._child:
            self._child.wait()
        options = {**_OPTIONS, "dir": str(self.folder), "unixsocket": str(self.socket)}
        flags = [word for name, value in options.items() for word in (f"--{name}", value)]
        # The server inherits this lock, and so holds it for exactly as long as it lives.
        if lock := _try_to_lock(self.folder / "server.lock"):
            with lock, (self.folder / "server.log").open("wb") as output:
                self._child = subprocess.Popen(
                    [self._program, *flags],
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    pass_fds=[lock.fileno()],
                    start_new_session=True,  # Ctrl-C must not stop it before the last commit
                )

    def _is_alive(self) -> bool:
        if lock := _try_to_lock(self.folder / "server.lock"):
            lock.close()
        return lock is None

    async def _tell(self, command: bytes) -> bool:
        """Whether the server answered at all. Waiting for it to load is left to the caller."""
        try:
            reader, writer = await asyncio.open_unix_connection(self.socket)
            with closing(writer):
                writer.write(command)
                return bool(await reader.readline())
        except (FileNotFoundError, ConnectionError):
            return False

    def _last_words(self) -> str:
        path = self.folder / "server.log"
        lines = path.read_text(errors="replace").strip().splitlines()
        return f"{lines[-1] if lines else 'it gave no reason'} (see {path})"


def _make_private(folder: Path) -> None:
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
