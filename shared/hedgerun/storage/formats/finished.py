"""A finished game, as Redis and the archive both give it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple, Self

from hedgerun.core.events import Moved
from hedgerun.core.game import Game
from hedgerun.storage.formats.games import unpack_events
from hedgerun.storage.formats.ratings import RatingChange, RatingKey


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


class ForcedName(NamedTuple):
    name: str
    until_ms: int  # it stands in every game that began before this


class FinishedGame(NamedTuple):
    game: Game
    rating_changes: tuple[RatingChange, ...]  # by seat, or none
    log: bytes

    def moves(self) -> list[str]:
        return [event.move for event in unpack_events(self.log) if isinstance(event, Moved)]

    def renamed(self, forced: Mapping[str, ForcedName]) -> Self:
        setup = self.game.setup
        for player in forced.keys() & setup.players:
            if setup.started_ms < forced[player].until_ms:
                setup = setup.renamed(player, forced[player].name)
        return self._replace(game=replace(self.game, setup=setup))

    def without(self, players: set[str]) -> Self:
        return self._replace(game=replace(self.game, setup=self.game.setup.without(players)))


class RatingPoint(NamedTuple):
    ended_ms: int
    game: str
    before: float
    after: float


class Tally(NamedTuple):
    won: int = 0
    lost: int = 0
    no_winner: int = 0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*map(sum, zip(self, other, strict=True)))


def tallies_of(games: Iterable[Game]) -> dict[RatingKey, Tally]:
    """Each player's results. On one device nobody beats anybody, so those games do not count."""
    tallies: dict[RatingKey, Tally] = defaultdict(Tally)
    for game in games:
        for seat, entrant in enumerate(game.setup.entrants):
            if entrant.player and game.setup.mode != "device":
                key = RatingKey(entrant.player, game.setup.variant.id)
                tallies[key] = tallies[key].plus(_result_of(game, seat))
    return tallies


def _result_of(game: Game, seat: int) -> Tally:
    assert game.result is not None
    if game.result.winner is None:
        return Tally(no_winner=1)
    # A computer may win in the seat of someone who has left.
    has_won = game.result.winner == seat and game.seats[seat].state != "left"
    return Tally(won=1) if has_won else Tally(lost=1)
