"""`/v1/players…` and `/v1/leaderboard`"""

from hedgerun.game import views
from hedgerun.game.ratings import Ratings
from hedgerun.game.results import Results
from hedgerun.game.rosters import Rosters
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.requests import HistoryQuery, LeaderboardQuery, Naming, Renaming
from hedgerun.protocol.views import History, Leaderboard, NewPlayer, Profile
from hedgerun.runtime.guests import Guests, Player
from hedgerun.runtime.routing import route


class PlayerRoutes:
    def __init__(
        self, guests: Guests, rosters: Rosters, ratings: Ratings, results: Results
    ) -> None:
        self._guests, self._rosters = guests, rosters
        self._ratings, self._results = ratings, results

    @route("POST", "/v1/players", status=201, rate=limits.NEW_PLAYERS)
    async def create_player(self, body: Naming) -> NewPlayer:
        """Become a player. With no name, one is made up."""
        player, token = await self._guests.create(body.name)
        return NewPlayer(id=player.id, name=player.name, token=token)

    @route("GET", "/v1/players/me")
    async def read_profile(self, player: Player) -> Profile:
        """Read your name, live games and ratings."""
        playing = [
            game.setup.id
            for game in await self._results.catch_up(player.id)
            if not game.seats[game.setup.seats_of(player.id)[0]].has_left
        ]
        ratings = await self._ratings.of(player.id)
        return Profile(id=player.id, name=player.name, playing=playing, ratings=ratings)

    @route("PATCH", "/v1/players/me")
    async def rename(self, player: Player, body: Renaming) -> Profile:
        """Change your name. Games that have begun keep the old one."""
        return await self.read_profile(await self._guests.rename(player, body.name or player.name))

    @route("GET", "/v1/players/{player_id}/games", errors=("unknown_player",))
    async def read_history(self, player_id: str, query: HistoryQuery) -> History:
        """Read a page of a player's finished games, newest first."""
        if await self._guests.find(player_id) is None:
            raise ApiError("unknown_player", "There is no such player.")
        await self._results.catch_up(player_id)
        games, cursor = await self._rosters.history(player_id, query.before, query.limit)
        return History(games=[views.game_summary(game) for game in games], next=cursor)

    @route("GET", "/v1/leaderboard")
    async def read_leaderboard(self, query: LeaderboardQuery) -> Leaderboard:
        """Read the best-rated players of a variant."""
        return Leaderboard(players=await self._ratings.leaders(query.variant, query.limit))
