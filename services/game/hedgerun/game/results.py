"""What follows from a finished game: ratings, then history. Doing it twice is doing it once."""

from hedgerun.core.game import Game
from hedgerun.game.ratings import Ratings
from hedgerun.game.rosters import Rosters
from hedgerun.protocol.stored import Finished
from hedgerun.runtime.readers import read_game
from hedgerun.runtime.store import Store


class Results:
    def __init__(self, store: Store, ratings: Ratings, rosters: Rosters) -> None:
        self._store, self._ratings, self._rosters = store, ratings, rosters

    async def take(self, finished: Finished, _now_ms: int) -> None:
        stored = await read_game(self._store, finished.game)
        if stored and stored.game.result:
            await self._settle(stored.game)

    async def catch_up(self, player: str) -> list[Game]:
        """Settle the player's ended games ahead of the stream, and return the live ones.

        So whoever has seen a game end finds it in their history and their rating.
        """
        games = await self._rosters.unfiled(player)
        for game in games:
            if game.result:
                await self._settle(game)
        return [game for game in games if not game.result]

    async def _settle(self, game: Game) -> None:
        if game.rated:
            await self._ratings.apply(game)
        await self._rosters.file(game)
