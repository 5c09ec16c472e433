"""`/v1/players…` and `/v1/leaderboard`"""

from collections.abc import AsyncIterator

from aiohttp import hdrs, web

from hedgerun.core.game import Game
from hedgerun.game.play.views import game_summary
from hedgerun.game.players import views
from hedgerun.game.players.revocations import Revocations
from hedgerun.protocol import limits
from hedgerun.protocol.errors import unknown_player, wrong_token
from hedgerun.protocol.games import History, HistoryQuery
from hedgerun.protocol.idempotency import IdempotencyKey
from hedgerun.protocol.players import (
    NewPlayer,
    Profile,
    PublicProfile,
    Renaming,
    SignUp,
    Statistics,
)
from hedgerun.protocol.record_text import record_text
from hedgerun.runtime.http.costs import Costs
from hedgerun.runtime.http.routing import route
from hedgerun.runtime.process.lane import Lane
from hedgerun.storage.database.histories import Histories
from hedgerun.storage.database.players import Players
from hedgerun.storage.database.sign_ups import SignUps
from hedgerun.storage.formats.finished import LATEST, Cursor
from hedgerun.storage.formats.players import Player
from hedgerun.storage.ids import is_player_id
from hedgerun.storage.live.games.player_games import PlayerGames
from hedgerun.storage.live.lobby.lobby import Lobby
from hedgerun.storage.player_cache import PlayerCache


class PlayerRoutes:
    def __init__(
        self,
        sign_ups: SignUps,
        players: Players,
        cache: PlayerCache,
        player_games: PlayerGames,
        histories: Histories,
        lobby: Lobby,
        revocations: Revocations,
        lane: Lane,
        costs: Costs,
    ) -> None:
        self._players, self._cache, self._player_games = players, cache, player_games
        self._histories, self._lobby = histories, lobby
        self._revocations, self._lane, self._costs = revocations, lane, costs
        self._sign_ups = sign_ups

    @route("POST", "/v1/players", status=201, rate=limits.NEW_PLAYERS)
    async def create_player(
        self, request: web.Request, body: SignUp, key: IdempotencyKey | None
    ) -> NewPlayer:
        """Become a player. With no name, one is made up."""
        agent = request.headers.get(hdrs.USER_AGENT, "")
        player, token = await self._sign_ups.create(body.name, agent, body.program, key)
        return NewPlayer(id=player.id, name=player.name, token=token)

    @route("GET", "/v1/players/me", cost=5)
    async def read_profile(self, player: Player) -> Profile:
        """Read your name, live games and ratings."""
        playing = [
            game.setup.id
            for game in await self._live(player.id)
            if any(not game.seats[seat].has_left for seat in game.setup.seats_of(player.id)[:1])
        ]
        if (now := await self._cache.find(player.id)) is None:  # with a game that has just ended
            raise wrong_token()
        public = await self._profile(now)
        return Profile(**dict(public), playing=playing, name_locked=now.name_locked)

    @route("PATCH", "/v1/players/me", errors=("name_locked",), cost=5)
    async def rename(self, player: Player, body: Renaming) -> Profile:
        """Change your name, also where you wait. Games that have begun keep the old one."""
        renamed = await self._players.rename(player, body.name or player.name)
        await self._lobby.change(lambda edit: edit.rename(renamed.id, renamed.name))
        return await self.read_profile(renamed)

    @route("DELETE", "/v1/players/me", status=204, cost=30)
    async def erase_player(self, player: Player) -> None:
        """Erase yourself for good. You leave your live games, and all lose your name."""
        await self._players.erase_oneself(player)
        await self._revocations.carry_out_now(player.id)

    @route("GET", "/v1/players/me/export", rate=limits.EXPORTS, cost=100, media_type="text/plain")
    async def export_games(self, player: Player) -> AsyncIterator[str]:
        """Read all your finished games as records, newest first, with a blank line between."""
        await self._player_games.live(player.id)
        return self._records(player.id)

    @route("GET", "/v1/players/{player_id}", errors=("unknown_player",), cost=1)
    async def read_player(self, player_id: str) -> PublicProfile:
        """Read a player's name and ratings."""
        return await self._profile(await self._find(player_id))

    @route("GET", "/v1/players/{player_id}/games", errors=("unknown_player",), cost=30)
    async def read_history(
        self, player_id: str, reader: Player | None, query: HistoryQuery
    ) -> History:
        """Read a page of a player's finished games, newest first. Others see only public ones."""
        await self._find(player_id)
        before = Cursor.read(query.before) if query.before else LATEST
        is_own = reader is not None and reader.id == player_id
        games, cursor = await self._histories.page(
            player_id, before, query.limit, is_own=is_own, hosted=query.hosted
        )
        summaries = await self._lane.collect(map(game_summary, games))
        return History(games=summaries, next=str(cursor) if cursor else None)

    @route("GET", "/v1/players/{player_id}/statistics", errors=("unknown_player",), cost=30)
    async def read_statistics(self, player_id: str, reader: Player | None) -> Statistics:
        """Read a player's wins, losses and ratings over time. Others get only public games."""
        player = await self._find(player_id)
        is_own = reader is not None and reader.id == player_id
        found = await self._histories.statistics(player, is_own=is_own)
        return Statistics(
            variants={key: views.variant_statistics(one) for key, one in found.items()}
        )

    async def _profile(self, player: Player) -> PublicProfile:
        return views.public_profile(
            player, online=bool(await self._lobby.reader().online([player.id]))
        )

    async def _find(self, player_id: str) -> Player:
        if is_player_id(player_id):
            await self._live(player_id)  # so that a game that has just ended counts
        if (player := await self._cache.find(player_id)) is None:
            raise unknown_player()
        return player

    async def _live(self, player_id: str) -> list[Game]:
        games = await self._player_games.live(player_id)
        await self._costs.add_to_this_turn(len(games))  # each was read from the store
        return games

    async def _records(self, player_id: str) -> AsyncIterator[str]:
        async for games in self._histories.own_pages(player_id):
            records = (record_text(finished.game, finished.moves()) + "\n" for finished in games)
            yield "".join(await self._lane.collect(records))
