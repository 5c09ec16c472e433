"""One change to the lobby: what it reads of tickets and rooms, and what it then writes."""

import asyncio
import hashlib
from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple

from hedgerun.protocol.idempotency import IdempotencyKey
from hedgerun.protocol.messages import ChallengeChanged, Matched, RoomChanged, YourDailyTurn
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.runtime.streams.broadcast import broadcast
from hedgerun.runtime.streams.sending import send
from hedgerun.storage.formats.stream_entries import Handoff, Notice
from hedgerun.storage.formats.tickets_and_rooms import DAILY_ROOM_MS, Receipt, Room, Seating, Ticket
from hedgerun.storage.ids import mark
from hedgerun.storage.live import keys
from hedgerun.storage.live.lobby.challenges import ChallengeEdit
from hedgerun.storage.live.lobby.online import find_online

_HOUR_MS = 3_600_000
_ROOM_AFTERLIFE_MS = _HOUR_MS  # for which a started or closed room can still be read
_EXCLUSIONS_MS = 30 * 24 * _HOUR_MS  # Play again reads who was kept out, also after a slow game
_REVIEW_MS = 2_000  # how often an open room is checked for who has come or gone away
_SEATING_MS = _HOUR_MS  # a game node removes it much sooner, if any runs
_VOUCHED_MS = 30_000
_POLLED_MS = 30_000
_PAIR_MS = 24 * _HOUR_MS
_MATCHED_TICKET_MS = 24 * _HOUR_MS  # longer than the longest quick match


class Queue(NamedTuple):
    """The front of one variant's queue, as it was read."""

    length: int  # of the whole queue
    is_whole: bool
    tickets: list[Ticket]  # oldest first
    as_read: dict[str, bytes]  # each player's ticket, for `seat_tickets` to see if it has changed


class LobbyEdit:
    def __init__(self, store: Store, transaction: Transaction, now_ms: int) -> None:
        self._store, self._transaction, self.now_ms = store, transaction, now_ms
        self._saved_rooms: dict[str, Room] = {}
        self.challenges = ChallengeEdit(store, transaction, now_ms)

    async def ticket(self, player: str) -> Ticket | None:
        value = await self._read(keys.ticket(player))
        return Ticket.unpack(value) if value else None

    async def room(self, code: str | None) -> Room | None:
        """A room as it was last written, which may be open past its deadline."""
        if code in self._saved_rooms:
            return self._saved_rooms[code]
        value = code and await self._read(keys.room(code))
        return Room.unpack(value) if value else None

    async def last_room_code(self, player: str) -> str | None:
        code = await self._read(keys.room_of(player))
        return code.decode() if code else None

    async def daily_room_codes(self, player: str) -> list[str]:
        """Those that the player has entered. Some may have started, closed or been left since."""
        return (await self._read(keys.daily_rooms_of(player)) or b"").decode().split()

    def write_daily_room_codes(self, player: str, codes: list[str]) -> None:
        """As one string, so that a transaction can expect it."""
        key = keys.daily_rooms_of(player)
        self._transaction.write("SET", key, " ".join(codes), "PX", DAILY_ROOM_MS)

    async def room_codes(self, player: str) -> set[str]:
        """Every room that may still name the player."""
        codes = await self._store.call("ZRANGE", keys.rooms_of(player), 0, -1)
        return {code.decode() for code in (*codes, await self._read(keys.room_of(player))) if code}

    async def rematch_code(self, game_id: str) -> str | None:
        code = await self._read(keys.rematch(game_id))
        return code.decode() if code else None

    async def code_that_started(self, game_id: str) -> str | None:
        code = await self._read(keys.room_that_started(game_id))
        return code.decode() if code else None

    async def made_with(self, key: IdempotencyKey | None) -> str | None:
        """The id of what an earlier request with this key has made."""
        if key is None or not (value := await self._read(keys.receipt(key.key_hash))):
            return None
        key.check_is_for((receipt := Receipt.unpack(value)).request_hash)
        return receipt.made

    def keep_receipt(self, key: IdempotencyKey | None, made: str) -> None:
        if key:
            receipt = Receipt(made=made, request_hash=key.request_hash).pack()
            self._transaction.write("SET", keys.receipt(key.key_hash), receipt, "PX", key.kept_ms)

    async def online(self, players: Collection[str]) -> set[str]:
        """Those with a socket open. That may change before this edit commits."""
        return await find_online(self._store, players)

    async def present(self, players: Collection[str]) -> set[str]:
        """Those who are online, or have polled what they wait for a moment ago."""
        online = await self.online(players)
        if not (others := [player for player in players if player not in online]):
            return online
        polls = await self._store.call("MGET", *map(keys.polled, others))
        return online | {player for player, polled in zip(others, polls, strict=True) if polled}

    def note_poll(self, player: str) -> None:
        self._transaction.write("SET", keys.polled(player), 1, "PX", _POLLED_MS)

    async def listed_rooms(self, most: int) -> list[Room]:
        """The newest that were open, with a free seat, when they were last written."""
        codes = await self._store.call("ZREVRANGE", keys.LISTED_ROOMS, 0, most - 1)
        return [one for one in await asyncio.gather(*(self.room(c.decode()) for c in codes)) if one]

    async def block(self, player: str, other: str) -> None:
        """In their waiting ticket."""
        await self._change_ticket(player, lambda one: {"blocks": (*one.blocks, mark(other))})

    def enqueue(self, ticket: Ticket, for_ms: int) -> None:
        # The queue holds the ticket itself, so that a pairing pass needs no other read.
        packed = ticket.pack()
        self._transaction.write(
            "SET", keys.ticket(ticket.player), packed, "PX", for_ms + ticket.extra_ms
        )
        self._transaction.write("ZADD", keys.queue(ticket.variant), _score(ticket), packed)

    async def leave_queue(self, player: str) -> None:
        packed = await self._read(keys.ticket(player))
        if packed and (ticket := Ticket.unpack(packed)).game is None:
            self._transaction.write("ZREM", keys.queue(ticket.variant), packed)
            self._transaction.write("DEL", keys.ticket(player))

    async def rename(self, player: str, name: str, *, is_forced: bool = False) -> None:
        """In their waiting ticket, and in their open rooms unless they typed a name for it.

        A forced name replaces a typed one too, and in every room that names them.
        """
        await self._change_ticket(player, lambda _: {"name": name})
        entered = {await self.last_room_code(player), *await self.daily_room_codes(player)}
        for code in await self.room_codes(player) if is_forced else entered:
            if (room := await self.room(code)) and (is_forced or room.status == "open"):
                self._rename_in(room, player, name, is_forced=is_forced)

    def write_room(self, room: Room, *, is_new: bool) -> None:
        self._saved_rooms[room.code] = room
        write = self._transaction.write
        open_ms = room.closes_ms - self.now_ms if room.status == "open" else 0
        excludes = room.game and (room.removed or room.locked)
        kept_ms = open_ms + (_EXCLUSIONS_MS if excludes else _ROOM_AFTERLIFE_MS)
        write("SET", keys.room(room.code), room.pack(), "PX", kept_ms)
        if room.status == "open":
            self.plan_review(room)
            for player in () if room.is_daily else room.people:
                write("SET", keys.room_of(player), room.code, "PX", open_ms)
        else:
            self.drop_room_deadline(room.code)
        if room.status == "open" and room.options.listed and room.is_open_to_anyone:
            write("ZADD", keys.LISTED_ROOMS, "NX", self.now_ms, room.code)
        elif room.options.listed:
            write("ZREM", keys.LISTED_ROOMS, room.code)
        for rooms in map(keys.rooms_of, room.named):
            write("ZADD", rooms, self.now_ms + kept_ms, room.code)
            write("ZREMRANGEBYSCORE", rooms, "-inf", self.now_ms)
            write("PEXPIRE", rooms, kept_ms, "NX")
            write("PEXPIRE", rooms, kept_ms, "GT")
        if room.game:
            write("SET", keys.room_that_started(room.game), room.code, "PX", kept_ms)
        if room.rematch_of and is_new:
            write("SET", keys.rematch(room.rematch_of), room.code, "PX", kept_ms)

    async def forget(self, player: str) -> None:
        await self.leave_queue(player)
        for key in (
            keys.ticket(player),
            keys.room_of(player),
            keys.daily_rooms_of(player),
            keys.rooms_of(player),
            keys.polled(player),
        ):
            self._transaction.write("DEL", key)
        self.challenges.forget(player)

    def plan_review(self, room: Room) -> None:
        at_ms = room.closes_ms if room.is_daily else min(room.closes_ms, self.now_ms + _REVIEW_MS)
        self._transaction.write("ZADD", keys.ROOM_DEADLINES, at_ms, room.code)

    def drop_room_deadline(self, code: str) -> None:
        self._transaction.write("ZREM", keys.ROOM_DEADLINES, code)
        self._transaction.write("ZREM", keys.LISTED_ROOMS, code)

    def seat_tickets(self, tickets: list[Ticket], queue: Queue, seating: Seating) -> None:
        """Seat tickets as they were read from a queue, unless any has changed since."""
        packed = [queue.as_read[ticket.player] for ticket in tickets]
        for ticket, as_read in zip(tickets, packed, strict=True):
            key = keys.ticket(ticket.player)
            matched = ticket.model_copy(update={"game": seating.game})
            self._transaction.expect(key, as_read)
            self._transaction.write("SET", key, matched.pack(), "PX", _MATCHED_TICKET_MS)
        self._transaction.write("ZREM", keys.queue(seating.variant), *packed)
        self.seat(seating)

    def seat(self, seating: Seating) -> None:
        """The one way to seat people: hand their table to the game service, and tell them."""
        game_id, people = seating.game, [one.player for one in seating.entrants if one.player]
        self._transaction.write("SET", keys.seating(game_id), seating.pack(), "PX", _SEATING_MS)
        send(self._transaction, keys.HANDOFFS, Handoff(game=game_id))
        self.notify(people, Matched(game=game_id, tournament=seating.tournament))
        for player in () if seating.is_daily else people:
            self.challenges.note_seated(player, game_id)
        if seating.rated:
            self._transaction.write("INCR", pair_key(people))
            self._transaction.write("PEXPIRE", pair_key(people), _PAIR_MS, "NX")

    async def vouch_for(self, game_id: str) -> bool:
        """Claim the check that a game exists. False if another process has just claimed it."""
        if await self._read(keys.vouched_for(game_id)):
            return False
        self._transaction.write("SET", keys.vouched_for(game_id), 1, "PX", _VOUCHED_MS)
        return True

    def end_for_its_organiser(self, game_id: str) -> None:
        send(self._transaction, keys.HANDOFFS, Handoff(game=game_id, is_to_end=True))

    def notify(
        self,
        players: Iterable[str],
        message: Matched | RoomChanged | ChallengeChanged | YourDailyTurn,
    ) -> None:
        notice = Notice(players=list(players), message=message)
        broadcast(self._transaction, keys.NOTICES, notice, self.now_ms)

    async def _change_ticket(self, player: str, fields: Callable[[Ticket], dict[str, Any]]) -> None:
        write, packed = self._transaction.write, await self._read(keys.ticket(player))
        if packed and (ticket := Ticket.unpack(packed)).game is None:
            changed = ticket.model_copy(update=fields(ticket)).pack()
            write("SET", keys.ticket(player), changed, "KEEPTTL")
            write("ZREM", keys.queue(ticket.variant), packed)
            write("ZADD", keys.queue(ticket.variant), _score(ticket), changed)

    def _rename_in(self, room: Room, player: str, name: str, *, is_forced: bool) -> None:
        members = tuple(
            one.model_copy(update={"name": name, "is_name_typed": False})
            if one.player == player and (is_forced or not one.is_name_typed)
            else one
            for one in room.members
        )
        left_out = tuple(
            one.model_copy(update={"name": name}) if one.player == player else one
            for one in room.left_out
        )
        if (members, left_out) != (room.members, room.left_out):
            changes = {"members": members, "left_out": left_out, "has_news": True}
            write = self._transaction.write
            write("SET", keys.room(room.code), room.model_copy(update=changes).pack(), "KEEPTTL")
            write("ZADD", keys.ROOM_DEADLINES, 0, room.code)  # its review tells the others

    async def _read(self, key: str) -> bytes | None:
        return await self._transaction.read(self._store, key)


def _score(ticket: Ticket) -> int:
    """A pairing pass drops a ticket by the age of this."""
    return ticket.since_ms + ticket.extra_ms


def pair_key(players: Collection[str]) -> str:
    return keys.rated_together(hashlib.sha256(" ".join(sorted(players)).encode()).digest()[:16])
