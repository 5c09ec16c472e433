"""The store of a data folder: on a server that is installed, on a fetched one, or in memory."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import structlog

from hedgerun.cli.store.fetching import FetchError, fetch_valkey
from hedgerun.cli.store.folder import DataFolder
from hedgerun.cli.store.own_store import OwnStore
from hedgerun.cli.store.programs import find_server
from hedgerun.cli.store.rewrites import rewriting
from hedgerun.cli.wiring import MEMORY
from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.urls import without_secrets
from hedgerun.settings import Settings

_IN_MEMORY = (
    "in memory, so a stop loses the games in play and the open rooms. "
    "The next start tries again to fetch Valkey."
)

log = structlog.get_logger()


@asynccontextmanager
async def own_store(settings: Settings, stopping: asyncio.Event) -> AsyncIterator[tuple[str, str]]:
    """The store's URL, and what to tell the user of it."""
    folder = DataFolder(settings.data_dir)
    with folder.claim():
        program = find_server(folder) or await _fetched(folder, settings.valkey_channel, stopping)
        if program is None:
            yield MEMORY, _IN_MEMORY
            return
        async with OwnStore(program, folder) as store, rewriting(store):
            yield folder.store_url, f"{program.name}, with an append-only file in {folder.store}"


async def _fetched(folder: DataFolder, channel: str, stopping: asyncio.Event) -> Path | None:
    source = without_secrets(channel) if "://" in channel else channel
    print(
        "There is no Redis or Valkey of 7.0 or later on the PATH. "
        f"Fetching Valkey (17 MB) from {source} into {folder.valkey}",
        flush=True,
    )
    try:
        return await fetch_valkey(folder.valkey, channel, stopping)
    except FetchError as fault:
        if stopping.is_set():
            raise StartupError("Stopped before Valkey was fetched.") from None
        if folder.append_only.exists():
            raise StartupError(
                f"The games in {folder.store} need valkey-server or redis-server, 7.0 or later. "
                f"Install one, because Valkey could not be fetched: {fault}"
            ) from None
        log.warning("Valkey could not be fetched", cause=str(fault))
        return None
