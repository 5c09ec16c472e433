"""The Redis or Valkey server that `hedgerun serve` starts for itself.

It has no TCP port, only a socket in a folder that no other user can enter. It survives a
`kill -9` of its parent, and the next `hedgerun serve` adopts it.

On a full disk the server exits, because it cannot keep a write that it has made. It is then
started to answer reads only, until there is room again.
"""

import asyncio
import os
import shutil
import subprocess
from contextlib import closing, suppress
from pathlib import Path
from typing import Self

import structlog

from hedgerun.cli.store.files import cut_torn_write, delete_unfinished_files, has_room
from hedgerun.cli.store.folder import DataFolder, make_private, unusable
from hedgerun.cli.store.programs import advice
from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.runtime.redis.health import DiskReport
from hedgerun.storage.live import keys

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


class OwnStore:
    """The caller must have claimed the data folder before it enters this."""

    def __init__(
        self, program: Path, folder: DataFolder, options: dict[str, str] | None = None
    ) -> None:
        self._program, self.folder = program, folder
        self._options = _OPTIONS | (options or {})
        self.log_file = folder.store / "server.log"
        self.is_disk_full = False
        self._child: subprocess.Popen[bytes] | None = None
        self._tasks = Tasks()

    async def __aenter__(self) -> Self:
        try:
            make_private(self.folder.store)
            make_private(self.folder.socket.parent)
            await self._start_or_adopt()
            if not self._child:  # an adopted server may have been left to answer reads only
                await self._check_for_room()
                await self._configure()
        except OSError as fault:
            raise unusable(fault) from None
        except asyncio.CancelledError:
            if self._child:
                self._child.kill()
            raise
        self._tasks.repeat(self._look_after, 0.25)
        self._tasks.repeat(self._report_the_disk, 1)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._tasks.cancel()
        with suppress(OSError):
            await shut_down(self.folder, force=self.is_disk_full)
            if self._child:
                self._child.wait()
            if self.folder.socket.parent != self.folder.store:
                self.folder.socket.parent.rmdir()

    async def _look_after(self) -> None:
        if not self.folder.is_server_alive():
            log.error("the store has died, and is started again", last_words=self._last_words())
            await self._start_or_adopt()
            await self._report_the_disk()
        elif self.is_disk_full and await asyncio.to_thread(has_room, self.folder.store):
            log.warning("the disk has room again, so games go on", folder=str(self.folder.store))
            self.is_disk_full = False
            await self._configure()

    async def _check_for_room(self) -> None:
        self.is_disk_full = not await asyncio.to_thread(has_room, self.folder.store)
        if self.is_disk_full:
            log.error(
                "the disk is full, so games can be read but not played until there is room",
                folder=str(self.folder.store),
            )

    @property
    def _mode(self) -> dict[str, str]:
        return _READ_ONLY if self.is_disk_full else _READ_AND_WRITE

    async def _configure(self) -> None:
        await _tell(self.folder, " ".join(["CONFIG SET", *map(" ".join, self._mode.items())]))

    async def _report_the_disk(self) -> None:
        disk = shutil.disk_usage(self.folder.store)
        report = DiskReport(disk.free, disk.total, self.is_disk_full)
        await _tell(self.folder, f'SPUBLISH {keys.DISK} "{report.pack()}"')

    async def _start_or_adopt(self) -> None:
        has_started, now = False, asyncio.get_running_loop().time
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS) as patience:
                while not (answer := await _tell(self.folder, "DBSIZE")).startswith(b":"):
                    if answer.startswith(b"-LOADING"):  # it may yet refuse its file
                        patience.reschedule(now() + _PATIENCE_SECONDS)
                    elif not self.folder.is_server_alive():
                        if has_started:
                            raise StartupError(self._why_it_stopped())
                        has_started = True
                        patience.reschedule(None)  # a large file takes long to check
                        await self._start()
                        patience.reschedule(now() + _PATIENCE_SECONDS)
                    await asyncio.sleep(0.02)
                return
        raise StartupError(f"The store does not answer on {self.folder.socket}.")

    async def _start(self) -> None:
        delete_unfinished_files(self.folder.store)
        if size := await asyncio.to_thread(cut_torn_write, self.folder.store):
            log.warning("the store's last write was not whole, and is cut off", bytes=size)
        await self._check_for_room()
        self._spawn()

    def _spawn(self) -> None:
        if self._child:
            self._child.wait()
        paths = {"dir": str(self.folder.store), "unixsocket": str(self.folder.socket)}
        options = self._options | self._mode | paths
        flags = [word for name, value in options.items() for word in (f"--{name}", value)]
        if lock := self.folder.lock_for_server():
            with lock, self.log_file.open("wb") as output:
                self._child = subprocess.Popen(
                    [self._program, *flags],
                    env=os.environ | {"LC_ALL": "C"},  # it exits on a locale that is not installed
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    pass_fds=[lock.fileno()],
                    restore_signals=False,  # at a limit on a file's size, fail as on a full disk
                    start_new_session=True,  # Ctrl-C must not stop it before the last commit
                )

    def _why_it_stopped(self) -> str:
        if self.is_disk_full:
            return f"The disk of {self.folder.store} is full. Free some space."
        name, folder = self._program.name, self.folder.store
        return f"{name} stopped: {self._last_words()}.{advice(self._program, folder)}"

    def _last_words(self) -> str:
        lines = self.log_file.read_text(errors="replace").strip().splitlines()
        return f"{lines[-1] if lines else 'it gave no reason'} (see {self.log_file})"


async def shut_down(folder: DataFolder, *, force: bool = False) -> None:
    """Stop the folder's server, if one runs. Raises TimeoutError if it goes on."""
    async with asyncio.timeout(_PATIENCE_SECONDS):
        await _tell(folder, "SHUTDOWN FORCE" if force else "SHUTDOWN")
        while folder.is_server_alive():  # noqa: ASYNC110 - another process, which sets no event
            await asyncio.sleep(0.02)


async def _tell(folder: DataFolder, command: str) -> bytes:
    """The first line of the server's answer, or nothing."""
    try:
        reader, writer = await asyncio.open_unix_connection(folder.socket)
        with closing(writer):
            writer.write(f"{command}\r\n".encode())
            return await reader.readline()
    except (FileNotFoundError, ConnectionError):
        return b""
