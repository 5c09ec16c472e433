"""Tournaments: a Swiss, a round robin or an arena, which any player can organise."""

from datetime import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, AwareDatetime, BeforeValidator, Field, model_validator

from hedgerun.core.variants import DEFAULT_VARIANT, RATED_VARIANTS, VARIANTS
from hedgerun.protocol import limits
from hedgerun.protocol.clock_choice import ClockChoice
from hedgerun.protocol.errors import FieldError, name_too_long
from hedgerun.protocol.fields import AnyCase, VariantId
from hedgerun.protocol.games import BankSeconds, GameSpeed, IncrementSeconds, TurnSeconds
from hedgerun.protocol.models import Body, Open, Query, View
from hedgerun.protocol.names import shown_name
from hedgerun.protocol.timestamps import Timestamp

Format = Literal["swiss", "round_robin", "arena"]
TournamentStatus = Literal["open", "running", "over"]
Absence = Literal["withdrew", "no_show", "removed"]
Tiebreak = Literal["buchholz", "sonneborn_berger", "wins", "games"]

USUAL_ROUNDS, USUAL_MINUTES, USUAL_BREAK_SECONDS = 5, 30, 30
_WEEK_SECONDS = 7 * 24 * 3_600


def _clean_name(typed: str) -> str:
    if (name := shown_name(typed)) is None:
        raise FieldError("A tournament needs a name", cause="name_blank")
    if len(name) > limits.TOURNAMENT_NAME_CHARACTERS:
        raise name_too_long(limits.TOURNAMENT_NAME_CHARACTERS)
    return name


def _read_time(typed: Any) -> Any:
    try:
        return datetime.fromisoformat(typed.strip().upper()) if isinstance(typed, str) else typed
    except ValueError:
        raise ValueError("Write a time with its zone, such as 2030-05-01T18:00:00Z") from None


class NewTournament(Body, ClockChoice):
    name: Annotated[str, AfterValidator(_clean_name)] = Field(
        json_schema_extra={"maxLength": limits.TOURNAMENT_NAME_CHARACTERS}
    )
    variant: VariantId = DEFAULT_VARIANT
    format: Annotated[Format, AnyCase]
    rounds: int | None = Field(
        None, ge=1, le=limits.SWISS_ROUNDS, description=f"Of a Swiss. By default {USUAL_ROUNDS}."
    )
    minutes: float | None = Field(
        None,
        gt=0,
        le=limits.ARENA_MINUTES,
        description=f"Of an arena. By default {USUAL_MINUTES}.",
    )
    rated: bool = Field(False, description="Only for a listed one, with two seats.")
    listed: bool = Field(False, description="Shows it in the lobby. Its names are then public.")
    starts_at: Annotated[AwareDatetime, BeforeValidator(_read_time)] | None = Field(
        None, description="It starts by itself then, or as soon after as two have joined."
    )
    break_seconds: float | None = Field(
        USUAL_BREAK_SECONDS,
        ge=0,
        le=_WEEK_SECONDS,
        description="Between rounds. Null waits for the organiser.",
    )
    no_show_seconds: float | None = Field(
        None,
        ge=5,
        le=_WEEK_SECONDS,
        description="For a player's first move. By default 60, or a turn with a daily clock.",
    )

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.clock is False:
            raise ValueError("clock: A tournament's games need a clock")
        if self.format == "round_robin" and (seats := VARIANTS[self.variant].players) > 2:
            raise ValueError(f"format: A round robin is for two seats. {self.variant} has {seats}")
        if self.rounds is not None and self.format != "swiss":
            raise ValueError("rounds: Only a Swiss has a set number of rounds")
        if self.minutes is not None and self.format != "arena":
            raise ValueError("minutes: Only an arena lasts a set number of minutes")
        if self.rated and self.variant not in RATED_VARIANTS:
            raise ValueError(f"rated: Only {' and '.join(RATED_VARIANTS)} have ratings")
        if self.rated and not self.listed:
            raise ValueError("rated: A rated game is public, so its tournament must be listed")
        return self


class NextRound(Body):
    round: int | None = Field(
        None, ge=0, description="As you read it. If a later one has begun, this starts nothing."
    )


class Places(Body):
    places: list[Annotated[int, Field(ge=1, le=4)]] = Field(
        min_length=2, max_length=4, description="By seat, from 1. Equal places are a tie."
    )


class TournamentQuery(Query):
    top: int | None = Field(
        None, ge=0, description="At most so many of `standings` and `playing`. By default all."
    )


class TournamentsQuery(Query):
    before: str | None = Field(
        None, pattern=r"^[0-9]{13}\.[0-9A-Z]+$", description="The `next` of the page before."
    )
    limit: int = Field(20, ge=1, le=100)


class Standing(View):
    rank: int = Field(description="From 1. Equal points and tie-breaks share a rank.")
    entry: int = Field(description="Stands for this row in tables, also after an erasure.")
    player: str | None = Field(description="Null if the player is erased.")
    name: str
    points: float
    tiebreaks: list[float] = Field(description="As the tournament's `tiebreaks` names them.")
    active: bool = Field(description="Whether they will be paired.")
    absence: Open[Absence] | None = Field(description="Why they are not active.")
    online: bool = Field(description="Whether they have a socket open.")
    games: int = Field(description="Those that are counted.")
    rating: float | None = Field(description="In this variant at this speed, when they joined.")
    program: bool


class TournamentTable(View):
    """Each list is by seat."""

    game: str
    players: list[str | None] = Field(description="Null for a computer or an erased player.")
    entries: list[int | None] = Field(description="Null for a computer.")
    names: list[str | None] = Field(description="Null for a computer.")
    points: list[float] | None = Field(description="Null until the game is counted.")
    places: list[int] | None = Field(description="Null until then.")
    no_shows: list[int] = Field(description="The seats whose players did not show.")
    corrected: bool = Field(description="The organiser has set its places.")


class Round(View):
    number: int
    tables: list[TournamentTable]
    byes: list[str] = Field(description="Players' ids.")
    bye_entries: list[int]


class Rounds(View):
    rounds: list[Round] = Field(description="An arena has one, with its games as they were paired.")


class OwnEntry(Standing):
    game: str | None = Field(description="Your game that is not yet counted.")


class Organiser(View):
    id: str
    name: str


class TournamentSummary(View):
    id: str = Field(description="12 letters and digits, read as a room's code is.")
    url: str
    name: str
    format: Open[Format]
    status: Open[TournamentStatus]
    variant: str
    organiser: Organiser | None = Field(description="Null if they are erased.")
    rated: bool
    listed: bool
    speed: GameSpeed
    turn_seconds: TurnSeconds
    bank_seconds: BankSeconds
    increment_seconds: IncrementSeconds
    players: int = Field(description="How many are in its standings.")
    round: int = Field(description="The last that has begun, or 0.")
    rounds: int | None = Field(description="Null in an arena. In a round robin, for those in it.")
    minutes: float | None = Field(description="Of an arena.")
    created_at: Timestamp
    starts_at: Timestamp | None = Field(description="When it is to start, or did.")
    ended_at: Timestamp | None
    starts_in_ms: int | None = Field(description="While it is open, if it has a set time.")
    ends_in_ms: int | None = Field(description="Until a running arena stops pairing.")


class TournamentView(TournamentSummary):
    seats: int
    most_players: int
    break_seconds: float | None
    no_show_seconds: float
    longest_seconds: float = Field(
        description="From start to end if every clock runs out, without waits for the organiser."
    )
    next_round_in_ms: int | None = Field(description="In a break that ends by itself.")
    waits_for: Open[Literal["organiser", "players", "games", "time"]] | None = Field(
        description="What must come before it goes on. Null once it is over."
    )
    is_ending: bool = Field(description="Nobody is paired again. Its last games are being played.")
    tiebreaks: list[Open[Tiebreak]]
    standings: list[Standing]
    online: int = Field(description="How many of its players have a socket open.")
    playing: list[TournamentTable] = Field(description="Not yet counted, the leaders' first.")
    tables_playing: int = Field(description="How many, also if `top` leaves some out.")
    byes: list[str] = Field(description="The ids of those with a bye in this round.")
    you: OwnEntry | None = Field(description="With a token, if you have joined.")
    poll_ms: int = Field(description="How long to wait before reading it again.")


class OwnTournament(TournamentSummary):
    joined: bool
    rank: int | None = Field(description="Yours, once it is over.")
    points: float | None = Field(description="Yours, once it is over.")


class TournamentPage(View):
    tournaments: list[TournamentSummary] = Field(description="The newest first.")
    next: str | None = Field(description="Send it as `before` for the next page.")


class OwnTournaments(View):
    tournaments: list[OwnTournament] = Field(description="The newest first.")
    next: str | None = Field(description="Send it as `before` for the next page.")
