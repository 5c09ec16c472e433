"""The connected program: which games it is in, and which challenges it takes.

The socket only says when to look. What is true is read from the server, so a message that is lost
or comes twice changes nothing, and a restart needs no memory.
"""

import asyncio
import math
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from hedgerun.cli.connect.account import sign_in, token_file, token_of, token_path
from hedgerun.cli.connect.options import MOST_GAMES, NO_CLOCK, Options
from hedgerun.cli.connect.report import report
from hedgerun.cli.connect.seat import Seat, is_slow
from hedgerun.cli.connect.seeker import Seeker, sought_speed
from hedgerun.client import (
    ApiError,
    ChallengeChanged,
    Client,
    Ended,
    Error,
    Matched,
    Prompt,
    SeatChanged,
    Snapshot,
    Socket,
)
from hedgerun.protocol.challenges import ChallengeView
from hedgerun.runtime.process.tasks import wait_for_wakeup

_REVIEW_SECONDS = 2
_REVIEW_PATIENCE_SECONDS = 3
_ANSWER_SECONDS = 15  # for which its own challenge waits
_BROKEN_ENGINE_REST_SECONDS = 60
_INTERRUPTED = 130


async def connect(options: Options) -> int:
    """Returns the exit status."""
    if options.seek:
        sought_speed(options)
    with token_file(path := token_path(options)) as file:
        token = await token_of(options, file)
        report(f"Connecting to {options.url} with the token in {path}")
        async with (
            Client(options.url, token, patience=math.inf) as patient,
            Client(options.url, token, patience=_REVIEW_PATIENCE_SECONDS) as client,
        ):
            await _say_if_it_is_away(client)
            me = await sign_in(patient, options.name, path)
            async with patient.socket() as socket:
                report(f"{me.name} is online. {options.url}/p/{me.id}")
                return await Program(me.id, client, patient, socket, options).run()


async def _say_if_it_is_away(client: Client) -> None:
    try:
        with suppress(ApiError):
            await client.me()
    except ConnectionError:
        report("The server cannot be reached. Waiting.")


class Program:
    """Games use the `patient` client, which waits for the server for ever."""

    def __init__(
        self, player: str, client: Client, patient: Client, socket: Socket, options: Options
    ) -> None:
        self._player, self._client, self._patient = player, client, patient
        self._socket, self._options = socket, options
        self._seeker = Seeker(client, player, options) if options.seek else None
        self._seats: dict[str, Seat] = {}
        self._tasks = asyncio.TaskGroup()
        self._slow_turn, self._has_news = asyncio.Lock(), asyncio.Event()
        self._status: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._is_finishing = False
        self._withdraw_at = 0.0

    async def run(self) -> int:
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGINT, self._interrupt)
        loop.add_signal_handler(signal.SIGTERM, self._stop, 0)
        try:
            async with self._tasks:
                self._tasks.create_task(self._listen())
                self._tasks.create_task(self._keep_reviewing())
                await self._status
                raise _StoppedError  # which cancels every task
        except* _StoppedError:
            pass
        except* Exception as faults:
            raise faults.exceptions[0] from None
        return self._status.result()

    def _interrupt(self) -> None:
        if self._is_finishing:
            self._stop(_INTERRUPTED)
            return
        self._is_finishing = True
        report("Finishing the games in play. To stop at once, press Ctrl-C again.")
        self._has_news.set()

    def _stop(self, status: int) -> None:
        if not self._status.done():
            self._status.set_result(status)

    async def _listen(self) -> None:
        async for message in self._socket:
            match message:
                case Matched(game=game):
                    self._sit_down(game)
                case ChallengeChanged():
                    self._has_news.set()
                case (
                    Prompt(game=game)
                    | Ended(game=game)
                    | SeatChanged(game=game)
                    | Error(game=str(game))
                ) if game in self._seats:
                    self._seats[game].has_news.set()
                case Snapshot(game=view) if view.id in self._seats:
                    self._seats[view.id].has_news.set()

    def _sit_down(self, game: str | None) -> None:
        async def play(game: str, seat: Seat) -> None:
            await seat.play()
            del self._seats[game]
            if self._seeker and seat.has_given_up:
                self._seeker.rest(_BROKEN_ENGINE_REST_SECONDS)
            self._has_news.set()

        if game and game not in self._seats:
            self._seats[game] = Seat(
                game, self._player, self._patient, self._socket, self._options, self._slow_turn
            )
            self._tasks.create_task(play(game, self._seats[game]))

    async def _keep_reviewing(self) -> None:
        last_trouble = ""
        while True:
            trouble = ""
            try:
                await self._review()
            except ConnectionError:
                trouble = "The server cannot be reached."
            except ApiError as refusal:
                if refusal.code == "unauthorized":
                    raise
                trouble = refusal.detail
            if trouble != last_trouble:
                report(f"{trouble} Waiting." if trouble else "The server answers again.")
                last_trouble = trouble
            if self._is_finishing and not self._count(slow=False):
                self._stop(0)
            await wait_for_wakeup(self._has_news, _REVIEW_SECONDS)

    async def _review(self) -> None:
        # In this order, so that a challenge which is accepted meanwhile is seen as a game.
        open_ones = await self._client.challenges()
        for live in await self._client.live_games():
            self._sit_down(live.id)
        sent, waiting = open_ones.outgoing, []
        for challenge in sorted(open_ones.incoming, key=lambda one: one.maker.program):
            if self._would_play(challenge):
                waiting.append(challenge)
            else:
                await self._decline(challenge)
        is_in_the_way = waiting and self._has_room(waiting[0].speed)
        if self._is_finishing or is_in_the_way or time.monotonic() >= self._withdraw_at:
            while sent:
                await self._withdraw(sent.pop())
        for challenge in waiting:
            if not sent and self._has_room(challenge.speed):
                await self._accept(challenge)
        if self._seeker and not (sent or self._is_finishing) and self._has_room("standard"):
            games = (seat.game for seat in self._seats.values() if seat.game)
            if made := await self._seeker.challenge([one for at in games for one in at.seats]):
                self._withdraw_at = time.monotonic() + _ANSWER_SECONDS
                self._sit_down(made.game)

    def _would_play(self, challenge: ChallengeView) -> bool:
        options = self._options
        is_its_kind = (challenge.speed or NO_CLOCK) in options.speeds
        return is_its_kind and challenge.variant in options.variants and not self._is_finishing

    def _has_room(self, speed: str | None) -> bool:
        slow = is_slow(speed)
        return self._count(slow=slow) < (MOST_GAMES if slow else self._options.games)

    def _count(self, *, slow: bool) -> int:
        return sum(seat.is_slow == slow for seat in self._seats.values())

    async def _accept(self, challenge: ChallengeView) -> None:
        with _unless_it_has_changed():
            self._sit_down((await self._client.accept(challenge.id)).game)
            return
        # If its maker has gone, it would otherwise be tried again and again.
        await self._decline(challenge)

    async def _decline(self, challenge: ChallengeView) -> None:
        with _unless_it_has_changed():
            await self._client.decline(challenge.id)
            speed = challenge.speed or "no clock"
            report(f"Declined {challenge.maker.name}: {challenge.variant}, {speed}.")

    async def _withdraw(self, challenge: ChallengeView) -> None:
        with _unless_it_has_changed():
            await self._client.cancel(challenge.id)
            return
        with _unless_it_has_changed():
            self._sit_down((await self._client.read_challenge(challenge.id)).game)


class _StoppedError(Exception):
    pass


@contextmanager
def _unless_it_has_changed() -> Iterator[None]:
    """The other player has closed the challenge, gone away, or blocked the program."""
    try:
        yield
    except ApiError as refusal:
        changes = "challenge_closed", "unknown_challenge", "challenger_away", "not_allowed"
        if refusal.code not in changes:
            raise
