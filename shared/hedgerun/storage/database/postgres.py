"""Connections to PostgreSQL. libpq reads the URL, so every option works as it does in psql."""

import asyncio
import os
import re
import ssl
from typing import Any
from urllib.parse import quote, unquote_to_bytes

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

_CONNECT_SECONDS = 2  # for each host, unless the URL says. It is the least that libpq allows.
_URL = re.compile(r"postgresql://(?:(?P<login>[^/?]*)@)?(?P<hosts>[^/?]*)/?(?P<rest>.*)", re.DOTALL)


def engine_for(url: str, **pool: Any) -> AsyncEngine:
    """A URL that cannot be read raises a ValueError, which holds no part of a password."""
    # The OpenSSL in psycopg's wheel knows no folder of this system, for `sslrootcert=system`.
    roots = ssl.get_default_verify_paths()
    os.environ.setdefault(roots.openssl_cafile_env, roots.openssl_cafile)
    os.environ.setdefault(roots.openssl_capath_env, roots.openssl_capath)
    connector = _Connector(_options_in(url))
    engine = create_async_engine(
        "postgresql+psycopg://",
        async_creator=connector.connect,
        pool_pre_ping=True,
        use_native_hstore=False,
        **pool,
    )
    event.listen(engine.sync_engine, "handle_error", _reconnect_if_read_only)
    event.listen(engine.sync_engine, "engine_disposed", lambda _: connector.give_up())
    return engine


class _Connector:
    """An attempt outlives a caller who stops waiting, and the next caller takes it over.

    Otherwise no call would get past a first host that is silent for longer than a call may take.
    """

    def __init__(self, options: dict[str, Any]) -> None:
        self._options = options
        self._unclaimed: list[asyncio.Task[psycopg.AsyncConnection]] = []

    async def connect(self) -> psycopg.AsyncConnection:
        self._unclaimed = [one for one in self._unclaimed if not (one.done() and one.exception())]
        attempt = self._unclaimed.pop(0) if self._unclaimed else self._new_attempt()
        try:
            return await asyncio.shield(attempt)
        except asyncio.CancelledError:
            self._unclaimed.append(attempt)
            raise

    def give_up(self) -> None:
        while self._unclaimed:
            attempt = self._unclaimed.pop()
            if not attempt.cancel() and not attempt.exception():
                attempt.result().pgconn.finish()

    def _new_attempt(self) -> asyncio.Task[psycopg.AsyncConnection]:
        # Nothing is prepared: PgBouncer may give each transaction another server connection.
        connecting = psycopg.AsyncConnection.connect(prepare_threshold=None, **self._options)
        return asyncio.create_task(connecting)


def _options_in(url: str) -> dict[str, Any]:
    parts = _URL.fullmatch(url)
    assert parts, "the settings have checked its scheme"
    # libpq ends the password at the first @ before a /, and would take the rest for a host.
    login = ":".join(quote(unquote_to_bytes(one), "") for one in (parts["login"] or "").split(":"))
    try:
        options = conninfo_to_dict(f"postgresql://{login}@{parts['hosts']}/{parts['rest']}")
    except (psycopg.ProgrammingError, UnicodeError) as fault:
        # libpq quotes what it cannot read. Only an option's name is sure to be no secret.
        cause = str(fault).strip()
        is_safe = cause.startswith("invalid URI query parameter") and "password" not in url
        raise ValueError(cause if is_safe else re.split(r': "| in "', cause)[0]) from None
    return {"connect_timeout": _CONNECT_SECONDS, **options, "client_encoding": "utf8"}


def _reconnect_if_read_only(context: ExceptionContext) -> None:
    """After a failover, the pool's connections still lead to the server that is now a standby."""
    if isinstance(context.original_exception, psycopg.errors.ReadOnlySqlTransaction):
        context.is_disconnect = True
