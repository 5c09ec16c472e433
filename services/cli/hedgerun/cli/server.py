"""A serving process: its store, its services and its port, until it is told to stop."""

import asyncio
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from tempfile import TemporaryDirectory

import structlog

from hedgerun.cli.admin.key_file import KeyFile
from hedgerun.cli.store.opening import own_store
from hedgerun.cli.wiring import MEMORY, connected, serving, stop_on_signals
from hedgerun.cli.workers.supervisor import Supervisor
from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.process.collector import collect_on_a_timer, tune_collector
from hedgerun.runtime.process.lifecycle import bind
from hedgerun.runtime.process.logs import configure_logs
from hedgerun.runtime.process.metrics import ProcessMetrics
from hedgerun.runtime.process.resources import raise_file_limit
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.runtime.process.worker_metrics import LOOPBACK, WorkerMetrics
from hedgerun.runtime.urls import without_secrets
from hedgerun.settings import Settings, misspelled_settings, read_settings
from hedgerun.storage.database.engines import place_of

_OF_EVERY_WORKER = ("matchmaker", "game")  # the others run once, in the first process
_MOST_WORKERS = 64
_ONLY_LIVE_GAMES = f"{MEMORY}, so only live games are not kept through a restart."

log = structlog.get_logger()


async def serve(names: Sequence[str], host: str, port: int, workers: int = 1) -> None:
    configure_logs()
    settings = asked = read_settings()
    for variable, meant in misspelled_settings():
        log.warning("there is no such setting", variable=variable, did_you_mean=meant)
    _check_services(names, settings, workers)
    raise_file_limit()

    async with AsyncExitStack() as stack:
        if (settings.redis_url or "").startswith(MEMORY) and not settings.database_url:
            folder = stack.enter_context(TemporaryDirectory(prefix="hedgerun-"))
            settings = settings.model_copy(update={"database_url": f"sqlite:///{folder}/archive"})
        place = place_of(settings.archive_url)
        stopping = stop_on_signals()
        listener = stack.enter_context(bind(host, port))
        url, about_the_store = await stack.enter_async_context(_store(asked, stopping))
        if workers > 1 and url == MEMORY:
            raise StartupError(
                "Workers cannot share a store in memory. "
                "Install valkey-server or redis-server, or set HEDGERUN_REDIS_URL."
            )
        metrics, metrics_listeners = await stack.enter_async_context(_metrics(workers))
        storage = await stack.enter_async_context(connected(settings, url, metrics))
        key_file = None
        if settings.redis_url is None:
            key_file = _key_file(settings)
            stack.enter_context(key_file.serving_at(_address(listener)))
        shared = [name for name in names if name in _OF_EVERY_WORKER]
        others = await stack.enter_async_context(
            Supervisor(shared, url, listener, metrics_listeners)
        )
        await stack.enter_async_context(
            serving(settings, storage, metrics, names, listener, key_file)
        )
        stack.push_async_callback(others.dismiss)  # so that all stop at the same time
        await others.start()
        tune_collector()
        tasks = await stack.enter_async_context(Tasks())
        tasks.start(collect_on_a_timer(metrics.count_sockets, metrics.collections.observe))
        title = "Hedgerun" if len(names) > 1 else f"Hedgerun's {names[0]} service"
        lines = f"{title} is at {_address(listener)}\nStore: {about_the_store}\nArchive: {place}"
        print(lines, flush=True)
        await stopping.wait()


def _check_services(names: Sequence[str], settings: Settings, workers: int) -> None:
    is_alone = len(names) == 1
    if is_alone and (settings.redis_url or MEMORY).startswith(MEMORY):
        raise StartupError(
            "One service alone needs HEDGERUN_REDIS_URL, such as redis://127.0.0.1:6379, "
            "to meet the others."
        )
    if not 1 <= workers <= _MOST_WORKERS:
        raise StartupError(f"--workers is from 1 to {_MOST_WORKERS}, not {workers}.")
    if workers > 1 and is_alone and names[0] not in _OF_EVERY_WORKER:
        advice = " Set HEDGERUN_BOT_WORKERS." if names[0] == "bots" else ""
        raise StartupError(f"--workers is for game and matchmaker, not {names[0]}.{advice}")


@asynccontextmanager
async def _metrics(workers: int) -> AsyncIterator[tuple[ProcessMetrics, list[socket.socket]]]:
    """This process's metrics. With several workers, also where each gives the others its own."""
    if workers == 1:
        yield ProcessMetrics(), []
        return
    with ExitStack() as stack:
        listeners = [stack.enter_context(bind(LOOPBACK, 0)) for _ in range(workers)]
        metrics = WorkerMetrics(0, [one.getsockname()[1] for one in listeners])
        async with await metrics.share(listeners[0]):
            yield metrics, listeners


def _key_file(settings: Settings) -> KeyFile:
    key_file = KeyFile(settings.data_dir)
    if not (settings.server_key or key_file.keys()):
        try:
            key_file.add()
        except StartupError as fault:  # as on a full disk, whose games can still be read
            log.warning("there is no server key", cause=str(fault))
    return key_file


@asynccontextmanager
async def _store(settings: Settings, stopping: asyncio.Event) -> AsyncIterator[tuple[str, str]]:
    """The store's URL, and what to tell the user of it."""
    url = settings.redis_url
    if url is None:
        async with own_store(settings, stopping) as store:
            yield store
    elif url.startswith(MEMORY):
        nothing = f"{MEMORY}, so nothing outlives this process."
        yield MEMORY, _ONLY_LIVE_GAMES if settings.database_url else nothing
    else:
        yield url, without_secrets(url)


def _address(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
