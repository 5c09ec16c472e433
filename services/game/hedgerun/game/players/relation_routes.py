"""`/v1/players/me/follows…`, `/blocks…` and `/opponents…`"""

from collections import Counter

from hedgerun.core.game import Game
from hedgerun.core.results import places
from hedgerun.game.players.views import public_profile
from hedgerun.protocol.errors import Code, unknown_player
from hedgerun.protocol.limits import FOLLOWS
from hedgerun.protocol.players import PlayerList, Relation
from hedgerun.runtime.http.routing import route
from hedgerun.runtime.process.lane import Lane
from hedgerun.storage.database.histories import Histories
from hedgerun.storage.database.relations import Relations
from hedgerun.storage.formats.players import Player
from hedgerun.storage.ids import is_player_id
from hedgerun.storage.live.lobby.lobby import Lobby

_RECENT_OPPONENTS = 20
_REFUSALS: tuple[Code, ...] = ("unknown_player", "bad_request", "too_large")


class RelationRoutes:
    def __init__(
        self, relations: Relations, histories: Histories, lobby: Lobby, lane: Lane
    ) -> None:
        self._relations, self._histories = relations, histories
        self._lobby, self._lane = lobby, lane

    @route("GET", "/v1/players/me/follows", cost=10)
    async def list_follows(self, player: Player) -> PlayerList:
        """List whom you follow, the latest first."""
        return await self._list(await self._relations.of(player.id, "follow"))

    @route("PUT", "/v1/players/me/follows/{player_id}", status=204, errors=_REFUSALS, rate=FOLLOWS)
    async def follow(self, player: Player, player_id: str) -> None:
        """Follow a player, and lift your block of them. They are not told."""
        await self._relations.add(player, "follow", player_id)

    @route("DELETE", "/v1/players/me/follows/{player_id}", status=204, rate=FOLLOWS)
    async def unfollow(self, player: Player, player_id: str) -> None:
        """Stop following a player."""
        await self._relations.remove(player, "follow", player_id)

    @route("GET", "/v1/players/me/blocks", cost=10)
    async def list_blocks(self, player: Player) -> PlayerList:
        """List whom you have blocked, the latest first."""
        return await self._list(await self._relations.of(player.id, "block"))

    @route("PUT", "/v1/players/me/blocks/{player_id}", status=204, errors=_REFUSALS, rate=FOLLOWS)
    async def block(self, player: Player, player_id: str) -> None:
        """Never meet a player in the queue, a challenge or a room. They are not told."""
        await self._relations.add(player, "block", player_id)
        await self._lobby.change(lambda edit: edit.block(player.id, player_id))

    @route("DELETE", "/v1/players/me/blocks/{player_id}", status=204, rate=FOLLOWS)
    async def unblock(self, player: Player, player_id: str) -> None:
        """Lift a block."""
        await self._relations.remove(player, "block", player_id)

    @route("GET", "/v1/players/me/opponents", cost=10)
    async def list_opponents(self, player: Player) -> PlayerList:
        """List the people whom you have played lately, the latest first."""
        ids = await self._histories.opponents(player.id, _RECENT_OPPONENTS)
        return await self._list(await self._relations.players(ids))

    @route("GET", "/v1/players/me/opponents/{player_id}", errors=("unknown_player",), cost=20)
    async def read_relation(self, player: Player, player_id: str) -> Relation:
        """Read your score against a player, and whether you follow or have blocked them."""
        if player_id == player.id or not is_player_id(player_id):
            raise unknown_player()
        kind = await self._relations.between(player.id, player_id)
        games = await self._histories.against(player.id, player_id)
        leads = Counter(
            await self._lane.collect(_lead(one.game, player.id, player_id) for one in games)
        )
        return Relation(
            following=kind == "follow",
            blocked=kind == "block",
            ahead=leads[1],
            behind=leads[-1],
            level=leads[0],
        )

    async def _list(self, players: list[Player]) -> PlayerList:
        online = await self._lobby.reader().online([player.id for player in players])
        profiles = (public_profile(player, online=player.id in online) for player in players)
        return PlayerList(players=await self._lane.collect(profiles))


def _lead(game: Game, player: str, other: str) -> int:
    """1 if the player finished ahead of the other, -1 if behind, and else 0."""
    own, theirs = (places(game)[game.setup.seats_of(one)[0]] for one in (player, other))
    return (own < theirs) - (own > theirs)
