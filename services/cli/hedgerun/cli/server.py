"""A serving process: its store, its services and its port, until it is told to stop."""

import asyncio
import signal
import socket
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

import structlog

from hedgerun.archive.service import ArchiveService
from hedgerun.bots.service import BotService
from hedgerun.cli.admin.key_file import KeyFile
from hedgerun.cli.own_store import OwnStore, claim_data_folder, store_folder
from hedgerun.cli.store_programs import find_server
from hedgerun.game.service import GameService
from hedgerun.matchmaker.service import MatchmakerService
from hedgerun.reference import routes as reference
from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.http.callers import Callers
from hedgerun.runtime.http.server_keys import ServerKeys
from hedgerun.runtime.process.collector import collect_on_a_timer, tune_collector
from hedgerun.runtime.process.lifecycle import Service, bind, running
from hedgerun.runtime.process.logs import configure_logs
from hedgerun.runtime.process.metrics import ProcessMetrics
from hedgerun.runtime.process.resources import raise_file_limit
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.runtime.redis.connect import client_for
from hedgerun.runtime.redis.preflight import check_store
from hedgerun.runtime.urls import without_secrets
from hedgerun.settings import Settings, misspelled_settings, read_settings
from hedgerun.storage.permissions import PERMISSIONS
from hedgerun.storage.storage import Storage
from hedgerun.web import routes as web_client

# In the order of their start. The clocks run from the game service's, so nothing may follow it.
_SERVICES: dict[str, Callable[[Settings, Storage, ProcessMetrics], Service]] = {
    "archive": ArchiveService,
    "bots": BotService,
    "matchmaker": MatchmakerService,
    "game": GameService,
}
_MEMORY = "memory://"
_ONLY_LIVE_GAMES = f"{_MEMORY}, so only live games are not kept through a restart."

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
    if not is_whole and "archive" in names and not settings.archive_url:
        raise StartupError("The archive service needs HEDGERUN_DATABASE_URL.")
    raise_file_limit()
    metrics = ProcessMetrics()

    async with AsyncExitStack() as stack:
        stopping = _on_signals()
        listener = stack.enter_context(bind(host, port))
        url, about_the_store = await stack.enter_async_context(_store(settings))
        storage = await stack.enter_async_context(connected(settings, url, metrics))
        key_file = None
        if settings.redis_url is None:
            key_file = _key_file(settings)
            stack.enter_context(key_file.serving_at(_address(listener)))
        await stack.enter_async_context(
            serving(settings, storage, metrics, names, listener, key_file)
        )
        tune_collector()
        (await stack.enter_async_context(Tasks())).start(collect_on_a_timer())
        title = "Hedgerun" if is_whole else f"Hedgerun's {names[0]} service"
        place = storage.archive.place if storage.archive else "none"
        lines = f"{title} is at {_address(listener)}\nStore: {about_the_store}\nArchive: {place}"
        print(lines, flush=True)
        if not storage.archive:
            log.info("there is no archive: set HEDGERUN_DATABASE_URL to keep games for good")
        await stopping.wait()


@asynccontextmanager
async def connected(
    settings: Settings, url: str, metrics: ProcessMetrics
) -> AsyncIterator[Storage]:
    try:
        client = client_for(url)
    except StartupError:
        raise
    except Exception as fault:  # redis-py has many kinds for a URL that it cannot read
        raise StartupError(f"HEDGERUN_REDIS_URL cannot be read: {type(fault).__name__}.") from None
    storage = Storage(
        client,
        settings,
        metrics.registry,
        database_url=settings.archive_url,
        is_in_memory=url == _MEMORY,
    )
    try:
        await check_store(client, url, PERMISSIONS, settings.wait_for_replicas)
        yield storage
    finally:
        await storage.store.close()


@asynccontextmanager
async def serving(
    settings: Settings,
    storage: Storage,
    metrics: ProcessMetrics,
    names: Sequence[str],
    listener: socket.socket,
    key_file: KeyFile | None = None,
) -> AsyncIterator[None]:
    api = new_api(settings, storage, metrics, key_file)
    if "game" in names:
        web_client.add_routes(
            api.app, api.callers.base_path, settings.public_url, settings.frame_ancestors
        )
        reference.add_routes(api.app, settings.public_url)
    wanted = set(names) if storage.archive else set(names) - {"archive"}
    services = [
        new(settings, storage, metrics) for name, new in _SERVICES.items() if name in wanted
    ]
    async with running(api, [storage, *services], listener):
        yield


def new_api(
    settings: Settings, storage: Storage, metrics: ProcessMetrics, key_file: KeyFile | None = None
) -> Api:
    def current_keys() -> list[str]:
        return settings.server_key or (key_file.keys() if key_file else [])

    keys = ServerKeys(current_keys, storage.limiter)
    callers = Callers(settings.trusted_proxies, settings.allowed_origins, settings.public_url)
    return Api(
        callers, storage.limiter, metrics, storage.players.sign_in, keys, storage.check_ready
    )


def _key_file(settings: Settings) -> KeyFile:
    key_file = KeyFile(settings.data_dir)
    if not (settings.server_key or key_file.keys()):
        try:
            key_file.add()
        except StartupError as fault:  # as on a full disk, whose games can still be read
            log.warning("there is no server key", cause=str(fault))
    return key_file


@asynccontextmanager
async def _store(settings: Settings) -> AsyncIterator[tuple[str, str]]:
    """The store's URL, and what to tell the user of it."""
    url = settings.redis_url
    if url is None and (program := find_server(store_folder(settings.data_dir))):
        async with OwnStore(program, settings.data_dir) as own:
            yield own.url, f"{program.name}, with an append-only file in {own.folder}"
    elif url is None:
        with claim_data_folder(settings.data_dir):
            yield _MEMORY, f"{_ONLY_LIVE_GAMES} Install valkey-server or redis-server to keep them."
    elif url.startswith(_MEMORY):
        nothing = f"{_MEMORY}, so nothing outlives this process."
        yield _MEMORY, _ONLY_LIVE_GAMES if settings.database_url else nothing
    else:
        yield url, without_secrets(url)


def _on_signals() -> asyncio.Event:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, stopping.set)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        loop.add_signal_handler(signal.SIGHUP, stopping.set)
    return stopping


def _address(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
