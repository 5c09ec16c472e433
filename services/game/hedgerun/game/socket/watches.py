"""The games that one socket watches."""

from hedgerun.game.referee.cached_game import CachedGame, Watcher
from hedgerun.game.referee.node import GameNode
from hedgerun.game.referee.referee import Referee
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.messages import Watch
from hedgerun.runtime.http.api import Api
from hedgerun.runtime.sockets.outbox import Outbox

_EVENTS_A_UNIT = 64  # so many take a unit of work to unpack, and another to send


class Watches:
    __slots__ = ("_address", "_api", "_node", "_outbox", "games")

    def __init__(self, api: Api, node: GameNode, outbox: Outbox, address: str) -> None:
        self._api, self._node, self._outbox, self._address = api, node, outbox, address
        self.games: dict[str, tuple[Referee, CachedGame]] = {}

    async def find(self, game_id: str) -> tuple[Referee, CachedGame]:
        """Any game, watched or not."""
        if watched := self.games.get(game_id):
            return watched
        referee = await self._node.referee_of(game_id)
        return referee, referee.cache.get(game_id)

    async def start(self, watch: Watch, player: str | None) -> None:
        for game_id, (_, cached) in list(self.games.items()):
            if self._outbox not in cached.watchers:  # the store has lost the game
                del self.games[game_id]
        if watch.game not in self.games and len(self.games) >= limits.WATCHES_PER_SOCKET:
            detail = f"A socket can watch {limits.WATCHES_PER_SOCKET} games. Unwatch one first."
            raise ApiError("rate_limited", detail)
        api, address = self._api, self._address
        await api.limiter.spend(limits.WATCHES if player else limits.REQUESTS, player or address)
        referee, cached = await self.find(watch.game)
        cost = cached.count_events(watch.after) // _EVENTS_A_UNIT
        if cost and not cached.game.setup.seats_of(player):  # resuming play is free
            await api.limiter.spend(limits.WORK, address, cost)
        watcher = Watcher(self._outbox, player, watch.prompts)
        try:
            async with api.lane.turn(address, 2 + cached.count_events(0) // _EVENTS_A_UNIT + cost):
                await referee.watch(cached, watcher, watch.after)
        except Exception:
            self.end(watch.game)  # the watch that this one was to replace
            raise
        self.games[watch.game] = referee, cached

    def end(self, game_id: str) -> None:
        if watched := self.games.pop(game_id, None):
            referee, cached = watched
            referee.cache.unwatch(cached, self._outbox)

    def end_all(self) -> None:
        for game_id in list(self.games):
            self.end(game_id)
