"""Joining a tournament, withdrawing from it and being removed from it. All is pure."""

from dataclasses import replace
from itertools import count

from hedgerun.core.names import is_made_up
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ApiError, name_locked
from hedgerun.protocol.names import as_it_reads
from hedgerun.storage.formats.players import Player
from hedgerun.storage.formats.tournaments import Details, Entry, Tournament

_MOST_ENTRIES = 3 * limits.TOURNAMENT_PLAYERS  # with those who left before they were paired
_GATHERING_MS = 10_000


def most_players(details: Details) -> int:
    is_small = details.format == "round_robin"
    return limits.ROUND_ROBIN_PLAYERS if is_small else limits.TOURNAMENT_PLAYERS


def joined(
    tournament: Tournament, player: Player, typed: str | None, has_socket: bool, now_ms: int
) -> Tournament:
    """For the first time, or coming back."""
    details, entry = tournament.details, tournament.entry_of(player.id)
    if details.status == "over" or details.is_ending:
        raise ApiError("tournament_closed", "That tournament has ended.")
    if entry and entry.absence == "removed":
        raise ApiError("not_allowed", "The organiser has removed you from this tournament.")
    others = [one for one in tournament.entries if one.is_in_standings and one is not entry]
    if not (entry and entry.is_in_standings):
        _check_has_room(tournament, len(others))
    name = _name(player, typed, entry, {as_it_reads(one.name) for one in others})
    if entry is None:
        rating = player.rating(details.variant, details.speed)
        entry = Entry(
            number=len(tournament.entries),
            player=player.id,
            name=name,
            program=player.program,
            rating=round(rating.rating, 2) if rating else None,
            free_ms=now_ms,
        )
    back = replace(entry, name=name, absence=None, joined_ms=now_ms, had_socket=has_socket)
    if details.status == "running" and not tournament.active:
        # Start the break again, so that others can come back before the round begins.
        since_ms = now_ms + max(_GATHERING_MS - (details.break_ms or 0), 0)
        tournament = replace(tournament, details=replace(details, idle_since_ms=since_ms))
    return tournament.with_entries([back])


def withdrawn(tournament: Tournament, player: str) -> Tournament:
    entry = tournament.entry_of(player)
    if entry is None or not entry.is_active or tournament.details.status == "over":
        return tournament
    return tournament.with_entries([replace(entry, absence="withdrew")])


def removed(tournament: Tournament, player: str) -> Tournament:
    if (entry := tournament.entry_of(player)) is None:
        raise ApiError("unknown_player", "That player is not in this tournament.")
    return tournament.with_entries([replace(entry, absence="removed")])


def _check_has_room(tournament: Tournament, players: int) -> None:
    details = tournament.details
    if details.format == "round_robin" and details.status != "open":
        raise ApiError(
            "tournament_closed",
            "Nobody can join a round robin that has begun.",
            cause="round_robin_begun",
        )
    if players >= (most := most_players(details)) or len(tournament.entries) >= _MOST_ENTRIES:
        raise ApiError("tournament_full", f"That tournament takes at most {most:,} players.")


def _name(player: Player, typed: str | None, entry: Entry | None, taken: set[str]) -> str:
    if player.name_locked and typed not in (None, player.name, entry and entry.name):
        raise name_locked()
    name = typed or (entry.name if entry else player.name)
    if as_it_reads(name) not in taken:
        return name
    if player.name_locked or (name == player.name and is_made_up(name)):  # not their choice
        numbered = (f"{name[: limits.NAME_CHARACTERS - 5]} {number}" for number in count(2))
        return next(one for one in numbered if as_it_reads(one) not in taken)
    raise ApiError("name_taken", "Someone in this tournament has that name. Choose another.")
