"""`/v1/queue`: a player's one ticket for a quick match."""

from contextlib import suppress

from hedgerun.core.ratings import Rating
from hedgerun.core.variants import RATED_VARIANTS
from hedgerun.matchmaker.lobby_changes import stop_waiting
from hedgerun.matchmaker.queue.pairing_loop import PairingLoop
from hedgerun.protocol import limits
from hedgerun.protocol.errors import WritesRefusedError
from hedgerun.protocol.queue import QueueRequest, TicketView
from hedgerun.runtime.http.routing import route
from hedgerun.storage.formats.players import Player
from hedgerun.storage.formats.tickets_and_rooms import Ticket
from hedgerun.storage.games import Games
from hedgerun.storage.live.capacity import Capacity
from hedgerun.storage.live.games.player_games import PlayerGames
from hedgerun.storage.live.lobby.edit import LobbyEdit
from hedgerun.storage.live.lobby.lobby import Lobby
from hedgerun.storage.player_cache import PlayerCache

_IDLE = TicketView(status="idle")


class QueueRoutes:
    def __init__(
        self,
        lobby: Lobby,
        pairing: PairingLoop,
        games: Games,
        player_games: PlayerGames,
        players: PlayerCache,
        capacity: Capacity,
    ) -> None:
        self._lobby, self._pairing = lobby, pairing
        self._games, self._players, self._capacity = games, players, capacity
        self._player_games = player_games

    @route("POST", "/v1/queue", status=202, rate=limits.NEW_GAMES)
    async def join_queue(self, player: Player, body: QueueRequest) -> TicketView:
        """Ask for a quick match. Asking again keeps the place, and another variant replaces it."""
        rating = None
        if body.variant in RATED_VARIANTS:
            await self._player_games.live(player.id)  # so that a game that has just ended counts
            player = await self._players.find(player.id) or player
            rating = (player.rating(body.variant, "standard") or Rating()).rating

        async def decide(edit: LobbyEdit) -> TicketView:
            held = await self._view(await edit.ticket(player.id))
            if held.status == "matched":
                return held.model_copy(update={"cause": "already_playing"})
            if (held.variant, held.people_only) == (body.variant, body.people_only):
                return held
            self._capacity.check()
            await stop_waiting(edit, player.id)
            ticket = Ticket(
                player=player.id,
                name=player.name,
                program=player.program,
                variant=body.variant,
                since_ms=edit.now_ms,
                rating=rating,
                people_only=body.people_only,
                blocks=player.blocks,
                had_socket=bool(await edit.online([player.id])),
            )
            if ticket.people_only:
                edit.note_poll(player.id)
            edit.enqueue(ticket, self._pairing.ticket_life_ms)
            return await self._view(ticket)

        view = await self._lobby.change(decide)
        self._pairing.wakeup.set()
        return view

    @route("GET", "/v1/queue")
    async def read_ticket(self, player: Player) -> TicketView:
        """Read your ticket."""
        view = await self._view(await self._lobby.reader().ticket(player.id))
        if view.people_only:
            with suppress(WritesRefusedError):
                await self._lobby.note_poll(player.id)
        return view

    @route("DELETE", "/v1/queue")
    async def leave_queue(self, player: Player) -> TicketView:
        """Stop waiting. A cancel that came too late answers `matched`."""

        async def decide(edit: LobbyEdit) -> TicketView:
            held = await self._view(await edit.ticket(player.id))
            await edit.leave_queue(player.id)
            return held if held.status == "matched" else _IDLE

        return await self._lobby.change(decide)

    async def _view(self, ticket: Ticket | None) -> TicketView:
        if ticket and ticket.game is None:
            return TicketView(
                status="waiting", variant=ticket.variant, people_only=ticket.people_only
            )
        if ticket and ticket.game and await self._games.is_playing(ticket.player, ticket.game):
            return TicketView(status="matched", variant=ticket.variant, game=ticket.game)
        return _IDLE
