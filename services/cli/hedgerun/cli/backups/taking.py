"""Taking a backup. It only reads the data's files, so the server may be running or stopped."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from hedgerun.cli.backups.file import DATABASE, SERVER_KEY, STORE, check_target, pack
from hedgerun.cli.backups.running import Places
from hedgerun.cli.store.files import base_of, copy_append_only_files
from hedgerun.cli.store.folder import DataFolder
from hedgerun.cli.store.own_store import OwnStore
from hedgerun.cli.store.programs import find_server
from hedgerun.cli.store.rewrites import rewrite
from hedgerun.runtime.errors import StartupError


async def take(places: Places, file: Path) -> str:
    check_target(file)
    if not places.database.is_file():
        raise StartupError(
            f"There is no {places.database}. Set HEDGERUN_DATA_DIR as it is for the server."
        )
    with tempfile.TemporaryDirectory(prefix="hedgerun-backup-") as scratch:
        parts = Path(scratch)
        # Redis comes first. A game that ends between the two is then finished in SQL, which
        # decides. In the other order it would be in neither.
        if places.folder.append_only.exists():
            await _copy_store(places.folder, parts / STORE)
        _copy_database(places.database, parts / DATABASE)
        if places.server_key.exists():
            shutil.copyfile(places.server_key, parts / SERVER_KEY)
        pack(parts, file)
    return f"Backed up {places.folder.path} to {file}"


async def _copy_store(folder: DataFolder, target: Path) -> None:
    """A second server opens a copy of the files, and writes what it finds as plain commands."""
    if (program := find_server(folder)) is None:
        raise StartupError("The server's valkey-server or redis-server is not on the PATH.")
    copy = DataFolder(target.with_name("copy"))
    copy_append_only_files(folder.store, copy.store)
    async with OwnStore(program, copy, {"aof-use-rdb-preamble": "no"}) as store:
        if store.is_disk_full or not await rewrite(store):
            raise StartupError(
                f"The store could not be copied into {tempfile.gettempdir()}. "
                "Free some space there, or set TMPDIR to another folder."
            )
    base_of(copy.store).rename(target)
    shutil.rmtree(copy.path)


def _copy_database(database: Path, target: Path) -> None:
    """One reading transaction, which holds up no writer."""
    try:
        with closing(sqlite3.connect(database)) as connection:
            connection.execute("VACUUM INTO ?", [str(target)])
    except sqlite3.Error as fault:
        raise StartupError(f"{database} cannot be copied to {target.parent}: {fault}.") from None
