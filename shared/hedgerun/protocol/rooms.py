"""Rooms for friends."""

from typing import Annotated, Literal

from pydantic import Field

from hedgerun.core.game import STAND_IN, Level
from hedgerun.core.variants import DEFAULT_VARIANT
from hedgerun.protocol.clock_choice import ClockChoice
from hedgerun.protocol.fields import AnyCase, VariantId
from hedgerun.protocol.games import BankSeconds, GameSpeed, IncrementSeconds, TurnSeconds
from hedgerun.protocol.models import Body, Open, View

RoomStatus = Literal["open", "started", "closed"]
ClosingReason = Literal["expired", "host_left"]
LeftOutCause = Literal["left", "away", "waiting", "playing"]


class NewRoom(Body, ClockChoice):
    variant: VariantId = DEFAULT_VARIANT
    level: Annotated[Level | None, AnyCase] = Field(STAND_IN, description="For the empty seats.")
    host_plays: bool = Field(True, description="False for a host who takes no seat.")
    listed: bool = Field(False, description="Whether the game may be listed for spectators.")
    hints: bool = Field(False, description="Whether its players may ask the engine for hints.")
    starts_when_full: bool | None = Field(
        None, description="By default true with a daily clock, and otherwise as the variant has it."
    )
    rematch_of: str | None = Field(
        None, description="A finished game, to play it again with its own options."
    )


class RoomChange(Body):
    """A field that is left out stays as it is."""

    locked: bool | None = Field(None, description="Nobody new can join.")
    starts_when_full: bool | None = None
    hints: bool | None = None


class LeavingRoom(Body):
    members: int | None = Field(
        None, ge=0, description="How many you saw. Refuse a host's leaving if there are now more."
    )


class Member(View):
    player: str
    name: str
    connected: bool = Field(True, description="Whether the player has a socket open.")
    seat: int | None = Field(None, description="Where they sit if nobody else comes or goes.")


class LeftOut(View):
    """Someone from the finished table whom Play again did not take in. They can still join."""

    player: str
    name: str
    cause: Open[LeftOutCause]


class RoomView(View):
    code: str
    url: str
    variant: str
    status: Open[RoomStatus]
    host: str
    members: list[Member]
    seats: int
    starts_when_full: bool
    closes_in_ms: int | None = Field(description="Null once the room has started or closed.")
    game: str | None
    reason: Open[ClosingReason] | None
    rematch_of: str | None
    level: Open[Level] = STAND_IN
    clock: bool = True
    turn_seconds: TurnSeconds = None
    bank_seconds: BankSeconds = None
    increment_seconds: IncrementSeconds = None
    speed: GameSpeed = None
    host_plays: bool = True
    listed: bool = False
    hints: bool = False
    locked: bool = False
    removed: list[str] = Field([], description="The players whom the host has removed.")
    left_out: list[LeftOut] = Field([])


class OwnRooms(View):
    rooms: list[RoomView] = Field(
        description="At most one that is open or has just started, and then your open daily rooms."
    )
