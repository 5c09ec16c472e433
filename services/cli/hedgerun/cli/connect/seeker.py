"""`--seek`: challenging other programs to rated games."""

import random
import time
from collections.abc import Collection
from itertools import cycle

from hedgerun.cli.connect.options import Options
from hedgerun.cli.connect.report import report
from hedgerun.cli.connect.rivals import Rotation
from hedgerun.client import ApiError, Client
from hedgerun.client.options import ChallengeOptions
from hedgerun.core.ladder import id_of
from hedgerun.core.ratings import Rating
from hedgerun.core.terms import Speed
from hedgerun.protocol.challenges import ChallengeView
from hedgerun.protocol.games import SeatView
from hedgerun.protocol.limits import NEW_CHALLENGES
from hedgerun.protocol.players import RatingView
from hedgerun.runtime.errors import StartupError

# The first that the program plays is the one that it seeks.
_CLOCKS: dict[Speed, ChallengeOptions] = {
    "standard": {"bank_seconds": 300, "increment_seconds": 2},
    "blitz": {"bank_seconds": 60, "increment_seconds": 1},
}
# Keeps within the rate of new challenges.
_PAUSE_SECONDS = NEW_CHALLENGES.seconds / NEW_CHALLENGES.most
_WHOLE_BOARD = 100


class Seeker:
    def __init__(self, client: Client, player: str, options: Options) -> None:
        self._client, self._player = client, player
        self._speed = sought_speed(options)
        self._variants = cycle([(variant, Rotation()) for variant in options.variants])
        self._standings: dict[str, RatingView] = {}
        self._rests_until = 0.0

    def rest(self, seconds: float = _PAUSE_SECONDS) -> None:
        """Pause for a random time, so that two programs stop challenging each other at once."""
        until = time.monotonic() + seconds * random.uniform(1, 1.5)
        self._rests_until = max(self._rests_until, until)

    async def challenge(self, at_the_tables: Collection[SeatView]) -> ChallengeView | None:
        """Someone whom the program is not playing now. A level's answer comes at once."""
        if time.monotonic() < self._rests_until:
            return None
        self.rest()
        variant, rotation = next(self._variants)
        board = await self._client.leaderboard(
            variant, speed=self._speed, programs=True, limit=_WHOLE_BOARD
        )
        ratings = {one.id: Rating().rating for one in (await self._client.lobby()).programs}
        ratings |= {one.id: one.rating for one in board if one.online or one.level}
        own = await self._own_rating(variant, [one.id for one in board])
        for seat in at_the_tables:
            ratings.pop(seat.player or (id_of(seat.bot) if seat.bot else ""), None)
        ratings.pop(self._player, None)
        if (rival := rotation.choose(own, ratings)) is None:
            return None
        try:
            clocks = _CLOCKS[self._speed]
            return await self._client.challenge(variant, **clocks | {"to": rival, "rated": True})
        except ApiError as refusal:
            report(f"A challenge was refused: {refusal.detail}")
            return None

    async def _own_rating(self, variant: str, ranking: list[str]) -> float:
        """It is reported when it has changed."""
        me = await self._client.me()
        ratings = me.ratings if self._speed == "standard" else me.speed_ratings[self._speed]
        if (own := ratings.get(variant)) is None:
            return Rating().rating
        if own != self._standings.get(variant):
            self._standings[variant] = own
            rank = f"number {ranking.index(me.id) + 1}" if me.id in ranking else "established"
            standing = "provisional" if own.provisional else f"{rank} on the ladder"
            report(f"Rating at {variant}: {own.rating:.0f}, {standing}. Games: {own.games}.")
        return own.rating


def sought_speed(options: Options) -> Speed:
    for speed in _CLOCKS:
        if speed in options.speeds:
            return speed
    raise StartupError("--seek needs the speed standard or blitz.")
