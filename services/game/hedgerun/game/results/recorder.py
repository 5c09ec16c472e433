"""What follows from a finished game: ratings, then history. Doing it twice is doing it once."""

from functools import partial

from hedgerun.game.results import glicko
from hedgerun.storage.formats import Finished, Rating
from hedgerun.storage.games.reader import Games
from hedgerun.storage.player_games import PlayerGames
from hedgerun.storage.ratings import Ratings


class Recorder:
    def __init__(self, games: Games, ratings: Ratings, player_games: PlayerGames) -> None:
        self._games, self._ratings, self._player_games = games, ratings, player_games

    async def take(self, finished: Finished, _now_ms: int) -> None:
        game = await self._games.read(finished.game)
        if game and game.result:
            if game.rated:
                await self._ratings.count(game.setup, partial(_after_a_duel, game.result.winner))
            await self._player_games.file(game)


def _after_a_duel(winner: int | None, before: list[Rating]) -> list[Rating]:
    return [
        glicko.updated(own, [(before[1 - seat], 0.5 if winner is None else float(winner == seat))])
        for seat, own in enumerate(before)
    ]
