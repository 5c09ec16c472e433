"""One change to the lobby: what it reads of tickets and rooms, and what it then writes.

Tickets, rooms and seatings share one hash tag, so any such change is atomic. That is what keeps
a player waiting in one place, and seated once.
"""

from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

from hedgerun.core.game import STAND_IN, Entrant, Mode
from hedgerun.core.variants import VARIANTS
from hedgerun.matchmaker import room_rules
from hedgerun.protocol.messages import Matched, RoomChanged
from hedgerun.protocol.stored import Handoff, Notice, Room, Seating, Ticket
from hedgerun.runtime import keys
from hedgerun.runtime.clock import StoreClock
from hedgerun.runtime.consumer import send
from hedgerun.runtime.names import filled_with_computers
from hedgerun.runtime.store import Store
from hedgerun.runtime.transaction import Transaction, until_committed

T = TypeVar("T")

HOUR_MS = 3_600_000
ROOM_AFTERLIFE_MS = HOUR_MS  # for which a started or closed room can still be read
_SEATING_MS = HOUR_MS  # a game node removes it much sooner, if any runs
_NOTICE_MS = 60_000  # for a game node that was cut off from the store to catch up
_MATCHED_TICKET_MS = 24 * HOUR_MS  # longer than the longest game with clocks


class Lobby:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.clock = StoreClock()

    def edit(self, transaction: Transaction) -> "LobbyEdit":
        return LobbyEdit(self.store, transaction, self.clock.now_ms())

    async def change(self, decide: Callable[["LobbyEdit"], Awaitable[T]]) -> T:
        return await until_committed(self.store, lambda transaction: decide(self.edit(transaction)))


class LobbyEdit:
    def __init__(self, store: Store, transaction: Transaction, now_ms: int) -> None:
        self._store, self._transaction, self.now_ms = store, transaction, now_ms
        self._saved_rooms: dict[str, Room] = {}

    async def ticket(self, player: str) -> Ticket | None:
        value = await self._read(keys.ticket(player))
        return Ticket.unpack(value) if value else None

    async def room(self, code: str) -> Room | None:
        if code in self._saved_rooms:
            return self._saved_rooms[code]
        value = await self._read(keys.room(code))
        return room_rules.at(Room.unpack(value), self.now_ms) if value else None

    async def room_of(self, player: str) -> Room | None:
        """The room that the player last joined, unless they have left it."""
        code = await self._read(keys.room_of(player))
        room = await self.room(code.decode()) if code else None
        return room if room and room_rules.has(room, player) else None

    async def rematch_room(self, game_id: str) -> Room | None:
        code = await self._read(keys.rematch(game_id))
        return await self.room(code.decode()) if code else None

    def enqueue(self, ticket: Ticket, for_ms: int) -> None:
        # The queue holds the ticket itself, so that a pairing pass needs no other read.
        packed = ticket.pack()
        self._transaction.write("SET", keys.ticket(ticket.player), packed, "PX", for_ms)
        self._transaction.write("ZADD", keys.queue(ticket.variant), ticket.since_ms, packed)

    async def leave_queue(self, player: str) -> None:
        packed = await self._read(keys.ticket(player))
        if packed and (ticket := Ticket.unpack(packed)).game is None:
            self._transaction.write("ZREM", keys.queue(ticket.variant), packed)
            self._transaction.write("DEL", keys.ticket(player))

    async def stop_waiting(self, player: str) -> None:
        await self.leave_queue(player)
        if room := await self.room_of(player):
            self.save_room(room, room_rules.left(room, player))

    def save_room(self, before: Room | None, room: Room) -> None:
        """Write a room that has changed, and tell its members and those who just were."""
        if room is before:
            return
        self._saved_rooms[room.code] = room
        write = self._transaction.write
        open_ms = room.closes_ms - self.now_ms if room.status == "open" else 0
        write("SET", keys.room(room.code), room.pack(), "PX", open_ms + ROOM_AFTERLIFE_MS)
        if room.status == "open":
            write("ZADD", keys.ROOM_DEADLINES, room.closes_ms, room.code)
            for member in room.members:
                write("SET", keys.room_of(member.player), room.code, "PX", open_ms)
        else:
            write("ZREM", keys.ROOM_DEADLINES, room.code)
        if room.rematch_of and before is None:
            write(
                "SET", keys.rematch(room.rematch_of), room.code, "PX", open_ms + ROOM_AFTERLIFE_MS
            )
        concerned = {member.player for member in (*room.members, *(before or room).members)}
        self._notify(concerned, RoomChanged(room=room_rules.view(room, self.now_ms)))
        if room.game:
            people = [Entrant(member.name, member.player) for member in room.members]
            self._seat(room.game, room.variant, "room", people)

    async def expire_room(self, code: str) -> None:
        value = await self._read(keys.room(code))
        stored = Room.unpack(value) if value else None
        if stored and stored.status == "open":
            self.save_room(stored, room_rules.at(stored, self.now_ms))
        else:
            self._transaction.write("ZREM", keys.ROOM_DEADLINES, code)

    def seat_tickets(self, game_id: str, tickets: list[tuple[Ticket, bytes]]) -> None:
        """Seat tickets as they were read from a queue, unless any has changed since."""
        for ticket, packed in tickets:
            key, matched = keys.ticket(ticket.player), ticket.model_copy(update={"game": game_id})
            self._transaction.expect(key, packed)
            self._transaction.write("SET", key, matched.pack(), "PX", _MATCHED_TICKET_MS)
        variant = tickets[0][0].variant
        self._transaction.write("ZREM", keys.queue(variant), *(packed for _, packed in tickets))
        people = [Entrant(ticket.name, ticket.player) for ticket, _ in tickets]
        self._seat(game_id, variant, "quick", people)

    def _seat(self, game_id: str, variant: str, mode: Mode, people: list[Entrant]) -> None:
        entrants = filled_with_computers(people, VARIANTS[variant].players, STAND_IN)
        seating = Seating(game=game_id, variant=variant, mode=mode, entrants=entrants)
        self._transaction.write("SET", keys.seating(game_id), seating.pack(), "PX", _SEATING_MS)
        send(self._transaction, keys.HANDOFFS, Handoff(game=game_id))
        self._notify((person.player for person in people if person.player), Matched(game=game_id))

    def _notify(self, players: Iterable[str], message: Matched | RoomChanged) -> None:
        notice = Notice(players=list(players), message=message)
        send(self._transaction, keys.NOTICES, notice, oldest_ms=self.now_ms - _NOTICE_MS)

    async def _read(self, key: str) -> bytes | None:
        return await self._transaction.read(self._store, key)
