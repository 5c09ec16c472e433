"""The first process starts the other workers, and starts again any that dies."""

import asyncio
import socket
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

import structlog

from hedgerun.cli.workers.brief import READY, Brief
from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.process.tasks import Tasks

_RESTART_SECONDS = 1  # so that a worker that cannot start does not take a core by trying
_STOP_SECONDS = 10

log = structlog.get_logger()


class Supervisor:
    """A worker stops when its standard input closes, so none outlives this process."""

    def __init__(
        self,
        services: Sequence[str],
        store_url: str,
        listener: socket.socket,
        metrics_listeners: Sequence[socket.socket],
    ) -> None:
        ports = [one.getsockname()[1] for one in metrics_listeners]
        self._briefs = [
            Brief(
                number=number,
                services=list(services),
                store_url=store_url,
                listener_fd=listener.fileno(),
                metrics_fd=metrics_listeners[number].fileno(),
                metrics_ports=ports,
            )
            for number in range(1, len(metrics_listeners))
        ]
        self._processes: dict[int, Process] = {}
        self._tasks = Tasks()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.dismiss()
        await asyncio.gather(*map(_wait_or_kill, self._processes.values()))

    async def start(self) -> None:
        """Return once every worker takes requests."""
        if not all(await asyncio.gather(*map(self._launch, self._briefs))):
            raise StartupError("A worker did not start. The lines above say why.")
        for brief in self._briefs:
            self._tasks.start(self._keep_alive(brief))

    async def dismiss(self) -> None:
        """Ask all workers to stop, and do not wait for them."""
        await self._tasks.cancel()
        for process in self._processes.values():
            assert process.stdin is not None
            process.stdin.close()

    async def _keep_alive(self, brief: Brief) -> None:
        while True:
            code = await self._processes[brief.number].wait()
            log.error("a worker has exited, and is started again", exited=brief.number, code=code)
            await asyncio.sleep(_RESTART_SECONDS)
            await self._launch(brief)

    async def _launch(self, brief: Brief) -> bool:
        try:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "hedgerun.cli.workers.worker"),
                stdin=PIPE,
                stdout=PIPE,
                pass_fds=(brief.listener_fd, brief.metrics_fd),
                start_new_session=True,  # so that Ctrl-C reaches only this process
            )
        except OSError as fault:
            log.error("a worker cannot be started", cause=fault.strerror)
            return False
        self._processes[brief.number] = process
        assert process.stdin is not None
        assert process.stdout is not None
        process.stdin.write(brief.model_dump_json().encode() + b"\n")
        return await process.stdout.readline() == READY


async def _wait_or_kill(process: Process) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(process.wait(), _STOP_SECONDS)
    if process.returncode is None:
        process.kill()
        await process.wait()
