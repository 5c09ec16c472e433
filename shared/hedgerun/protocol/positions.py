"""Variants and positions, for clients that have no rules of their own."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import (
    Field,
    model_validator,
)

from hedgerun.core.position import Position
from hedgerun.core.refusal import WallFault
from hedgerun.core.variants import Colour, Goal
from hedgerun.protocol.fields import VariantId
from hedgerun.protocol.models import Body, Open, View

Moves = Annotated[list[str], Field(fail_fast=True)] | str | None
Turn = Annotated[int | None, Field(description="The seat to move. Null once the game is over.")]
Distances = Annotated[
    list[int | None], Field(description="Each seat's steps to its goal. Null for one that is out.")
]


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
