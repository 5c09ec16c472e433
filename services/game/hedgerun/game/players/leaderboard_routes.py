"""`/v1/leaderboard`"""

from hedgerun.core.ladder import LEVELS
from hedgerun.protocol.players import Leader, Leaderboard, LeaderboardQuery, RatingView
from hedgerun.runtime.http.routing import route
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.database.ratings import Ratings
from hedgerun.storage.formats.players import Player
from hedgerun.storage.live.lobby.lobby import Lobby


class LeaderboardRoutes:
    def __init__(self, ratings: Ratings, lobby: Lobby, *, has_levels: bool) -> None:
        self._ratings, self._lobby, self._has_levels = ratings, lobby, has_levels

    @route("GET", "/v1/leaderboard", cost=15)
    async def read_leaderboard(self, query: LeaderboardQuery) -> Leaderboard:
        """Read the best-rated players of a variant and a speed. Provisional ratings come last."""
        best = await self._ratings.leaders(
            query.variant, query.speed, query.limit, programs=query.programs
        )
        online, now_ms = await self._lobby.reader().online([one.id for one in best]), wall_ms()
        leaders = [
            Leader(
                id=one.id,
                name=one.name,
                program=one.program,
                online=one.id in online,
                **dict(RatingView.of(one.rating, now_ms)),
            )
            for one in best
        ]
        if query.programs and self._has_levels:
            leaders += _levels(query, now_ms)
            leaders.sort(key=lambda one: (one.provisional, -one.rating))
        return Leaderboard(players=leaders[: query.limit])


def _levels(query: LeaderboardQuery, now_ms: int) -> list[Leader]:
    players = [Player.of_a_level(level, now_ms) for level in LEVELS.values()]
    return [
        Leader(
            id=one.id,
            name=one.name,
            program=True,
            level=one.level,
            **dict(RatingView.of(rating, now_ms)),
        )
        for one in players
        if (rating := one.rating(query.variant, query.speed))
    ]
