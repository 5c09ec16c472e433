"""`/v1/tournaments…`"""

from collections.abc import AsyncIterator, Callable
from functools import partial

from aiohttp import web

from hedgerun.matchmaker.tournaments import views
from hedgerun.matchmaker.tournaments.listing import Listed
from hedgerun.matchmaker.tournaments.reading import Reader
from hedgerun.matchmaker.tournaments.requests import Requests
from hedgerun.protocol import limits
from hedgerun.protocol.codes import qr_code, read_tournament_id
from hedgerun.protocol.errors import Code
from hedgerun.protocol.idempotency import IdempotencyKey
from hedgerun.protocol.players import Naming
from hedgerun.protocol.record_text import record_text
from hedgerun.protocol.tournaments import (
    NewTournament,
    NextRound,
    OwnTournaments,
    Places,
    Rounds,
    TournamentQuery,
    TournamentsQuery,
    TournamentView,
)
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.http.routing import route
from hedgerun.storage.database.games import FinishedGames
from hedgerun.storage.database.tournaments.lists import TournamentLists, cursor_at
from hedgerun.storage.formats.finished import FinishedGame
from hedgerun.storage.formats.players import Player
from hedgerun.storage.formats.tournaments import Tournament

_ONE = "/v1/tournaments/{tournament_id}"
_UNKNOWN: tuple[Code, ...] = ("unknown_tournament",)
_ORGANISERS: tuple[Code, ...] = (*_UNKNOWN, "not_host")
_OF_A_ROUND: tuple[Code, ...] = (*_ORGANISERS, "tournament_closed", "too_few_players")
_READ, _CHANGE = 3, 25  # in units of work
_RECORDS_AT_ONCE = 50


class TournamentRoutes:
    def __init__(
        self,
        requests: Requests,
        reader: Reader,
        lists: TournamentLists,
        listed: Listed,
        finished: FinishedGames,
        now_ms: Callable[[], int],
        api: Api,
    ) -> None:
        self._requests, self._reader, self._lists, self._listed = requests, reader, lists, listed
        self._finished, self._now_ms = finished, now_ms
        self._callers, self._lane, self._costs = api.callers, api.lane, api.costs

    @route("POST", "/v1/tournaments", status=201, rate=limits.NEW_TOURNAMENTS, cost=_CHANGE)
    async def create_tournament(
        self, request: web.Request, player: Player, body: NewTournament, key: IdempotencyKey | None
    ) -> TournamentView:
        """Open a tournament, as its organiser. You play in it only if you join."""
        made = await self._requests.create(player, body, self._callers.base_url(request), key)
        return await self._changed(made, player, TournamentQuery())

    @route("GET", "/v1/tournaments", cost=_CHANGE)
    async def list_own_tournaments(self, player: Player, query: TournamentsQuery) -> OwnTournaments:
        """List the tournaments that you organise or have joined."""
        found = await self._lists.of(player.id, query.before, query.limit + 1)
        page = found[: query.limit]
        return OwnTournaments(
            tournaments=[views.own_summary(one, self._now_ms()) for one in page],
            next=cursor_at(page[-1].details) if len(found) > len(page) else None,
        )

    @route("GET", _ONE, errors=_UNKNOWN, cost=_READ)
    async def read_tournament(
        self, tournament_id: str, player: Player | None, query: TournamentQuery
    ) -> TournamentView:
        """Read a tournament and its standings."""
        reading, reader = await self._reader.read(tournament_id), player.id if player else None
        return await self._lane.run(lambda: views.view(*reading, reader, query.top, self._now_ms()))

    @route(
        "POST",
        f"{_ONE}/join",
        errors=(
            *(*_UNKNOWN, "tournament_closed", "tournament_full"),
            *("name_taken", "name_locked", "not_allowed"),
        ),
        cost=_CHANGE,
    )
    async def join_tournament(
        self, tournament_id: str, player: Player, body: Naming, query: TournamentQuery
    ) -> TournamentView:
        """Join or come back, under a name for this tournament if you give one."""
        await self._requests.join(read_tournament_id(tournament_id), player, body.name)
        return await self._changed(tournament_id, player, query)

    @route("POST", f"{_ONE}/withdraw", errors=_UNKNOWN, cost=_CHANGE)
    async def withdraw_from_tournament(
        self, tournament_id: str, player: Player, body: Naming, query: TournamentQuery
    ) -> TournamentView:
        """Stop being paired, until you join again. A game in play goes on. `name` has no effect."""
        await self._requests.withdraw(read_tournament_id(tournament_id), player.id)
        return await self._changed(tournament_id, player, query)

    @route("POST", f"{_ONE}/start", errors=_OF_A_ROUND, cost=_CHANGE)
    async def start_tournament(
        self, tournament_id: str, player: Player, query: TournamentQuery
    ) -> TournamentView:
        """Start it, as its organiser."""
        await self._requests.begin_round(await self._own(tournament_id, player), 0)
        return await self._changed(tournament_id, player, query)

    @route("POST", f"{_ONE}/next-round", errors=(*_OF_A_ROUND, "game_not_over"), cost=_CHANGE)
    async def start_next_round(
        self, tournament_id: str, player: Player, body: NextRound, query: TournamentQuery
    ) -> TournamentView:
        """Start the next round now, as its organiser."""
        await self._requests.begin_round(await self._own(tournament_id, player), body.round)
        return await self._changed(tournament_id, player, query)

    @route("POST", f"{_ONE}/end", errors=_ORGANISERS, cost=_CHANGE)
    async def end_tournament(
        self, tournament_id: str, player: Player, query: TournamentQuery
    ) -> TournamentView:
        """Pair nobody again, as its organiser. It is over once the games in play are counted."""
        await self._requests.end(await self._own(tournament_id, player))
        return await self._changed(tournament_id, player, query)

    @route(
        "DELETE",
        f"{_ONE}/players/{{player_id}}",
        errors=(*_ORGANISERS, "unknown_player"),
        cost=_CHANGE,
    )
    async def remove_from_tournament(
        self, tournament_id: str, player_id: str, player: Player, query: TournamentQuery
    ) -> TournamentView:
        """Remove a player for good, as its organiser. Their results stay."""
        await self._requests.remove(await self._own(tournament_id, player), player_id)
        return await self._changed(tournament_id, player, query)

    @route("PUT", f"{_ONE}/games/{{game_id}}", errors=(*_ORGANISERS, "unknown_game"), cost=_CHANGE)
    async def set_places(
        self, tournament_id: str, game_id: str, player: Player, body: Places, query: TournamentQuery
    ) -> TournamentView:
        """End a game or correct its points, as the organiser. No rating changes."""
        own = await self._own(tournament_id, player)
        await self._requests.set_places(own, game_id, body.places)
        return await self._changed(tournament_id, player, query)

    @route("GET", f"{_ONE}/rounds", errors=_UNKNOWN, cost=_READ)
    async def read_rounds(self, tournament_id: str) -> Rounds:
        """Read every round's tables and byes."""
        tournament = (await self._reader.read(tournament_id)).tournament
        tables = [table for table in tournament.tables if table.game]
        await self._costs.add_to_this_turn(len(tables) // 20)
        games = await self._lane.collect(map(partial(views.table_view, tournament), tables))
        return Rounds(rounds=await self._lane.collect(views.rounds(tournament, games)))

    @route("GET", f"{_ONE}/standings.csv", errors=_UNKNOWN, cost=30, media_type="text/csv")
    async def read_spreadsheet(self, tournament_id: str) -> str:
        """Read the standings for a spreadsheet."""
        tournament, rows, _ = await self._reader.read(tournament_id)
        return await self._lane.run(lambda: views.spreadsheet(tournament.details, rows))

    @route("GET", f"{_ONE}/records", errors=_UNKNOWN, cost=30, media_type="text/plain")
    async def read_tournament_records(self, tournament_id: str) -> AsyncIterator[str]:
        """Read its finished games as records, as they were paired, with a blank line between."""
        tournament = (await self._reader.read(tournament_id)).tournament
        await self._costs.add_to_this_turn(2 * len(tournament.tables))
        return self._records(tournament)

    @route("GET", f"{_ONE}/qr.svg", errors=_UNKNOWN, cost=20, media_type="image/svg+xml")
    async def read_tournament_qr_code(self, tournament_id: str) -> str:
        """Read a tournament's link as a QR code."""
        return qr_code((await self._reader.read(tournament_id)).tournament.details.url)

    async def _own(self, typed_id: str, player: Player) -> str:
        await self._requests.check_organiser(tournament_id := read_tournament_id(typed_id), player)
        return tournament_id

    async def _changed(
        self, typed_id: str, player: Player, query: TournamentQuery
    ) -> TournamentView:
        view = await self.read_tournament(typed_id, player, query)
        if view.listed:
            await self._listed.refresh()
        return view

    async def _records(self, tournament: Tournament) -> AsyncIterator[str]:
        rounds = {table.game: table.round for table in tournament.tables if table.game}

        def record(finished: FinishedGame) -> str:
            tags = {"Event": tournament.details.name, "Round": str(rounds[finished.game.setup.id])}
            return record_text(finished.game, finished.moves(), tags) + "\n"

        ids = list(rounds)
        for first in range(0, len(ids), _RECORDS_AT_ONCE):
            some = ids[first : first + _RECORDS_AT_ONCE]
            games = await self._finished.read_many(some)
            games.sort(key=lambda finished: some.index(finished.game.setup.id))
            yield "".join(await self._lane.collect(map(record, games)))
