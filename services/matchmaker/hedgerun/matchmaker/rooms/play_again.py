"""Play again: whom the one new room of a finished game takes in, and with which options."""

from typing import NamedTuple

from hedgerun.matchmaker.lobby_changes import daily_rooms_of, room_of
from hedgerun.matchmaker.rooms import room_rules
from hedgerun.protocol.clock_choice import Clocks
from hedgerun.protocol.errors import ApiError, unknown_game
from hedgerun.protocol.limits import DAILY_ROOMS_PER_PLAYER
from hedgerun.protocol.rooms import LeftOut, LeftOutCause
from hedgerun.storage.formats.tickets_and_rooms import GameOptions, Room, RoomMember
from hedgerun.storage.games import Attendance, Attendee, Games
from hedgerun.storage.live.games.player_games import PlayerGames
from hedgerun.storage.live.lobby.edit import LobbyEdit
from hedgerun.storage.player_cache import PlayerCache

# A game with no new turn for this long is slow or forgotten. Its players do not count as busy.
_BUSY_MS = 600_000


class RoomPlan(NamedTuple):
    """A room that is about to open."""

    variant: str
    options: GameOptions
    host: str
    members: list[RoomMember]
    rematch_of: str | None = None
    left_out: tuple[LeftOut, ...] = ()
    turn_order: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    locked: bool = False
    starts_when_full: bool | None = None


class FinishedTable(NamedTuple):
    game: str
    attendance: Attendance
    organiser: str | None  # the host of its room, if they did not play
    members: dict[str, RoomMember]  # its people, under the names that they would have now
    room: Room | None  # that started it

    @property
    def is_daily(self) -> bool:
        return self.attendance.setup.terms.speed == "daily"


class PlayAgain:
    def __init__(self, games: Games, players: PlayerCache, player_games: PlayerGames) -> None:
        self._games, self._players, self._player_games = games, players, player_games

    async def table(self, edit: LobbyEdit, game_id: str, asker: str) -> FinishedTable:
        if (game := await self._games.attendance(game_id)) is None:
            raise unknown_game()
        room = await edit.room(await edit.code_that_started(game_id))
        organiser = None if game.setup.seats_of(game.setup.host) else game.setup.host
        members = await self._members(game.people, room)
        if asker != organiser and asker not in members:
            raise ApiError("not_your_seat", "Only someone from that table can ask to play again.")
        if not game.is_over:
            raise ApiError("game_not_over", "That game is still going on. Finish it first.")
        if game.setup.terms.origin in ("computer", "device"):
            detail = "rematch_of: That game was not played online. Start the same game again."
            raise ApiError("bad_request", detail)
        return FinishedTable(game_id, game, organiser, members, room)

    async def plan(
        self, edit: LobbyEdit, table: FinishedTable, asker: str, closed: Room | None
    ) -> RoomPlan:
        """Whoever asks is the host. `closed` is an earlier Play again room of the same game."""
        before = closed or table.room
        removed, locked = (before.removed, before.locked) if before else ((), False)
        room_rules.check_not_removed(removed, asker)
        members: list[RoomMember] = []
        left_out: list[LeftOut] = []
        for person in table.attendance.people:
            if (member := table.members.get(person.player)) is None or person.player in removed:
                continue
            if person.player == asker:
                members.insert(0, member)
            elif await self._players.avoid_each_other(person.player, asker):
                left_out.append(LeftOut(player=member.player, name=member.name, cause="away"))
            elif cause := await self._why_not(edit, table, person):
                left_out.append(LeftOut(player=member.player, name=member.name, cause=cause))
            else:
                members.append(member)
        setup = table.attendance.setup
        clocks = Clocks.of(setup.timing)
        # A game of one person always has hints, so that was not a choice.
        hints = setup.terms.hints and len(table.attendance.people) > 1
        options = GameOptions(level=setup.level, clocks=clocks, listed=setup.listed, hints=hints)
        after_the_starter = (
            setup.entrants[setup.starter + 1 :] + setup.entrants[: setup.starter + 1]
        )
        order = tuple(one.player for one in after_the_starter if one.player in table.members)
        return RoomPlan(
            setup.variant.id,
            options,
            asker,
            members,
            table.game,
            tuple(left_out),
            order,
            removed,
            locked,
            # Its last seat may be taken days later, when its host is not there to start it.
            starts_when_full=table.is_daily and len(members) < setup.variant.players,
        )

    async def _members(self, people: list[Attendee], room: Room | None) -> dict[str, RoomMember]:
        members = {one.player: one for one in (room.members if room else ()) if one.is_name_typed}
        for person in people:
            if person.player not in members and (player := await self._players.find(person.player)):
                members[player.id] = RoomMember(
                    player=player.id, name=player.name, program=player.program
                )
        return members

    async def _why_not(
        self, edit: LobbyEdit, table: FinishedTable, person: Attendee
    ) -> LeftOutCause | None:
        if person.has_left:
            return "left"
        return await self._is_elsewhere(edit, table, person.player) or (
            None if person.is_watching else "away"
        )

    async def _is_elsewhere(
        self, edit: LobbyEdit, table: FinishedTable, player: str
    ) -> LeftOutCause | None:
        if table.is_daily:  # a daily room ends no other wait, so busy players can be in it
            is_at_the_limit = len(await daily_rooms_of(edit, player)) >= DAILY_ROOMS_PER_PLAYER
            return "waiting" if is_at_the_limit else None
        ticket, room = await edit.ticket(player), await room_of(edit, player)
        if (ticket and ticket.game is None) or (room and room.status == "open"):
            return "waiting"
        for seated in (ticket, room):  # in a game that may not be in the player's list yet
            if seated and seated.game and await self._games.is_about_to_begin(seated.game):
                return "playing"
        lately_ms, sat_down_ms = edit.now_ms - _BUSY_MS, table.attendance.setup.started_ms
        if await self._player_games.has_played_since(player, lately_ms, alone_ms=sat_down_ms):
            return "playing"
        return None


async def check_closes_no_room(edit: LobbyEdit, player: str, game_id: str) -> None:
    room = await room_of(edit, player)
    if room and room.status == "open" and room.host == player and room.rematch_of != game_id:
        detail = f"You host the open room {room.code}. Start it or leave it first."
        raise ApiError(
            "bad_request", detail, cause="hosting_another_room", values={"code": room.code}
        )
