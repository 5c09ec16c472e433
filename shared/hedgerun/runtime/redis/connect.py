"""From a URL to a client for Redis, Redis Cluster, Sentinel or the in-memory stand-in."""

from typing import Any

from redis.asyncio import Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.driver_info import DriverInfo
from redis.exceptions import ConnectionError as LostConnectionError

from hedgerun.runtime.redis.sentinel import PrimaryPool, sentinel_client

Client = Redis | RedisCluster


def client_for(url: str) -> Client:
    if url.startswith("memory://"):
        from fakeredis import FakeAsyncRedis, FakeServer  # slow to import, and rarely needed

        return FakeAsyncRedis(server=FakeServer(), protocol=2, max_connections=10_000)
    options: dict[str, Any] = {
        "protocol": 2,  # reply shapes differ under RESP3
        "max_connections": 10_000,  # `Store` bounds its calls itself
        "socket_timeout": None,  # `Store` sets one limit on the whole of a call
        "socket_connect_timeout": 2,
        "driver_info": DriverInfo(),  # or each connection reads redis-py's version from the disk
        # One more try hides a pooled connection that died while idle. It can also run a
        # script twice, so every script is safe to repeat.
        "retry": Retry(NoBackoff(), 1, supported_errors=(LostConnectionError,)),
    }
    if "+cluster://" in url:
        # Finding the nodes happens outside any call, and must not wait on a frozen one.
        options |= {"require_full_coverage": False, "socket_timeout": 2}
        # Keep the URL's address: it is the only way back to nodes that have all moved.
        options["dynamic_startup_nodes"] = False
        return RedisCluster.from_url(url.replace("+cluster", "", 1), **options)
    client = (sentinel_client if "+sentinel://" in url else Redis.from_url)(url, **options)
    # It opens nothing, and refuses an unknown option now rather than in the first call.
    client.connection_pool.make_connection()  # type: ignore[no-untyped-call]
    return client


def can_fail_over(client: Client) -> bool:
    return isinstance(client, RedisCluster) or isinstance(client.connection_pool, PrimaryPool)
