"""Whether a player may start another game here."""

from hedgerun.core.game import Level
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ApiError
from hedgerun.storage.capacity import Capacity
from hedgerun.storage.player_games import PlayerGames


class Admission:
    def __init__(self, capacity: Capacity, player_games: PlayerGames, *, limited: bool) -> None:
        self._capacity, self._player_games, self._is_limited = capacity, player_games, limited

    async def check(self, player: str, level: Level | None) -> None:
        """`level` is that of the game's computers, if it has any."""
        self._capacity.check()
        if level:
            self._capacity.check_level(level)
        most = limits.LIVE_GAMES_PER_PLAYER
        if self._is_limited and await self._player_games.has_as_many_live(player, most):
            detail = f"You have {most} games in play. Finish or leave one first."
            raise ApiError("rate_limited", detail, retry_after=60)
