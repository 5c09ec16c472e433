"""The matchmaker, put together."""

from contextlib import suppress
from functools import partial

from hedgerun.matchmaker.challenges.challenges import Challenges
from hedgerun.matchmaker.challenges.ladder import Ladder
from hedgerun.matchmaker.challenges.offers import Offers
from hedgerun.matchmaker.challenges.routes import ChallengeRoutes
from hedgerun.matchmaker.lobby_changes import forget_player
from hedgerun.matchmaker.metrics import MatchmakerMetrics
from hedgerun.matchmaker.overview import PUBLISH_SECONDS, Overview
from hedgerun.matchmaker.queue.pairing_loop import PairingLoop
from hedgerun.matchmaker.queue.routes import QueueRoutes
from hedgerun.matchmaker.rooms.play_again import PlayAgain
from hedgerun.matchmaker.rooms.rooms import Rooms
from hedgerun.matchmaker.rooms.routes import RoomRoutes
from hedgerun.matchmaker.tournaments.service import TournamentService
from hedgerun.protocol.errors import WritesRefusedError
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.process.metrics import ProcessMetrics
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.settings import Settings
from hedgerun.storage.ids import new_game_id
from hedgerun.storage.storage import Storage

_REVIEW_SECONDS = 0.5


class MatchmakerService:
    def __init__(self, settings: Settings, storage: Storage, process: ProcessMetrics) -> None:
        metrics = MatchmakerMetrics(process.registry)
        self._storage = storage
        self._pairing = PairingLoop(storage.lobby, storage.announcements, settings, metrics)
        play_again = PlayAgain(storage.games, storage.player_cache, storage.player_games)
        self._rooms = Rooms(
            storage.lobby,
            play_again,
            storage.player_cache,
            storage.capacity,
            storage.announcements,
            settings,
            metrics,
        )
        self._offers = Offers(storage.games, settings)
        self._challenges = Challenges(
            storage.lobby,
            storage.player_cache,
            storage.capacity,
            Ladder(storage.games, storage.capacity, settings.ladder_games),
            partial(new_game_id, settings.partitions),
            metrics,
        )
        self._tournaments = TournamentService(settings, storage, process)
        self._overview = Overview(
            storage.lobby, self._challenges, self._tournaments.listed, storage.player_cache
        )
        self._tasks = Tasks()

    def add_routes(self, api: Api) -> None:
        storage = self._storage
        api.mount(
            QueueRoutes(
                storage.lobby,
                self._pairing,
                storage.games,
                storage.player_games,
                storage.player_cache,
                storage.capacity,
            ),
            RoomRoutes(self._rooms, api.callers, api.limiter),
            ChallengeRoutes(self._challenges, self._offers, api.callers),
            self._overview,
        )
        self._tournaments.add_routes(api)

    async def start(self) -> None:
        with suppress(WritesRefusedError):  # rooms and tickets can still be read
            await self._pairing.make_pass()  # which sets the clock
        self._tasks.repeat(self._pairing.pause_and_pass)
        self._tasks.repeat(self._challenges.review, _REVIEW_SECONDS)
        self._tasks.repeat(self._overview.publish, PUBLISH_SECONDS)
        self._tournaments.start(self._tasks)
        self._storage.follow_the_outbox("matchmaker", self._remove_if_revoked, self._tasks)

    async def stop(self) -> None:
        await self._tasks.cancel()
        await self._overview.close()
        await self._tournaments.close()

    async def _remove_if_revoked(self, player_id: str, _is_settled: bool) -> None:
        """An erased or banned player leaves the queue, every room and every challenge."""
        storage = self._storage
        if (player := await storage.player_cache.refresh(player_id)) is None or player.banned:
            await storage.lobby.change(partial(self._challenges.forget, player_id))
            await storage.lobby.change(lambda edit: forget_player(edit, player_id))
            await storage.lobby.remove_notices(player_id)
