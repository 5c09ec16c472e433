"""A further worker: the services that take requests, on the port of the first process."""

import asyncio
import os
import socket
import sys

import uvloop
from structlog.contextvars import bind_contextvars

from hedgerun.cli.admin.key_file import KeyFile
from hedgerun.cli.wiring import connected, serving, stop_on_signals
from hedgerun.cli.workers.brief import READY, Brief
from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.process.collector import collect_on_a_timer, tune_collector
from hedgerun.runtime.process.logs import configure_logs
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.runtime.process.worker_metrics import WorkerMetrics
from hedgerun.settings import read_settings


async def _work(brief: Brief) -> None:
    configure_logs()
    bind_contextvars(worker=brief.number)
    settings, stopping = read_settings(), stop_on_signals()
    loop = asyncio.get_running_loop()

    def stop_with_the_first_process() -> None:
        loop.remove_reader(sys.stdin)
        stopping.set()

    # After the brief, standard input is readable only when it closes.
    loop.add_reader(sys.stdin, stop_with_the_first_process)
    metrics = WorkerMetrics(brief.number, brief.metrics_ports)
    key_file = KeyFile(settings.data_dir) if settings.redis_url is None else None
    listener = socket.socket(fileno=brief.listener_fd)
    async with (
        connected(settings, brief.store_url, metrics) as storage,
        serving(settings, storage, metrics, brief.services, listener, key_file),
        await metrics.share(socket.socket(fileno=brief.metrics_fd)),
        Tasks() as tasks,
    ):
        tune_collector()
        tasks.start(collect_on_a_timer(metrics.count_sockets, metrics.collections.observe))
        if not stopping.is_set():
            os.write(sys.stdout.fileno(), READY)
        await stopping.wait()


if __name__ == "__main__":
    try:
        uvloop.run(_work(Brief.model_validate_json(sys.stdin.readline())))
    except StartupError as fault:
        sys.exit(f"hedgerun: {fault}")
