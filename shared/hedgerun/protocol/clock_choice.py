"""The clocks that a host or a player asks for, and what they come to."""

from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field

from hedgerun.core.game import Timing
from hedgerun.core.terms import USUAL_TURNS
from hedgerun.protocol.errors import ApiError

_SHORTEST_SECONDS, _LONGEST_SECONDS = 5, 7 * 24 * 3_600
_DAY_MS = 24 * 3_600_000
_LONGEST_LIVE_TURN_MS = 30 * 60_000  # well under the hour that makes a game daily
Seconds = Annotated[float, Field(ge=_SHORTEST_SECONDS, le=_LONGEST_SECONDS)]


class Clocks(NamedTuple):
    turn_ms: int | None
    bank_ms: int | None
    increment_ms: int = 0

    @classmethod
    def of(cls, timing: Timing) -> "Clocks":
        return cls(timing.turn_ms, timing.bank_ms, timing.increment_ms)


class ClockChoice(BaseModel):
    clock: bool | None = Field(
        None,
        description="False for no clocks. They are on by default, except in WallRush against "
        "computers or on one device when no time is given.",
    )
    turn_seconds: Seconds | None = Field(
        None,
        description="By default the variant's. If you give a bank and an increment, even of 0, "
        "a turn may by default take the whole bank.",
    )
    bank_seconds: Seconds | None = Field(
        None,
        description="Null for no bank. If left out it is the variant's, unless the turn that you "
        "give is longer than that.",
    )
    increment_seconds: float | None = Field(
        None,
        ge=0,
        le=_LONGEST_SECONDS,
        description="Added to a player's bank after each of their own moves. It needs a bank.",
    )

    def clocks(self, turn_ms: int, bank_ms: int | None, *, by_default: bool) -> Clocks:
        """`turn_ms` and `bank_ms` are the variant's."""
        clocks = self._as_asked(turn_ms, bank_ms, by_default)
        if self.increment_seconds and not clocks.bank_ms:
            cure = "Leave out `clock: false`" if self.clock is False else "Give `bank_seconds` too"
            detail = f"increment_seconds: An increment needs a bank to be added to. {cure}."
            raise ApiError("bad_request", detail)
        return clocks

    def _as_asked(self, turn_ms: int, bank_ms: int | None, by_default: bool) -> Clocks:
        is_wanted = by_default or any(
            (self.turn_seconds, self.bank_seconds, self.increment_seconds)
        )
        if not (is_wanted if self.clock is None else self.clock):
            return Clocks(None, None)
        if self.turn_seconds:
            turn_ms = round(self.turn_seconds * 1000)
            if bank_ms and turn_ms > bank_ms:
                bank_ms = None  # or a day for a move would end after five minutes
        if "bank_seconds" in self.model_fields_set:
            bank_ms = round(self.bank_seconds * 1000) if self.bank_seconds else None
        increment_ms = round((self.increment_seconds or 0) * 1000)
        is_chess_clock = self.bank_seconds and self.increment_seconds is not None
        if bank_ms and is_chess_clock and not self.turn_seconds:
            turn_ms = _whole_bank_turn_ms(bank_ms, increment_ms)
        return Clocks(turn_ms, bank_ms, increment_ms)


def _whole_bank_turn_ms(bank_ms: int, increment_ms: int) -> int:
    """A turn as long as the whole bank. With a bank of under a day, it is kept from being daily."""
    longest_ms = _LONGEST_LIVE_TURN_MS if bank_ms < _DAY_MS else _LONGEST_SECONDS * 1000
    return min(bank_ms + USUAL_TURNS * increment_ms, longest_ms)


def in_seconds(time_ms: int | None) -> float | None:
    return time_ms / 1000 if time_ms else None
