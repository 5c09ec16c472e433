"""`/v1/rooms…`"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from hedgerun.matchmaker.rooms.rooms import Rooms
from hedgerun.protocol import limits
from hedgerun.protocol.codes import qr_code
from hedgerun.protocol.errors import ApiError, name_locked
from hedgerun.protocol.idempotency import IdempotencyKey
from hedgerun.protocol.players import Naming
from hedgerun.protocol.rooms import LeavingRoom, NewRoom, OwnRooms, RoomChange, RoomView
from hedgerun.runtime.http.callers import Callers
from hedgerun.runtime.http.limiter import Limiter
from hedgerun.runtime.http.routing import route
from hedgerun.storage.formats.players import Player
from hedgerun.storage.formats.tickets_and_rooms import RoomMember


class RoomRoutes:
    def __init__(self, rooms: Rooms, callers: Callers, limiter: Limiter) -> None:
        self._callers, self._limiter, self._rooms = callers, limiter, rooms

    @route(
        "POST",
        "/v1/rooms",
        status=201,
        errors=(
            "unknown_game",
            "not_your_seat",
            "game_not_over",
            "room_full",
            "room_started",
            "not_allowed",
            "room_closed",
        ),
        rate=limits.NEW_ROOMS,
    )
    async def open_room(
        self, request: web.Request, player: Player, body: NewRoom, key: IdempotencyKey | None
    ) -> RoomView:
        """Open a room for friends, or the Play again room of a finished game."""
        host = RoomMember(player=player.id, name=player.name, program=player.program)
        return await self._rooms.open(host, body, self._callers.base_url(request), key)

    @route("GET", "/v1/rooms")
    async def read_own_rooms(self, player: Player) -> OwnRooms:
        """Find the rooms that you are in. Play again may have put you in one unheard."""
        return OwnRooms(rooms=await self._rooms.of(player.id))

    @route("GET", "/v1/rooms/{code}", errors=("unknown_room",))
    async def read_room(self, request: web.Request, code: str, player: Player | None) -> RoomView:
        """Read a room."""
        async with self._counting_guesses(request, code, player):
            return await self._rooms.read(code)

    @route(
        "PATCH",
        "/v1/rooms/{code}",
        errors=("unknown_room", "not_host", "room_started", "room_closed"),
    )
    async def change_room(
        self, request: web.Request, code: str, player: Player, body: RoomChange
    ) -> RoomView:
        """Lock an open room, choose how it starts, or allow hints, as its host."""
        async with self._counting_guesses(request, code, player):
            return await self._rooms.change(code, player.id, body)

    @route(
        "GET",
        "/v1/rooms/{code}/qr.svg",
        errors=("unknown_room",),
        cost=20,
        media_type="image/svg+xml",
    )
    async def read_qr_code(self, request: web.Request, code: str, player: Player | None) -> str:
        """Read a room's link as a QR code."""
        return qr_code((await self.read_room(request, code, player)).url)

    @route(
        "POST",
        "/v1/rooms/{code}/join",
        errors=(
            "unknown_room",
            "room_full",
            "room_started",
            "room_closed",
            "name_locked",
            "not_allowed",
            "room_locked",
        ),
    )
    async def join_room(
        self, request: web.Request, code: str, player: Player, body: Naming
    ) -> RoomView:
        """Join a room, under a name for this game if you give one."""
        name = body.name or player.name
        if player.name_locked and name != player.name:
            raise name_locked()
        newcomer = RoomMember(
            player=player.id, name=name, is_name_typed=name != player.name, program=player.program
        )
        async with self._counting_guesses(request, code, player):
            return await self._rooms.join(code, newcomer)

    @route(
        "POST",
        "/v1/rooms/{code}/start",
        errors=("unknown_room", "not_host", "room_closed", "bad_request"),
    )
    async def start_room(self, request: web.Request, code: str, player: Player) -> RoomView:
        """Start the game, with computers in the empty seats."""
        async with self._counting_guesses(request, code, player):
            return await self._rooms.start(code, player.id)

    @route("POST", "/v1/rooms/{code}/leave", errors=("unknown_room", "changed"))
    async def leave_room(
        self, request: web.Request, code: str, player: Player, body: LeavingRoom
    ) -> RoomView:
        """Leave a room. It closes when its host does."""
        async with self._counting_guesses(request, code, player):
            return await self._rooms.leave(code, player.id, body.members)

    @route(
        "DELETE",
        "/v1/rooms/{code}/members/{member}",
        errors=("unknown_room", "not_host", "room_started", "room_closed"),
    )
    async def remove_member(
        self, request: web.Request, code: str, member: str, player: Player
    ) -> RoomView:
        """Remove a member, as the host. They cannot join this room, or its Play again rooms."""
        async with self._counting_guesses(request, code, player):
            return await self._rooms.remove(code, player.id, member)

    @asynccontextmanager
    async def _counting_guesses(
        self, request: web.Request, code: str, player: Player | None
    ) -> AsyncIterator[None]:
        """Past a limit only a room's own people get in, or guessing could simply go on.

        Each player has a share of their address's guesses, so one pupil cannot shut a class out.
        """
        address = self._callers.address(request)
        rates = (
            {limits.CODE_GUESSES: player.id, limits.SHARED_CODE_GUESSES: address}
            if player
            else {limits.ANONYMOUS_CODE_GUESSES: address}
        )
        try:
            for rate, whose in rates.items():
                await self._limiter.check(rate, whose)
        except ApiError:
            if not (player and await self._rooms.has(code, player.id)):
                raise
        try:
            yield
        except ApiError as refusal:
            if refusal.code == "unknown_room":
                for rate, whose in rates.items():
                    await self._limiter.spend(rate, whose)
            raise
