"""`/v1/challenges…`"""

from aiohttp import web

from hedgerun.matchmaker.challenges.challenges import Challenges
from hedgerun.matchmaker.challenges.offers import Offers
from hedgerun.protocol import limits
from hedgerun.protocol.challenges import ChallengeView, NewChallenge, OpenChallenges
from hedgerun.protocol.errors import Code
from hedgerun.protocol.idempotency import IdempotencyKey
from hedgerun.runtime.http.callers import Callers
from hedgerun.runtime.http.routing import route
from hedgerun.storage.formats.players import Player

_REFUSALS: tuple[Code, ...] = ("unknown_challenge", "challenge_closed", "not_allowed")


class ChallengeRoutes:
    def __init__(self, challenges: Challenges, offers: Offers, callers: Callers) -> None:
        self._challenges, self._offers, self._callers = challenges, offers, callers

    @route(
        "POST",
        "/v1/challenges",
        status=201,
        errors=(
            *("unknown_player", "not_allowed", "challenger_away"),
            *("unknown_game", "not_your_seat", "game_not_over"),
        ),
        rate=limits.NEW_CHALLENGES,
    )
    async def create_challenge(
        self, request: web.Request, player: Player, body: NewChallenge, key: IdempotencyKey | None
    ) -> ChallengeView:
        """Offer a game of two. If the other player has asked for this rematch, this accepts it."""
        offer = await self._offers.of(player.id, body)
        return await self._challenges.make(player, offer, self._callers.base_url(request), key)

    @route("GET", "/v1/challenges", cost=1)
    async def list_challenges(self, player: Player) -> OpenChallenges:
        """List the open challenges to you and from you."""
        return await self._challenges.of(player)

    @route("GET", "/v1/challenges/{challenge_id}", errors=("unknown_challenge",))
    async def read_challenge(self, challenge_id: str, reader: Player | None) -> ChallengeView:
        """Read a challenge. A maker with no socket does so every 30 s, to be counted as there."""
        return await self._challenges.read(challenge_id, reader.id if reader else None)

    @route("DELETE", "/v1/challenges/{challenge_id}", errors=_REFUSALS)
    async def cancel_challenge(self, challenge_id: str, player: Player) -> ChallengeView:
        """Cancel your challenge."""
        return await self._challenges.cancel(challenge_id, player.id)

    @route(
        "POST",
        "/v1/challenges/{challenge_id}/accept",
        errors=(*_REFUSALS, "challenger_away"),
        rate=limits.NEW_GAMES,
    )
    async def accept_challenge(self, challenge_id: str, player: Player) -> ChallengeView:
        """Accept a challenge, which starts its game. Accepting again gives the same game."""
        return await self._challenges.accept(challenge_id, player)

    @route("POST", "/v1/challenges/{challenge_id}/decline", errors=_REFUSALS)
    async def decline_challenge(self, challenge_id: str, player: Player) -> ChallengeView:
        """Decline a challenge to you."""
        return await self._challenges.decline(challenge_id, player.id)
