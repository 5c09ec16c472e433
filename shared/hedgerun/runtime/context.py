"""The parts that one process's services share, and what a service is."""

from typing import Protocol

from aiohttp import web
from prometheus_client import CollectorRegistry

from hedgerun.runtime.callers import Callers
from hedgerun.runtime.capacity import Capacity
from hedgerun.runtime.connect import Client
from hedgerun.runtime.consumer import StreamMetrics
from hedgerun.runtime.guests import Guests
from hedgerun.runtime.limiter import Limiter
from hedgerun.runtime.metrics import ProcessMetrics
from hedgerun.runtime.partitions import Partitions
from hedgerun.runtime.settings import Settings
from hedgerun.runtime.store import Store


class Context:
    def __init__(self, settings: Settings, client: Client) -> None:
        self.settings = settings
        self.registry = CollectorRegistry()
        self.metrics = ProcessMetrics(self.registry)
        self.stream_metrics = StreamMetrics(self.registry)
        self.store = Store(client, self.registry, settings.wait_for_replicas)
        self.partitions = Partitions(self.store, settings.partitions)
        self.guests = Guests(self.store, settings.guest_ms)
        self.limiter = Limiter(self.store, enabled=settings.rate_limits)
        self.capacity = Capacity(self.store, self.registry)
        self.callers = Callers(settings)


class Service(Protocol):
    def add_routes(self, app: web.Application) -> None: ...

    async def start(self) -> None:
        """Start the background work, and return once the service can do its job."""

    async def stop(self) -> None:
        """Hand back or finish what is in hand. No request is being served any more."""
