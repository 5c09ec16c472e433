"""The wins that a player missed in a game of theirs. Each is a puzzle for them alone.

Its id is the game's and the ply, so nothing needs to be stored: the computers can find it again.
"""

import asyncio
import time
from dataclasses import replace

from hedgerun.core.puzzles import Puzzle
from hedgerun.game.learning.fair_play import FairPlay
from hedgerun.game.referee.node import GameNode
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.learning import MoveList
from hedgerun.runtime.http.limiter import Limiter
from hedgerun.storage.puzzles.missed_wins import MissedWins

_PATIENCE_SECONDS = 8  # clients give up on a request after 10
_POLL_SECONDS = 0.1
_RETRY_SECONDS = 5


def game_of(puzzle_id: str) -> str | None:
    """If it is the id of a missed win."""
    return puzzle_id.rpartition("_")[0] or None


class OwnPuzzles:
    def __init__(
        self, missed_wins: MissedWins, node: GameNode, fair_play: FairPlay, limiter: Limiter
    ) -> None:
        self._missed_wins, self._node = missed_wins, node
        self._fair_play, self._limiter = fair_play, limiter

    async def of_a_game(self, game_id: str, player: str) -> list[Puzzle]:
        cached = await (await self._node.referee_of(game_id)).read(game_id)
        setup = cached.game.setup
        if not (seats := setup.seats_of(player)):
            raise ApiError("not_your_seat", "Only a game's players can see the wins they missed.")
        if not cached.game.result:
            raise ApiError("game_not_over", "Missed wins are found once the game is over.")
        if setup.variant.players != 2:
            return []
        game = MoveList(setup.variant.id, setup.starter, tuple(cached.moves()))
        withheld = await self._fair_play.withheld(await self._fair_play.admit(player), game)
        return [
            replace(puzzle, id=f"{setup.id}_{ply}")
            for puzzle in await self._found_in(game, player)
            if (ply := len(puzzle.moves)) not in withheld and (setup.starter + ply) % 2 in seats
        ]

    async def read(self, puzzle_id: str, player: str) -> Puzzle | None:
        try:
            found = await self.of_a_game(game_of(puzzle_id) or "", player)
        except ApiError as refusal:
            if refusal.code in ("unknown_game", "not_your_seat", "game_not_over"):
                return None
            raise
        return next((puzzle for puzzle in found if puzzle.id == puzzle_id), None)

    async def _found_in(self, game: MoveList, player: str) -> list[Puzzle]:
        if (found := await self._missed_wins.read(game)) is not None:
            return found
        await self._limiter.spend(limits.MISSED_WIN_SEARCHES, player)
        if await self._missed_wins.waiting() < limits.WAITING_MISSED_WIN_SEARCHES:
            await self._missed_wins.ask(game)
            give_up_at = time.monotonic() + _PATIENCE_SECONDS
            while time.monotonic() < give_up_at:
                await asyncio.sleep(_POLL_SECONDS)
                if (found := await self._missed_wins.read(game)) is not None:
                    return found
        detail = "The computers are too busy to look for missed wins. Try again in a moment."
        raise ApiError(
            "unavailable",
            detail,
            retry_after=_RETRY_SECONDS,
            cause="computers_busy",
            values={"advice": "wait"},
        )
