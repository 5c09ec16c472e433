"""The game service, put together."""

import secrets
from functools import partial

from hedgerun.game.learning.engine_requests import EngineRequests
from hedgerun.game.learning.fair_play import FairPlay
from hedgerun.game.learning.routes import LearningRoutes
from hedgerun.game.learning.takebacks import Takebacks, complete_takeback
from hedgerun.game.metrics import GameMetrics
from hedgerun.game.notice_routes import NoticeRoutes, PublicNoticeRoutes
from hedgerun.game.play.admin_routes import AdminGameRoutes
from hedgerun.game.play.admission import Admission
from hedgerun.game.play.listing_routes import ListingRoutes
from hedgerun.game.play.playing_routes import PlayingRoutes
from hedgerun.game.play.routes import GameRoutes
from hedgerun.game.play.setups import Setups
from hedgerun.game.play.tables import Tables
from hedgerun.game.players.account_routes import AccountRoutes
from hedgerun.game.players.admin_routes import AdminPlayerRoutes, UserRoutes
from hedgerun.game.players.cookie import DeviceCookie
from hedgerun.game.players.device_routes import DeviceRoutes
from hedgerun.game.players.leaderboard_routes import LeaderboardRoutes
from hedgerun.game.players.relation_routes import RelationRoutes
from hedgerun.game.players.revocations import Revocations
from hedgerun.game.players.routes import PlayerRoutes
from hedgerun.game.positions.routes import RuleRoutes
from hedgerun.game.push.occasions import Occasions
from hedgerun.game.push.routes import PushRoutes
from hedgerun.game.push.sender import PATIENCE_SECONDS, Sender
from hedgerun.game.puzzles.own_puzzles import OwnPuzzles
from hedgerun.game.puzzles.routes import PuzzleRoutes
from hedgerun.game.referee.node import GameNode
from hedgerun.game.referee.overload import Overload
from hedgerun.game.referee.referee import Referee
from hedgerun.game.referee.stream_handlers import StreamHandlers
from hedgerun.game.socket import route as socket_route
from hedgerun.game.socket.connections import Connections
from hedgerun.game.socket.phrases import Phrases
from hedgerun.game.socket.sign_outs import SignOuts
from hedgerun.game.tournament_routes import AdminTournamentRoutes
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.process.metrics import ProcessMetrics
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.settings import Settings
from hedgerun.storage.formats.stream_entries import (
    BotAnswer,
    Challenged,
    DailyTurn,
    Handoff,
    Replaced,
)
from hedgerun.storage.storage import Storage

_OVERLOAD_REPORT_SECONDS = 0.25
_BACKLOG_SECONDS = 2
_REMINDER_SECONDS = 10


class GameService:
    def __init__(self, settings: Settings, storage: Storage, process: ProcessMetrics) -> None:
        self._settings, self._storage = settings, storage
        self._node_id = secrets.token_hex(6)  # new at each start
        self._metrics = GameMetrics(process.registry)
        self._setups = Setups(storage.seatings, settings)
        self._overload = Overload(self._metrics.moves)
        process.loop_lag_observers.append(self._overload.observe_loop)
        self._node = GameNode(storage.partitions, self._referee, storage.seatings, self._metrics)
        self._online = storage.lobby.online_list(self._node_id)
        self._programs = storage.lobby.online_programs(self._node_id)
        self._connections = Connections(self._online, self._programs, self._metrics.slow_sockets)
        storage.announcements.followers.append(self._connections.announce)
        self._metrics.sockets.set_function(self._connections.count)
        self._metrics.lobby_watchers.set_function(self._connections.lobby_watchers.count)
        process.count_sockets = self._connections.count
        self._phrases = Phrases(
            self._node,
            self._node_id,
            storage.phrases,
            storage.player_cache,
            storage.limiter,
            self._metrics.phrases,
        )
        self._admission = Admission(
            storage.capacity, storage.player_games, storage.lobby, limited=settings.rate_limits
        )
        self._engine_requests = EngineRequests(storage.analyses, storage.limiter, self._metrics)
        self._revocations = Revocations(
            self._node,
            storage.player_cache,
            storage.player_games,
            storage.recorder,
            storage.ratings,
            storage.lobby,
            storage.limiter,
        )
        # A push service may write to this address about the server's pushes.
        contact = settings.contact_url or settings.public_url or "mailto:nobody@example.org"
        self._push_sender = Sender(storage.push_subscriptions, contact, process.registry)
        self._push_occasions = Occasions(
            self._push_sender,
            self._node,
            storage.reminders,
            storage.lobby,
            storage.player_cache,
            storage.limiter,
        )
        self._consumers = storage.streams.consumers()
        self._tasks = Tasks()

    def add_routes(self, api: Api) -> None:
        settings, storage = self._settings, self._storage
        fair_play = FairPlay(storage.player_games, api.lane, api.costs)
        api.mount(
            PlayerRoutes(
                storage.sign_ups,
                storage.players,
                storage.player_cache,
                storage.player_games,
                storage.histories,
                storage.lobby,
                self._revocations,
                api.lane,
                api.costs,
            ),
            LeaderboardRoutes(storage.ratings, storage.lobby, has_levels=settings.ladder_games > 0),
            DeviceRoutes(
                storage.devices,
                storage.player_cache,
                DeviceCookie(storage.database.id, storage.player_cache, api.callers),
                api.callers,
            ),
            RelationRoutes(storage.relations, storage.histories, storage.lobby, api.lane),
            PushRoutes(storage.push_subscriptions, self._push_sender),
            AccountRoutes(
                storage.player_cache,
                storage.relations,
                storage.push_subscriptions,
                storage.lobby,
                storage.tournament_lists,
                storage.puzzle_attempts,
            ),
            RuleRoutes(settings, api.lane),
            GameRoutes(
                self._node,
                self._setups,
                self._admission,
                Takebacks(self._node, self._admission, fair_play),
                fair_play,
                storage.player_games,
                api.lane,
            ),
            PublicNoticeRoutes(storage.announcements),
            ListingRoutes(storage.listing, api.lane, api.costs),
            LearningRoutes(self._engine_requests, self._node, fair_play, api.lane),
            PuzzleRoutes(
                storage.puzzles,
                storage.puzzle_attempts,
                OwnPuzzles(storage.missed_wins, self._node, fair_play, storage.limiter),
                api.lane,
                self._metrics.puzzle_attempts,
            ),
            PlayingRoutes(self._node, storage.player_games, api.costs),
        )
        tables = Tables(storage.lobby, storage.player_cache, storage.capacity, settings)
        api.mount(
            UserRoutes(storage.administration, storage.lobby, self._node, api.callers),
            AdminPlayerRoutes(storage.administration, storage.players, self._revocations),
            AdminGameRoutes(self._node, tables, storage.listing, storage.finished_games, api.lane),
            AdminTournamentRoutes(storage.tournaments, storage.tournament_lists),
            NoticeRoutes(storage.announcements),
        )
        sockets = socket_route.SocketRoute(api, self._node, self._connections, self._phrases)
        api.app.router.add_get(socket_route.PATH, sockets.serve, allow_head=False)
        api.app.on_shutdown.append(self._connections.close_all)

    async def start(self) -> None:
        storage, tasks = self._storage, self._tasks
        await self._node.start()
        self._start_consumers()
        tasks.repeat(partial(self._overload.report, storage.capacity), _OVERLOAD_REPORT_SECONDS)
        tasks.repeat(self._connections.heartbeat.sleep_and_beat)
        tasks.repeat(self._push_occasions.remind, _REMINDER_SECONDS)
        tasks.repeat(self._online.wait_and_write)
        tasks.repeat(self._programs.wait_and_write)
        lobby_watchers = self._connections.lobby_watchers
        tasks.repeat(partial(storage.lobby.hear_news, lobby_watchers.hear))
        tasks.repeat(lobby_watchers.tell_of_a_change)
        tasks.repeat(self._phrases.hear_other_nodes)
        tasks.repeat(self._engine_requests.measure_backlog, _BACKLOG_SECONDS)
        tasks.repeat(storage.rollback.repeat_revocations_when_in_doubt)
        storage.follow_the_outbox("game", self._revocations.carry_out, tasks)
        SignOuts(self._connections, storage.player_cache).start(tasks)
        await storage.streams.hear_notices(self._connections.pass_on, tasks)

    async def stop(self) -> None:
        await self._tasks.cancel()
        await self._connections.tasks.cancel()
        await self._consumers.stop()
        await self._node.stop()

    def _referee(self, number: int) -> Referee:
        storage, metrics = self._storage, self._metrics
        partition = storage.open_partition(number, self._node_id, metrics.commit_seconds)
        return Referee(
            partition, storage.games, storage.rollback, storage.player_games, self._setups, metrics
        )

    def _start_consumers(self) -> None:
        storage = self._storage
        handlers = StreamHandlers(storage.seatings, self._node)
        self._consumers.start(Handoff, handlers.take_handoff, capacity=64)
        pushing = partial(self._consumers.start, capacity=32, usual_seconds=PATIENCE_SECONDS)
        pushing(DailyTurn, self._push_occasions.take_turn)
        pushing(Challenged, self._push_occasions.take_challenge)
        complete = partial(complete_takeback, self._node, storage.player_games)
        self._consumers.start(Replaced, complete, capacity=16)
        self._consumers.start(
            BotAnswer,
            handlers.take_bot_move,
            capacity=10_000,  # most of them are only waiting to be due
            usual_seconds=self._settings.bot_pace_seconds,
        )
