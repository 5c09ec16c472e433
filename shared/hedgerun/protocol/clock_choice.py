"""The clocks that a host or a player asks for, and what they come to."""

from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field

_SHORTEST_SECONDS, _LONGEST_SECONDS = 5, 7 * 24 * 3_600
Seconds = Annotated[float, Field(ge=_SHORTEST_SECONDS, le=_LONGEST_SECONDS)]


class Clocks(NamedTuple):
    turn_ms: int | None
    bank_ms: int | None


class ClockChoice(BaseModel):
    clock: bool | None = Field(
        None,
        description="False for no clocks. They are on by default, except in WallRush against "
        "computers or on one device when no time is given.",
    )
    turn_seconds: Seconds | None = Field(None, description="By default the variant's.")
    bank_seconds: Seconds | None = Field(
        None,
        description="Null for no bank. If left out it is the variant's, unless the turn that you "
        "give is longer than that.",
    )

    def clocks(self, turn_ms: int, bank_ms: int | None, *, by_default: bool) -> Clocks:
        """`turn_ms` and `bank_ms` are the variant's."""
        is_wanted = by_default or bool(self.turn_seconds or self.bank_seconds)
        if not (is_wanted if self.clock is None else self.clock):
            return Clocks(None, None)
        if self.turn_seconds:
            turn_ms = round(self.turn_seconds * 1000)
            if bank_ms and turn_ms > bank_ms:
                bank_ms = None  # or a day for a move would end after five minutes
        if "bank_seconds" in self.model_fields_set:
            bank_ms = round(self.bank_seconds * 1000) if self.bank_seconds else None
        return Clocks(turn_ms, bank_ms)


def in_seconds(time_ms: int | None) -> float | None:
    return None if time_ms is None else time_ms / 1000
