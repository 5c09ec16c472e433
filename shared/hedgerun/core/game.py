"""A game as a value: who sits where, the position and the clocks."""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from hedgerun.core.position import Position, Result
from hedgerun.core.terms import Terms
from hedgerun.core.variants import Variant

Level = Literal["easy", "normal", "hard", "nightmare"]
SeatState = Literal["playing", "taken_over", "left", "out"]
Leaving = Literal["loses", "ends_game", "computer_takes_seat", "nothing"]

STAND_IN: Level = "normal"  # the computer that fills an empty seat, or takes one over
ERASED_NAME = "Former player"


@dataclass(frozen=True, slots=True)
class Entrant:
    """Whoever had a seat at the start: a player, a computer, or with neither an erased player."""

    name: str
    player: str | None = None
    bot: Level | None = None
    program: bool = False  # as its player has said, or a level that plays on the ladder


@dataclass(frozen=True)
class Timing:
    """A game's times, fixed at its start so that every node runs the same clocks."""

    turn_ms: int | None
    bank_ms: int | None
    grace_ms: int
    bot_pace_ms: int
    increment_ms: int = 0  # added to a player's bank after each move that they chose


@dataclass(frozen=True)
class Setup:
    """All of a game that no move changes."""

    id: str
    variant: Variant
    terms: Terms
    starter: int
    entrants: tuple[Entrant, ...]
    timing: Timing
    started_ms: int
    level: Level = STAND_IN  # that its room chose for empty seats
    listed: bool = False  # whether its room asked to be in the list of live games
    start_ply: int = 0  # how many of its first moves were given, and not played in it
    takebacks: int = 0
    host: str | None = None  # of its room, who may have no seat

    def seats_of(self, player: str | None) -> list[int]:
        """One seat, none for a spectator, or all of them on one device."""
        if player is None:
            return []
        return [seat for seat, entrant in enumerate(self.entrants) if entrant.player == player]

    @property
    def players(self) -> list[str]:
        """Each person at the table, once."""
        return list(dict.fromkeys(entrant.player for entrant in self.entrants if entrant.player))

    @property
    def players_and_host(self) -> list[str]:
        """Everyone whose id it holds, once."""
        return list(dict.fromkeys(filter(None, (*self.players, self.host))))

    @property
    def is_shown_live(self) -> bool:
        """Whether it is in the list of live games: it is listed, or public with several people."""
        people = sum(entrant.bot is None for entrant in self.entrants)
        return self.listed or (self.terms.public and people > 1)

    def renamed(self, player: str, name: str) -> "Setup":
        entrants = [
            replace(one, name=name) if one.player == player else one for one in self.entrants
        ]
        return replace(self, entrants=tuple(entrants))

    def without(self, players: Container[str]) -> "Setup":
        """With no trace of players who have been erased."""
        entrants = [
            replace(one, name=ERASED_NAME, player=None) if one.player in players else one
            for one in self.entrants
        ]
        host = None if self.host in players else self.host
        return replace(self, entrants=tuple(entrants), host=host)


@dataclass(frozen=True)
class Seat:
    state: SeatState = "playing"
    bot: Level | None = None  # the computer that plays the seat now
    timeouts: int = 0  # in a row
    has_moved: bool = False  # the player has chosen a move, which a timeout's move is not
    has_left: bool = False  # also when out or after the end, where `state` stays as it was
    had_a_hint: bool = False
    stays: bool = False  # has left the game by resigning, and is still at the table

    @property
    def did_not_show(self) -> bool:
        """Its player's time ran out, and they lost the seat, before any move of their own."""
        return self.state != "playing" and self.timeouts > 0 and not self.has_moved


class DrawOffers(NamedTuple):
    standing: int | None  # the seat whose offer has not been answered
    plies: tuple[int | None, ...]  # by seat, the ply of its last offer


@dataclass(frozen=True)
class Game:
    setup: Setup
    position: Position
    seats: tuple[Seat, ...]
    banks_ms: tuple[int, ...] | None  # as they stood when the turn began
    turn_started_ms: int  # once the game is over, when it ended
    seq: int = 0
    result: Result | None = None
    outages_ms: int = 0  # as much of `Outages.total_ms` as `turn_started_ms` allows for
    draw_offers: DrawOffers | None = None  # None until the first

    @classmethod
    def start(cls, setup: Setup) -> "Game":
        bank_ms = setup.timing.bank_ms
        return cls(
            setup,
            Position.start(setup.variant.id, setup.starter),
            seats=tuple(Seat(bot=entrant.bot) for entrant in setup.entrants),
            banks_ms=None if bank_ms is None else (bank_ms,) * len(setup.entrants),
            turn_started_ms=setup.started_ms,
        )

    @property
    def turn(self) -> int | None:
        return None if self.result else self.position.turn

    @property
    def bot_to_move(self) -> Level | None:
        turn = self.turn
        return None if turn is None else self.seats[turn].bot

    @property
    def player_to_move(self) -> str | None:
        turn = self.turn
        return None if turn is None or self.seats[turn].bot else self.setup.entrants[turn].player

    @property
    def has_a_person_playing(self) -> bool:
        return any(seat.state == "playing" and not seat.bot for seat in self.seats)

    @property
    def draw_offered_by(self) -> int | None:
        return self.draw_offers.standing if self.draw_offers and not self.result else None

    @property
    def had_a_hint(self) -> bool:
        return any(seat.had_a_hint for seat in self.seats)

    @property
    def is_replaced(self) -> bool:
        """A takeback has ended it, and it goes on as another game."""
        return self.result is not None and self.result.cause == "takeback"

    @property
    def rated(self) -> bool:
        """As its terms say, unless it ended before all had moved, or was ended from outside."""
        is_rated, result = self.setup.terms.rated, self.result
        if result is None or not is_rated:
            return is_rated
        was_stopped = result.cause in ("operator", "organiser")
        return not was_stopped and all(one.has_moved or one.bot for one in self.seats)
