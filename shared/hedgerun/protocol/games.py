"""Games: starting one, playing it, and lists of live and finished ones."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from hedgerun.core.engine_help import Restriction
from hedgerun.core.game import STAND_IN, Leaving, Level, SeatState
from hedgerun.core.position import Cause, Reason, Result
from hedgerun.core.terms import Mode, Speed
from hedgerun.core.variants import DEFAULT_VARIANT, VARIANTS, Colour
from hedgerun.protocol.clock_choice import ClockChoice
from hedgerun.protocol.fields import AnyCase, Name, Ply, TypedMove, VariantId
from hedgerun.protocol.models import Body, Open, Query, View, finer_cause
from hedgerun.protocol.players import RatingChangeView
from hedgerun.protocol.positions import Moves, Turn
from hedgerun.protocol.timestamps import Timestamp

Seq = Annotated[int, Field(description="0 for a new game. Each event adds one.")]
TurnMs = Annotated[
    int | None, Field(description="What remained of the turn when sent. Null with no clock.")
]
BanksMs = Annotated[
    tuple[int, ...] | None, Field(description="What remained of each seat's bank, if it has one.")
]
ResumesInMs = Annotated[
    int | None,
    Field(description="Set while the clocks wait for a person to come back or reclaim a seat."),
]
TurnSeconds = Annotated[float | None, Field(description="A whole turn. Null with no clock.")]
BankSeconds = Annotated[float | None, Field(description="A whole bank. Null with no bank.")]
IncrementSeconds = Annotated[
    float | None, Field(description="What a move adds to its player's bank. Null with none.")
]
StartPly = Annotated[int, Field(description="How many of its first moves it was started with.")]
Takebacks = Annotated[int, Field(description="How many moves were taken back.")]
GameSpeed = Annotated[Open[Speed] | None, Field(description="Null with no clock.")]
Public = Annotated[bool, Field(description="Whether strangers see it in its players' histories.")]
TournamentId = Annotated[str | None, Field(description="The tournament that it belongs to.")]
HadAHint = Annotated[
    bool, Field(description="A player asked the engine about it while it was live.")
]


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


class TakebackRequest(Body):
    ply: Ply


class LeavingRequest(Body):
    on_leaving: Leaving | None = Field(
        None, description="Your seat's, as you read it. Refuse if something else would follow."
    )


class DrawRequest(Body):
    accept: bool = Field(False, description="Refuse if your opponent's offer no longer stands.")


class EventsQuery(Query):
    after: int = Field(0, ge=0, description="The last `seq` that the client has.")


class HistoryQuery(Query):
    before: str | None = Field(
        None, pattern=r"^[0-9]{13}\.[0-9a-z-]+$", description="The `next` of the page before."
    )
    limit: int = Field(20, ge=1, le=100)
    hosted: bool = Field(False, description="The games that you hosted and had no seat in.")


class ListingQuery(Query):
    variant: VariantId | None = Field(None, description="By default all.")
    limit: int = Field(20, ge=1, le=100)


class ResultView(View):
    winner: int | None
    reason: Open[Reason]
    cause: Open[Cause] | None = finer_cause("reason")

    @classmethod
    def of(cls, result: Result) -> "ResultView":
        return cls(winner=result.winner, reason=result.reason, cause=result.cause)


class SeatSummary(View):
    colour: Open[Colour]
    name: str
    player: str | None = Field(
        description="Null if the seat began as a computer's, or its player is erased."
    )
    program: bool = Field(False, description="Its player has said that it is a program.")
    bot: Open[Level] | None = Field(description="The level of the computer that plays the seat.")
    rating: RatingChangeView | None = Field(None, description="Once a rated game is over.")
    place: int | None = Field(None, description="From 1, once the game is over. It can be shared.")


class SeatView(SeatSummary):
    connected: bool
    state: Open[SeatState]
    timeouts: int = Field(description="In a row.")
    pawn: str | None
    walls_left: int
    distance: int | None
    bank_ms: int | None
    on_leaving: Open[Leaving] | None = Field(
        None, description="What would follow if its player left now. Null with no player."
    )


class GameView(View):
    id: str
    variant: str
    mode: Open[Mode]
    rated: bool
    status: Open[Literal["playing", "over"]]
    seq: Seq
    ply: int
    starter: int
    turn: Turn
    turn_ms: TurnMs
    moves: list[str]
    walls: list[str]
    legal: list[str]
    result: ResultView | None
    seats: list[SeatView]
    turn_seconds: TurnSeconds = None
    bank_seconds: BankSeconds = None
    increment_seconds: IncrementSeconds = None
    resumes_in_ms: ResumesInMs = None
    draw_offered_by: int | None = Field(None, description="The seat whose offer of a draw stands.")
    listed: bool = False
    host: str | None = Field(None, description="The host of its room, who can end it.")
    speed: GameSpeed = None
    public: Public = False
    tournament: TournamentId = None
    hints: bool = Field(False, description="Whether its players may ask the engine meanwhile.")
    started_at: Timestamp
    ended_at: Timestamp | None = None
    start_ply: StartPly = 0
    takebacks: Takebacks = 0
    had_a_hint: HadAHint = False
    replaced_by: str | None = Field(
        None, description="The id under which it goes on, if a takeback ended it."
    )


class ListedGame(View):
    """A live game, with enough to draw a small board."""

    id: str
    variant: str
    mode: Open[Mode]
    rated: bool
    started_at: Timestamp
    ply: int
    turn: Turn
    pawns: list[str | None] = Field(description="By seat. Null for one that is out.")
    walls: list[str]
    seats: list[SeatSummary]


class ListedGames(View):
    games: list[ListedGame]


class LiveGame(View):
    id: str
    variant: str
    mode: Open[Mode]
    ply: int
    seat: int = Field(description="Yours. On one device, the first.")
    state: Open[SeatState] = Field(description="Of your seat.")
    turn: Turn
    is_your_turn: bool
    turn_ms: TurnMs
    seats: list[SeatSummary]
    speed: GameSpeed = None
    tournament: TournamentId = None
    bars_help: Open[Restriction] | None = Field(
        None, description="For which positions it keeps you from the engine's help."
    )


class LiveGames(View):
    games: list[LiveGame]
    hosted: list[ListedGame] = Field([], description="Those that you host and have no seat in.")


class GameSummary(View):
    id: str
    variant: str
    mode: Open[Mode]
    rated: bool
    ply: int
    result: ResultView
    started_at: Timestamp
    ended_at: Timestamp
    seats: list[SeatSummary]
    start_ply: StartPly = 0
    takebacks: Takebacks = 0
    had_a_hint: HadAHint = False
    speed: GameSpeed = None
    public: Public = False
    tournament: TournamentId = None


class History(View):
    games: list[GameSummary]
    next: str | None = Field(description="Send it as `before` for the next page.")
