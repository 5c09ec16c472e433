"""Carrying out what organisers and players ask for. Each request is safe to repeat."""

import asyncio
import time
from collections.abc import Sequence

from hedgerun.core.variants import VARIANTS
from hedgerun.matchmaker.tournaments import entering, progress
from hedgerun.matchmaker.tournaments.director import Director
from hedgerun.matchmaker.tournaments.planning import planned
from hedgerun.matchmaker.tournaments.seating import Seater
from hedgerun.protocol.codes import TOURNAMENT_LETTERS, new_code
from hedgerun.protocol.errors import ApiError, UnavailableError
from hedgerun.protocol.idempotency import IdempotencyKey
from hedgerun.protocol.tournaments import NewTournament
from hedgerun.settings import Settings
from hedgerun.storage.database.tournaments.tournaments import Tournaments
from hedgerun.storage.formats.players import Player
from hedgerun.storage.formats.tournaments import Details, Tournament
from hedgerun.storage.live.lobby.lobby import Lobby

_TRIES = 5
_RECORDING_SECONDS, _POLL_SECONDS = 3, 0.05


class Requests:
    def __init__(
        self,
        tournaments: Tournaments,
        director: Director,
        seater: Seater,
        lobby: Lobby,
        settings: Settings,
    ) -> None:
        self._tournaments, self._director, self._seater = tournaments, director, seater
        self._lobby, self._settings = lobby, settings

    async def create(
        self, organiser: Player, asked: NewTournament, base_url: str, key: IdempotencyKey | None
    ) -> str:
        clocks = self._settings.clocks(VARIANTS[asked.variant], asked, by_default=True)

        def make() -> Details:
            code, now_ms = new_code(TOURNAMENT_LETTERS), self._lobby.clock.now_ms()
            details = planned(asked, clocks, organiser.id, code, base_url, now_ms)
            return self._director.settled(Tournament(details)).details

        return await self._tournaments.create(organiser, make, key)

    async def join(self, tournament_id: str, asker: Player, name: str | None) -> None:
        has_socket, settled = (
            bool(await self._lobby.reader().online([asker.id])),
            self._director.settled,
        )

        def decide(tournament: Tournament, player: Player) -> Tournament:
            now_ms = self._lobby.clock.now_ms()
            return settled(entering.joined(settled(tournament), player, name, has_socket, now_ms))

        await self._tournaments.change_as(asker, tournament_id, decide)

    async def withdraw(self, tournament_id: str, player: str) -> None:
        await self._director.change(tournament_id, lambda one: entering.withdrawn(one, player))

    async def check_organiser(self, tournament_id: str, asker: Player) -> None:
        if (await self._tournaments.read(tournament_id)).details.organiser != asker.id:
            raise ApiError("not_host", "Only the tournament's organiser can do that.")

    async def begin_round(self, tournament_id: str, after: int | None) -> None:
        """The one after this round, unless it has begun. With None, after the present one."""
        if after is None:
            after = (await self._tournaments.read(tournament_id)).details.round
        await self._count_ended_games(tournament_id)
        for _ in range(_TRIES):
            tournament = await self._tournaments.read(tournament_id)
            if tournament.details.round > after:
                return
            _check_can_begin_a_round(tournament)
            await self._director.pair(tournament)
        raise UnavailableError("Players keep coming and going. Try again in a moment.")

    async def remove(self, tournament_id: str, player: str) -> None:
        await self._director.change(tournament_id, lambda one: entering.removed(one, player))

    async def end(self, tournament_id: str) -> None:
        await self._director.change(tournament_id, progress.ending)

    async def set_places(self, tournament_id: str, game_id: str, places: Sequence[int]) -> None:
        now_ms = self._lobby.clock.now_ms()
        await self._director.change(
            tournament_id, lambda one: progress.corrected(one, game_id, places, now_ms)
        )
        await self._seater.end(game_id)

    async def _count_ended_games(self, tournament_id: str) -> None:
        """Players see a game end a moment before SQL has its result."""
        give_up_at = time.monotonic() + _RECORDING_SECONDS
        while time.monotonic() < give_up_at:
            await self._director.count_results()
            tournament = await self._tournaments.read(tournament_id)
            if not tournament.playing or await self._seater.has_a_live_game(tournament):
                return
            await asyncio.sleep(_POLL_SECONDS)


def _check_can_begin_a_round(tournament: Tournament) -> None:
    details = tournament.details
    if details.status == "over" or details.is_ending:
        raise ApiError("tournament_closed", "That tournament has ended.")
    if details.format == "arena" and details.status == "running":
        raise ApiError("bad_request", "An arena has no rounds. It pairs players as they finish.")
    if tournament.playing:
        raise ApiError("game_not_over", "Some games of this round are not over. Wait, or end them.")
    if not progress.has_enough_players(tournament):
        is_open = details.status == "open"
        detail = "It needs two players to start." if is_open else "Every player is away."
        raise ApiError("too_few_players", detail)
