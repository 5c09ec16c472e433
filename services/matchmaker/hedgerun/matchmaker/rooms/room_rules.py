"""What can happen to a room, and its view. Pure: a change returns the room as it then is."""

from hedgerun.core.variants import VARIANTS
from hedgerun.protocol.clock_choice import Clocks, in_seconds
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.rooms import ClosingReason, Member, RoomChange, RoomView
from hedgerun.storage.formats.tickets_and_rooms import Room, RoomMember

HOST_PATIENCE_MS = 30_000  # for a host of Play again who has no socket
_REMOVED_KEPT = 100  # so that a room's record has a bound


def at(room: Room, now_ms: int) -> Room:
    """A room is closed from its deadline on, whether or not that has been written yet."""
    return _closed(room, "expired") if room.status == "open" and now_ms >= room.closes_ms else room


def joined(room: Room, newcomer: RoomMember) -> Room:
    if newcomer.player in room.people and room.status != "closed":
        return room
    _check_open(room)
    check_not_removed(room.removed, newcomer.player)
    # A lock still lets in the last game's people.
    if room.locked and newcomer.player not in room.turn_order:
        raise ApiError("room_locked", "The host has locked this room. Ask them to unlock it.")
    if _is_full(room):
        raise ApiError(
            "room_full", "This room is full. Ask the host to free a seat, or open your own room."
        )
    left_out = tuple(one for one in room.left_out if one.player != newcomer.player)
    return room.model_copy(update={"members": (*room.members, newcomer), "left_out": left_out})


def check_not_removed(removed: tuple[str, ...], player: str) -> None:
    if player in removed:
        detail = "The host has removed you from this room. Open your own room."
        raise ApiError("room_closed", detail, cause="removed")


def changed(room: Room, by: str, change: RoomChange) -> Room:
    _check_host(room, by, "change the room")
    _check_open(room)
    fields = change.model_dump(exclude_none=True)
    if "hints" in fields:
        fields["options"] = room.options.model_copy(update={"hints": fields.pop("hints")})
    return room.model_copy(update=fields)


def left(room: Room, player: str, members_seen: int | None = None) -> Room:
    if room.status != "open" or player not in room.people:
        return room
    if player == room.host:
        if members_seen is not None and len(room.members) > members_seen:
            raise ApiError("changed", "Someone has joined, and leaving would close their room.")
        return _closed(room, "host_left")
    members = tuple(member for member in room.members if member.player != player)
    return room.model_copy(update={"members": members})


def without_a_trace_of(room: Room, player: str) -> Room:
    """As if they had left, and also gone from a room that has started or closed."""
    return left(room, player).model_copy(
        update={
            "members": tuple(one for one in room.members if one.player != player),
            "host": "" if room.host == player else room.host,
            "removed": tuple(one for one in room.removed if one != player),
            "away_since_ms": {one: ms for one, ms in room.away_since_ms.items() if one != player},
            "left_out": tuple(one for one in room.left_out if one.player != player),
            "turn_order": tuple(one for one in room.turn_order if one != player),
        }
    )


def removed(room: Room, by: str, player: str) -> Room:
    _check_host(room, by, "remove someone")
    _check_open(room)
    if player == room.host or player not in room.people:
        return left(room, player)
    return left(room, player).model_copy(
        update={"removed": (*room.removed, player)[-_REMOVED_KEPT:]}
    )


def attended(room: Room, online: set[str], now_ms: int) -> Room:
    """With a note of who has no socket, and since when."""
    away = {one: room.away_since_ms.get(one, now_ms) for one in room.people - online}
    if room.status != "open" or away == room.away_since_ms:
        return room
    return room.model_copy(update={"away_since_ms": away})


def with_a_host_who_is_there(room: Room, now_ms: int) -> Room:
    """Play again passes from an absent host who plays to the next member, if possible one with a
    socket. Otherwise one player who walks away would hold up the table."""
    away = room.away_since_ms
    if room.status != "open" or room.rematch_of is None or not room.host_plays:
        return room
    if room.host not in away or now_ms - away[room.host] < HOST_PATIENCE_MS:
        return room
    members = [member.player for member in room.members]
    later = members[members.index(room.host) + 1 :]
    heirs = [one for one in (*later, *members) if one not in away] or later
    return room.model_copy(update={"host": heirs[0]}) if heirs else room


def started(room: Room, by: str, game_id: str) -> Room:
    _check_host(room, by, "start the game")
    if room.status == "started":
        return room
    _check_open(room)
    if not room.members:
        raise ApiError("bad_request", "Nobody has joined this room yet.", cause="no_members")
    return room.model_copy(update={"status": "started", "game": game_id})


def seats(room: Room) -> tuple[list[RoomMember], int | None]:
    """The members in seat order, and the starter if the game before decides it."""
    members, order = list(room.members), room.turn_order
    if not order or len(members) < 2:
        return members, None
    # Newcomers go just before the last of the order, who may have started the game before.
    places = {player: place for place, player in enumerate(order)} | {order[-1]: len(order)}
    in_turn = sorted(members, key=lambda member: places.get(member.player, len(order) - 1))
    if VARIANTS[room.variant].policy.random_starter:
        return members, members.index(in_turn[0])
    return in_turn, 0


def starts_by_itself(room: Room) -> bool:
    return room.status == "open" and _starts_when_full(room) and _is_full(room)


def view(room: Room, now_ms: int) -> RoomView:
    policy, (in_seat_order, _) = VARIANTS[room.variant].policy, seats(room)
    turn_ms, bank_ms, increment_ms = room.options.clocks or Clocks(policy.turn_ms, policy.bank_ms)
    return RoomView(
        code=room.code,
        url=room.url,
        variant=room.variant,
        status=room.status,
        host=room.host,
        members=[
            Member(
                player=member.player,
                name=member.name,
                connected=member.player not in room.away_since_ms,
                seat=in_seat_order.index(member),
            )
            for member in room.members
        ],
        seats=VARIANTS[room.variant].players,
        starts_when_full=_starts_when_full(room),
        closes_in_ms=room.closes_ms - now_ms if room.status == "open" else None,
        game=room.game,
        reason=room.reason,
        rematch_of=room.rematch_of,
        level=room.options.level,
        clock=turn_ms is not None,
        turn_seconds=in_seconds(turn_ms),
        bank_seconds=in_seconds(bank_ms),
        increment_seconds=in_seconds(increment_ms),
        speed=room.options.speed,
        host_plays=room.host_plays,
        listed=room.options.listed,
        hints=room.options.hints,
        locked=room.locked,
        removed=list(room.removed),
        left_out=list(room.left_out),
    )


def _starts_when_full(room: Room) -> bool:
    if room.starts_when_full is not None:
        return room.starts_when_full
    # Play again fills a room with people who have not asked for it, so its host decides.
    by_default = room.is_daily or VARIANTS[room.variant].policy.room_starts_when_full
    return by_default and room.rematch_of is None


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
