"""The Redis or Valkey server that `hedgerun serve` starts for itself.

It has no TCP port, only a socket in a folder that no other user can enter. It survives a
`kill -9` of its parent, and the next `hedgerun serve` adopts it.

On a full disk the server exits, because it cannot keep a write that it has made. It is then
started to answer reads only, until there is room again.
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

from hedgerun.cli.store_files import cut_torn_write, has_room
from hedgerun.cli.store_programs import advice
from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.runtime.redis.health import DiskReport
from hedgerun.storage.live import keys

_LONGEST_SOCKET_PATH = 100  # the kernel's own limit is 104 or 108 bytes
_PATIENCE_SECONDS = 15
_OPTIONS = {
    "port": "0",
    "unixsocketperm": "600",
    "appendonly": "yes",
    "aof-load-truncated": "no",  # see `cut_torn_write`
    "save": "",
    "maxmemory-policy": "noeviction",
    "loglevel": "warning",
}
# With `everysec` it may answer 2 s before it writes.
_READ_AND_WRITE = {"appendfsync": "always", "min-replicas-to-write": "0"}
# It has no replica, so it refuses every write. It still logs the keys that expire, and with
# `always` it would exit when it cannot.
_READ_ONLY = {"appendfsync": "everysec", "min-replicas-to-write": "1"}

log = structlog.get_logger()


def store_folder(data_dir: Path) -> Path:
    return data_dir.expanduser().resolve() / "store"


def claim_data_folder(data_dir: Path) -> IO[bytes]:
    """A lock, which is held until it is closed or this process ends."""
    folder = store_folder(data_dir)
    try:
        _make_private(folder)
        lock = _try_to_lock(folder / "hedgerun.lock")
    except OSError as fault:
        raise StartupError(f"HEDGERUN_DATA_DIR cannot be used: {fault}.") from None
    if lock is None:
        raise StartupError(
            f"Another Hedgerun is using {folder.parent}. "
            "Stop it, or set HEDGERUN_DATA_DIR to another folder."
        )
    return lock


class OwnStore:
    def __init__(self, program: Path, data_dir: Path) -> None:
        self._program = program
        self.folder = store_folder(data_dir)
        self.socket = self.folder / "redis.sock"
        if len(bytes(self.socket)) > _LONGEST_SOCKET_PATH:
            name = hashlib.sha256(bytes(self.folder)).hexdigest()[:16]
            self.socket = Path(f"/tmp/hedgerun-{os.getuid()}-{name}/redis.sock")
        self.url = f"unix://{quote(str(self.socket))}"
        self._child: subprocess.Popen[bytes] | None = None
        self._is_disk_full = False
        self._tasks = Tasks()

    async def __aenter__(self) -> Self:
        self._lock = claim_data_folder(self.folder.parent)
        try:
            _make_private(self.socket.parent)
            await self._start_or_adopt()
            if not self._child:  # an adopted server may have been left to answer reads only
                await self._check_for_room()
                await self._configure()
        except OSError as fault:
            raise StartupError(f"HEDGERUN_DATA_DIR cannot be used: {fault}.") from None
        self._tasks.repeat(self._look_after, 0.25)
        self._tasks.repeat(self._report_the_disk, 1)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._tasks.cancel()
        with self._lock, suppress(OSError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self._tell("SHUTDOWN FORCE" if self._is_disk_full else "SHUTDOWN")
                while self._is_alive():  # noqa: ASYNC110 - another process, which sets no event
                    await asyncio.sleep(0.02)
            if self._child:
                self._child.wait()
            if self.socket.parent != self.folder:
                self.socket.parent.rmdir()

    async def _look_after(self) -> None:
        if not self._is_alive():
            log.error("the store has died, and is started again", last_words=self._last_words())
            await self._start_or_adopt()
            await self._report_the_disk()
        elif self._is_disk_full and await asyncio.to_thread(has_room, self.folder):
            log.warning("the disk has room again, so games go on", folder=str(self.folder))
            self._is_disk_full = False
            await self._configure()

    async def _check_for_room(self) -> None:
        self._is_disk_full = not await asyncio.to_thread(has_room, self.folder)
        if self._is_disk_full:
            log.error(
                "the disk is full, so games can be read but not played until there is room",
                folder=str(self.folder),
            )

    @property
    def _mode(self) -> dict[str, str]:
        return _READ_ONLY if self._is_disk_full else _READ_AND_WRITE

    async def _configure(self) -> None:
        await self._tell(" ".join(["CONFIG SET", *map(" ".join, self._mode.items())]))

    async def _report_the_disk(self) -> None:
        disk = shutil.disk_usage(self.folder)
        report = DiskReport(disk.free, disk.total, self._is_disk_full)
        await self._tell(f'SPUBLISH {keys.DISK} "{report.pack()}"')

    async def _start_or_adopt(self) -> None:
        has_started, now = False, asyncio.get_running_loop().time
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS) as patience:
                while not (answer := await self._tell("DBSIZE")).startswith(b":"):
                    if answer.startswith(b"-LOADING"):  # it may yet refuse its file
                        patience.reschedule(now() + _PATIENCE_SECONDS)
                    elif not self._is_alive():
                        if has_started:
                            raise StartupError(self._why_it_stopped())
                        has_started = True
                        patience.reschedule(None)  # a large file takes long to check
                        await self._start()
                        patience.reschedule(now() + _PATIENCE_SECONDS)
                    await asyncio.sleep(0.02)
                return
        raise StartupError(f"The server for {self.folder} does not answer on {self.socket}.")

    async def _start(self) -> None:
        if size := await asyncio.to_thread(cut_torn_write, self.folder):
            log.warning("the store's last write was not whole, and is cut off", bytes=size)
        await self._check_for_room()
        self._spawn()

    def _spawn(self) -> None:
        if self._child:
            self._child.wait()
        options = _OPTIONS | self._mode | {"dir": str(self.folder), "unixsocket": str(self.socket)}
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
                    restore_signals=False,  # at a limit on a file's size, fail as on a full disk
                    start_new_session=True,  # Ctrl-C must not stop it before the last commit
                )

    def _is_alive(self) -> bool:
        if lock := _try_to_lock(self.folder / "server.lock"):
            lock.close()
        return lock is None

    async def _tell(self, command: str) -> bytes:
        """The first line of the server's answer, or nothing."""
        try:
            reader, writer = await asyncio.open_unix_connection(self.socket)
            with closing(writer):
                writer.write(f"{command}\r\n".encode())
                return await reader.readline()
        except (FileNotFoundError, ConnectionError):
            return b""

    def _why_it_stopped(self) -> str:
        if self._is_disk_full:
            return f"The disk of {self.folder} is full. Free some space."
        name, folder = self._program.name, self.folder
        return f"{name} stopped: {self._last_words()}.{advice(self._program, folder)}"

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
