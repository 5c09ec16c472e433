"""The parts of a serving process, put together: its storage, its API and its services."""

import asyncio
import signal
import socket
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

from hedgerun.archive.service import ArchiveService
from hedgerun.bots.service import BotService
from hedgerun.cli.admin.key_file import KeyFile
from hedgerun.game.service import GameService
from hedgerun.matchmaker.service import MatchmakerService
from hedgerun.reference import routes as reference
from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.http.callers import Callers
from hedgerun.runtime.http.server_keys import ServerKeys
from hedgerun.runtime.process.lifecycle import Service, running
from hedgerun.runtime.process.metrics import ProcessMetrics
from hedgerun.runtime.redis.connect import client_for
from hedgerun.runtime.redis.preflight import check_store
from hedgerun.settings import Settings
from hedgerun.storage.importer.importer import Importer
from hedgerun.storage.live.permissions import PERMISSIONS
from hedgerun.storage.storage import Storage
from hedgerun.web import routes as web_client

# In the order of their start. The game service is last, because the clocks run once it starts.
_SERVICES: dict[str, Callable[[Settings, Storage, ProcessMetrics], Service]] = {
    "archive": ArchiveService,
    "bots": BotService,
    "matchmaker": MatchmakerService,
    "game": GameService,
}
MEMORY = "memory://"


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
    storage = Storage(client, settings, metrics.registry)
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
        web_client.add_routes(api.app, settings, api.callers.base_path)
        reference.add_routes(api.app, settings.public_url)
    services = [new(settings, storage, metrics) for name, new in _SERVICES.items() if name in names]
    async with running(api, [storage, Importer(storage), *services], listener):
        yield


def new_api(
    settings: Settings, storage: Storage, metrics: ProcessMetrics, key_file: KeyFile | None = None
) -> Api:
    def current_keys() -> list[str]:
        return settings.server_key or (key_file.keys() if key_file else [])

    keys = ServerKeys(current_keys, storage.limiter)
    callers = Callers(settings.trusted_proxies, settings.allowed_origins, settings.public_url)
    return Api(callers, storage.limiter, metrics, storage.sign_in, keys, storage.check_ready)


def stop_on_signals() -> asyncio.Event:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, stopping.set)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        loop.add_signal_handler(signal.SIGHUP, stopping.set)
    return stopping
