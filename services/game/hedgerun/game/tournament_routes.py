"""`/v1/admin/tournaments…`. They are served with the operator's other routes, from SQL alone."""

from dataclasses import replace

from hedgerun.protocol.codes import read_tournament_id
from hedgerun.protocol.errors import Code
from hedgerun.protocol.tournaments import TournamentPage, TournamentsQuery, TournamentSummary
from hedgerun.runtime.http.routing import route
from hedgerun.runtime.http.server_keys import Operator
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.database.tournaments.lists import TournamentLists, cursor_at
from hedgerun.storage.database.tournaments.tournaments import Tournaments
from hedgerun.storage.formats.tournaments import Tournament

_UNKNOWN: tuple[Code, ...] = ("unknown_tournament",)


class AdminTournamentRoutes:
    def __init__(self, tournaments: Tournaments, lists: TournamentLists) -> None:
        self._tournaments, self._lists = tournaments, lists

    @route("GET", "/v1/admin/tournaments", cost=30)
    async def list_all_tournaments(
        self, operator: Operator, query: TournamentsQuery
    ) -> TournamentPage:
        """List every tournament."""
        found = await self._lists.all(query.before, query.limit + 1)
        page = found[: query.limit]
        operator.did("listed tournaments", count=len(page))
        return TournamentPage(
            tournaments=[one.summary(wall_ms()) for one in page],
            next=cursor_at(page[-1]) if len(found) > len(page) else None,
        )

    @route("POST", "/v1/admin/tournaments/{tournament_id}/end", errors=_UNKNOWN)
    async def end_any_tournament(self, operator: Operator, tournament_id: str) -> TournamentSummary:
        """Pair nobody again. It is over a moment after the games in play are counted."""
        details = (
            await self._tournaments.change(read_tournament_id(tournament_id), _ending)
        ).details
        operator.did("ended a tournament", tournament=details.id)
        return details.summary(wall_ms())

    @route("DELETE", "/v1/admin/tournaments/{tournament_id}", status=204, errors=_UNKNOWN)
    async def erase_tournament(self, operator: Operator, tournament_id: str) -> None:
        """Erase a tournament, with its name and its standings. Its games stay."""
        await self._tournaments.remove(found := read_tournament_id(tournament_id))
        operator.did("erased a tournament", tournament=found)


def _ending(tournament: Tournament) -> Tournament:
    """It is due at once, so a matchmaker does the rest."""
    details = tournament.details
    return replace(
        tournament, details=replace(details, is_ending=details.status != "over", due_ms=0)
    )
