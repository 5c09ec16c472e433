"""`GET /v1/games`"""

from hedgerun.core.variants import VARIANTS
from hedgerun.game.play import views
from hedgerun.protocol.games import ListedGames, ListingQuery
from hedgerun.runtime.http.costs import Costs
from hedgerun.runtime.http.routing import route
from hedgerun.runtime.process.lane import Lane
from hedgerun.storage.live.games.listing import Listing


class ListingRoutes:
    def __init__(self, listing: Listing, lane: Lane, costs: Costs) -> None:
        self._listing, self._lane, self._costs = listing, lane, costs

    @route("GET", "/v1/games", cost=10)
    async def list_games(self, query: ListingQuery) -> ListedGames:
        """List live quick matches of two or more people, and listed rooms' games, newest first."""
        variants = [query.variant] if query.variant else VARIANTS
        games = await self._listing.public(variants, query.limit)
        await self._costs.add_to_this_turn(len(games))  # each was read from the store
        return ListedGames(games=await self._lane.collect(map(views.listed_game, games)))
