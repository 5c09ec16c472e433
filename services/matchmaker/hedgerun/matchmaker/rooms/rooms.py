"""Opening, joining and changing rooms, each as one change to the lobby."""

from collections.abc import Callable

from hedgerun.core.game import STAND_IN
from hedgerun.core.variants import VARIANTS
from hedgerun.matchmaker.lobby_changes import (
    attended,
    daily_rooms_of,
    enter,
    room_now,
    room_of,
    save_room,
)
from hedgerun.matchmaker.metrics import MatchmakerMetrics
from hedgerun.matchmaker.rooms import room_rules
from hedgerun.matchmaker.rooms.play_again import PlayAgain, RoomPlan, check_closes_no_room
from hedgerun.protocol.codes import new_code, read_code
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.idempotency import IdempotencyKey
from hedgerun.protocol.rooms import NewRoom, RoomChange, RoomView
from hedgerun.settings import Settings
from hedgerun.storage.announcements import Announcements
from hedgerun.storage.formats.tickets_and_rooms import DAILY_ROOM_MS, GameOptions, Room, RoomMember
from hedgerun.storage.ids import new_game_id
from hedgerun.storage.live.capacity import Capacity
from hedgerun.storage.live.lobby.edit import LobbyEdit
from hedgerun.storage.live.lobby.lobby import Lobby
from hedgerun.storage.player_cache import PlayerCache


class Rooms:
    def __init__(
        self,
        lobby: Lobby,
        play_again: PlayAgain,
        players: PlayerCache,
        capacity: Capacity,
        announcements: Announcements,
        settings: Settings,
        metrics: MatchmakerMetrics,
    ) -> None:
        self._lobby, self._settings, self._metrics = lobby, settings, metrics
        self._players, self._capacity = players, capacity
        self._play_again, self._announcements = play_again, announcements

    async def read(self, typed_code: str) -> RoomView:
        return await _view(self._lobby.reader(), typed_code)

    async def of(self, player: str) -> list[RoomView]:
        edit = self._lobby.reader()
        return [
            room_rules.view(await attended(edit, room), edit.now_ms)
            for room in (await room_of(edit, player), *await daily_rooms_of(edit, player))
            if room and room.status != "closed"
        ]

    async def has(self, typed_code: str, player: str) -> bool:
        room = await self._lobby.reader().room(read_code(typed_code))
        return room is not None and player in room.people

    async def open(
        self, host: RoomMember, asked: NewRoom, base_url: str, key: IdempotencyKey | None
    ) -> RoomView:
        async def decide(edit: LobbyEdit) -> tuple[RoomView, bool]:
            if code := await edit.made_with(key):
                return await _view(edit, code), False
            self._capacity.check()
            if asked.rematch_of is None:
                view, is_new = await self._open(edit, self._plan(host, asked), base_url), True
            else:
                view, is_new = await self._open_again(edit, host.player, asked.rematch_of, base_url)
            edit.keep_receipt(key, view.code)
            return view, is_new

        view, is_new = await self._lobby.change(decide)
        self._metrics.rooms_opened.labels(view.variant).inc(is_new)
        return view

    async def join(self, typed_code: str, newcomer: RoomMember) -> RoomView:
        async def decide(edit: LobbyEdit) -> RoomView:
            return await self._join(edit, await _find(edit, typed_code), newcomer)

        return await self._lobby.change(decide)

    async def start(self, typed_code: str, by: str) -> RoomView:
        return await self._change(typed_code, lambda room: self._started(room, by))

    async def change(self, typed_code: str, by: str, change: RoomChange) -> RoomView:
        return await self._change(
            typed_code, lambda room: self._started_if_due(room_rules.changed(room, by, change))
        )

    async def leave(self, typed_code: str, player: str, members_seen: int | None) -> RoomView:
        return await self._change(
            typed_code, lambda room: room_rules.left(room, player, members_seen)
        )

    async def remove(self, typed_code: str, by: str, player: str) -> RoomView:
        return await self._change(typed_code, lambda room: room_rules.removed(room, by, player))

    async def _change(self, typed_code: str, rule: Callable[[Room], Room]) -> RoomView:
        async def decide(edit: LobbyEdit) -> RoomView:
            before = await _find(edit, typed_code)
            return await _save(edit, before, rule(before))

        return await self._lobby.change(decide)

    def _plan(self, host: RoomMember, asked: NewRoom) -> RoomPlan:
        # Friends who name no level may need no computer at all.
        if asked.level and "level" in asked.model_fields_set:
            self._capacity.check_level(asked.level)
        clocks = self._settings.clocks(VARIANTS[asked.variant], asked, by_default=True)
        options = GameOptions(
            level=asked.level or STAND_IN, clocks=clocks, listed=asked.listed, hints=asked.hints
        )
        members = [host] if asked.host_plays else []
        return RoomPlan(
            asked.variant, options, host.player, members, starts_when_full=asked.starts_when_full
        )

    async def _open_again(
        self, edit: LobbyEdit, player: str, game_id: str, base_url: str
    ) -> tuple[RoomView, bool]:
        """The one new room for a finished game, and whether this request opened it."""
        table = await self._play_again.table(self._lobby.reader(), game_id, player)
        room = await room_now(edit, await edit.rematch_code(game_id))
        if not table.is_daily:
            await check_closes_no_room(edit, player, game_id)
        if room is None or room.status == "closed":
            plan = await self._play_again.plan(edit, table, player, room)
            return await self._open(edit, plan, base_url), True
        if member := table.members.get(player):
            return await self._join(edit, room, member), False
        return await _take_charge(edit, room, player), False  # a host who did not play

    async def _open(self, edit: LobbyEdit, plan: RoomPlan, base_url: str) -> RoomView:
        while await edit.room(code := new_code()):
            pass
        is_daily = plan.options.speed == "daily"
        open_ms = DAILY_ROOM_MS if is_daily else self._settings.room_ms(VARIANTS[plan.variant])
        room = Room(
            code=code,
            url=f"{base_url}/r/{code}",
            closes_ms=edit.now_ms + open_ms,
            host_plays=any(member.player == plan.host for member in plan.members),
            **plan._asdict(),
        )
        for player in room.people:
            await enter(edit, player, room)
        return await _save(edit, None, room)

    async def _join(self, edit: LobbyEdit, before: Room, newcomer: RoomMember) -> RoomView:
        room = room_rules.joined(before, newcomer)
        if room is not before:
            if await self._players.avoid_each_other(before.host, newcomer.player):
                raise ApiError("not_allowed", "You cannot join this room. Open your own room.")
            await enter(edit, newcomer.player, room)
        return await _save(edit, before, self._started_if_due(room))

    def _started_if_due(self, room: Room) -> Room:
        return self._started(room, room.host) if room_rules.starts_by_itself(room) else room

    def _started(self, room: Room, by: str) -> Room:
        started = room_rules.started(room, by, new_game_id(self._settings.partitions))
        if started is not room:
            self._announcements.check_not_draining()
        return started


async def _take_charge(edit: LobbyEdit, room: Room, host: str) -> RoomView:
    """Of the Play again room that one of the host's players has opened."""
    if room.status != "open" or room.host == host:
        return room_rules.view(room, edit.now_ms)
    is_seated = host in room.people
    if not is_seated:
        await enter(edit, host, room)
    return await _save(edit, room, room.model_copy(update={"host": host, "host_plays": is_seated}))


async def _view(edit: LobbyEdit, typed_code: str) -> RoomView:
    return room_rules.view(await attended(edit, await _find(edit, typed_code)), edit.now_ms)


async def _save(edit: LobbyEdit, before: Room | None, room: Room) -> RoomView:
    save_room(edit, before, room := await attended(edit, room))
    return room_rules.view(room, edit.now_ms)


async def _find(edit: LobbyEdit, typed_code: str) -> Room:
    code = read_code(typed_code)
    if room := await room_now(edit, code):
        return room
    hint = "Check it" if code else "A code has 6 characters, and never I, O, 0 or 1. Check it"
    raise ApiError(
        "unknown_room", f"There is no room with that code. {hint}, or ask for a new link."
    )
