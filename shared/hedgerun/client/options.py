"""The keyword arguments that set up a game or a room."""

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


class RoomChanges(TypedDict, total=False):
    locked: bool
    starts_when_full: bool
    hints: bool
