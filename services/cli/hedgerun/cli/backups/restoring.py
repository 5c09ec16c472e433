"""Putting a backup in the place of a stopped server's data."""

import shutil
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from hedgerun.cli.backups.file import DATABASE, SERVER_KEY, STORE, check, sync, unpack
from hedgerun.cli.backups.running import Places
from hedgerun.cli.store.files import write_manifest
from hedgerun.cli.store.own_store import shut_down


async def restore(places: Places, file: Path) -> str:
    check(file)
    with places.folder.claim():
        await shut_down(places.folder)  # it outlives a `kill -9` of its parent
        old = _replace(places, file)
    kept = f" The data from before is in {old}: delete it when all is well." if old else ""
    return f"Restored {file} into {places.folder.path}.{kept}"


def _replace(places: Places, file: Path) -> Path | None:
    """Redis leaves first and comes back last, so that it is never beside the wrong database."""
    folder, database = places.folder, places.database
    database.parent.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory(prefix="restoring-", dir=folder.path) as scratch,
        tempfile.TemporaryDirectory(prefix="restoring-", dir=database.parent) as on_its_disk,
    ):
        unpack(file, parts := Path(scratch))
        new_database = Path(shutil.move(parts / DATABASE, on_its_disk))
        sync(new_database)
        if (parts / STORE).exists():
            (new_store := parts / "store").mkdir()
            (parts / STORE).rename(write_manifest(new_store))
            for path in [*new_store.iterdir(), new_store]:
                sync(path)
        moves = {
            new_database: database,
            parts / SERVER_KEY: places.server_key,
            parts / "store": folder.append_only,
        }
        journals = [Path(f"{database}-{kind}") for kind in ("wal", "shm", "journal")]
        old = _set_aside([folder.append_only, places.server_key, database, *journals], folder.path)
        for new, target in moves.items():
            if new.exists():
                new.rename(target)
                sync(target.parent)
    return old


def _set_aside(paths: list[Path], data_folder: Path) -> Path | None:
    if not (found := [path for path in paths if path.exists()]):
        return None
    old = tempfile.mkdtemp(prefix=f"replaced-{datetime.now(UTC):%Y-%m-%d}-", dir=data_folder)
    for path in found:
        shutil.move(path, old)
    return Path(old)
