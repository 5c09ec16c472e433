"""The routes of puzzles."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, TypeVar

from pydantic import BaseModel

from hedgerun.core.puzzles import Theme
from hedgerun.protocol.puzzles import AttemptView, PuzzleList, PuzzleRecord, PuzzleView

Answer = TypeVar("Answer", bound=BaseModel)


class Puzzles(ABC):
    """A part of `Client`."""

    async def next_puzzle(
        self, variant: str = "wallrush-2", theme: Theme | None = None
    ) -> PuzzleView:
        """One that is near your rating, and new to you."""
        return await self._ask(PuzzleView, "GET", "puzzles", "next", variant=variant, theme=theme)

    async def daily_puzzle(self) -> PuzzleView:
        return await self._ask(PuzzleView, "GET", "puzzles", "daily")

    async def puzzle(self, puzzle: str) -> PuzzleView:
        return await self._ask(PuzzleView, "GET", "puzzles", puzzle)

    async def attempt(
        self, puzzle: str, moves: Sequence[str], *, give_up: bool = False
    ) -> AttemptView:
        """`moves` are all since the puzzle's position, with the replies, and yours last."""
        path = "puzzles", puzzle, "attempts"
        return await self._ask(AttemptView, "POST", *path, moves=list(moves), give_up=give_up)

    async def puzzle_record(self) -> PuzzleRecord:
        """Your puzzle rating, your streak and your latest first attempts."""
        return await self._ask(PuzzleRecord, "GET", "players", "me", "puzzles")

    async def missed_wins(self, game: str) -> list[PuzzleView]:
        """Those of a finished game of yours, as puzzles that only you can open."""
        return (await self._ask(PuzzleList, "GET", "games", game, "puzzles")).puzzles

    @abstractmethod
    async def _ask(
        self, answer: type[Answer], method: str, *path: str, **fields: Any
    ) -> Answer: ...
