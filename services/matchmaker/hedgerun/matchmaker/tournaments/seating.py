"""Making sure that each open table in SQL has exactly one game.

A table's game has its id before it is seated. So any matchmaker can seat it, after a kill or after
Redis has lost the game, and seating it twice makes one game.
"""

import asyncio
from collections.abc import Sequence
from functools import partial

from hedgerun.core.game import Entrant
from hedgerun.storage.database.tournaments.lists import TournamentLists
from hedgerun.storage.database.tournaments.tournaments import Tournaments
from hedgerun.storage.formats.tickets_and_rooms import GameOptions, Seating
from hedgerun.storage.formats.tournaments import Table, Tournament
from hedgerun.storage.games import Games
from hedgerun.storage.live.lobby.edit import LobbyEdit
from hedgerun.storage.live.lobby.lobby import Lobby

_TABLES_AT_ONCE = 50  # some 20 ms of work


class Seater:
    def __init__(
        self, tournaments: Tournaments, lists: TournamentLists, lobby: Lobby, games: Games
    ) -> None:
        self._tournaments, self._lists, self._lobby, self._games = tournaments, lists, lobby, games
        self._seated: set[str] = set()  # as far as this process knows
        self._seating = asyncio.Lock()

    async def seat(self, tournament: Tournament) -> None:
        """When this returns, each of its games can be read."""
        while self._unseated(tournament):
            async with self._seating:
                tables = self._unseated(tournament)[:_TABLES_AT_ONCE]
                await self._lobby.change(partial(self._seat, tournament, tables))
                self._seated.update(table.game for table in tables if table.game)

    async def check_all(self) -> None:
        playing = await self._lists.playing()
        doubtful = await self._lobby.not_vouched_for(list(playing))
        self._seated = set(playing).difference(doubtful)
        for tournament_id in {playing[game] for game in doubtful}:
            await self.seat(await self._tournaments.read(tournament_id))

    async def has_a_live_game(self, tournament: Tournament) -> bool:
        for table in tournament.playing:
            if table.game and await self._games.is_live(table.game):
                return True
        return False

    async def end(self, game_id: str) -> None:
        async def decide(edit: LobbyEdit) -> None:
            edit.end_for_its_organiser(game_id)

        await self._lobby.change(decide)

    def _unseated(self, tournament: Tournament) -> list[Table]:
        return [table for table in tournament.playing if table.game not in self._seated]

    async def _seat(self, tournament: Tournament, tables: list[Table], edit: LobbyEdit) -> None:
        by_game = {table.game: table for table in tables if table.game}
        are_ours = await asyncio.gather(*map(edit.vouch_for, by_game))
        ours = [game for game, is_ours in zip(by_game, are_ours, strict=True) if is_ours]
        missing = await self._games.missing(ours)
        seatings = await asyncio.gather(
            *(self._seating_of(tournament, by_game[game]) for game in ours if game in missing)
        )
        if tournament.details.speed != "daily":
            people = (one.player for seating in seatings for one in seating.entrants)
            await asyncio.gather(*map(edit.leave_queue, filter(None, people)))
        for seating in seatings:
            edit.seat(seating)

    async def _seating_of(self, tournament: Tournament, table: Table) -> Seating:
        assert table.game is not None
        details, entries = tournament.details, [tournament.entries[one] for one in table.people]
        people = [Entrant(one.name, one.player, program=one.program) for one in entries]
        seating = Seating.of(
            table.game,
            details.variant,
            "tournament",
            people,
            GameOptions(clocks=details.clocks, listed=details.listed),
            starter=0,
            rated=details.rated and await self._may_be_rated(people),
        )
        terms = {"tournament": details.id, "no_show_ms": details.no_show_ms}
        return seating.model_copy(update=terms)

    async def _may_be_rated(self, people: Sequence[Entrant]) -> bool:
        # In a tournament, a person has not chosen to be rated against a program.
        are_alike = len({one.program for one in people}) == 1
        return are_alike and all(await self._lobby.may_be_rated([people]))
