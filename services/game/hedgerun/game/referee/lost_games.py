"""Telling watchers that the store has lost their game.

Nothing else would: a game that is gone publishes nothing, and its deadline may be gone with it.
"""

import structlog

from hedgerun.game.referee.cache import GameCache
from hedgerun.game.referee.cached_game import CachedGame
from hedgerun.protocol.messages import Error
from hedgerun.storage.live.games.partition import Partition
from hedgerun.storage.live.lobby.seatings import Seatings

LOOK_SECONDS = 5  # a look at 2,500 games takes some 6 ms
_DETAIL = "The server has lost this game, and it cannot go on. Please start another."
_IN_A_TOURNAMENT = "The server has lost this game. Its tournament starts it again in a moment."

log = structlog.get_logger()


class LostGames:
    def __init__(self, cache: GameCache, partition: Partition, seatings: Seatings) -> None:
        self._cache, self._partition, self._seatings = cache, partition, seatings
        self._missing: set[str] = set()

    async def look(self) -> None:
        """A game is lost if two looks in a row miss it, and no seating can make it again."""
        live = {cached.id: cached for cached in self._cache.watched() if not cached.game.result}
        missed_before, self._missing = self._missing, set(await self._partition.missing([*live]))
        for game_id in (missed_before - self._missing) & live.keys():
            self._cache.reread(live[game_id])  # it is back, and does not know its watchers
        for game_id in self._missing & missed_before:
            # In this order, for a seating is removed only once its game exists.
            if not await self._seatings.read(game_id) and await self._partition.missing([game_id]):
                await self._end(live[game_id])

    async def _end(self, cached: CachedGame) -> None:
        async with cached.lock:
            if await self._cache.reload_archived(cached):  # this node had missed its end
                return
        log.error("a watched game has gone from the store", game=cached.id)
        detail = _IN_A_TOURNAMENT if cached.game.setup.terms.tournament else _DETAIL
        cached.end_watches(Error(id=None, code="unknown_game", detail=detail, game=cached.id))
