"""A process from its start to its stop."""

import asyncio
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Protocol

from aiohttp import web

from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.http import intake
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.runtime.redis.store import StoreError

_BACKLOG = 4096  # a restarted node meets all its clients again at once
_LAST_REQUESTS_SECONDS = 3


class Service(Protocol):
    def add_routes(self, api: Api) -> None: ...

    async def start(self) -> None:
        """Start the background work, and return once the service can do its job."""

    async def stop(self) -> None:
        """Hand back or finish what is in hand. No request is being served any more."""


def bind(host: str, port: int) -> socket.socket:
    """Claim the port before anything else is started, so that a taken one costs nothing."""
    try:
        name = host.strip("[]")
        family, *_, address = socket.getaddrinfo(name or None, port, flags=socket.AI_PASSIVE)[0]
        # Python turns IPv4 off on an IPv6 socket, unless it is asked for both.
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(
            (name, port), family=family, backlog=_BACKLOG, dualstack_ipv6=both
        )
    except (OSError, OverflowError, UnicodeError) as fault:
        cause = (getattr(fault, "strerror", None) or str(fault)).partition(" (while")[0]
        raise StartupError(
            f"Cannot listen on {host}:{port}: {cause}. Choose another with --host or --port."
        ) from None


@asynccontextmanager
async def running(
    api: Api, services: Sequence[Service], listener: socket.socket
) -> AsyncIterator[None]:
    """Serve while the block runs. Requests are accepted only once every service can work."""
    async with AsyncExitStack() as stack:
        tasks = await stack.enter_async_context(Tasks())
        try:
            for service in services:
                stack.push_async_callback(service.stop)
                service.add_routes(api)
                await service.start()
        except StoreError as fault:
            raise StartupError(f"Redis cannot be used: {fault.report}") from None
        tasks.repeat(api.metrics.probe_the_loop)
        tasks.repeat(api.limiter.forget_old_windows, 10)

        api.app.middlewares.insert(0, intake.follow_the_request)
        # Handlers run on after a disconnect, as aiohttp has it by default: commits rely on that.
        runner = web.AppRunner(
            api.app,
            access_log=None,
            shutdown_timeout=_LAST_REQUESTS_SECONDS,
            read_bufsize=intake.READ_BYTES,
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        assert runner.server is not None
        server = await asyncio.get_running_loop().create_server(
            intake.before(runner.server), sock=listener, backlog=_BACKLOG
        )
        stack.callback(server.close)
        yield
