"""`/v1/admin/users…` and `/v1/admin/players…`"""

from aiohttp import web

from hedgerun.game.players.revocations import Revocations
from hedgerun.game.referee.node import GameNode
from hedgerun.protocol.admin import (
    AdminPlayer,
    PlayerChange,
    PlayerPage,
    PlayersQuery,
    SeatLink,
    SeatLinkRequest,
    UserRequest,
)
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.limits import EXTERNAL_ID_CHARACTERS
from hedgerun.protocol.players import NewPlayer
from hedgerun.protocol.timestamps import timestamp
from hedgerun.runtime.http.callers import Callers
from hedgerun.runtime.http.routing import route
from hedgerun.runtime.http.server_keys import Operator
from hedgerun.storage.database.administration import Administration
from hedgerun.storage.database.devices import LINK_MS
from hedgerun.storage.database.players import Players
from hedgerun.storage.formats.players import Player
from hedgerun.storage.live.lobby.lobby import Lobby


class UserRoutes:
    """For a site that has accounts of its own."""

    def __init__(
        self, administration: Administration, lobby: Lobby, node: GameNode, callers: Callers
    ) -> None:
        self._administration, self._lobby = administration, lobby
        self._node, self._callers = node, callers

    @route("PUT", "/v1/admin/users/{user}", errors=("not_allowed",))
    async def sign_in_user(self, operator: Operator, user: str, body: UserRequest) -> NewPlayer:
        """Get the one player of a user of your own site, with a new token."""
        if len(user) > EXTERNAL_ID_CHARACTERS:
            detail = f"A user's id has at most {EXTERNAL_ID_CHARACTERS} characters."
            raise ApiError("bad_request", detail)
        player, token = await self._administration.sign_in_user(user, body.name)
        operator.did("signed a user in", player=player.id)  # their own id may be an email address
        if body.name:
            await self._lobby.change(lambda edit: edit.rename(player.id, player.name))
        return NewPlayer(id=player.id, name=player.name, token=token)

    @route(
        "POST",
        "/v1/admin/players/{player_id}/links",
        status=201,
        errors=("unknown_player", "unknown_game", "not_your_seat", "not_allowed"),
    )
    async def create_seat_link(
        self, request: web.Request, operator: Operator, player_id: str, body: SeatLinkRequest
    ) -> SeatLink:
        """Make a link that opens the page as a player, at their seat. It works once."""
        url = f"{self._callers.base_url(request)}/link?player={player_id}"
        if body.game is not None:
            cached = await (await self._node.referee_of(body.game)).read(body.game)
            if not cached.game.setup.seats_of(player_id):
                raise ApiError("not_your_seat", "That player has no seat in that game.")
            url += f"&game={cached.id}"
        code = await self._administration.new_link(player_id)
        operator.did("made a link", player=player_id, game=body.game)
        return SeatLink(code=code, url=f"{url}#{code}", expires_in_ms=LINK_MS)


class AdminPlayerRoutes:
    def __init__(
        self, administration: Administration, players: Players, revocations: Revocations
    ) -> None:
        self._administration, self._players, self._revocations = (
            administration,
            players,
            revocations,
        )

    @route("GET", "/v1/admin/players", cost=30)
    async def find_players(self, operator: Operator, query: PlayersQuery) -> PlayerPage:
        """Find players by a part of their name, or list them all."""
        found = await self._administration.find(query.name, query.banned, query.after, query.limit)
        operator.did("listed players", count=len(found.players))
        return PlayerPage(players=list(map(_view, found.players)), next=found.next)

    @route("PATCH", "/v1/admin/players/{player_id}", errors=("unknown_player",), cost=30)
    async def moderate_player(
        self, operator: Operator, player_id: str, body: PlayerChange
    ) -> AdminPlayer:
        """Rename a player, in their old games too, lock their name, or ban them. Or undo that."""
        player = await self._administration.moderate(player_id, **dict(body))
        await self._revocations.carry_out_now(player_id)
        operator.did(
            "moderated a player", player=player_id, renamed=bool(body.name), banned=body.banned
        )
        return _view(player)

    @route(
        "DELETE", "/v1/admin/players/{player_id}", status=204, errors=("unknown_player",), cost=30
    )
    async def erase_any_player(self, operator: Operator, player_id: str) -> None:
        """Erase a player for good, as they could themself."""
        await self._players.erase(player_id)
        await self._revocations.carry_out_now(player_id)
        operator.did("erased a player", player=player_id)


def _view(player: Player) -> AdminPlayer:
    seen_ms = max((device.seen_ms for device in player.devices), default=0)
    return AdminPlayer(
        id=player.id,
        name=player.name,
        program=player.program,
        banned=player.banned,
        name_locked=player.name_locked,
        last_seen=timestamp(seen_ms) if seen_ms else None,
    )
