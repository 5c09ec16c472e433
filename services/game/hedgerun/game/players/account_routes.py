"""`/v1/players/me/export/account`"""

import asyncio

from hedgerun.game.players.views import device_views, public_profile
from hedgerun.game.puzzles.views import attempt_views
from hedgerun.protocol import limits
from hedgerun.protocol.devices import Account
from hedgerun.protocol.errors import wrong_token
from hedgerun.runtime.http.routing import route
from hedgerun.storage.database.push import PushSubscriptions
from hedgerun.storage.database.relations import Relations
from hedgerun.storage.database.tournaments.lists import TournamentLists
from hedgerun.storage.formats.players import Player
from hedgerun.storage.live.lobby.lobby import Lobby
from hedgerun.storage.player_cache import PlayerCache
from hedgerun.storage.puzzles.attempts import Attempts


class AccountRoutes:
    def __init__(
        self,
        players: PlayerCache,
        relations: Relations,
        pushes: PushSubscriptions,
        lobby: Lobby,
        tournaments: TournamentLists,
        attempts: Attempts,
    ) -> None:
        self._players, self._relations = players, relations
        self._pushes, self._lobby, self._tournaments = pushes, lobby, tournaments
        self._attempts = attempts

    @route("GET", "/v1/players/me/export/account", rate=limits.EXPORTS, cost=100)
    async def export_account(self, player: Player) -> Account:
        """Read all that the server keeps of you beside your games. Secrets are left out."""
        now = await self._players.refresh(player.id)
        if now is None or not now.has_device(player.device):
            raise wrong_token()
        follows, blocks = await asyncio.gather(
            self._relations.of(now.id, "follow"), self._relations.of(now.id, "block")
        )
        lobby = self._lobby.reader()
        return Account(
            profile=public_profile(now, online=bool(await lobby.online([now.id]))),
            devices=await asyncio.to_thread(device_views, now.devices, player.device),
            devices_with_pushes=[one.device for one in await self._pushes.of(now.id)],
            follows={one.id: one.name for one in follows},
            blocks={one.id: one.name for one in blocks},
            challenges=[one.url for one in await lobby.challenges.involving(now.id)],
            tournaments={one.details.url: one.name for one in await self._tournaments.of(now.id)},
            puzzles=await asyncio.to_thread(attempt_views, await self._attempts.all(now.id)),
        )
