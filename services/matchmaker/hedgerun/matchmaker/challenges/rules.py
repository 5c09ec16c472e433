"""What can happen to a challenge, and its view. Pure: a change returns it as it then is."""

from hedgerun.core.terms import Speed
from hedgerun.protocol.challenges import Challenger, ChallengeStatus, ChallengeView
from hedgerun.protocol.clock_choice import in_seconds
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.players import RatingView
from hedgerun.storage.formats.challenges import Challenge
from hedgerun.storage.formats.players import Player

_LIFE_MS = 30 * 60_000
_DAILY_LIFE_MS = 14 * 24 * 3_600_000
_WHY_CLOSED: dict[ChallengeStatus, str] = {
    "accepted": "That challenge has been taken.",
    "declined": "That challenge was declined.",
    "cancelled": "That challenge was cancelled.",
    "expired": "That challenge has expired.",
}


def life_ms(speed: Speed | None) -> int:
    return _DAILY_LIFE_MS if speed == "daily" else _LIFE_MS


def at(challenge: Challenge, makers_last_game: str | None, now_ms: int) -> Challenge:
    """It closes when it expires or its maker begins another game, even before that is stored."""
    if challenge.status != "open":
        return challenge
    if not challenge.is_daily and makers_last_game not in (None, challenge.makers_last_game):
        return closed(challenge, "cancelled")
    return closed(challenge, "expired") if now_ms >= challenge.expires_ms else challenge


def closed(challenge: Challenge, status: ChallengeStatus) -> Challenge:
    return challenge.model_copy(update={"status": status})


def cancelled(challenge: Challenge, by: str) -> Challenge:
    if by != challenge.maker:
        raise ApiError("not_allowed", "Only its maker can cancel a challenge.")
    check_open(challenge)
    return closed(challenge, "cancelled")


def declined(challenge: Challenge, by: str) -> Challenge:
    check_open(challenge)
    if by != challenge.to:
        raise ApiError("not_allowed", "Only the player who was challenged can decline.")
    return closed(challenge, "declined")


def check_may_accept(challenge: Challenge, maker: Player, taker: Player) -> None:
    check_open(challenge)
    if taker.id == maker.id:
        raise ApiError("not_allowed", "That is your own challenge. Send its link to someone else.")
    if challenge.to not in (None, taker.id):
        raise ApiError("not_allowed", "That challenge is for another player.")
    is_for_the_lobby = challenge.options.listed and challenge.to is None
    if is_for_the_lobby and challenge.rated and taker.program and not maker.program:
        raise ApiError("not_allowed", "A person's rated challenge in the lobby is for people.")
    check_may_meet(maker, taker)


def check_may_meet(one: Player, other: Player) -> None:
    """The same words for a ban and for a block, so that nobody learns of either."""
    if one.banned or other.banned or one.avoids(other):
        raise ApiError(
            "not_allowed", "That player is not available for a game.", cause="player_unavailable"
        )


def check_open(challenge: Challenge) -> None:
    if challenge.status != "open":
        raise ApiError("challenge_closed", _WHY_CLOSED[challenge.status], cause=challenge.status)


def view(challenge: Challenge, maker: Player, to: Player | None, now_ms: int) -> ChallengeView:
    def challenger(player: Player) -> Challenger:
        rating = player.rating(challenge.variant, challenge.speed)
        shown = RatingView.of(rating, now_ms) if rating else None
        return Challenger(id=player.id, name=player.name, program=player.program, rating=shown)

    clocks = challenge.options.clocks
    assert clocks is not None
    return ChallengeView(
        id=challenge.id,
        url=challenge.url,
        status=challenge.status,
        maker=challenger(maker),
        to=challenger(to) if to else None,
        variant=challenge.variant,
        rated=challenge.rated,
        listed=challenge.options.listed,
        speed=challenge.speed,
        turn_seconds=in_seconds(clocks.turn_ms),
        bank_seconds=in_seconds(clocks.bank_ms),
        increment_seconds=in_seconds(clocks.increment_ms),
        rematch_of=challenge.rematch_of,
        game=challenge.game,
        expires_in_ms=challenge.expires_ms - now_ms if challenge.status == "open" else None,
    )
