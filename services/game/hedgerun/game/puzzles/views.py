"""What a client sees of puzzles. No view of a puzzle holds its answers."""

from collections.abc import Iterable

from hedgerun.game.puzzles.own_puzzles import game_of
from hedgerun.protocol.puzzles import FirstAttempt, PuzzleView
from hedgerun.protocol.timestamps import timestamp
from hedgerun.storage.puzzles.attempts import Attempt
from hedgerun.storage.puzzles.collection import Rated


def puzzle_view(found: Rated, solved: bool | None = None) -> PuzzleView:
    puzzle = found.puzzle
    return PuzzleView(
        id=puzzle.id,
        variant=puzzle.variant,
        starter=puzzle.starter,
        moves=list(puzzle.moves),
        rating=round(found.rating),
        themes=list(puzzle.themes),
        solved=solved,
        game=game_of(puzzle.id),
    )


def attempt_views(attempts: Iterable[Attempt]) -> list[FirstAttempt]:
    return [
        FirstAttempt(
            puzzle=one.puzzle,
            solved=one.solved,
            ended_at=timestamp(one.ended_ms),
            rating=round(one.rating, 1),
        )
        for one in attempts
    ]
