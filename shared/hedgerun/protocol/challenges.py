"""Challenges: an offer of a game of two, to one player, by a link or in the lobby."""

from typing import Literal, Self

from pydantic import ConfigDict, Field, model_validator

from hedgerun.core.variants import RATED_VARIANTS
from hedgerun.protocol.clock_choice import ClockChoice
from hedgerun.protocol.fields import VariantId
from hedgerun.protocol.games import BankSeconds, GameSpeed, IncrementSeconds, TurnSeconds
from hedgerun.protocol.models import Body, Open, View
from hedgerun.protocol.players import RatingView

ChallengeStatus = Literal["open", "accepted", "declined", "cancelled", "expired"]


class NewChallenge(Body, ClockChoice):
    variant: VariantId = Field("wallrush-2", description="One with two seats.")
    to: str | None = Field(None, description="A player's id. Without one, anyone may accept.")
    listed: bool = Field(False, description="Shows it in the lobby, and its game to spectators.")
    rated: bool = False
    rematch_of: str | None = Field(
        None, description="A finished game of two people, to play again on the same terms."
    )

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.rematch_of is not None and self.model_fields_set != {"rematch_of"}:
            raise ValueError("rematch_of: A rematch keeps its game's terms, so send nothing else")
        if self.variant not in RATED_VARIANTS:
            raise ValueError(f"variant: A challenge is for {' or '.join(RATED_VARIANTS)}")
        if self.rated and self.clock is False:
            raise ValueError("rated: A rated game needs a clock")
        return self


class Challenger(View):
    id: str
    name: str
    program: bool = False
    rating: RatingView | None = Field(None, description="In this variant, at this speed.")


class ChallengeView(View):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    id: str
    url: str
    status: Open[ChallengeStatus]
    maker: Challenger = Field(alias="from")
    to: Challenger | None = Field(description="Null while anyone may accept it.")
    variant: str
    rated: bool
    listed: bool
    speed: GameSpeed
    turn_seconds: TurnSeconds
    bank_seconds: BankSeconds
    increment_seconds: IncrementSeconds
    rematch_of: str | None
    game: str | None = Field(description="Once it is accepted.")
    expires_in_ms: int | None = Field(description="Null once it is closed.")


class OpenChallenges(View):
    incoming: list[ChallengeView]
    outgoing: list[ChallengeView]
