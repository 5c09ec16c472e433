"""A client for whichever Redis the Sentinels name as primary."""

import asyncio
import re
from typing import Any
from urllib.parse import unquote

import structlog
from redis.asyncio import Redis
from redis.asyncio.connection import parse_url
from redis.asyncio.sentinel import MasterNotFoundError, Sentinel, SentinelConnectionPool
from redis.exceptions import RedisError
from yarl import URL

from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.process.tasks import Tasks

_URL = re.compile(
    r"(?P<scheme>rediss?)\+sentinel://(?P<user>[^/?#]*@)?(?P<hosts>[^/?#]+)"
    r"/(?P<name>[^/?#]+)(?P<rest>(/\d*)?(\?.*)?)"
)
_USUAL_PORT = 26379
_ASK_EVERY_SECONDS = 0.25  # little beside the seconds that Sentinels take to agree
_ANSWER_SECONDS = 0.5  # so that one call to the store outlasts several frozen Sentinels

log = structlog.get_logger()


def sentinel_client(url: str, **options: Any) -> Redis:
    if not (parts := _URL.fullmatch(url)):
        raise StartupError(
            "A URL for Sentinel lists the Sentinels and then names the primary: "
            "redis+sentinel://HOST:26379,HOST:26379/NAME."
        )
    # All but the hosts and the name is read as in any other URL, and is meant for the primary.
    options |= parse_url(f"{parts['scheme']}://{parts['user'] or ''}{parts['rest']}")
    options["ssl"] = options.pop("connection_class", None) is not None
    asking = {name: value for name, value in options.items() if name.startswith("ssl")} | {
        "username": options.pop("sentinel_username", None),
        "password": options.pop("sentinel_password", None),
        "protocol": 2,
        "socket_timeout": _ANSWER_SECONDS,
        "socket_connect_timeout": _ANSWER_SECONDS,
    }
    hosts = [URL(f"//{host}") for host in parts["hosts"].split(",")]
    addresses = [(host.host or "", host.port or _USUAL_PORT) for host in hosts]
    sentinels = Sentinel(addresses, sentinel_kwargs=asking)
    return Redis.from_pool(PrimaryPool(unquote(parts["name"]), sentinels, **options))


class PrimaryPool(SentinelConnectionPool):
    """Asks the Sentinels all the time, where redis-py asks only to open a connection.

    A replaced primary can keep its connections for many seconds, and all that it takes is lost.
    One task does the asking, because redis-py's list of Sentinels loses one if two ask at once.
    """

    def __init__(self, name: str, sentinels: Sentinel, **options: Any) -> None:
        super().__init__(name, sentinels, **options)  # type: ignore[no-untyped-call]
        self._tasks: Tasks | None = None
        self._has_asked = asyncio.Event()
        self._failure: str | None = None

    async def get_master_address(self) -> Any:
        if self._tasks is None:
            self._tasks = Tasks()
            self._tasks.repeat(self._ask, _ASK_EVERY_SECONDS)
        await self._has_asked.wait()
        if self._failure:
            raise MasterNotFoundError(self._failure)
        return self.master_address

    async def aclose(self) -> None:
        if self._tasks:
            await self._tasks.cancel()
        self._tasks = None
        await self.sentinel_manager.aclose()
        await super().aclose()

    async def _ask(self) -> None:
        before = self.master_address
        try:
            address = await super().get_master_address()  # type: ignore[no-untyped-call]
        except (RedisError, OSError) as fault:
            # Its text has every option of every Sentinel's client, in angle brackets.
            causes = re.sub(r"<.*?> - ", "", str(fault).partition(" : ")[2])
            self._failure = f"no Sentinel names a working primary for {self.service_name}. {causes}"
        else:
            self._failure = None
            if before and address != before:
                log.warning("Sentinel names a new primary", host=address[0], port=address[1])
                await self.update_active_connections_for_reconnect()  # type: ignore[no-untyped-call]
        self._has_asked.set()
