"""A finished game, as both stores give it."""

from typing import NamedTuple, Self

from hedgerun.core.events import Moved
from hedgerun.core.game import Game
from hedgerun.core.ratings import RatingChange
from hedgerun.storage.formats.games import unpack_events


class Cursor(NamedTuple):
    """A place in a history. As text, cursors sort as their games ended."""

    ended_ms: int
    game: str

    @classmethod
    def read(cls, text: str) -> Self:
        ended_ms, _, game = text.partition(".")
        return cls(int(ended_ms), game)

    @classmethod
    def at(cls, game: Game) -> Self:
        return cls(game.turn_started_ms, game.setup.id)

    def __str__(self) -> str:
        return f"{self.ended_ms:013}.{self.game}"


LATEST = Cursor(10**13 - 1, "")


class FinishedGame(NamedTuple):
    game: Game
    rating_changes: tuple[RatingChange, ...]  # by seat, or none
    log: bytes

    def moves(self) -> list[str]:
        return [event.move for event in unpack_events(self.log) if isinstance(event, Moved)]
