"""The bodies and queries that clients send over HTTP."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from hedgerun.core.game import STAND_IN, Level
from hedgerun.core.variants import DEFAULT_VARIANT, VARIANTS
from hedgerun.protocol.clock_choice import ClockChoice
from hedgerun.protocol.fields import AnyCase, Name, Ply, TypedMove, VariantId
from hedgerun.protocol.limits import NAME_CHARACTERS

Moves = Annotated[list[str], Field(fail_fast=True)] | str | None


class Body(BaseModel):
    # Strict, so that `"ply": true` is refused and not read as 1.
    model_config = ConfigDict(strict=True)


class ExactBody(Body):
    """For routes that the first release did not have. The others must take unknown fields."""

    model_config = ConfigDict(extra="forbid")


class ExactQuery(BaseModel):
    """As `ExactBody`."""

    model_config = ConfigDict(extra="forbid")


class Naming(Body):
    name: Name = None


class SignUp(Naming):
    program: bool = Field(False, description="Says that the player is a program.")


class Renaming(Body):
    name: Name = Field(description=f"At most {NAME_CHARACTERS} characters, and not blank or null.")

    @model_validator(mode="after")
    def _is_not_blank(self) -> Self:
        if self.name is None:
            raise ValueError("name: A name cannot be blank")
        return self


class PositionRequest(Body):
    """A variant with its moves, or a record."""

    variant: VariantId | None = Field(None, description="Needed unless a record names it.")
    starter: int | None = Field(
        None, description="The seat that moved first. By default, the first pawn move tells."
    )
    moves: Moves = Field(None, description="A list, or text as people type it.")
    record: str | None = Field(None, description="One saved game or many, in place of `moves`.")
    number: int = Field(1, ge=1, description="Which of the records to replay.")
    all: bool = Field(False, description="Answer with every position from the start on.")

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        self._check_source()
        return self

    def _check_source(self) -> None:
        if self.record is not None and self.moves is not None:
            raise ValueError("Send moves or a record, not both")
        if self.record is None and self.variant is None:
            raise ValueError("variant: Send a variant with its moves, or a record")


class NewGame(Body, ClockChoice):
    variant: VariantId = DEFAULT_VARIANT
    mode: Annotated[Literal["computer", "device"], AnyCase]
    level: Annotated[Level | None, AnyCase] = STAND_IN
    names: list[Name] | None = Field(None, description="On one device, in seat order.")
    seat: int | None = Field(None, ge=0, description="Yours, against computers. By default 0.")
    starter: int | None = Field(
        None,
        ge=0,
        description="The seat that moves first. By default `moves` or the variant's rule tells.",
    )
    moves: Moves = Field(None, description="The game starts after these. A list, or typed text.")

    @model_validator(mode="after")
    def _names_real_seats(self) -> Self:
        last = VARIANTS[self.variant].players - 1
        for name, seat in (("seat", self.seat), ("starter", self.starter)):
            if seat is not None and seat > last:
                raise ValueError(f"{name}: {self.variant} has the seats 0 to {last}")
        return self

    @model_validator(mode="after")
    def _has_a_seat_for_each_name(self) -> Self:
        if len(self.names or ()) > (seats := VARIANTS[self.variant].players):
            raise ValueError(f"names: {self.variant} has only {seats} seats")
        return self


class MoveRequest(Body):
    ply: Ply
    move: TypedMove


class TakebackRequest(ExactBody):
    ply: Ply


class QueueRequest(Body):
    variant: VariantId = DEFAULT_VARIANT


class NewRoom(Body, ClockChoice):
    variant: VariantId = DEFAULT_VARIANT
    level: Annotated[Level | None, AnyCase] = Field(STAND_IN, description="For the empty seats.")
    host_plays: bool = Field(True, description="False for a host who takes no seat.")
    listed: bool = Field(False, description="Whether the game may be listed for spectators.")
    rematch_of: str | None = Field(
        None, description="A finished game, to play it again with its own options."
    )


class EventsQuery(BaseModel):
    after: int = Field(0, ge=0, description="The last `seq` that the client has.")


class HistoryQuery(BaseModel):
    before: str | None = Field(
        None, pattern=r"^[0-9]{13}\.[0-9a-z-]+$", description="The `next` of the page before."
    )
    limit: int = Field(20, ge=1, le=100)


class LeaderboardQuery(BaseModel):
    variant: VariantId = "wallrush-2"
    limit: int = Field(50, ge=1, le=100)


class ListingQuery(ExactQuery):
    variant: VariantId | None = Field(None, description="By default all.")
    limit: int = Field(20, ge=1, le=100)
