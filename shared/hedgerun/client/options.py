"""The keyword arguments that set up a game, a room or a tournament."""

from typing import TypedDict

from hedgerun.core.game import Level


class Times(TypedDict, total=False):
    turn_seconds: float
    bank_seconds: float | None  # None for no bank
    increment_seconds: float


class Opening(Times, total=False):
    starter: int
    moves: list[str] | str  # the game starts after these


class TableOptions(Times, total=False):
    level: Level
    clock: bool
    listed: bool
    hints: bool
    starter: int


class ChallengeOptions(Times, total=False):
    to: str
    clock: bool
    listed: bool
    rated: bool


class RoomOptions(Times, total=False):
    level: Level
    clock: bool
    host_plays: bool
    starts_when_full: bool
    listed: bool
    hints: bool


class TournamentOptions(Times, total=False):
    rounds: int
    minutes: float
    rated: bool
    listed: bool
    starts_at: str  # as RFC 3339 writes it
    break_seconds: float | None  # None to wait for the organiser
    no_show_seconds: float


class RoomChanges(TypedDict, total=False):
    locked: bool
    starts_when_full: bool
    hints: bool
