"""Tournaments, put together. The matchmaker's own `service.py` knows only this."""

from functools import partial

from hedgerun.matchmaker.tournaments.director import Director
from hedgerun.matchmaker.tournaments.listing import REFRESH_SECONDS, Listed
from hedgerun.matchmaker.tournaments.metrics import TournamentMetrics
from hedgerun.matchmaker.tournaments.reading import Reader
from hedgerun.matchmaker.tournaments.requests import Requests
from hedgerun.matchmaker.tournaments.routes import TournamentRoutes
from hedgerun.matchmaker.tournaments.seating import Seater
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.process.metrics import ProcessMetrics
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.settings import Settings
from hedgerun.storage.ids import new_game_id
from hedgerun.storage.storage import Storage


class TournamentService:
    def __init__(self, settings: Settings, storage: Storage, process: ProcessMetrics) -> None:
        self._storage = storage
        tournaments, lists, lobby = storage.tournaments, storage.tournament_lists, storage.lobby
        seater = Seater(tournaments, lists, lobby, storage.games)
        self._director = Director(
            tournaments,
            lists,
            seater,
            lobby,
            storage.capacity,
            partial(new_game_id, settings.partitions),
            TournamentMetrics(process.registry),
        )
        self._requests = Requests(tournaments, self._director, seater, lobby, settings)
        self._reader = Reader(tournaments, seater, lobby)
        self.listed = Listed(lists)

    def add_routes(self, api: Api) -> None:
        storage, requests = self._storage, self._requests
        lists, now_ms = storage.tournament_lists, storage.lobby.clock.now_ms
        api.mount(
            TournamentRoutes(
                requests, self._reader, lists, self.listed, storage.finished_games, now_ms, api
            ),
        )

    def start(self, tasks: Tasks) -> None:
        self._director.start(tasks)
        tasks.repeat(self.listed.refresh, REFRESH_SECONDS)

    async def close(self) -> None:
        await self._reader.close()
