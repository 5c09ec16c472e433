"""A rating, and what a game did to it, as stored."""

from typing import NamedTuple

from hedgerun.storage.formats.packed import Packed

PROVISIONAL_DEVIATION = 110  # even play gets below it in about 14 games


class Rating(Packed):
    rating: float = 1500
    deviation: float = 350
    volatility: float = 0.06
    games: int = 0

    @property
    def is_provisional(self) -> bool:
        return self.deviation > PROVISIONAL_DEVIATION


class RatingKey(NamedTuple):
    player: str
    variant: str


class RatingChange(NamedTuple):
    before: float
    after: float


class Counted(Packed):
    """What a rated game did to each seat's rating. It also marks the game as counted."""

    changes: tuple[RatingChange, ...]

    @classmethod
    def changes_in(cls, mark: bytes | None) -> tuple[RatingChange, ...]:
        return () if mark in (None, b"1") else cls.unpack(mark or b"").changes  # format 1 has a 1
