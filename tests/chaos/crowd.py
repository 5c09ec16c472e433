"""Players who keep playing whatever happens, and write down all that they are told."""

import asyncio
import time
from contextlib import suppress
from functools import partial

import aiohttp

from hedgerun.client import ApiError, Ended, Error, Moved, Prompt, SeatChanged, Snapshot
from hedgerun.client.connection import Connection
from hedgerun.client.retry import retry
from hedgerun.core import VARIANTS, RuleError
from hedgerun.protocol.messages import Move, Watch
from tests.support.players import position_of

PATIENCE_SECONDS = 60
THINK_SECONDS = 0.1
SILENCE_SECONDS = 45  # on an open socket, where a turn takes at most 5
_OVERTAKEN = ("stale_ply", "not_your_seat", "not_your_turn", "game_over")


class Person:
    def __init__(self, client, socket_url, journal, chance, think_seconds):
        self.client, self.journal, self.chance = client, journal, chance
        self.think_seconds = think_seconds  # at most
        self._socket_url = socket_url

    async def sign_up(self):
        self.id = (await self.client.sign_up()).id

    async def play_computers(self):
        variant, level = self.chance.choice(list(VARIANTS)), self.chance.choice(["easy", "hard"])
        start = partial(self.client.play_computers, variant, level=level, clock=True)
        await self.play((await retry(start, PATIENCE_SECONDS)).id)

    async def play_quick_match(self):
        variant = self.chance.choice(
            ["pointrush-2", "pointrush-2", "wallrush-2", "wallrush-centre"]
        )
        ticket = None
        while ticket is None or ticket.game is None:
            if ticket is None or ticket.status == "idle":
                self.journal.tickets[self.id] += 1
                ticket = await self.client.queue(variant)
            else:
                await asyncio.sleep(0.1)
                ticket = await self.client.ticket()
        await self.play(ticket.game)

    async def play_with(self, friends):
        await self.chance.choice([self._play_in_a_room, self._challenge])(friends)

    async def _challenge(self, friends):
        """All of the friends accept at once, and only one may get the seat."""
        challenge = await self.client.challenge(self.chance.choice(["pointrush-2", "wallrush-2"]))

        async def accept(friend):
            try:
                game_id = (await friend.client.accept(challenge.id)).game
            except ApiError as refusal:
                if refusal.cause != "accepted" and refusal.code != "challenger_away":
                    self.journal.refused_challenges.append((challenge.id, refusal.detail))
                return
            self.journal.acceptances.append((challenge.id, game_id, {self.id, friend.id}))
            await asyncio.gather(self.play(game_id), friend.play(game_id))

        await asyncio.gather(*map(accept, friends))

    async def _play_in_a_room(self, friends):
        variant = self.chance.choice(["pointrush-3", "pointrush-4", "wallrush-edge"])
        room = await self.client.open_room(variant)
        try:
            await asyncio.gather(*(friend.client.join_room(room.code) for friend in friends))
            game_id = (await self.client.start_room(room.code)).game
        except ApiError as refusal:
            self.journal.refused_rooms.append((room.code, refusal.detail))
            return
        for person in (self, *friends):
            self.journal.room_games[person.id].add(game_id)
        await asyncio.gather(*(person.play(game_id) for person in (self, *friends)))

    async def play(self, game_id):
        """The client's own socket would hide a doubled event, so this uses bare connections."""
        sitting = Sitting(self, game_id)
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(10)) as session:
            connect = partial(Connection.open, session, self._socket_url, self.client.token, False)
            while not sitting.is_over:
                try:
                    await retry(partial(sitting.sit_down, connect), PATIENCE_SECONDS)
                except ApiError as refusal:
                    if refusal.code != "unknown_game":
                        raise
                    break  # the checker will say so
        self.journal.finished.add(game_id)


class Sitting:
    """One person's view of one game, across all their connections."""

    def __init__(self, person, game_id):
        self.person, self.journal, self.game_id = person, person.journal, game_id
        self.seq = self.position = self.seat = self.unanswered = None
        self.is_over = False

    async def sit_down(self, connect):
        inbox, told = asyncio.Queue(), []
        self.journal.watches.append((self.game_id, self.seq, told))
        began = time.monotonic()
        connection = await connect(lambda message: inbox.put_nowait(self._hear(message, told)))
        self.journal.sign_in_delays.append((began, time.monotonic() - began))
        closing = asyncio.create_task(connection.closed.wait())
        closing.add_done_callback(lambda _: inbox.put_nowait(None))
        try:
            await connection.request(Watch(game=self.game_id, after=self.seq, prompts=True))
            await self._send(connection)
            while not self.is_over and (message := await self._next(inbox)):
                await self._act_on(message, connection)
        except (ApiError, ConnectionError) as fault:
            # Patience counts from the last news, not from the start of a long game.
            if not told or getattr(fault, "code", "unavailable") != "unavailable":
                raise
        finally:
            await connection.close()
            await closing
        if connection.fault:
            raise connection.fault

    async def _next(self, inbox):
        try:
            return await asyncio.wait_for(inbox.get(), SILENCE_SECONDS)
        except TimeoutError:
            game = await self.person.client.game(self.game_id)
            self.journal.stalls.append(f"{game.id}: told up to {self.seq}, of {game.seq}")
            self.is_over = True
            return None

    def _hear(self, message, told):
        if isinstance(message, Snapshot):
            game = message.game
            self.seq, self.position, self.is_over = game.seq, position_of(game), bool(game.result)
            seats = {seat.player: number for number, seat in enumerate(game.seats)}
            self.seat = seats.get(self.person.id)  # none, if Redis has lost their joining a room
            told.append(message)
        elif isinstance(message, (Moved, SeatChanged, Ended)):
            self.seq, self.is_over = message.seq, isinstance(message, Ended)
            told.append(message)
        if isinstance(message, Moved):
            self.journal.note(self.journal.seen_at, self.game_id, message.ply)
            with suppress(RuleError):  # the checker will say what went wrong
                self.position = self.position.play(message.move)
        return message

    async def _act_on(self, message, connection):
        chance = self.person.chance
        if isinstance(message, Error) and message.game == self.game_id:
            raise ApiError(message.code, message.detail)
        if isinstance(message, SeatChanged) and (message.seat, message.state) == (
            self.seat,
            "taken_over",
        ):
            with suppress(ApiError):
                await self.person.client.reclaim(self.game_id)
        elif isinstance(message, Prompt) and chance.random() > 0.01:  # the others time out
            await asyncio.sleep(chance.uniform(0, self.person.think_seconds))
            step = None if self.position.turn is None else self.position.nearest_step()
            is_racing = step in message.legal and chance.random() < 0.8
            self.unanswered = message.ply, step if is_racing else chance.choice(message.legal)
            await self._send(connection)

    async def _send(self, connection):
        """Send the move in hand. If no answer comes, the next connection sends it again."""
        if self.unanswered is None:
            return
        ply, move = self.unanswered
        self.journal.note(self.journal.sent_at, self.game_id, ply)
        began = time.monotonic()
        try:
            await connection.request(Move(game=self.game_id, ply=ply, move=move))
            self.journal.move_delays.append((began, time.monotonic() - began))
            self.journal.acknowledged.append((self.game_id, ply, move))
        except ApiError as refusal:
            if refusal.code == "unavailable":
                raise
            if refusal.code not in _OVERTAKEN:
                self.journal.surprises.append(f"{self.game_id}, ply {ply}: {refusal.detail}")
        self.unanswered = None
