"""Players, their ratings and their results over time."""

from typing import Self

from pydantic import Field, model_validator

from hedgerun.protocol.fields import Name, VariantId
from hedgerun.protocol.limits import NAME_CHARACTERS
from hedgerun.protocol.models import Body, Query, View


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


class LeaderboardQuery(Query):
    variant: VariantId = "wallrush-2"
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


class RatingChangeView(View):
    before: float
    after: float


class PublicProfile(View):
    id: str
    name: str
    program: bool = Field(False, description="The player has said that it is a program.")
    ratings: dict[str, RatingView]


class Profile(PublicProfile):
    playing: list[str] = Field(
        description="The live games that the player has not left, newest first."
    )
    name_locked: bool = Field(False, description="The operator has set the name, and locked it.")


class Leader(RatingView):
    id: str
    name: str
    program: bool = False


class Leaderboard(View):
    players: list[Leader]


class RatedGame(RatingChangeView):
    game: str
    ended_at: str


class VariantStatistics(View):
    won: int
    lost: int
    no_winner: int
    ratings: list[RatedGame] = Field(description="The last 200 rated games, oldest first.")


class Statistics(View):
    variants: dict[str, VariantStatistics] = Field(
        description="Games on one device or from given moves do not count, nor wins with help."
    )
