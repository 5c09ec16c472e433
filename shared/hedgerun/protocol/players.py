"""Players, their ratings and their results over time."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from hedgerun.core.game import Level
from hedgerun.core.ratings import Rating
from hedgerun.core.terms import Speed
from hedgerun.protocol.errors import FieldError
from hedgerun.protocol.fields import AnyCase, Name, VariantId
from hedgerun.protocol.limits import NAME_CHARACTERS
from hedgerun.protocol.models import Body, Open, Query, View


class Naming(Body):
    name: Name = None


class SignUp(Naming):
    program: bool = Field(False, description="Says that the player is a program.")


class Renaming(Body):
    name: Name = Field(description=f"At most {NAME_CHARACTERS} characters, and not blank or null.")

    @model_validator(mode="after")
    def _is_not_blank(self) -> Self:
        if self.name is None:
            raise FieldError("name: A name cannot be blank", cause="name_blank")
        return self


class LeaderboardQuery(Query):
    variant: VariantId = "wallrush-2"
    speed: Annotated[Speed, AnyCase] = "standard"
    programs: bool = Field(False, description="Programs instead of people.")
    limit: int = Field(50, ge=1, le=100)


class NewPlayer(View):
    id: str
    name: str
    token: str = Field(repr=False, description="Shown once. The server keeps only its hash.")


class RatingView(View):
    rating: float
    deviation: float
    games: int
    provisional: bool = Field(False, description="Too few games are known to say much yet.")

    @classmethod
    def of(cls, rating: Rating, now_ms: int) -> "RatingView":
        return RatingView(
            rating=round(rating.rating, 2),
            deviation=round(rating.deviation_at(now_ms), 2),
            games=rating.games,
            provisional=now_ms >= rating.established_until_ms,
        )


class RatingChangeView(View):
    before: float
    after: float


class PublicProfile(View):
    id: str
    name: str
    program: bool = Field(False, description="The player has said that it is a program.")
    ratings: dict[str, RatingView] = Field(description="At the standard speed, by variant.")
    speed_ratings: dict[str, dict[str, RatingView]] = Field(
        {}, description="At `blitz` and at `daily`, and then by variant."
    )
    online: bool = Field(False, description="Whether the player has a socket open.")


class Profile(PublicProfile):
    playing: list[str] = Field(
        description="The live games that the player has not left, newest first."
    )
    name_locked: bool = Field(False, description="The operator has set the name, and locked it.")


class PlayerList(View):
    players: list[PublicProfile]


class Relation(View):
    """You and one other player."""

    following: bool
    blocked: bool = Field(description="You have blocked them. Nobody learns who has blocked them.")
    ahead: int = Field(description="Of your last 200 games together, those with you ahead.")
    behind: int
    level: int


class Leader(RatingView):
    id: str
    name: str
    program: bool = False
    online: bool = Field(False, description="Whether the player has a socket open.")
    level: Open[Level] | None = Field(
        None, description="For one of the server's levels, which a program can always challenge."
    )


class Leaderboard(View):
    players: list[Leader]


class RatedGame(RatingChangeView):
    game: str
    ended_at: str


class VariantStatistics(View):
    won: int
    lost: int
    no_winner: int
    ratings: list[RatedGame] = Field(
        description="The last 200 rated games at the standard speed, oldest first."
    )
    speed_ratings: dict[str, list[RatedGame]] = Field({}, description="The same at other speeds.")


class Statistics(View):
    variants: dict[str, VariantStatistics] = Field(
        description="Games on one device or from given moves do not count, nor wins with help."
    )
