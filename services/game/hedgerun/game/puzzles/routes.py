"""`/v1/puzzles…`, a player's puzzle rating, and the puzzles of a game."""

import random

from prometheus_client import Counter

from hedgerun.core.puzzles import give_up, judge
from hedgerun.core.ratings import PROVISIONAL_DEVIATION
from hedgerun.game.puzzles.own_puzzles import OwnPuzzles, game_of
from hedgerun.game.puzzles.views import attempt_views, puzzle_view
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ILLEGAL_MOVES, ApiError, Code
from hedgerun.protocol.puzzles import (
    AttemptRequest,
    AttemptView,
    PuzzleList,
    PuzzleQuery,
    PuzzleRecord,
    PuzzleView,
)
from hedgerun.runtime.http.routing import route
from hedgerun.runtime.process.lane import Lane
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.settings import DAY_MS
from hedgerun.storage.formats.players import Player
from hedgerun.storage.puzzles.attempts import Attempt, Attempts
from hedgerun.storage.puzzles.collection import Collection, Rated

_SPREAD = 75  # rating points either way, so that players of one rating meet different puzzles
_RECENT = 100
_UNREADABLE: tuple[Code, ...] = ("unknown_puzzle", "not_allowed")


class PuzzleRoutes:
    def __init__(
        self,
        collection: Collection,
        attempts: Attempts,
        own: OwnPuzzles,
        lane: Lane,
        ended: Counter,
    ) -> None:
        self._collection, self._attempts, self._own = collection, attempts, own
        self._lane, self._ended = lane, ended

    @route("GET", "/v1/puzzles/next", errors=("unknown_puzzle",), cost=8)
    async def next_puzzle(self, player: Player, query: PuzzleQuery) -> PuzzleView:
        """Find a puzzle that is near your rating, and new to you."""
        rating = (await self._attempts.latest(player.id)).rating + random.uniform(-1, 1) * _SPREAD
        found = await self._collection.nearest(rating, query.variant, query.theme, player.id)
        if found is None:
            detail = "You have tried every puzzle of that kind. Choose another theme or game."
            raise ApiError("unknown_puzzle", detail, cause="all_attempted")
        return puzzle_view(found)

    @route("GET", "/v1/puzzles/daily", cost=8)
    async def daily_puzzle(self, player: Player | None) -> PuzzleView:
        """Read the puzzle that everyone has today. It changes at midnight, UTC."""
        return await self._view(await self._collection.daily(wall_ms() // DAY_MS), player)

    @route("GET", "/v1/puzzles/{puzzle_id}", errors=_UNREADABLE, cost=8)
    async def read_puzzle(self, puzzle_id: str, player: Player | None) -> PuzzleView:
        """Read a puzzle, without its solution."""
        return await self._view(await self._find(puzzle_id, player), player)

    @route(
        "POST",
        "/v1/puzzles/{puzzle_id}/attempts",
        errors=(*_UNREADABLE, *ILLEGAL_MOVES),
        rate=limits.PUZZLE_MOVES,
        cost=24,
    )
    async def attempt_puzzle(
        self, puzzle_id: str, player: Player, body: AttemptRequest
    ) -> AttemptView:
        """Make a move in a puzzle. Your first attempt that ends is rated, and no later one."""
        puzzle = (await self._find(puzzle_id, player)).puzzle
        decide = give_up if body.give_up else judge
        verdict = await self._lane.run(lambda: decide(puzzle, body.moves))
        if verdict.status == "right":
            return AttemptView(**verdict._asdict())
        if game_of(puzzle.id):  # its review shows the solution
            latest, before = await self._attempts.latest(player.id), None
        else:
            solved = verdict.status == "solved"
            latest, before = await self._attempts.count(player, puzzle.id, solved=solved)
        self._ended.labels(verdict.status).inc()
        change = None if before is None else round(latest.rating - before, 1)
        return AttemptView(
            **verdict._asdict(), rating=round(latest.rating, 1), rating_change=change
        )

    @route("GET", "/v1/players/me/puzzles", cost=10)
    async def read_puzzle_record(self, player: Player) -> PuzzleRecord:
        """Read your puzzle rating, your streak and your latest first attempts."""
        recent = await self._attempts.recent(player.id, _RECENT)
        latest = recent[-1] if recent else Attempt()
        rating = latest.rating_at(wall_ms())
        return PuzzleRecord(
            rating=round(rating.rating, 1),
            deviation=round(rating.deviation, 1),
            provisional=rating.deviation > PROVISIONAL_DEVIATION,
            attempted=latest.number,
            streak=latest.streak,
            best_streak=latest.best_streak,
            recent=attempt_views(recent),
        )

    @route(
        "GET",
        "/v1/games/{game_id}/puzzles",
        errors=("unknown_game", "not_your_seat", "game_not_over", "not_allowed"),
        cost=8,
    )
    async def list_missed_wins(self, game_id: str, player: Player) -> PuzzleList:
        """List the wins that you missed in a finished game, as puzzles that only you can open."""
        found = await self._own.of_a_game(game_id, player.id)
        return PuzzleList(puzzles=[puzzle_view(Rated(one, one.first_rating)) for one in found])

    async def _find(self, puzzle_id: str, player: Player | None) -> Rated:
        puzzle_id = puzzle_id.strip().lower()
        if not game_of(puzzle_id):
            if found := await self._collection.read(puzzle_id):
                return found
        elif player and (own := await self._own.read(puzzle_id, player.id)):
            return Rated(own, own.first_rating)
        raise ApiError("unknown_puzzle", "There is no such puzzle, or it is another player's.")

    async def _view(self, found: Rated, player: Player | None) -> PuzzleView:
        attempt = await self._attempts.at(player.id, found.puzzle.id) if player else None
        return puzzle_view(found, attempt.solved if attempt else None)
