"""What the server answers with: players, positions, games, tickets and rooms."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidatorFunctionWrapHandler, WrapValidator

from hedgerun.core.game import STAND_IN, Leaving, Level, Mode, SeatState
from hedgerun.core.position import Cause, Position, Reason, Result
from hedgerun.core.refusal import WallFault
from hedgerun.core.variants import Colour, Goal
from hedgerun.protocol.timestamps import Timestamp

T = TypeVar("T")


def _any_text(value: Any, known_choice: ValidatorFunctionWrapHandler) -> Any:
    return value if isinstance(value, str) else known_choice(value)


# One of a list of words, to which a later server may add. A client gets a new word as plain text.
Open = Annotated[T, WrapValidator(_any_text)]

RoomStatus = Literal["open", "started", "closed"]
ClosingReason = Literal["expired", "host_left"]
LeftOutCause = Literal["left", "away", "waiting", "playing"]
Seq = Annotated[int, Field(description="0 for a new game. Each event adds one.")]
Turn = Annotated[int | None, Field(description="The seat to move. Null once the game is over.")]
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
Distances = Annotated[
    list[int | None], Field(description="Each seat's steps to its goal. Null for one that is out.")
]
StartPly = Annotated[int, Field(description="How many of its first moves it was started with.")]
Takebacks = Annotated[int, Field(description="How many moves were taken back.")]
HadAHint = Annotated[
    bool, Field(description="A player asked the engine about it while it was live.")
]


def finer_cause(than: str) -> Any:
    """A `cause` field. It is sent only when there is one, as in an HTTP error."""
    about = f"Finer than `{than}`. More values may be added."
    return Field(None, description=about, exclude_if=lambda cause: cause is None)


class View(BaseModel):
    # A field with a default is still always sent, and the schemas should say so.
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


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


class Leader(RatingView):
    id: str
    name: str
    program: bool = False


class Leaderboard(View):
    players: list[Leader]


class VariantSeat(View):
    colour: Open[Colour]
    start: str
    goal: list[str]


class VariantView(View):
    id: str
    size: int
    players: int
    walls: int
    goal: Open[Goal]
    turn_ms: int
    bank_ms: int | None
    seats: list[VariantSeat]


class Variants(View):
    variants: list[VariantView]


class BarePosition(View):
    variant: str
    ply: int
    move: str | None = Field(description="The move that led here.")
    turn: Turn
    pawns: list[str | None]
    walls: list[str]
    walls_left: list[int]
    distances: Distances
    winner: int | None

    @classmethod
    def of(cls, line: Sequence[Position], ply: int = -1) -> "BarePosition":
        """One position of a replayed game, by default its last."""
        position = line[ply]
        outcome = position.outcome()
        return BarePosition(
            variant=position.variant.id,
            ply=position.ply,
            move=position.move_from(line[position.ply - 1]) if position.ply else None,
            turn=position.turn,
            pawns=position.pawns,
            walls=position.walls,
            walls_left=list(position.walls_left),
            distances=position.distances(),
            winner=outcome.winner if outcome else None,
        )


class PositionView(BarePosition):
    legal: list[str]
    refused: dict[str, Open[WallFault]] = Field(description="Empty when the mover has no walls.")
    routes: list[list[str] | None] = Field(
        [],
        description="One shortest route for each seat, without its own square. Null if out.",
    )

    @classmethod
    def of(cls, line: Sequence[Position], ply: int = -1) -> "PositionView":
        legal, refused = line[ply].options()
        bare = dict(BarePosition.of(line, ply))
        return cls(**bare, legal=legal, refused=refused, routes=line[ply].routes())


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
    resumes_in_ms: ResumesInMs = None
    listed: bool = False
    started_at: Timestamp = Field(default_factory=str)  # blank from a server of the first release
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


class LiveGames(View):
    games: list[LiveGame]


class GameSummary(View):
    id: str
    variant: str
    mode: Open[Mode]
    rated: bool
    ply: int
    result: ResultView
    started_at: Timestamp = Field(default_factory=str)  # blank from a server of the first release
    ended_at: Timestamp
    seats: list[SeatSummary]
    start_ply: StartPly = 0
    takebacks: Takebacks = 0
    had_a_hint: HadAHint = False


class History(View):
    games: list[GameSummary]
    next: str | None = Field(description="Send it as `before` for the next page.")


class TicketView(View):
    status: Open[Literal["idle", "waiting", "matched"]]
    variant: str | None = None
    game: str | None = None
    cause: str | None = Field(
        None, description="`already_playing` when queueing found you in a live quick match."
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
    host_plays: bool = True
    listed: bool = False
    left_out: list[LeftOut] = []


class OwnRooms(View):
    rooms: list[RoomView] = Field(description="None or one: open, or started a short while ago.")
