"""New SQLite databases with today's tables. Copying one is many times quicker than migrating."""

import atexit
import secrets
import shutil
import sqlite3
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

from sqlalchemy import create_engine

from hedgerun.storage.database import migrations


def migrate(url):
    engine = create_engine(url)
    with engine.begin() as connection:
        migrations.upgrade(connection)
    engine.dispose()


@cache
def _template():
    folder = Path(tempfile.mkdtemp(prefix="hedgerun-sqlite-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    migrate(f"sqlite:///{folder}/template")
    return folder / "template"


def new_sqlite():
    """Its URL. The file goes when this process ends."""
    name = secrets.token_hex(8)
    file = shutil.copy(_template(), _template().with_name(name))
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("UPDATE archive SET id = ?", [name])
    return f"sqlite:///{file}"
