"""Ratings and leaderboards, for each variant."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from hedgerun.core.game import Setup
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.redis.transaction import Transaction, until_committed
from hedgerun.storage import keys
from hedgerun.storage.formats import Rating
from hedgerun.storage.players import Player, Players

_MARK_MARGIN_MS = 24 * 3_600_000  # past the last moment that a game's result could come again
_TIDIED_LEADERS = 200  # twice the longest leaderboard
_MOST_PAGES = 10


class Leader(NamedTuple):
    player: Player
    rating: Rating


class Ratings:
    def __init__(self, store: Store, players: Players, history_ms: int) -> None:
        self._store, self._players = store, players
        self._mark_ms = history_ms + _MARK_MARGIN_MS

    async def read(self, variant: str, player: str) -> Rating:
        return rating_in(await self._store.get(keys.rating(variant, player)))

    async def count(self, setup: Setup, update: Callable[[list[Rating]], list[Rating]]) -> None:
        """Update the ratings of a game's players, in seat order, exactly once for that game."""
        variant = setup.variant.id
        names = [keys.rating(variant, player) for player in setup.players]

        async def decide(change: Transaction) -> None:
            mark = keys.rated(variant, setup.id)
            if await change.read(self._store, mark):
                return
            change.write("SET", mark, 1, "PX", self._mark_ms)
            before = [rating_in(await change.read(self._store, name)) for name in names]
            for player, name, after in zip(setup.players, names, update(before), strict=True):
                change.write("SET", name, after.pack())
                change.write("ZADD", keys.leaderboard(variant), after.rating, player)

        await until_committed(self._store, decide)

    async def leaders(self, variant: str, limit: int) -> list[Leader]:
        """The best, passing over players who have expired."""
        players: dict[str, Player] = {}
        for page in range(_MOST_PAGES):
            ranked = await self._ranked(variant, page * limit, limit)
            players |= {player.id: player for player in ranked.values() if player}
            if len(players) >= limit or len(ranked) < limit:
                break
        best = list(players.values())[:limit]
        ratings = await asyncio.gather(*(self.read(variant, player.id) for player in best))
        return list(map(Leader, best, ratings))

    async def forget_expired_leaders(self, variant: str) -> None:
        for player_id, player in (await self._ranked(variant, 0, _TIDIED_LEADERS)).items():
            if player is None:
                forgetting = Transaction()
                forgetting.write("ZREM", keys.leaderboard(variant), player_id)
                forgetting.write("DEL", keys.rating(variant, player_id))
                await forgetting.commit(self._store)

    async def _ranked(self, variant: str, first: int, count: int) -> dict[str, Player | None]:
        board = keys.leaderboard(variant)
        found = await self._store.call("ZREVRANGE", board, first, first + count - 1)
        ids = [player_id.decode() for player_id in found]
        return dict(zip(ids, await asyncio.gather(*map(self._players.find, ids)), strict=True))


def rating_in(value: bytes | None) -> Rating:
    return Rating.unpack(value) if value else Rating()
