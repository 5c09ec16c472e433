"""A tournament, as SQL gives one. Each class but the last is one row of a table."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from hedgerun.core.terms import Speed, speed_of
from hedgerun.core.variants import VARIANTS
from hedgerun.protocol.clock_choice import Clocks, in_seconds
from hedgerun.protocol.timestamps import left_ms, timestamp
from hedgerun.protocol.tournaments import (
    Absence,
    Format,
    Organiser,
    TournamentStatus,
    TournamentSummary,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Details:
    """What the organiser chose, and how far it has come."""

    id: str
    url: str
    name: str
    format: Format
    variant: str
    organiser: str | None  # None once they are erased
    organiser_name: str = ""  # from their own row
    rated: bool
    listed: bool
    turn_ms: int
    bank_ms: int | None
    increment_ms: int
    rounds: int | None  # None in an arena
    length_ms: int | None  # of an arena
    break_ms: int | None  # None waits for the organiser
    no_show_ms: int
    created_ms: int
    starts_ms: int | None  # as planned, and once it has started as it was
    ended_ms: int | None = None
    status: TournamentStatus = "open"
    round: int = 0
    is_ending: bool = False
    players: int = 0
    idle_since_ms: int | None = None  # None while a game is not yet counted
    due_ms: int | None = None  # when a director next has something to do
    revision: int = 0

    @property
    def seats(self) -> int:
        return VARIANTS[self.variant].players

    @property
    def clocks(self) -> Clocks:
        return Clocks(self.turn_ms, self.bank_ms, self.increment_ms)

    @property
    def speed(self) -> Speed | None:
        return speed_of(*self.clocks)

    @property
    def arena_ends_ms(self) -> int | None:
        """While one is running."""
        if self.status == "running" and self.starts_ms and self.length_ms:
            return self.starts_ms + self.length_ms
        return None

    def summary(self, now_ms: int) -> TournamentSummary:
        organiser, is_open = self.organiser, self.status == "open"
        return TournamentSummary(
            id=self.id,
            url=self.url,
            name=self.name,
            format=self.format,
            status=self.status,
            variant=self.variant,
            organiser=Organiser(id=organiser, name=self.organiser_name) if organiser else None,
            rated=self.rated,
            listed=self.listed,
            speed=self.speed,
            turn_seconds=in_seconds(self.turn_ms),
            bank_seconds=in_seconds(self.bank_ms),
            increment_seconds=in_seconds(self.increment_ms),
            players=self.players,
            round=self.round,
            rounds=self.rounds,
            minutes=self.length_ms and self.length_ms / 60_000,
            created_at=timestamp(self.created_ms),
            starts_at=timestamp(self.starts_ms) if self.starts_ms else None,
            ended_at=timestamp(self.ended_ms) if self.ended_ms else None,
            starts_in_ms=left_ms(self.starts_ms, now_ms) if is_open else None,
            ends_in_ms=left_ms(self.arena_ends_ms, now_ms),
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    number: int  # from 0, in the order of joining
    player: str | None  # None once they are erased
    name: str
    program: bool = False
    rating: float | None = None
    absence: Absence | None = None
    joined_ms: int = 0  # or last came back
    free_ms: int = 0  # when they joined, or their last game was counted
    had_socket: bool = False  # if so, a player with no socket has left
    was_paired: bool = False
    rank: int | None = None  # these two once it is over, for a player's own list
    points: float | None = None

    @property
    def is_active(self) -> bool:
        return self.absence is None

    @property
    def is_in_standings(self) -> bool:
        return self.is_active or self.was_paired


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    """A game, or with none a bye."""

    number: int  # from 0, in the order of pairing
    round: int
    game: str | None
    entries: tuple[int | None, ...]  # by seat, with None for a computer
    paired_ms: int = 0
    places: tuple[int, ...] | None = None  # None until it is counted
    no_shows: tuple[int, ...] = ()  # seats
    corrected: bool = False

    @property
    def people(self) -> list[int]:
        return [entry for entry in self.entries if entry is not None]


@dataclass(frozen=True, eq=False)
class Tournament:
    details: Details
    entries: tuple[Entry, ...] = ()  # by number
    tables: tuple[Table, ...] = ()  # by number

    @property
    def playing(self) -> list[Table]:
        return [table for table in self.tables if table.places is None]

    @property
    def active(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.absence is None]

    def entry_of(self, player: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.player == player), None)

    def with_entries(self, changed: Iterable[Entry]) -> Self:
        entries = list(self.entries)
        for entry in changed:
            entries[entry.number : entry.number + 1] = [entry]
        return replace(self, entries=tuple(entries))

    def with_table(self, table: Table) -> Self:
        before, after = self.tables[: table.number], self.tables[table.number + 1 :]
        return replace(self, tables=(*before, table, *after))
