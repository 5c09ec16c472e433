"""Puzzles, attempts at them, and a player's puzzle rating."""

from typing import Annotated

from pydantic import AfterValidator, Field

from hedgerun.core.puzzles import Status, Theme
from hedgerun.core.variants import RATED_VARIANTS
from hedgerun.protocol.fields import AnyCase, TypedMove, VariantId
from hedgerun.protocol.limits import ATTEMPT_MOVES
from hedgerun.protocol.models import Body, Open, Query, View
from hedgerun.protocol.timestamps import Timestamp


def _with_two_seats(variant: str) -> str:
    if variant not in RATED_VARIANTS:
        raise ValueError(f"There are puzzles only for {' and '.join(RATED_VARIANTS)}")
    return variant


class PuzzleQuery(Query):
    variant: Annotated[
        VariantId,
        AfterValidator(_with_two_seats),
        Field(json_schema_extra={"enum": list(RATED_VARIANTS)}),
    ] = "wallrush-2"
    theme: Annotated[Theme, AnyCase] | None = None


class PuzzleView(View):
    id: str
    variant: str
    starter: int
    moves: list[str] = Field(description="From the start of the game. You are then to move.")
    rating: int
    themes: list[Open[Theme]]
    solved: bool | None = Field(description="By your first attempt. Null if you have made none.")
    game: str | None = Field(description="The game in which you missed this win. It is unrated.")


class PuzzleList(View):
    puzzles: list[PuzzleView]


class AttemptRequest(Body):
    moves: list[TypedMove] = Field(
        max_length=ATTEMPT_MOVES, description="All since the puzzle's position, yours last."
    )
    give_up: bool = Field(
        False, description="Asks for the solution, and counts as wrong. `moves` end with a reply."
    )


class AttemptView(View):
    status: Open[Status]
    reply: str | None = Field(None, description="With `right`: the longest defence.")
    solution: list[str] | None = Field(None, description="A whole line, once the attempt ends.")
    refutation: str | None = Field(None, description="The reply to a wrong move.")
    loses: bool | None = Field(
        None, description="That reply wins by force. If false, the move is at best too slow."
    )
    rating: float | None = Field(None, description="Yours, once the attempt ends.")
    rating_change: float | None = Field(None, description="Null unless this attempt was rated.")


class FirstAttempt(View):
    puzzle: str
    solved: bool
    ended_at: Timestamp
    rating: float = Field(description="Yours, after it.")


class PuzzleRecord(View):
    rating: float
    deviation: float
    provisional: bool
    attempted: int
    streak: int = Field(description="Your latest first attempts that all solved their puzzle.")
    best_streak: int
    recent: list[FirstAttempt] = Field(description="The last 100, the oldest first.")
