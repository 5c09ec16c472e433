"""The matchmaker, put together."""

from contextlib import suppress

from hedgerun.matchmaker.lobby_changes import forget_player
from hedgerun.matchmaker.metrics import MatchmakerMetrics
from hedgerun.matchmaker.queue.pairing_loop import PairingLoop
from hedgerun.matchmaker.queue.routes import QueueRoutes
from hedgerun.matchmaker.rooms.play_again import PlayAgain
from hedgerun.matchmaker.rooms.rooms import Rooms
from hedgerun.matchmaker.rooms.routes import RoomRoutes
from hedgerun.protocol.errors import WritesRefusedError
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.process.metrics import ProcessMetrics
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.settings import Settings
from hedgerun.storage.formats.stream_entries import Dismissal
from hedgerun.storage.storage import Storage


class MatchmakerService:
    def __init__(self, settings: Settings, storage: Storage, process: ProcessMetrics) -> None:
        metrics = MatchmakerMetrics(process.registry)
        self._storage = storage
        self._pairing = PairingLoop(storage.lobby, storage.announcements, settings, metrics)
        play_again = PlayAgain(storage.games, storage.players, storage.player_games)
        self._rooms = Rooms(storage.lobby, play_again, storage.announcements, settings, metrics)
        self._consumers = storage.streams.consumers()
        self._tasks = Tasks()

    def add_routes(self, api: Api) -> None:
        storage = self._storage
        api.mount(
            QueueRoutes(
                storage.lobby,
                self._pairing,
                storage.games,
                storage.player_games,
                storage.ratings,
                storage.capacity,
            ),
            RoomRoutes(self._rooms, storage.capacity, api.callers, api.limiter, api.sign_in),
        )

    async def start(self) -> None:
        with suppress(WritesRefusedError):  # rooms and tickets can still be read
            await self._pairing.make_pass()  # which sets the clock
        self._tasks.repeat(self._pairing.pause_and_pass)
        self._consumers.start(Dismissal, self._dismiss, capacity=4)

    async def stop(self) -> None:
        await self._tasks.cancel()
        await self._consumers.stop()

    async def _dismiss(self, dismissal: Dismissal, _now_ms: int) -> None:
        await self._storage.lobby.change(lambda edit: forget_player(edit, dismissal.player))
        await self._storage.lobby.remove_notices(dismissal.player)
