"""What both commands need: where the data is, and a plain line when they fail."""

import asyncio
import signal
import sys
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import NamedTuple

from hedgerun.cli.admin.key_file import KeyFile
from hedgerun.cli.store.folder import DataFolder
from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.process.logs import configure_logs
from hedgerun.settings import Settings, read_settings
from hedgerun.storage.database.engines import sqlite_file


class Places(NamedTuple):
    folder: DataFolder
    database: Path
    server_key: Path


def carry_out(
    command: Callable[[Places, Path], Coroutine[None, None, str]], file: Path, if_it_fails: str
) -> int:
    configure_logs()
    # Like Ctrl-C, these must leave no copy of the data and no server behind.
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        print(asyncio.run(command(_places(read_settings()), file.expanduser().resolve())))
    except (StartupError, OSError) as fault:
        print(f"hedgerun: {if_it_fails}. {fault}", file=sys.stderr)
        return 1
    return 0


def _places(settings: Settings) -> Places:
    if settings.redis_url or not (database := sqlite_file(settings.archive_url)):
        variable = "HEDGERUN_REDIS_URL" if settings.redis_url else "HEDGERUN_DATABASE_URL"
        raise StartupError(
            f"{variable} names a store that Hedgerun does not run. "
            'Use its own tools: see "Back up" in docs/operations.md.'
        )
    return Places(DataFolder(settings.data_dir), database, KeyFile(settings.data_dir).path)
