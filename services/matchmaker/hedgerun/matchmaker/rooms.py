"""Opening, joining and changing rooms, each as one change to the lobby."""

from collections.abc import Callable

from hedgerun.core.variants import VARIANTS
from hedgerun.matchmaker import room_rules
from hedgerun.matchmaker.lobby_changes import room_now, room_of, save_room, stop_waiting
from hedgerun.matchmaker.metrics import MatchmakerMetrics
from hedgerun.matchmaker.room_codes import new_code, read_code
from hedgerun.protocol.errors import ApiError, unknown_game
from hedgerun.protocol.views import Member, RoomView
from hedgerun.settings import Settings
from hedgerun.storage.formats import Room
from hedgerun.storage.games.reader import Games
from hedgerun.storage.ids import new_game_id
from hedgerun.storage.lobby.edit import LobbyEdit
from hedgerun.storage.lobby.lobby import Lobby


class Rooms:
    def __init__(
        self, lobby: Lobby, games: Games, settings: Settings, metrics: MatchmakerMetrics
    ) -> None:
        self._lobby, self._settings, self._metrics = lobby, settings, metrics
        self._games = games

    async def read(self, typed_code: str) -> RoomView:
        edit = self._lobby.reader()
        return room_rules.view(await _find(edit, typed_code), edit.now_ms)

    async def of(self, player: str) -> list[RoomView]:
        edit = self._lobby.reader()
        room = await room_of(edit, player)
        return [room_rules.view(room, edit.now_ms)] if room and room.status != "closed" else []

    async def open(self, host: Member, variant: str, base_url: str) -> RoomView:
        view = await self._lobby.change(lambda edit: self._open(edit, [host], variant, base_url))
        self._metrics.rooms_opened.labels(variant).inc()
        return view

    async def play_again(self, player: str, game_id: str, base_url: str) -> RoomView:
        """The one new room for a finished game, which the first to ask opens."""
        variant, members = await self._still_at_the_table(player, game_id)

        async def decide(edit: LobbyEdit) -> tuple[RoomView, bool]:
            room = await room_now(edit, await edit.rematch_code(game_id))
            if room and room.status != "closed":
                return await self._join(edit, room, members[0]), False
            return await self._open(edit, members, variant, base_url, game_id), True

        view, is_new = await self._lobby.change(decide)
        self._metrics.rooms_opened.labels(variant).inc(is_new)
        return view

    async def join(self, typed_code: str, newcomer: Member) -> RoomView:
        async def decide(edit: LobbyEdit) -> RoomView:
            return await self._join(edit, await _find(edit, typed_code), newcomer)

        return await self._lobby.change(decide)

    async def start(self, typed_code: str, by: str) -> RoomView:
        return await self._change(typed_code, lambda room: self._started(room, by))

    async def leave(self, typed_code: str, player: str) -> RoomView:
        return await self._change(typed_code, lambda room: room_rules.left(room, player))

    async def remove(self, typed_code: str, by: str, player: str) -> RoomView:
        return await self._change(typed_code, lambda room: room_rules.removed(room, by, player))

    async def _change(self, typed_code: str, rule: Callable[[Room], Room]) -> RoomView:
        async def decide(edit: LobbyEdit) -> RoomView:
            before = await _find(edit, typed_code)
            save_room(edit, before, room := rule(before))
            return room_rules.view(room, edit.now_ms)

        return await self._lobby.change(decide)

    async def _open(
        self,
        edit: LobbyEdit,
        members: list[Member],
        variant: str,
        base_url: str,
        rematch_of: str | None = None,
    ) -> RoomView:
        for member in members:
            await stop_waiting(edit, member.player)
        while await edit.room(code := new_code()):
            pass
        room = Room(
            code=code,
            url=f"{base_url}/r/{code}",
            variant=variant,
            members=tuple(members),
            host=members[0].player,
            closes_ms=edit.now_ms + self._settings.room_ms(VARIANTS[variant]),
            rematch_of=rematch_of,
        )
        save_room(edit, None, room)
        return room_rules.view(room, edit.now_ms)

    async def _join(self, edit: LobbyEdit, before: Room, newcomer: Member) -> RoomView:
        room = room_rules.joined(before, newcomer)
        if room is not before:
            await stop_waiting(edit, newcomer.player)
        if room_rules.starts_by_itself(room):
            room = self._started(room, room.host)
        save_room(edit, before, room)
        return room_rules.view(room, edit.now_ms)

    def _started(self, room: Room, by: str) -> Room:
        return room_rules.started(room, by, new_game_id(self._settings.partitions))

    async def _still_at_the_table(self, player: str, game_id: str) -> tuple[str, list[Member]]:
        """A finished game's variant, and the player followed by whoever else still watches it."""
        if (game := await self._games.attendance(game_id)) is None:
            raise unknown_game()
        if all(person.player != player for person in game.people):
            raise ApiError("not_your_seat", "Only someone from that table can ask to play again.")
        if not game.is_over:
            raise ApiError("game_not_over", "That game is still going on. Finish it first.")
        if game.mode not in ("quick", "room"):
            detail = "rematch_of: That game was not played online. Start the same game again."
            raise ApiError("bad_request", detail)
        members = [
            Member(player=person.player, name=person.name)
            for person in game.people
            if person.player == player or person.is_present
        ]
        return game.variant, sorted(members, key=lambda member: member.player != player)


async def _find(edit: LobbyEdit, typed_code: str) -> Room:
    code = read_code(typed_code)
    if room := await room_now(edit, code):
        return room
    hint = "Check it" if code else "A code has 6 characters, and never I, O, 0 or 1. Check it"
    raise ApiError(
        "unknown_room", f"There is no room with that code. {hint}, or ask for a new link."
    )
