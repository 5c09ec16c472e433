"""`/v1/queue`: a player's one ticket for a quick match."""

from hedgerun.core.variants import VARIANTS
from hedgerun.matchmaker.lobby import Lobby, LobbyEdit
from hedgerun.matchmaker.passes import Passes
from hedgerun.protocol import limits
from hedgerun.protocol.requests import QueueRequest
from hedgerun.protocol.stored import Ticket, UnreadableError
from hedgerun.protocol.views import TicketView
from hedgerun.runtime.capacity import Capacity
from hedgerun.runtime.guests import Player
from hedgerun.runtime.readers import read_game, read_rating, read_seating
from hedgerun.runtime.routing import route
from hedgerun.runtime.transaction import Transaction

_IDLE = TicketView(status="idle")


class QueueRoutes:
    def __init__(self, lobby: Lobby, passes: Passes, capacity: Capacity) -> None:
        self._capacity = capacity
        self._lobby, self._store, self._passes = lobby, lobby.store, passes

    @route("POST", "/v1/queue", status=202, rate=limits.NEW_GAMES)
    async def join_queue(self, player: Player, body: QueueRequest) -> TicketView:
        """Ask for a quick match. Asking again keeps the place, and another variant replaces it."""
        rating = None
        if VARIANTS[body.variant].players == 2:
            rating = (await read_rating(self._store, body.variant, player.id)).rating

        async def decide(edit: LobbyEdit) -> TicketView:
            held = await self._view(await edit.ticket(player.id))
            if held.status == "matched" or held.variant == body.variant:
                return held
            self._capacity.check()
            await edit.stop_waiting(player.id)
            ticket = Ticket(
                player=player.id,
                name=player.name,
                variant=body.variant,
                since_ms=edit.now_ms,
                rating=rating,
            )
            edit.enqueue(ticket, self._passes.ticket_life_ms)
            return await self._view(ticket)

        view = await self._lobby.change(decide)
        self._passes.bell.set()
        return view

    @route("GET", "/v1/queue")
    async def read_ticket(self, player: Player) -> TicketView:
        """Read your ticket."""
        return await self._view(await self._lobby.edit(Transaction()).ticket(player.id))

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
            return TicketView(status="waiting", variant=ticket.variant)
        if ticket and ticket.game and await self._is_playing(ticket.player, ticket.game):
            return TicketView(status="matched", variant=ticket.variant, game=ticket.game)
        return _IDLE

    async def _is_playing(self, player: str, game_id: str) -> bool:
        # In this order, for a seating is removed only once its game exists.
        try:
            seating = await read_seating(self._store, game_id)
            stored = await read_game(self._store, game_id)
        except UnreadableError:
            return False  # a damaged game must not keep its players from another
        if stored is None:
            return seating is not None
        game = stored.game
        return not game.result and game.seats[game.setup.seats_of(player)[0]].state == "playing"
