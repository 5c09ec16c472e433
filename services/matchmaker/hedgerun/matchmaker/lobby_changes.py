"""What follows in the lobby from a change to a room or a ticket."""

import random

import structlog

from hedgerun.core.game import STAND_IN, Entrant, Mode
from hedgerun.core.names import filled_with_computers
from hedgerun.core.variants import VARIANTS
from hedgerun.matchmaker import room_rules
from hedgerun.protocol.messages import RoomChanged
from hedgerun.runtime.errors import UnreadableError
from hedgerun.storage.formats import Room, Seating, Ticket
from hedgerun.storage.lobby.edit import LobbyEdit, Queue

log = structlog.get_logger()


async def room_now(edit: LobbyEdit, code: str | None) -> Room | None:
    room = await edit.room(code)
    return room and room_rules.at(room, edit.now_ms)


async def room_of(edit: LobbyEdit, player: str) -> Room | None:
    """The room that the player last joined, unless they have left it."""
    room = await room_now(edit, await edit.last_room_code(player))
    return room if room and room_rules.has(room, player) else None


async def stop_waiting(edit: LobbyEdit, player: str) -> None:
    await edit.leave_queue(player)
    if room := await room_of(edit, player):
        save_room(edit, room, room_rules.left(room, player))


async def forget_player(edit: LobbyEdit, player: str) -> None:
    for code in await edit.room_codes(player):
        if (before := await room_now(edit, code)) and room_rules.has(before, player):
            room = room_rules.without_a_trace_of(before, player)
            edit.write_room(room, is_new=False)
            if before.status == "open":
                others = (member.player for member in room.members)
                edit.notify(others, RoomChanged(room=room_rules.view(room, edit.now_ms)))
    await edit.forget(player)


def save_room(edit: LobbyEdit, before: Room | None, room: Room) -> None:
    """Write a room that has changed, and tell its members and those who just were."""
    if room is before:
        return
    edit.write_room(room, is_new=before is None)
    concerned = {member.player for member in (*room.members, *(before or room).members)}
    edit.notify(concerned, RoomChanged(room=room_rules.view(room, edit.now_ms)))
    if room.game:
        people = [Entrant(member.name, member.player) for member in room.members]
        edit.seat(_seating(room.game, room.variant, "room", people))


async def expire_room(edit: LobbyEdit, code: str) -> None:
    try:
        room = await edit.room(code)
    except UnreadableError as fault:
        log.error("a room cannot be read", cause=str(fault))
        room = None
    if room and room.status == "open":
        save_room(edit, room, room_rules.at(room, edit.now_ms))
    else:
        edit.drop_room_deadline(code)


def seat_tickets(game_id: str, tickets: list[Ticket], queue: Queue, edit: LobbyEdit) -> None:
    people = [Entrant(ticket.name, ticket.player) for ticket in tickets]
    edit.seat_tickets(tickets, queue, _seating(game_id, tickets[0].variant, "quick", people))


def _seating(game_id: str, variant: str, mode: Mode, people: list[Entrant]) -> Seating:
    entrants = filled_with_computers(random.sample, people, VARIANTS[variant].players, STAND_IN)
    return Seating(game=game_id, variant=variant, mode=mode, entrants=entrants)
