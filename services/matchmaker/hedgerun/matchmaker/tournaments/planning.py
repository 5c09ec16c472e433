"""What an organiser's request comes to, and how long that can last."""

from hedgerun.core.terms import speed_of
from hedgerun.core.variants import VARIANTS
from hedgerun.protocol import tournaments
from hedgerun.protocol.clock_choice import Clocks
from hedgerun.protocol.errors import ApiError
from hedgerun.storage.formats.tournaments import Details

_NO_SHOW_MS = 60_000
_LATE_MS = 120_000  # a time that was picked to the minute may just have passed
_YEAR_MS = 366 * 24 * 3_600_000


def planned(
    asked: tournaments.NewTournament,
    clocks: Clocks,
    organiser: str,
    tournament_id: str,
    base_url: str,
    now_ms: int,
) -> Details:
    assert clocks.turn_ms is not None
    starts_ms = None if asked.starts_at is None else round(asked.starts_at.timestamp() * 1000)
    if starts_ms is not None and not now_ms - _LATE_MS <= starts_ms <= now_ms + _YEAR_MS:
        raise ApiError(
            "bad_request",
            "starts_at: Choose a time from now to a year from now.",
            cause="start_out_of_range",
        )
    usual_no_show_ms = clocks.turn_ms if speed_of(*clocks) == "daily" else _NO_SHOW_MS
    length_ms = max(round((asked.minutes or tournaments.USUAL_MINUTES) * 60_000), 1)
    return Details(
        id=tournament_id,
        url=f"{base_url}/t/{tournament_id}",
        name=asked.name,
        format=asked.format,
        variant=asked.variant,
        organiser=organiser,
        rated=asked.rated,
        listed=asked.listed,
        turn_ms=clocks.turn_ms,
        bank_ms=clocks.bank_ms,
        increment_ms=clocks.increment_ms,
        rounds=asked.rounds or tournaments.USUAL_ROUNDS if asked.format == "swiss" else None,
        length_ms=length_ms if asked.format == "arena" else None,
        break_ms=_in_ms(asked.break_seconds),
        no_show_ms=_in_ms(asked.no_show_seconds) or usual_no_show_ms,
        created_ms=now_ms,
        starts_ms=starts_ms,
    )


def longest_ms(details: Details) -> int:
    """If every game reaches the limit of moves or empties every bank."""
    moves = VARIANTS[details.variant].move_limit
    game_ms = moves * details.turn_ms
    if details.bank_ms:
        game_ms = min(game_ms, details.seats * details.bank_ms + moves * details.increment_ms)
    if details.rounds is None:
        return (details.length_ms or 0) + game_ms
    return details.rounds * game_ms + (details.rounds - 1) * (details.break_ms or 0)


def _in_ms(seconds: float | None) -> int | None:
    return None if seconds is None else round(seconds * 1000)
