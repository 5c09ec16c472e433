"""A player as clients see them."""

from functools import lru_cache
from typing import get_args

from hedgerun.core.terms import Speed
from hedgerun.protocol.devices import DeviceView
from hedgerun.protocol.players import (
    PublicProfile,
    RatedGame,
    RatingView,
    VariantStatistics,
)
from hedgerun.protocol.timestamps import timestamp
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.database.histories import Results
from hedgerun.storage.formats.players import Device, Player


def public_profile(player: Player, *, online: bool) -> PublicProfile:
    by_speed: dict[str, dict[str, RatingView]] = {
        speed: {
            variant: RatingView.of(one, wall_ms())
            for variant, one in player.ratings.get(speed, {}).items()
        }
        for speed in get_args(Speed)
    }
    return PublicProfile(
        id=player.id,
        name=player.name,
        program=player.program,
        ratings=by_speed.pop("standard"),
        speed_ratings=by_speed,
        online=online,
    )


def variant_statistics(results: Results) -> VariantStatistics:
    graphs: dict[str, list[RatedGame]] = {
        speed: [
            RatedGame(
                game=game, ended_at=timestamp(ms), before=round(before, 2), after=round(after, 2)
            )
            for ms, game, before, after in points
        ]
        for speed, points in results.ratings.items()
    }
    standard = graphs.pop("standard", [])
    return VariantStatistics(**results._asdict() | {"ratings": standard}, speed_ratings=graphs)


def device_views(devices: tuple[Device, ...], current: str) -> list[DeviceView]:
    """For a thread: the first call takes a good part of a second."""
    return [
        DeviceView(
            id=device.id,
            label=_label(device.agent),
            last_seen=timestamp(device.seen_ms) if device.seen_ms else None,
            added_at=timestamp(device.added_ms) if device.added_ms else None,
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
