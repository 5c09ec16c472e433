"""Ratings and leaderboards, for each two-player variant."""

import asyncio

from hedgerun.core.game import Game
from hedgerun.core.variants import VARIANTS
from hedgerun.game import glicko
from hedgerun.protocol.stored import Rating
from hedgerun.protocol.views import Leader, RatingView
from hedgerun.runtime import keys
from hedgerun.runtime.guests import Guests
from hedgerun.runtime.readers import rating_in, read_rating
from hedgerun.runtime.settings import DAY_MS
from hedgerun.runtime.store import Store
from hedgerun.runtime.transaction import Transaction, until_committed

_RATED_VARIANTS = [variant.id for variant in VARIANTS.values() if variant.players == 2]


class Ratings:
    def __init__(self, store: Store, guests: Guests, history_ms: int) -> None:
        self._store, self._guests = store, guests
        self._remembered_ms = history_ms + DAY_MS  # past the last moment that it could come again

    async def apply(self, game: Game) -> None:
        """Count a finished, rated game for both players, exactly once."""
        assert game.result is not None
        variant, winner = game.setup.variant.id, game.result.winner

        async def decide(change: Transaction) -> None:
            mark = keys.rated(variant, game.setup.id)
            if await change.read(self._store, mark):
                return
            change.write("SET", mark, 1, "PX", self._remembered_ms)
            players = game.setup.players
            before = [
                rating_in(await change.read(self._store, keys.rating(variant, player)))
                for player in players
            ]
            for seat, player in enumerate(players):
                score = 0.5 if winner is None else float(winner == seat)
                after = glicko.updated(before[seat], [(before[1 - seat], score)])
                change.write("SET", keys.rating(variant, player), after.pack())
                change.write("ZADD", keys.leaderboard(variant), after.rating, player)

        await until_committed(self._store, decide)

    async def of(self, player: str) -> dict[str, RatingView]:
        """The player's rating in each variant where they have played a rated game."""
        ratings = {name: await read_rating(self._store, name, player) for name in _RATED_VARIANTS}
        return {name: _shown(rating) for name, rating in ratings.items() if rating.games}

    async def leaders(self, variant: str, limit: int) -> list[Leader]:
        best = await self._store.call("ZREVRANGE", keys.leaderboard(variant), 0, limit - 1)
        leaders = await asyncio.gather(*(self._leader(variant, one.decode()) for one in best))
        return [leader for leader in leaders if leader]

    async def _leader(self, variant: str, player_id: str) -> Leader | None:
        if player := await self._guests.find(player_id):
            rating = _shown(await read_rating(self._store, variant, player_id))
            return Leader(id=player.id, name=player.name, **dict(rating))
        await self._store.call("ZREM", keys.leaderboard(variant), player_id)  # an expired guest
        await self._store.call("DEL", keys.rating(variant, player_id))
        return None


def _shown(rating: Rating) -> RatingView:
    return RatingView(
        rating=round(rating.rating, 2), deviation=round(rating.deviation, 2), games=rating.games
    )
