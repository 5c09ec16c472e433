"""Whether a player may start another game here."""

from hedgerun.core.game import Setup
from hedgerun.core.terms import needs_presence
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.idempotency import IdempotencyKey
from hedgerun.storage.live.capacity import Capacity
from hedgerun.storage.live.games.player_games import PlayerGames
from hedgerun.storage.live.lobby.edit import LobbyEdit
from hedgerun.storage.live.lobby.lobby import Lobby


class Admission:
    def __init__(
        self, capacity: Capacity, player_games: PlayerGames, lobby: Lobby, *, limited: bool
    ) -> None:
        self._capacity, self._player_games, self._is_limited = capacity, player_games, limited
        self._lobby = lobby

    async def admit(self, player: str, setup: Setup) -> None:
        """Refuse the game, or admit it. One with a live clock ends the player's ticket."""
        self._capacity.check()
        for level in {entrant.bot for entrant in setup.entrants if entrant.bot}:
            self._capacity.check_level(level)
        most = limits.LIVE_GAMES_PER_PLAYER
        if self._is_limited and await self._player_games.has_as_many_live(player, most):
            detail = f"You have {most} games in play. Finish or leave one first."
            raise ApiError(
                "rate_limited",
                detail,
                retry_after=60,
                cause="too_many_games",
                values={"most": most},
            )
        if needs_presence(setup.terms.speed):
            await self._lobby.change(lambda edit: edit.leave_queue(player))

    async def reserved(self, key: IdempotencyKey | None) -> str | None:
        """The id that an earlier request with this key was given. Its game may not exist."""
        return await self._lobby.reader().made_with(key)

    async def reserve(self, game_id: str, key: IdempotencyKey) -> bool:
        """False if the key has another id already."""

        async def decide(edit: LobbyEdit) -> bool:
            if earlier := await edit.made_with(key):
                return earlier == game_id
            edit.keep_receipt(key, game_id)
            return True

        return await self._lobby.change(decide)
