"""Hints and analyses, as clients ask for them and get them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import accumulate, pairwise
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import ConfigDict, Field, model_validator

from hedgerun.core.opinions import Opinion, Verdict, confirmed, turning_point
from hedgerun.core.position import Position
from hedgerun.core.variants import VARIANTS
from hedgerun.protocol.models import Open, View
from hedgerun.protocol.positions import PositionRequest

Line = Annotated[list[str], Field(description="The best move, and the play expected after it.")]
Chances = Annotated[list[float], Field(description="Each seat's chance to win. They add up to 1.")]


class MoveList(NamedTuple):
    """All that the engine is told of a game."""

    variant: str
    starter: int
    moves: tuple[str, ...]

    @classmethod
    def of(cls, line: Sequence[Position]) -> Self:
        moves = tuple(after.move_from(before) for before, after in pairwise(line))
        return cls(line[0].variant.id, line[0].turn or 0, moves)

    def positions(self) -> Iterator[Position]:
        start = Position.start(self.variant, self.starter)
        return accumulate(self.moves, Position.play, initial=start)

    @property
    def id(self) -> str:
        text = " ".join([self.variant, str(self.starter), *self.moves])
        return sha256(text.encode()).hexdigest()[:32]


class HintRequest(PositionRequest):
    """A variant with its moves, or a record."""

    model_config = ConfigDict(extra="forbid")


class AnalysisRequest(HintRequest):
    """A game's id, a variant with its moves, or a record."""

    game: str | None = None

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.game is None:
            self._check_source()
        elif (self.variant, self.starter, self.moves, self.record) != (None,) * 4:
            raise ValueError("Send a game alone, or else moves or a record")
        return self


class Hint(View):
    move: str
    line: Line
    chances: Chances

    @classmethod
    def of(cls, opinion: Opinion) -> Self:
        return cls(move=opinion.line[0], line=list(opinion.line), chances=list(opinion.chances))


class AnalysedPly(View):
    ply: int
    seat: int
    played: str
    best: str = Field(description="The played move, if no other is better.")
    line: Line
    chances: Chances
    loss: float = Field(description="How much of the mover's chance the played move gave away.")
    verdict: Open[Verdict] | None


class Analysis(View):
    id: str
    status: Open[Literal["working", "done"]]
    plies: list[AnalysedPly] = Field(description="In order, as far as they are done.")
    turning_points: list[int | None] = Field(description="For each seat, its costliest ply so far.")
    withheld: list[int] = Field(
        [], description="The plies that are left out, because they are near a live game of yours."
    )

    @classmethod
    def of(cls, game: MoveList, judged: Iterable[Opinion], withheld: Collection[int] = ()) -> Self:
        opinions = list(confirmed(judged, len(game.moves)))
        plies = [
            AnalysedPly(
                ply=ply,
                seat=one.seat,
                played=game.moves[ply],
                best=one.line[0],
                line=list(one.line),
                chances=list(one.chances),
                loss=one.loss,
                verdict=one.verdict,
            )
            for ply, one in enumerate(opinions)
            if ply not in withheld
        ]
        shown = [
            one._replace(loss=0) if ply in withheld else one for ply, one in enumerate(opinions)
        ]
        seats = range(VARIANTS[game.variant].players)
        return cls(
            id=game.id,
            status="done" if len(opinions) == len(game.moves) else "working",
            plies=plies,
            turning_points=[turning_point(shown, seat) for seat in seats],
            withheld=sorted(ply for ply in withheld if ply < len(game.moves)),
        )
