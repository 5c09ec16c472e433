"""What follows in the lobby from a change to a room or a ticket."""

import asyncio

import structlog

from hedgerun.matchmaker.rooms import room_rules
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.limits import DAILY_ROOMS_PER_PLAYER
from hedgerun.protocol.messages import RoomChanged
from hedgerun.runtime.errors import UnreadableError
from hedgerun.storage.formats.tickets_and_rooms import Room, Seating
from hedgerun.storage.live.lobby.edit import LobbyEdit

log = structlog.get_logger()


async def room_now(edit: LobbyEdit, code: str | None) -> Room | None:
    room = await edit.room(code)
    return room and room_rules.at(room, edit.now_ms)


async def room_of(edit: LobbyEdit, player: str) -> Room | None:
    """The room, not a daily one, that the player last joined, unless they have left it."""
    room = await room_now(edit, await edit.last_room_code(player))
    return room if room and player in room.people else None


async def daily_rooms_of(edit: LobbyEdit, player: str) -> list[Room]:
    """The open ones that the player is in, in the order that they entered them."""
    codes = await edit.daily_room_codes(player)
    rooms = await asyncio.gather(*(room_now(edit, code) for code in codes))
    return [room for room in rooms if room and room.status == "open" and player in room.people]


async def enter(edit: LobbyEdit, player: str, room: Room) -> None:
    """Before a room is saved with a new person. They wait in one place, or in some daily rooms."""
    if not room.is_daily:
        await stop_waiting(edit, player)
        return
    others = [one.code for one in await daily_rooms_of(edit, player)]
    if len(others) >= DAILY_ROOMS_PER_PLAYER:
        detail = f"You are in {DAILY_ROOMS_PER_PLAYER} open daily rooms. Leave one first."
        raise ApiError(
            "rate_limited",
            detail,
            retry_after=60,
            cause="too_many_rooms",
            values={"most": DAILY_ROOMS_PER_PLAYER},
        )
    edit.write_daily_room_codes(player, [*others, room.code])


async def stop_waiting(edit: LobbyEdit, player: str) -> None:
    await edit.leave_queue(player)
    if room := await room_of(edit, player):
        save_room(edit, room, room_rules.left(room, player))


async def forget_player(edit: LobbyEdit, player: str) -> None:
    for code in await edit.room_codes(player):
        if (before := await room_now(edit, code)) and player in before.named:
            room = room_rules.without_a_trace_of(before, player)
            edit.write_room(room, is_new=False)
            if before.status == "open":
                edit.notify(room.people, RoomChanged(room=room_rules.view(room, edit.now_ms)))
    await edit.forget(player)


async def attended(edit: LobbyEdit, room: Room) -> Room:
    return room_rules.attended(room, await edit.online(room.people), edit.now_ms)


def save_room(edit: LobbyEdit, before: Room | None, room: Room) -> None:
    """Write a room that has changed, and tell its people and those who just were."""
    if room is before:
        return
    edit.write_room(room, is_new=before is None)
    concerned = room.people | (before or room).people
    edit.notify(concerned, RoomChanged(room=room_rules.view(room, edit.now_ms)))
    if room.game:
        members, starter = room_rules.seats(room)
        people = [member.entrant for member in members]
        edit.seat(
            Seating.of(
                room.game,
                room.variant,
                "room",
                people,
                room.options,
                starter=starter,
                host=room.host,
            )
        )


async def review_room(edit: LobbyEdit, code: str) -> None:
    """Close it if its time is up. Otherwise tell its people what has changed by itself."""
    try:
        before = await edit.room(code)
    except UnreadableError as fault:
        log.error("a room cannot be read", cause=str(fault))
        before = None
    if before is None or before.status != "open":
        edit.drop_room_deadline(code)
        return
    room = await attended(edit, room_rules.at(before, edit.now_ms))
    room = room_rules.with_a_host_who_is_there(room, edit.now_ms)
    if room is before and not room.has_news:
        edit.plan_review(room)
    else:
        save_room(edit, before, room.model_copy(update={"has_news": False}))
