"""What follows in Redis when a player is erased, banned or renamed, or loses a device.

It goes by what SQL says of the player now, so it is safe to repeat.
"""

import asyncio
from contextlib import suppress
from functools import partial

from hedgerun.core.commands import Leave
from hedgerun.core.game import Game, Setup
from hedgerun.core.refusal import RuleError
from hedgerun.game.referee.node import GameNode
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.http.limiter import Limiter
from hedgerun.storage.database.ratings import Ratings
from hedgerun.storage.formats.players import Player
from hedgerun.storage.live.games.player_games import PlayerGames
from hedgerun.storage.live.lobby.lobby import Lobby
from hedgerun.storage.outbox import has_acted
from hedgerun.storage.player_cache import PlayerCache
from hedgerun.storage.recorder import Recorder


class Revocations:
    def __init__(
        self,
        node: GameNode,
        players: PlayerCache,
        player_games: PlayerGames,
        recorder: Recorder,
        ratings: Ratings,
        lobby: Lobby,
        limiter: Limiter,
    ) -> None:
        self._node, self._players, self._player_games = node, players, player_games
        self._recorder, self._ratings = recorder, ratings
        self._lobby, self._limiter = lobby, limiter

    async def carry_out_now(self, player_id: str) -> None:
        """For a request, whose answer should find it done. If it fails, the outbox follows."""
        await has_acted(self.carry_out, player_id, is_settled=False)

    async def carry_out(self, player_id: str, is_settled: bool) -> None:
        player = await self._players.refresh(player_id)
        await self._players.announce(player_id)
        if player is None or player.banned:
            games = await self._player_games.unrecorded(player_id)
            await asyncio.gather(*map(partial(self._leave, player_id), games))
        if player is None:
            await self._remove_from_games(player_id)
            if is_settled:  # until then, a game of theirs may still be about to begin
                await self._forget(player_id)
        elif player.forced_name:
            await self._rename(player, player.forced_name)

    async def _leave(self, player: str, game: Game) -> None:
        referee = await self._node.referee_of(game.setup.id)
        with suppress(RuleError):  # another node has already taken them out of it
            await referee.submit(referee.cache.get(game.setup.id), Leave(player))

    async def _remove_from_games(self, player: str) -> None:
        for game_id in await self._player_games.unrecorded_ids(player):
            with suppress(UnreadableError):
                # First, while the game still names the player whose rating changes.
                await self._recorder.record(game_id)
        await self._player_games.rewrite(player, lambda setup: setup.without({player}))

    async def _forget(self, player: str) -> None:
        await self._player_games.forget(player)
        await self._limiter.forget(player)
        await self._ratings.forget(player)

    async def _rename(self, player: Player, name: str) -> None:
        def renamed(setup: Setup) -> Setup:
            is_earlier = setup.started_ms < player.forced_until_ms
            return setup.renamed(player.id, name) if is_earlier else setup

        if player.name == name:
            await self._lobby.change(lambda edit: edit.rename(player.id, name, is_forced=True))
        await self._player_games.rewrite(player.id, renamed)
