"""What a request for a challenge offers: its own terms, or those of the game to play again."""

from typing import NamedTuple

from hedgerun.core.terms import Speed, speed_of
from hedgerun.core.variants import VARIANTS
from hedgerun.protocol.challenges import NewChallenge
from hedgerun.protocol.clock_choice import Clocks
from hedgerun.protocol.errors import ApiError, unknown_game
from hedgerun.settings import Settings
from hedgerun.storage.formats.tickets_and_rooms import GameOptions
from hedgerun.storage.games import Games


class Offer(NamedTuple):
    to: str | None
    variant: str
    options: GameOptions
    speed: Speed | None
    rated: bool
    rematch_of: str | None = None
    starter: str | None = None


class Offers:
    def __init__(self, games: Games, settings: Settings) -> None:
        self._games, self._settings = games, settings

    async def of(self, maker: str, asked: NewChallenge) -> Offer:
        if asked.rematch_of is not None:
            return await self._rematch(maker, asked.rematch_of)
        if asked.to == maker:
            raise ApiError("bad_request", "to: You cannot challenge yourself.")
        clocks = self._settings.clocks(VARIANTS[asked.variant], asked, by_default=True)
        options = GameOptions(clocks=clocks, listed=asked.listed)
        return Offer(asked.to, asked.variant, options, speed_of(*clocks), asked.rated)

    async def _rematch(self, maker: str, game_id: str) -> Offer:
        if (game := await self._games.attendance(game_id)) is None:
            raise unknown_game()
        setup, terms = game.setup, game.setup.terms
        if maker not in setup.players:
            raise ApiError("not_your_seat", "Only someone from that table can ask to play again.")
        if not game.is_over:
            raise ApiError("game_not_over", "That game is still going on. Finish it first.")
        if not len(setup.players) == len(setup.entrants) == 2:
            raise ApiError("bad_request", "rematch_of: That was not a game of two people.")
        (other,) = set(setup.players) - {maker}
        clocks = Clocks.of(setup.timing)
        options = GameOptions(clocks=clocks, listed=setup.listed, hints=terms.hints)
        starter = setup.entrants[1 - setup.starter].player
        return Offer(other, setup.variant.id, options, terms.speed, terms.rated, game_id, starter)
