"""`/v1/players…` and `/v1/leaderboard`"""

from hedgerun.core.variants import RATED_VARIANTS
from hedgerun.game import views
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.requests import HistoryQuery, LeaderboardQuery, Naming, Renaming
from hedgerun.protocol.views import History, Leader, Leaderboard, NewPlayer, Profile
from hedgerun.runtime.http.routing import route
from hedgerun.storage.player_games import PlayerGames
from hedgerun.storage.players import Player, Players
from hedgerun.storage.ratings import Ratings


class PlayerRoutes:
    def __init__(self, players: Players, player_games: PlayerGames, ratings: Ratings) -> None:
        self._players, self._player_games = players, player_games
        self._ratings = ratings

    @route("POST", "/v1/players", status=201, rate=limits.NEW_PLAYERS)
    async def create_player(self, body: Naming) -> NewPlayer:
        """Become a player. With no name, one is made up."""
        player, token = await self._players.create(body.name)
        return NewPlayer(id=player.id, name=player.name, token=token)

    @route("GET", "/v1/players/me")
    async def read_profile(self, player: Player) -> Profile:
        """Read your name, live games and ratings."""
        playing = [
            game.setup.id
            for game in await self._player_games.live(player.id)
            if not game.seats[game.setup.seats_of(player.id)[0]].has_left
        ]
        ratings = {
            variant: views.rating_view(rating)
            for variant in RATED_VARIANTS
            if (rating := await self._ratings.read(variant, player.id)).games
        }
        return Profile(id=player.id, name=player.name, playing=playing, ratings=ratings)

    @route("PATCH", "/v1/players/me")
    async def rename(self, player: Player, body: Renaming) -> Profile:
        """Change your name. Games that have begun keep the old one."""
        return await self.read_profile(await self._players.rename(player, body.name or player.name))

    @route("GET", "/v1/players/{player_id}/games", errors=("unknown_player",), cost=30)
    async def read_history(self, player_id: str, query: HistoryQuery) -> History:
        """Read a page of a player's finished games, newest first."""
        if await self._players.find(player_id) is None:
            raise ApiError("unknown_player", "There is no such player.")
        await self._player_games.live(player_id)  # so that a game that has just ended is there
        games, cursor = await self._player_games.history(player_id, query.before, query.limit)
        return History(games=[views.game_summary(game) for game in games], next=cursor)

    @route("GET", "/v1/leaderboard", cost=15)
    async def read_leaderboard(self, query: LeaderboardQuery) -> Leaderboard:
        """Read the best-rated players of a variant."""
        return Leaderboard(
            players=[
                Leader(id=player.id, name=player.name, **dict(views.rating_view(rating)))
                for player, rating in await self._ratings.leaders(query.variant, query.limit)
            ]
        )
