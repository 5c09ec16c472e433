"""Erasing a player, and removing all that is left of them. Doing it twice is doing it once."""

import asyncio
from contextlib import suppress

from hedgerun.core.commands import Leave
from hedgerun.core.refusal import RuleError
from hedgerun.game.referee.node import GameNode
from hedgerun.game.results.recorder import Recorder
from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.http.limiter import Limiter
from hedgerun.storage.formats.stream_entries import Erasure
from hedgerun.storage.live.games.player_games import PlayerGames
from hedgerun.storage.live.streams import Streams
from hedgerun.storage.players import Players
from hedgerun.storage.players.administration import SETTLING_SECONDS
from hedgerun.storage.players.guests import Guests
from hedgerun.storage.ratings import Ratings


class Eraser:
    def __init__(
        self,
        node: GameNode,
        recorder: Recorder,
        guests: Guests,
        players: Players,
        player_games: PlayerGames,
        ratings: Ratings,
        streams: Streams,
        limiter: Limiter,
    ) -> None:
        self._node, self._recorder, self._guests = node, recorder, guests
        self._player_games, self._ratings = player_games, ratings
        self._players, self._streams, self._limiter = players, streams, limiter

    async def erase(self, player: str) -> None:
        await self._players.erase(player)
        with suppress(UnavailableError):  # the erasure's stream entry does this again
            await self._clear(player)

    async def _clear(self, player: str) -> None:
        await self._streams.dismiss(player)
        for game in await self._player_games.unfiled(player):
            referee = await self._node.referee_of(game.setup.id)
            cached = referee.cache.get(game.setup.id)
            with suppress(RuleError):  # another node has already taken them out of it
                await referee.submit(cached, Leave(player))
            await self._recorder.record(game.setup.id)  # while it still says whose rating counts
        await self._player_games.erase(player)
        await self._ratings.forget(player)
        await self._limiter.forget(player)

    async def take(self, erasure: Erasure, now_ms: int) -> None:
        await self._guests.landed(erasure, now_ms)
        if await self._guests.read(erasure.player):
            return  # the erasure failed after it was announced
        age_seconds = max(now_ms - erasure.revision, 0) / 1000
        await asyncio.sleep(max(SETTLING_SECONDS - age_seconds, 0))
        await self._clear(erasure.player)
        await self._guests.remove_erased(erasure.player)
