"""`/v1/players/me/playing`"""

from hedgerun.core import clocks
from hedgerun.game.play import views
from hedgerun.game.referee.node import GameNode
from hedgerun.protocol.games import LiveGames
from hedgerun.runtime.http.costs import Costs
from hedgerun.runtime.http.routing import route
from hedgerun.storage.formats.players import Player
from hedgerun.storage.live.games.player_games import PlayerGames


class PlayingRoutes:
    def __init__(self, node: GameNode, player_games: PlayerGames, costs: Costs) -> None:
        self._node, self._player_games, self._costs = node, player_games, costs

    @route("GET", "/v1/players/me/playing", cost=1)
    async def read_live_games(self, player: Player) -> LiveGames:
        """Read the live games that you have not left, newest first, with whose turn it is."""
        games = await self._player_games.unrecorded(player.id)
        await self._costs.add_to_this_turn(len(games))  # each was read from the store
        shown = []
        for game in games:
            seats = game.setup.seats_of(player.id)
            if seats and not game.result and not game.seats[seats[0]].has_left:
                partition = (await self._node.referee_of(game.setup.id)).partition
                running = clocks.after_outage(game, partition.outages)
                shown.append(views.live_game(running, player.id, partition.clock.now_ms()))
        hosted = (one for one in games if not (one.result or one.setup.seats_of(player.id)))
        return LiveGames(games=shown, hosted=[views.listed_game(game) for game in hosted])
