"""The game service, put together."""

import asyncio

from aiohttp import web

from hedgerun.game import socket_route
from hedgerun.game.game_routes import GameRoutes
from hedgerun.game.inbox import Inbox
from hedgerun.game.metrics import GameMetrics
from hedgerun.game.notices import Notices
from hedgerun.game.player_routes import PlayerRoutes
from hedgerun.game.ratings import Ratings
from hedgerun.game.referees import Referees
from hedgerun.game.results import Results
from hedgerun.game.rosters import Rosters
from hedgerun.game.rule_routes import RuleRoutes
from hedgerun.game.switchboard import Switchboard
from hedgerun.protocol.stored import BotAnswer, Finished, Handoff
from hedgerun.runtime import keys
from hedgerun.runtime.consumer import Consumer
from hedgerun.runtime.context import Context
from hedgerun.runtime.routing import mount
from hedgerun.runtime.tasks import Tasks


class GameService:
    def __init__(self, context: Context) -> None:
        store, settings = context.store, context.settings
        self._context = context
        self._metrics = GameMetrics(context.registry)
        self._rosters = Rosters(store, settings)
        self._ratings = Ratings(store, context.guests, settings.history_ms)
        self._results = Results(store, self._ratings, self._rosters)
        self._referees = Referees(context, self._rosters, self._metrics)
        self._switchboard = Switchboard()
        self._metrics.sockets.set_function(self._switchboard.count)
        self._tasks = Tasks()

        inbox, streams = Inbox(store, self._referees), context.stream_metrics
        self._handoffs = Consumer(
            store, streams, Handoff, inbox.take_table, name="handoffs", capacity=64
        )
        self._finished = Consumer(
            store, streams, Finished, self._results.take, name="results", capacity=16
        )
        self._answers = Consumer(
            store,
            streams,
            BotAnswer,
            inbox.take_bot_move,
            name="answers",
            capacity=10_000,  # most of them are only waiting to be due
            usual_seconds=settings.bot_pace_seconds,
        )

    def add_routes(self, app: web.Application) -> None:
        context = self._context
        mount(
            app,
            context,
            PlayerRoutes(context.guests, self._rosters, self._ratings, self._results),
            RuleRoutes(context.settings),
            GameRoutes(context, self._referees, self._rosters, self._results),
        )
        sockets = socket_route.SocketRoute(
            context, self._referees, self._switchboard, self._metrics
        )
        app.router.add_get(socket_route.PATH, sockets.serve, allow_head=False)
        app.on_shutdown.append(self._switchboard.close_all)

    async def start(self) -> None:
        await self._referees.start()
        self._handoffs.start(keys.HANDOFFS)
        self._context.partitions.follow(self._consume_partition)
        self._tasks.repeat(self._context.capacity.watch_this_process)
        self._tasks.repeat(self._switchboard.heartbeat.sleep_and_beat)
        await Notices(self._context.store, self._switchboard.pass_on).start(self._tasks)

    async def stop(self) -> None:
        await self._tasks.cancel()
        await asyncio.gather(self._handoffs.stop(), self._finished.stop(), self._answers.stop())
        await self._referees.stop()

    def _consume_partition(self, number: int) -> None:
        partition = keys.PartitionKeys(number)
        self._answers.start(partition.answers)
        self._finished.start(partition.results)
