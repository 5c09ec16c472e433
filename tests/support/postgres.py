"""A real PostgreSQL on loopback, and plain SQL to look into either kind of archive."""

import asyncio
import os
import secrets
import shutil
import signal
import sqlite3
import subprocess
import tempfile
from contextlib import closing, suppress
from functools import cached_property
from pathlib import Path

import psutil
import psycopg

from tests.support.processes import Process, free_port
from tests.support.sqlite import migrate

# Debian keeps the server's programs off the PATH.
_FOLDERS = [os.environ.get("PATH", ""), *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
_INITDB = shutil.which("initdb", path=os.pathsep.join(_FOLDERS))
POSTGRES_BIN = _INITDB and Path(_INITDB).resolve().parent
PGBOUNCER = shutil.which("pgbouncer", path=f"{_FOLDERS[0]}{os.pathsep}/usr/sbin")
POSTGRES_USER = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root


class PostgresServer(Process):
    """Unless it is `durable`, it survives only its own crash, and not the machine's."""

    def __init__(self, *, durable=False):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="hedgerun-postgres-"))  # that user can enter
        if POSTGRES_USER:
            shutil.chown(self.folder, POSTGRES_USER)
        self.options = {"user": POSTGRES_USER, "cwd": self.folder}
        subprocess.run(
            [POSTGRES_BIN / "initdb", "-NU", "hedgerun", "-A", "trust", "-E", "UTF8", "data"],
            check=True,
            capture_output=True,
            **self.options,
        )
        where = ["-D", "data", "-h", "127.0.0.1", "-p", self.port, "-k", ""]
        super().__init__([POSTGRES_BIN / "postgres", *where, *([] if durable else ["-F"])])

    def __exit__(self, *_):
        if self.is_running:
            self.resume()
            self.process.send_signal(signal.SIGQUIT)  # at once, whoever is connected
            self.process.wait()
        shutil.rmtree(self.folder)

    def url(self, database="postgres"):
        return f"postgresql://hedgerun@127.0.0.1:{self.port}/{database}"

    def new_database(self, template="template1"):
        name = f"archive_{secrets.token_hex(4)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def new_database_with_tables(self):
        """Copying them is many times quicker than migrating."""
        with psycopg.connect(url := self.new_database(self._migrated)) as connection:
            connection.execute("UPDATE archive SET id = %s", [secrets.token_hex(8)])
        return url

    @cached_property
    def _migrated(self):
        url = self.new_database()
        migrate(url.replace("postgresql:", "postgresql+psycopg:"))
        return url.rpartition("/")[2]

    def run(self, program, *arguments, check=True):
        return subprocess.run(
            [POSTGRES_BIN / program, *arguments], check=check, capture_output=True
        )

    def is_ready(self):
        return self.run("pg_isready", "-d", self.url(), check=False).returncode == 0

    def kill(self):
        self.pause()  # so that it starts no other process meanwhile
        family = self._signal_all(signal.SIGKILL)
        self.process.wait()
        # A new server refuses to start while any of them still has the shared memory.
        while any(map(_is_alive, family)):
            pass

    def pause(self):
        super().pause()  # first, or a child that it starts meanwhile would go on answering
        self._signal_all(signal.SIGSTOP)

    def resume(self):
        self._signal_all(signal.SIGCONT)

    def _signal_all(self, number):
        children = psutil.Process(self.process.pid).children()
        self.process.send_signal(number)
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.send_signal(number)
        return children


class PgBouncer(Process):
    """In transaction mode, and it changes the server connection as often as it can."""

    def __init__(self, postgres):
        self._postgres, self.port = postgres, free_port()
        self.options = postgres.options
        users, settings = (postgres.folder / f"{self.port}.{kind}" for kind in ("txt", "ini"))
        users.write_text('"hedgerun" ""')
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            f"auth_type = trust\nauth_file = {users}\n"
            "pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
        )
        super().__init__([PGBOUNCER, settings])

    def __exit__(self, *_):
        self.kill()

    def in_front_of(self, url):
        return url.replace(f":{self._postgres.port}/", f":{self.port}/")

    def is_ready(self):
        url = self.in_front_of(self._postgres.url())
        return self._postgres.run("pg_isready", "-d", url, check=False).returncode == 0


def _is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


async def sql(url, statement):
    """The rows of one statement, as tuples."""

    def in_sqlite():
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection, connection:
            return connection.execute(statement).fetchall()

    if url.startswith("sqlite"):
        return await asyncio.to_thread(in_sqlite)
    async with await psycopg.AsyncConnection.connect(url, autocommit=True) as connection:
        cursor = await connection.execute(statement)
        return await cursor.fetchall() if cursor.description else []
