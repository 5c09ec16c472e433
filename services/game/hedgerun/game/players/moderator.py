"""Carrying out bans and forced renames. Doing it twice is doing it once."""

import asyncio
from contextlib import suppress

from hedgerun.core.commands import Leave
from hedgerun.core.refusal import RuleError
from hedgerun.game.referee.node import GameNode
from hedgerun.protocol.errors import UnavailableError
from hedgerun.storage.formats.players import Guest
from hedgerun.storage.formats.stream_entries import Sanction
from hedgerun.storage.live.games.player_games import PlayerGames
from hedgerun.storage.live.lobby.lobby import Lobby
from hedgerun.storage.live.streams import Streams
from hedgerun.storage.players.administration import SETTLING_SECONDS, Administration
from hedgerun.storage.players.guests import Guests


class Moderator:
    def __init__(
        self,
        node: GameNode,
        administration: Administration,
        guests: Guests,
        player_games: PlayerGames,
        lobby: Lobby,
        streams: Streams,
    ) -> None:
        self._node, self._administration, self._guests = node, administration, guests
        self._player_games, self._lobby, self._streams = player_games, lobby, streams

    async def moderate(self, player: str, name: str | None, banned: bool | None) -> Guest:
        guest = await self._administration.moderate(player, name, banned)
        with suppress(UnavailableError):  # the sanction's stream entry does this again
            await self._carry_out(player, guest, is_a_rename=bool(name))
        return guest

    async def take(self, sanction: Sanction, now_ms: int) -> None:
        """The second time, for games that were about to begin, or after a crash the first."""
        await self._guests.landed(sanction, now_ms)
        age_seconds = max(now_ms - sanction.revision, 0) / 1000
        await asyncio.sleep(max(SETTLING_SECONDS - age_seconds, 0))
        if guest := await self._guests.read(sanction.player):
            await self._carry_out(sanction.player, guest, is_a_rename=sanction.is_a_rename)

    async def _carry_out(self, player: str, guest: Guest, *, is_a_rename: bool) -> None:
        if guest.banned:
            await self._streams.dismiss(player)
            games = await self._player_games.unfiled(player)
            await asyncio.gather(*(self._leave(player, game.setup.id) for game in games))
        if is_a_rename and guest.forced_name:
            await self._lobby.change(lambda edit: edit.rename(player, guest.name, is_forced=True))
            await self._player_games.rename(player, guest.forced_name)

    async def _leave(self, player: str, game_id: str) -> None:
        referee = await self._node.referee_of(game_id)
        with suppress(RuleError):  # an erasure has taken them out of it meanwhile
            await referee.submit(referee.cache.get(game_id), Leave(player))
