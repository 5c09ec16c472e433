"""From a URL to an engine for SQLite or PostgreSQL, and all else in which the two differ."""

import re
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from sqlalchemy import ARRAY, URL, BindParameter, Column, Table, bindparam, event, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, OperationalError, SQLAlchemyError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.urls import without_secrets

Insert = postgresql.Insert | sqlite.Insert

FAILURES = (SQLAlchemyError, sqlite3.Error, OSError)

_SQLITE = "sqlite:///"
_POOL: dict[str, Any] = {"pool_size": 5, "max_overflow": 0, "hide_parameters": True}
_LOCK_SECONDS = 30
_CHECKPOINT_MS = 200
_MIGRATION_LOCK = 0x68656467  # any number, so long as every process uses the same
# libpq has no code for a failure to connect, only words. These say that the URL is wrong.
_REFUSED = re.compile(r"does not exist|password|authentication|pg_hba|certificate|invalid .*value")


def sqlite_file(url: str) -> Path | None:
    is_a_file = url.startswith(_SQLITE)
    return Path(url.removeprefix(_SQLITE)).expanduser().resolve() if is_a_file else None


def place_of(url: str) -> str:
    """As it may be shown or logged."""
    return str(sqlite_file(url) or without_secrets(url))


def unusable(url: str, report: str) -> StartupError:
    return StartupError(f"Cannot use the database at {place_of(url)}: {report.removesuffix('.')}.")


def engine_for(url: str) -> AsyncEngine:
    if (file := sqlite_file(url)) is None:
        from hedgerun.storage.database import postgres  # slow to import

        try:
            return postgres.engine_for(url, **_POOL)
        except ValueError as fault:
            raise unusable(url, str(fault)) from None
    try:
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.touch(mode=0o600)  # SQLite would let every user read it
    except OSError as fault:
        raise unusable(url, str(fault.strerror)) from None
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(file)),
        connect_args={"timeout": _LOCK_SECONDS},
        **_POOL,
    )
    event.listen(engine.sync_engine, "connect", _set_up_sqlite)
    return engine


def insert(connection: AsyncConnection, table: Table) -> Insert:
    """An INSERT that can have an ON CONFLICT."""
    return sqlite.insert(table) if is_sqlite(connection) else postgresql.insert(table)


async def insert_rows(
    connection: AsyncConnection,
    table: Table,
    rows: Sequence[Mapping[str, object]],
    on_conflict: Callable[[Insert], Insert] = lambda adding: adding,
) -> None:
    """PostgreSQL would plan a statement for each row, so it gets one, with an array a column."""
    adding = insert(connection, table)
    if is_sqlite(connection):
        await connection.execute(on_conflict(adding), rows)
        return
    arrays = (_array(table.c[name], (row[name] for row in rows)) for name in rows[0])
    adding = adding.from_select(list(rows[0]), select(*map(func.unnest, arrays)))
    await connection.execute(on_conflict(adding))


def is_sqlite(engine: AsyncEngine | AsyncConnection) -> bool:
    return engine.dialect.name == "sqlite"


async def begin_writing(connection: AsyncConnection) -> None:
    """SQLite locks at once: a transaction that had read first could not wait for the lock.

    PostgreSQL gets a limit, so that a writer which has frozen does not hold its rows for good.
    """
    await connection.exec_driver_sql(
        "BEGIN IMMEDIATE"
        if is_sqlite(connection)
        else f"SET LOCAL idle_in_transaction_session_timeout = '{_LOCK_SECONDS}s'"
    )


async def lock_for_migration(connection: AsyncConnection) -> None:
    await connection.exec_driver_sql(
        "BEGIN IMMEDIATE"
        if is_sqlite(connection)
        else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
    )


async def use_a_journal(connection: AsyncConnection) -> None:
    """This changes SQLite's file, so it waits until the file is known to be Hedgerun's."""
    if is_sqlite(connection):
        await connection.exec_driver_sql("PRAGMA journal_mode = WAL")


async def empty_the_journal(connection: AsyncConnection) -> None:
    """SQLite's write-ahead log keeps old copies of rows until it is written over.

    This keeps writers out while it waits for readers, so it soon gives up.
    """
    if is_sqlite(connection):
        await connection.exec_driver_sql(f"PRAGMA busy_timeout = {_CHECKPOINT_MS}")
        try:
            await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            await connection.exec_driver_sql(f"PRAGMA busy_timeout = {_LOCK_SECONDS * 1000}")


def report_of(fault: BaseException) -> str:
    """The driver's own words, without the statement."""
    return " ".join(str(_root(fault)).split()) or "it does not answer"


def may_pass(fault: BaseException) -> bool:
    """Whether the database is away or busy, rather than the wrong one."""
    match _root(fault):
        case sqlite3.Error() as error:
            return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
        case error if state := getattr(error, "sqlstate", None):
            # The classes for connections, conflicts, resources and shutdowns; and read-only.
            return str(state).startswith(("08", "40", "53", "57", "25006"))
        case error:
            is_away = isinstance(fault, OperationalError | PoolTimeoutError | OSError)
            return is_away and not _REFUSED.search(str(error))


def _array(column: Column[Any], values: Iterable[object]) -> BindParameter[Any]:
    kind = column.type.python_type  # the driver refuses a list that has both 1500 and 1512.5
    same = [None if value is None else kind(value) for value in values]
    return bindparam(None, same, ARRAY(column.type))


def _root(fault: BaseException) -> BaseException:
    if isinstance(fault, DBAPIError) and fault.orig:
        return fault.orig.__cause__ or fault.orig
    return fault


def _set_up_sqlite(connection: Any, _record: object) -> None:
    # FULL, because a game leaves Redis after this one commit. On macOS, only
    # `fullfsync` gets a write past the disk's own cache.
    for pragma in ("synchronous = FULL", "fullfsync = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")
