"""Seating chosen players at a table, with no room or queue before it."""

from hedgerun.core.game import Entrant
from hedgerun.core.refusal import quoted
from hedgerun.core.terms import needs_presence
from hedgerun.core.variants import VARIANTS
from hedgerun.protocol.admin import TableRequest
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.idempotency import IdempotencyKey
from hedgerun.settings import Settings
from hedgerun.storage.formats.tickets_and_rooms import GameOptions, Seating
from hedgerun.storage.ids import new_game_id
from hedgerun.storage.live.capacity import Capacity
from hedgerun.storage.live.lobby.edit import LobbyEdit
from hedgerun.storage.live.lobby.lobby import Lobby
from hedgerun.storage.player_cache import PlayerCache


class Tables:
    def __init__(
        self, lobby: Lobby, players: PlayerCache, capacity: Capacity, settings: Settings
    ) -> None:
        self._lobby, self._players = lobby, players
        self._capacity, self._settings = capacity, settings

    async def seat(self, asked: TableRequest, key: IdempotencyKey | None) -> str:
        """The id of the game, which whoever first reads it creates."""

        async def decide(edit: LobbyEdit) -> str:
            if game_id := await edit.made_with(key):
                return game_id
            self._capacity.check()
            seating = await self._seating(asked)
            if needs_presence(seating.options.speed):
                for player in filter(None, asked.players):
                    await edit.leave_queue(player)
            edit.seat(seating)
            edit.keep_receipt(key, seating.game)
            return seating.game

        return await self._lobby.change(decide)

    async def _seating(self, asked: TableRequest) -> Seating:
        people = [await self._entrant(player) if player else None for player in asked.players]
        clocks = self._settings.clocks(VARIANTS[asked.variant], asked, by_default=True)
        options = GameOptions(
            level=asked.level, clocks=clocks, listed=asked.listed, hints=asked.hints
        )
        game_id = new_game_id(self._settings.partitions)
        return Seating.of(
            game_id, asked.variant, "operator", people, options, starter=asked.starter
        )

    async def _entrant(self, player_id: str) -> Entrant:
        if (player := await self._players.find(player_id)) is None:
            raise ApiError("unknown_player", f"players: There is no player {quoted(player_id)}.")
        if player.banned:
            raise ApiError("not_allowed", f"players: {player.id} is banned.", cause="banned")
        return player.entrant
