"""What follows from a finished game: ratings, then history. Doing it twice is doing it once."""

from collections.abc import Awaitable, Callable
from functools import partial

from hedgerun.core.game import Game
from hedgerun.game.results import glicko
from hedgerun.storage.formats.finished import Cursor
from hedgerun.storage.formats.ratings import Rating
from hedgerun.storage.formats.stream_entries import Finished
from hedgerun.storage.live.games.player_games import PlayerGames
from hedgerun.storage.live.games.reader import Games
from hedgerun.storage.ratings import Ratings


class Recorder:
    def __init__(
        self,
        games: Games,
        ratings: Ratings,
        player_games: PlayerGames,
        complete_takeback: Callable[[Game], Awaitable[None]],
    ) -> None:
        self._games, self._ratings, self._player_games = games, ratings, player_games
        self._complete_takeback = complete_takeback

    async def take(self, finished: Finished, _now_ms: int) -> None:
        await self.record(finished.game)

    async def record(self, game_id: str) -> None:
        """Results come in any order, and ratings must count them in the order that they ended."""
        game = await self._games.read(game_id)
        if game and game.is_replaced:
            await self._complete_takeback(game)
            await self._player_games.discard(game)
            return
        waiting = [game] if game and game.result else []
        while waiting:
            if earlier := await self._uncounted_before(waiting[-1]):
                waiting.append(earlier)
                continue
            game = waiting.pop()
            assert game.result is not None
            if game.rated and len(game.setup.players) == 2:  # an erased player's has counted
                await self._ratings.count(game.setup, partial(_after_a_duel, game.result.winner))
            await self._player_games.file(game)

    async def _uncounted_before(self, game: Game) -> Game | None:
        """A rated game of the same players that ended earlier. Until it is filed, they list it."""
        for player in game.setup.players if game.rated else ():
            for other in await self._player_games.unfiled(player):
                if other.result and other.rated and Cursor.at(other) < Cursor.at(game):
                    return other
        return None


def _after_a_duel(winner: int | None, before: list[Rating]) -> list[Rating]:
    return [
        glicko.updated(own, [(before[1 - seat], 0.5 if winner is None else float(winner == seat))])
        for seat, own in enumerate(before)
    ]
