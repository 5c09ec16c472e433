"""What the operator and another site's server send to `/v1/admin/`, and get back."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from hedgerun.core.game import STAND_IN, Level
from hedgerun.core.terms import Mode
from hedgerun.core.variants import DEFAULT_VARIANT, VARIANTS
from hedgerun.protocol.clock_choice import ClockChoice
from hedgerun.protocol.fields import AnyCase, Name, VariantId
from hedgerun.protocol.games import (
    GameSpeed,
    ListedGames,
    Public,
    ResultView,
    SeatSummary,
    TournamentId,
)
from hedgerun.protocol.limits import NOTICE_CHARACTERS
from hedgerun.protocol.messages import Posting
from hedgerun.protocol.models import Body, Open, Query, View
from hedgerun.protocol.names import shown_name
from hedgerun.protocol.timestamps import Timestamp

Next = Annotated[
    str | None, Field(description="Send it as `after` for the next page. Null on the last.")
]


def _shown_text(typed: str) -> str:
    if (text := shown_name(typed)) is None:
        raise ValueError("A notice cannot be blank")
    return text


class UserRequest(Body):
    name: Name = None


class PlayerChange(Body):
    name: Name = None
    banned: bool | None = None
    name_locked: bool | None = Field(
        None, description="A new `name` locks the name against the player, unless this is false."
    )

    @model_validator(mode="after")
    def _name_is_not_blank(self) -> Self:
        if "name" in self.model_fields_set and self.name is None:
            raise ValueError("name: A name cannot be blank")
        return self


class SeatLinkRequest(Body):
    game: str | None = Field(None, description="The game that the link opens. By default, home.")


class TableRequest(Body, ClockChoice):
    variant: VariantId = DEFAULT_VARIANT
    players: list[str | None] = Field(
        description="For each seat in order, a player's id, or null for a computer."
    )
    level: Annotated[Level, AnyCase] = Field(STAND_IN, description="Of the computers.")
    starter: int | None = Field(None, description="The seat to move first. By default as usual.")
    listed: bool = Field(False, description="Whether the game is listed for spectators.")
    hints: bool = Field(False, description="Whether its players may ask the engine for hints.")
    host_plays: bool = Field(False, description="Has no effect, for such a game has no host.")

    @model_validator(mode="after")
    def _fits_the_variant(self) -> Self:
        seats, people = VARIANTS[self.variant].players, [one for one in self.players if one]
        if len(self.players) != seats or "" in self.players:
            raise ValueError(
                f"players: {self.variant} has {seats} seats. "
                "Give each a player's id, or null for a computer"
            )
        if not people:
            raise ValueError("players: At least one seat needs a player")
        if len(set(people)) < len(people):
            raise ValueError("players: A player can have only one seat")
        if self.starter is not None and self.starter not in range(seats):
            raise ValueError(f"starter: The seats of {self.variant} are 0 to {seats - 1}")
        return self


class NoticeRequest(Body):
    text: Annotated[str, Field(max_length=NOTICE_CHARACTERS), AfterValidator(_shown_text)]
    drain: bool = Field(False, description="Refuse new games, while the live ones play on.")


class PageQuery(Query):
    after: str = Field(
        "", pattern=r"^[0-9a-z.-]{0,60}$", description="The `next` of the page before."
    )
    limit: int = Field(100, ge=1, le=1000)


class PlayersQuery(PageQuery):
    name: str = Field("", max_length=200, description="A part of the name, in any case.")
    banned: bool | None = Field(None, description="Only those who are, or who are not.")


class AdminPlayer(View):
    id: str
    name: str
    program: bool
    banned: bool
    name_locked: bool = False
    last_seen: Timestamp | None = Field(description="Up to an hour behind. Null if not known.")


class PlayerPage(View):
    players: list[AdminPlayer]
    next: Next


class GamePage(ListedGames):
    next: Next


class SeatLink(View):
    code: str = Field(repr=False)
    url: str = Field(repr=False, description="Opening it spends nothing: its page asks first.")
    expires_in_ms: int


class GameResult(View):
    game: str
    variant: str
    mode: Open[Mode]
    rated: bool
    ply: int
    result: ResultView
    started_at: Timestamp
    ended_at: Timestamp
    seats: list[SeatSummary]
    speed: GameSpeed = None
    public: Public = False
    tournament: TournamentId = None


class ResultPage(View):
    results: list[GameResult]
    next: str = Field(description="Send it as `after`, now or later, for the results after these.")


class NoticeState(View):
    text: str | None = Field(description="Null with no notice.")
    drain: bool
    posting: Posting = None
