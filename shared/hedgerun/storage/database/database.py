"""All calls to SQL go through here. Each has a time limit, and one kind of failure."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext, suppress
from typing import Any, TypeVar

import sqlalchemy
import structlog
from prometheus_client import Counter
from sqlalchemy import Connection, Executable, inspect, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.protocol.errors import UnavailableError
from hedgerun.storage.database import engines, tables

T = TypeVar("T")
Row = sqlalchemy.Row[*tuple[Any, ...]]
Work = Callable[[AsyncConnection], Awaitable[T]]

READ_SECONDS = 3
WRITE_SECONDS = 5  # clients give up on a request after 10
BULK_SECONDS = 60  # for work that no request waits for
_COMPLAINT_SECONDS = 5
_FINISHING_SECONDS = 0.5

log = structlog.get_logger()


class DatabaseError(UnavailableError):
    """The database did not answer, or refused. A write may or may not have happened."""

    def __init__(self, report: str, *, may_pass: bool) -> None:
        super().__init__("The server cannot reach its database just now. Try again in a moment.")
        self.cause = "archive_unreachable"
        self.report, self.may_pass = report, may_pass


class Database:
    def __init__(self, url: str, errors: Counter | None = None) -> None:
        self.url = url
        self._engine = engines.engine_for(url)
        self._reader = self._engine.execution_options(isolation_level="AUTOCOMMIT")
        self._errors = errors
        self._complained_at = -float("inf")
        self._running: set[asyncio.Task[Any]] = set()
        # SQLite has one writer. The others wait here, and leave the connections to readers.
        self._writing = asyncio.Lock() if engines.is_sqlite(self._engine) else nullcontext()
        self._is_open = False
        self.id = ""  # if it is set before `open`, any other database is refused
        self.is_away = False  # as far as the last call can tell

    async def open(self, *, may_create: bool = True) -> None:
        """Migrate the tables if they are old, and learn the database's id.

        Nothing else is done before this has succeeded once, so no other database is ever used.
        """
        found = await self._within(READ_SECONDS, self._connected(_identify))
        if self.id and self.id != (found and found[1]):
            raise DatabaseError("it is not the database that this Redis belongs to", may_pass=False)
        if not (found or may_create):
            raise DatabaseError("it has no tables of Hedgerun's", may_pass=False)
        if not found or found[0] != tables.REVISION:
            await self._within(None, self._migrate())
            await self.open()
        else:
            await self._within(READ_SECONDS, self._connected(engines.use_a_journal))
            self.id, self._is_open = found[1], True

    async def rows(self, query: Executable, **values: Any) -> Sequence[Row]:
        async def ask(connection: AsyncConnection) -> Sequence[Row]:
            return (await connection.execute(query, values)).all()

        return await self.read(ask)

    async def read(self, work: Work[T]) -> T:
        return await self._counted(READ_SECONDS, lambda: self._connected(work))

    async def write(self, work: Work[T], seconds: float | None = None) -> T:
        """One transaction, which has committed when this returns."""

        async def in_a_transaction() -> T:
            async with self._writing, self._engine.begin() as connection:
                await engines.begin_writing(connection)
                return await work(connection)

        return await self._counted(seconds or WRITE_SECONDS, in_a_transaction)

    async def empty_the_journal(self) -> None:
        await self.read(engines.empty_the_journal)

    async def close(self) -> None:
        if self._running:  # one that is cancelled halfway may keep its connection, and a lock
            await asyncio.wait(self._running, timeout=_FINISHING_SECONDS)
        for task in self._running:
            task.cancel()
        if self._running:
            await asyncio.wait(self._running, timeout=READ_SECONDS)
        with suppress(DatabaseError):
            await self._within(READ_SECONDS, self._engine.dispose())

    async def _connected(self, work: Work[T]) -> T:
        async with self._reader.connect() as connection:
            return await work(connection)

    async def _counted(self, seconds: float, work: Callable[[], Awaitable[T]]) -> T:
        try:
            if not self._is_open:
                await self.open()
            answer = await self._within(seconds, work())
        except DatabaseError as fault:
            self.is_away = True
            if self._errors is None:  # a command, which reports the fault itself
                raise
            self._errors.inc()
            if time.monotonic() - self._complained_at > _COMPLAINT_SECONDS:
                self._complained_at = time.monotonic()
                log.warning("the database failed", report=fault.report)
            raise
        self.is_away = False
        return answer

    async def _within(self, seconds: float | None, work: Awaitable[T]) -> T:
        # In a task of its own: to cancel a query, a driver waits for the server that is not there.
        task = asyncio.ensure_future(work)
        self._running.add(task)
        task.add_done_callback(self._forget)
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.shield(task)
        except engines.FAILURES as fault:
            task.cancel()
            raise DatabaseError(
                engines.report_of(fault), may_pass=engines.may_pass(fault)
            ) from None

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled():
            task.exception()  # which its caller has had, or no longer wants

    async def _migrate(self) -> None:
        from hedgerun.storage.database import migrations  # slow to import, and rarely needed

        async with self._engine.begin() as connection:
            await engines.lock_for_migration(connection)
            if await connection.run_sync(_revision) not in (None, *migrations.revisions()):
                raise DatabaseError("a later release has changed its tables", may_pass=False)
            await connection.run_sync(migrations.upgrade)


async def _identify(connection: AsyncConnection) -> tuple[str, str] | None:
    """The tables' revision and its id, unless the database is new."""
    if (revision := await connection.run_sync(_revision)) is None:
        return None
    return revision, (await connection.execute(select(tables.archive.c.id))).scalar_one()


def _revision(connection: Connection) -> str | None:
    if not (schema := inspect(connection)).has_table("alembic_version"):
        return None
    columns = schema.get_columns("archive") if schema.has_table("archive") else []
    if "last_game" not in (column["name"] for column in columns):
        raise DatabaseError(
            "it belongs to another application that uses Alembic. Give Hedgerun one of its own",
            may_pass=False,
        )
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision
