"""What can happen to a room. Pure: each function returns the room as it then is."""

from hedgerun.core.variants import VARIANTS
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.views import ClosingReason, Member, RoomView
from hedgerun.storage.formats import Room


def at(room: Room, now_ms: int) -> Room:
    """A room is closed from its deadline on, whether or not that has been written yet."""
    return _closed(room, "expired") if room.status == "open" and now_ms >= room.closes_ms else room


def has(room: Room, player: str) -> bool:
    return any(member.player == player for member in room.members)


def joined(room: Room, newcomer: Member) -> Room:
    if has(room, newcomer.player) and room.status != "closed":
        return room
    _check_open(room)
    if _is_full(room):
        raise ApiError(
            "room_full", "This room is full. Ask the host to free a seat, or open your own room."
        )
    return room.model_copy(update={"members": (*room.members, newcomer)})


def left(room: Room, player: str) -> Room:
    if room.status != "open" or not has(room, player):
        return room
    if player == room.host:
        return _closed(room, "host_left")
    members = tuple(member for member in room.members if member.player != player)
    return room.model_copy(update={"members": members})


def without_a_trace_of(room: Room, player: str) -> Room:
    """As if they had left, and also gone from a room that has started or closed."""
    members = tuple(member for member in room.members if member.player != player)
    host = "" if room.host == player else room.host
    return left(room, player).model_copy(update={"members": members, "host": host})


def removed(room: Room, by: str, player: str) -> Room:
    _check_host(room, by, "remove someone")
    _check_open(room)
    return left(room, player)


def started(room: Room, by: str, game_id: str) -> Room:
    _check_host(room, by, "start the game")
    if room.status == "started":
        return room
    _check_open(room)
    return room.model_copy(update={"status": "started", "game": game_id})


def starts_by_itself(room: Room) -> bool:
    return room.status == "open" and _starts_when_full(room) and _is_full(room)


def view(room: Room, now_ms: int) -> RoomView:
    return RoomView(
        code=room.code,
        url=room.url,
        variant=room.variant,
        status=room.status,
        host=room.host,
        members=list(room.members),
        seats=VARIANTS[room.variant].players,
        starts_when_full=_starts_when_full(room),
        closes_in_ms=room.closes_ms - now_ms if room.status == "open" else None,
        game=room.game,
        reason=room.reason,
        rematch_of=room.rematch_of,
    )


def _starts_when_full(room: Room) -> bool:
    # Play again fills a room with people who have not asked for it, so its host decides.
    return VARIANTS[room.variant].policy.room_starts_when_full and room.rematch_of is None


def _is_full(room: Room) -> bool:
    return len(room.members) >= VARIANTS[room.variant].players


def _closed(room: Room, reason: ClosingReason) -> Room:
    return room.model_copy(update={"status": "closed", "reason": reason})


def _check_host(room: Room, player: str, to: str) -> None:
    if player != room.host:
        raise ApiError("not_host", f"Only the host can {to}.")


def _check_open(room: Room) -> None:
    if room.status == "started":
        raise ApiError(
            "room_started", "This room's game has started. Watch it, or ask for a new room."
        )
    if room.status == "closed":
        why = "its time ran out" if room.reason == "expired" else "its host left"
        raise ApiError(
            "room_closed",
            f"This room closed when {why}. Ask for a new link, or open your own room.",
        )
