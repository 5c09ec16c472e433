"""`/v1/lobby`, and the same for the sockets that watch it.

It is built a few times a second at most, however many ask and however fast it changes.
"""

import asyncio
import time
from hashlib import sha256

from hedgerun.matchmaker.challenges.challenges import Challenges
from hedgerun.matchmaker.rooms import room_rules
from hedgerun.matchmaker.tournaments.listing import Listed
from hedgerun.protocol.lobby import LobbyView, OnlineProgram
from hedgerun.protocol.messages import LobbyChanged
from hedgerun.protocol.players import RatingView
from hedgerun.runtime.http.routing import route
from hedgerun.runtime.process.batches import Batches
from hedgerun.storage.formats.players import Player
from hedgerun.storage.formats.stream_entries import LobbyNews
from hedgerun.storage.live.lobby.lobby import Lobby
from hedgerun.storage.player_cache import PlayerCache

PUBLISH_SECONDS = 0.5
_REPEAT_SECONDS = 2  # for a game node that has just started, or was cut off
_SPACING_SECONDS = 0.1
_CHALLENGES, _ROOMS, _PROGRAMS = 20, 10, 20  # which keeps it under about 20 KB
_TIMES = {
    "challenges": {"__all__": {"expires_in_ms"}},
    "rooms": {"__all__": {"closes_in_ms"}},
    "tournaments": {"__all__": {"starts_in_ms", "ends_in_ms"}},
}


class Overview:
    def __init__(
        self, lobby: Lobby, challenges: Challenges, tournaments: Listed, players: PlayerCache
    ) -> None:
        self._lobby, self._challenges, self._players = lobby, challenges, players
        self._tournaments = tournaments
        self._builds = Batches(self._build_once_for_all, lambda: _SPACING_SECONDS)
        self._version, self._repeat_at = b"", 0.0

    @route("GET", "/v1/lobby")
    async def read_lobby(self) -> LobbyView:
        """Read who is online and waiting, and what is open to anyone. A socket can watch it."""
        view: LobbyView = await self._builds.add(None)
        return view

    async def publish(self) -> None:
        view = await self.read_lobby()
        version = sha256(view.model_dump_json(exclude=_TIMES).encode()).digest()
        if version != self._version or time.monotonic() >= self._repeat_at:
            await self._lobby.publish(LobbyNews(version=version, message=LobbyChanged(lobby=view)))
            self._version, self._repeat_at = version, time.monotonic() + _REPEAT_SECONDS

    async def close(self) -> None:
        await self._builds.close()

    async def _build_once_for_all(self, askers: list[None]) -> list[LobbyView]:
        edit = self._lobby.reader()
        (online, program_ids), waiting, challenges, rooms = await asyncio.gather(
            self._lobby.count_online(_PROGRAMS),
            self._lobby.count_waiting(),
            self._challenges.listed(edit, _CHALLENGES),
            edit.listed_rooms(_ROOMS),
        )
        programs = await asyncio.gather(*map(self._players.find, program_ids))
        view = LobbyView(
            online=online,
            waiting=waiting,
            challenges=challenges,
            rooms=[
                room_rules.view(room, edit.now_ms)
                for room in rooms
                if room_rules.at(room, edit.now_ms).status == "open"
            ],
            tournaments=self._tournaments.summaries(edit.now_ms),
            programs=[_program(one, edit.now_ms) for one in programs if one],
        )
        return [view] * len(askers)


def _program(player: Player, now_ms: int) -> OnlineProgram:
    rating = player.rating("wallrush-2", "standard")
    shown = RatingView.of(rating, now_ms) if rating else None
    return OnlineProgram(id=player.id, name=player.name, rating=shown)
