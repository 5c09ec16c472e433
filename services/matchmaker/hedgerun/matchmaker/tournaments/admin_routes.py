"""`/v1/admin/tournaments…`"""

from collections.abc import Callable

from hedgerun.matchmaker.tournaments import views
from hedgerun.matchmaker.tournaments.reading import read_id
from hedgerun.matchmaker.tournaments.requests import Requests
from hedgerun.protocol.tournaments import TournamentPage, TournamentsQuery, TournamentSummary
from hedgerun.runtime.http.routing import route
from hedgerun.runtime.http.server_keys import Operator
from hedgerun.storage.database.tournaments.lists import TournamentLists, cursor_at
from hedgerun.storage.database.tournaments.tournaments import Tournaments


class AdminTournamentRoutes:
    def __init__(
        self,
        requests: Requests,
        tournaments: Tournaments,
        lists: TournamentLists,
        now_ms: Callable[[], int],
    ) -> None:
        self._requests, self._tournaments = requests, tournaments
        self._lists, self._now_ms = lists, now_ms

    @route("GET", "/v1/admin/tournaments", cost=30)
    async def list_all_tournaments(
        self, operator: Operator, query: TournamentsQuery
    ) -> TournamentPage:
        """List every tournament."""
        found = await self._lists.all(query.before, query.limit + 1)
        page = found[: query.limit]
        operator.did("listed tournaments", count=len(page))
        return TournamentPage(
            tournaments=[views.summary(one, self._now_ms()) for one in page],
            next=cursor_at(page[-1]) if len(found) > len(page) else None,
        )

    @route("POST", "/v1/admin/tournaments/{tournament_id}/end", errors=("unknown_tournament",))
    async def end_any_tournament(self, operator: Operator, tournament_id: str) -> TournamentSummary:
        """End a tournament, as its organiser can."""
        await self._requests.end(found := read_id(tournament_id))
        operator.did("ended a tournament", tournament=found)
        return views.summary((await self._tournaments.read(found)).details, self._now_ms())

    @route(
        "DELETE",
        "/v1/admin/tournaments/{tournament_id}",
        status=204,
        errors=("unknown_tournament",),
    )
    async def erase_tournament(self, operator: Operator, tournament_id: str) -> None:
        """Erase a tournament, with its name and its standings. Its games stay."""
        await self._tournaments.remove(found := read_id(tournament_id))
        operator.did("erased a tournament", tournament=found)
