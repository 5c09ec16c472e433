"""One game, played to a timetable and timed. It knows nothing of any server's protocol."""

import asyncio
import random
import sys
from collections.abc import Collection, Sequence
from contextlib import suppress
from time import perf_counter
from typing import Protocol

from hedgerun.core.notation import PASS
from hedgerun.core.position import Position
from hedgerun.load.scripts import Script, casual_move
from hedgerun.load.tally import Tally

_ANSWER_SECONDS = 5
_PAUSE_AFTER_REFUSAL_SECONDS = 0.5
_THE_END = sys.maxsize


class Mover(Protocol):
    async def send_move(self, ply: int, move: str) -> None: ...


class Table:
    """`seats` are the ones that this process watches from. The rest are computers or strangers."""

    def __init__(self, script: Script, seats: Collection[int], tally: Tally) -> None:
        self.script, self._tally = script, tally
        self.movers: dict[int, Mover] = {}
        self.moves: list[str] = []
        self.turn: int | None = script.starter
        self._plies_seen = dict.fromkeys(seats, 0)
        self._is_on_script = True
        # Updated only once the game has left its script.
        self._position = Position.start(script.variant, script.starter)
        self._chance = random.Random(script.moves[0])
        self._awaited_ply = 0
        self._answer: asyncio.Future[bool] | None = None
        self._shown_at = 0.0

    @property
    def is_full(self) -> bool:
        return len(self.movers) == len(self._plies_seen)

    def see_move(self, seat: int, ply: int, move: str, turn: int | None) -> bool:
        """A seat has been shown a move. Returns whether it is the first to see it."""
        if is_news := ply == len(self.moves):
            self._is_on_script &= self.script.moves[ply : ply + 1] == (move,)
            self.moves.append(move)
            self.turn = turn
        self._advance(seat, ply + 1)
        return is_news

    def see_game(self, seat: int, moves: Sequence[str], turn: int | None) -> None:
        for ply in range(len(self.moves), len(moves)):
            self.see_move(seat, ply, moves[ply], turn)
        self._advance(seat, len(moves))
        if turn is None:
            self.see_end(seat)

    def see_end(self, seat: int) -> None:
        self.turn = None
        self._advance(seat, _THE_END)

    def see_refusal(self) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_result(False)

    async def play(self, pace: float, until_ply: int = _THE_END) -> None:
        """Move every `pace` seconds, or with 0 as soon as everyone has the move before.

        A late move does not change when later moves are due. A move that is due while the one
        before is still on its way has to wait for it, and that wait counts in its latency.
        """
        self._shown_at = perf_counter()
        due = self._shown_at + random.uniform(0, pace)  # so that tables do not move in step
        while self.turn is not None and (ply := len(self.moves)) < until_ply:
            mover = self.movers.get(self.turn)
            if mover is None or (move := self._next_move()) == PASS:
                while not await self._everyone_has(ply):
                    pass
                due = self._shown_at + pace
                continue
            if (early := due - perf_counter()) > 0:
                await asyncio.sleep(early)
            if self.turn is not None and len(self.moves) == ply:  # or a clock ran out meanwhile
                await self._timed_move(mover, ply, move, due)
            due = due + pace if pace else self._shown_at

    async def _timed_move(self, mover: Mover, ply: int, move: str, due: float) -> None:
        tally, now = self._tally, perf_counter()
        tally.own_lag.add(now - max(due, self._shown_at))
        since = tally.awaited_since[self] = now - max(self._shown_at - due, 0)
        try:
            while not await self._attempt(mover, ply, move):
                pass  # sending a move again is safe
        finally:
            del tally.awaited_since[self]
        tally.moves += 1
        tally.latency.add(self._shown_at - since)

    async def _attempt(self, mover: Mover, ply: int, move: str) -> bool:
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                with suppress(ConnectionError):  # the socket's reader counts that, and reconnects
                    await mover.send_move(ply, move)
                if await self._everyone_has(ply):
                    return True
        except TimeoutError:
            self._tally.errors["no_answer"] += 1
        else:
            await asyncio.sleep(_PAUSE_AFTER_REFUSAL_SECONDS)
        return False

    async def _everyone_has(self, ply: int) -> bool:
        """Wait for the last seat to see a move. False if a refusal comes first."""
        self._awaited_ply = ply
        if min(self._plies_seen.values()) > ply:
            self._shown_at = perf_counter()
            return True
        self._answer = asyncio.get_running_loop().create_future()
        return await self._answer

    def _advance(self, seat: int, plies: int) -> None:
        self._plies_seen[seat] = plies
        answer = self._answer
        if answer and not answer.done() and min(self._plies_seen.values()) > self._awaited_ply:
            self._shown_at = perf_counter()
            answer.set_result(True)

    def _next_move(self) -> str:
        if self._is_on_script:
            return self.script.moves[len(self.moves)]
        for move in self.moves[self._position.ply :]:
            self._position = self._position.play(move)
        return casual_move(self._position, self._chance)
