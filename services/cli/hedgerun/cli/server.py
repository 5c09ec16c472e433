"""A serving process: its store, its services and its port, until it is told to stop."""

import asyncio
import resource
import signal
import socket
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import structlog

from hedgerun.bots.service import BotService
from hedgerun.cli.own_store import OwnStore, find_server
from hedgerun.cli.reference import routes as reference
from hedgerun.game.service import GameService
from hedgerun.matchmaker.service import MatchmakerService
from hedgerun.runtime.app import new_app
from hedgerun.runtime.collector import calm_the_collector, collect_by_the_clock
from hedgerun.runtime.connect import client_for, without_secrets
from hedgerun.runtime.context import Context, Service
from hedgerun.runtime.lifecycle import bind, running
from hedgerun.runtime.logs import configure_logs
from hedgerun.runtime.preflight import check_store
from hedgerun.runtime.settings import Settings, StartupError, misspelled_settings, read_settings
from hedgerun.runtime.tasks import Tasks
from hedgerun.web import routes as web_client

# In the order of their start. The clocks run from the game service's, so nothing may follow it.
_SERVICES: dict[str, Callable[[Context], Service]] = {
    "bots": BotService,
    "matchmaker": MatchmakerService,
    "game": GameService,
}
_MEMORY = "memory://"

log = structlog.get_logger()


async def serve(names: Sequence[str], host: str, port: int) -> None:
    configure_logs()
    settings = read_settings()
    for variable, meant in misspelled_settings():
        log.warning("there is no such setting", variable=variable, did_you_mean=meant)
    is_whole = len(names) == len(_SERVICES)
    if not is_whole and (settings.redis_url or _MEMORY).startswith(_MEMORY):
        raise StartupError(
            "One service alone needs HEDGERUN_REDIS_URL, such as redis://127.0.0.1:6379, "
            "to meet the others."
        )
    _allow_many_sockets()

    async with AsyncExitStack() as stack:
        stopping = _on_signals()
        listener = stack.enter_context(bind(host, port))
        url, about_the_store = await stack.enter_async_context(_store(settings))
        context = await stack.enter_async_context(connected(settings, url))
        await stack.enter_async_context(serving(context, names, listener))
        calm_the_collector()
        (await stack.enter_async_context(Tasks())).start(collect_by_the_clock())
        title = "Hedgerun" if is_whole else f"Hedgerun's {names[0]} service"
        print(f"{title} is at {_address(listener)}\nStore: {about_the_store}", flush=True)
        await stopping.wait()


@asynccontextmanager
async def connected(settings: Settings, url: str) -> AsyncIterator[Context]:
    try:
        client = client_for(url)
    except Exception as fault:  # redis-py has many kinds for a URL that it cannot read
        raise StartupError(f"HEDGERUN_REDIS_URL cannot be read: {type(fault).__name__}.") from None
    context = Context(settings, client)
    try:
        await check_store(client, url)
        yield context
    finally:
        await context.store.close()


@asynccontextmanager
async def serving(
    context: Context, names: Sequence[str], listener: socket.socket
) -> AsyncIterator[None]:
    app = new_app(context)
    if "game" in names:
        web_client.add_routes(app)
        reference.add_routes(app)
    services = [build(context) for name, build in _SERVICES.items() if name in names]
    async with running(context, app, services, listener):
        yield


@asynccontextmanager
async def _store(settings: Settings) -> AsyncIterator[tuple[str, str]]:
    """The store's URL, and what to tell the user of it."""
    url = settings.redis_url
    if url is None and (program := find_server()):
        async with OwnStore(program, settings.data_dir) as own:
            yield own.url, f"{program.name}, with an append-only file in {own.folder}"
    elif url is None or url.startswith(_MEMORY):
        advice = "" if url else " Install valkey-server or redis-server to keep games."
        yield _MEMORY, f"{_MEMORY}, so nothing outlives this process.{advice}"
    else:
        yield url, without_secrets(url)


def _on_signals() -> asyncio.Event:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, stopping.set)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        loop.add_signal_handler(signal.SIGHUP, stopping.set)
    return stopping


def _allow_many_sockets() -> None:
    """Shells start programs with room for 256 or 1,024 files, and each player needs one."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, 10_240):  # macOS refuses its own hard limit
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
            return


def _address(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
