"""The matchmaker, put together."""

from aiohttp import web

from hedgerun.matchmaker.lobby import Lobby
from hedgerun.matchmaker.metrics import MatchmakerMetrics
from hedgerun.matchmaker.passes import Passes
from hedgerun.matchmaker.queue_routes import QueueRoutes
from hedgerun.matchmaker.room_routes import RoomRoutes
from hedgerun.matchmaker.rooms import Rooms
from hedgerun.runtime.context import Context
from hedgerun.runtime.routing import mount
from hedgerun.runtime.tasks import Tasks


class MatchmakerService:
    def __init__(self, context: Context) -> None:
        metrics = MatchmakerMetrics(context.registry)
        self._context = context
        self._lobby = Lobby(context.store)
        self._passes = Passes(self._lobby, context.settings, metrics)
        self._rooms = Rooms(self._lobby, context.settings, metrics)
        self._tasks = Tasks()

    def add_routes(self, app: web.Application) -> None:
        context = self._context
        queue = QueueRoutes(self._lobby, self._passes, context.capacity)
        mount(app, context, queue, RoomRoutes(context, self._rooms))

    async def start(self) -> None:
        await self._passes.make_one()  # which sets the clock
        self._tasks.repeat(self._passes.pause_and_pass)

    async def stop(self) -> None:
        await self._tasks.cancel()
