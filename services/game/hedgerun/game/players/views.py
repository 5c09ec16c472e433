"""A player as clients see them."""

from functools import lru_cache

from hedgerun.protocol.devices import DeviceView
from hedgerun.protocol.players import (
    PublicProfile,
    RatedGame,
    RatingView,
    Statistics,
    VariantStatistics,
)
from hedgerun.protocol.timestamps import timestamp
from hedgerun.storage import history
from hedgerun.storage.formats.players import Device
from hedgerun.storage.formats.ratings import Rating
from hedgerun.storage.players import Player


def public_profile(player: Player, ratings: dict[str, Rating]) -> PublicProfile:
    views = {variant: rating_view(rating) for variant, rating in ratings.items()}
    return PublicProfile(id=player.id, name=player.name, program=player.program, ratings=views)


def rating_view(rating: Rating) -> RatingView:
    return RatingView(
        rating=round(rating.rating, 2),
        deviation=round(rating.deviation, 2),
        games=rating.games,
        provisional=rating.is_provisional,
    )


def statistics_view(statistics: history.Statistics) -> Statistics:
    def rated_games(variant: str) -> list[RatedGame]:
        return [
            RatedGame(
                game=game, ended_at=timestamp(ms), before=round(before, 2), after=round(after, 2)
            )
            for ms, game, before, after in statistics.ratings.get(variant, ())
        ]

    return Statistics(
        variants={
            variant: VariantStatistics(**tally._asdict(), ratings=rated_games(variant))
            for variant, tally in sorted(statistics.tallies.items())
        }
    )


def device_views(devices: tuple[Device, ...], current: str) -> list[DeviceView]:
    """For a thread: the first call takes a good part of a second."""
    return [
        DeviceView(
            id=device.id,
            label=_label(device.agent),
            last_seen=timestamp(device.seen_ms) if device.seen_ms else None,
            current=device.id == current,
        )
        for device in devices
    ]


@lru_cache(1024)
def _label(agent: str) -> str:
    import ua_parser  # slow to import, and rarely needed

    program, system = ua_parser.parse_user_agent(agent), ua_parser.parse_os(agent)
    name = program.family if program else agent.partition("/")[0][:40] or "Unknown device"
    return f"{name} on {system.family}" if system else name
