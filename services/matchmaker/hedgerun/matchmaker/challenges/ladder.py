"""Whether one of the server's levels takes a program's challenge."""

from hedgerun.core.game import Level
from hedgerun.core.terms import needs_presence
from hedgerun.protocol.errors import ApiError
from hedgerun.storage.formats.challenges import Challenge, LadderPlace
from hedgerun.storage.formats.players import Player
from hedgerun.storage.games import Games
from hedgerun.storage.ids import mark
from hedgerun.storage.live.capacity import Capacity
from hedgerun.storage.live.lobby.edit import LobbyEdit

_HELD_MS = 5 * 60_000  # a game that lasts longer asks for few moves, and must not keep others out
_USUAL_WAIT_SECONDS = 10


class Ladder:
    """A level plays `most_games` at once, and one with each program."""

    def __init__(self, games: Games, capacity: Capacity, most_games: int) -> None:
        self._games, self._capacity, self._most_games = games, capacity, most_games

    async def admit(
        self, edit: LobbyEdit, challenge: Challenge, maker: Player, level: Level, game_id: str
    ) -> None:
        if not self._most_games:
            raise ApiError("not_allowed", "This server's levels take no challenges.")
        if not maker.program:
            detail = "Only a program can challenge a level. Start a game against computers."
            raise ApiError("not_allowed", detail)
        if not needs_presence(challenge.speed):
            raise ApiError("not_allowed", "A level plays only at the blitz and standard speeds.")
        self._capacity.check_level(level)
        held = [
            place
            for place in await edit.challenges.ladder_places(level)
            if place.until_ms > edit.now_ms and await self._games.is_live(place.game)
        ]
        if any(place.program == mark(maker.id) for place in held):
            raise _busy(f"You are playing {level.title()}. Finish that game first.")
        if len(held) >= self._most_games:
            raise _busy(f"{level.title()} is playing other programs. Try again in a moment.")
        taken = LadderPlace(game_id, mark(maker.id), edit.now_ms + _HELD_MS)
        edit.challenges.write_ladder_places(level, [*held, taken])


def _busy(detail: str) -> ApiError:
    return ApiError("rate_limited", detail, retry_after=_USUAL_WAIT_SECONDS)
