"""The lobby's tournaments. They are read apart from the lobby, which never waits for SQL."""

from contextlib import suppress
from time import monotonic

from hedgerun.protocol.errors import UnavailableError
from hedgerun.protocol.tournaments import TournamentSummary
from hedgerun.storage.database.tournaments.lists import TournamentLists
from hedgerun.storage.formats.tournaments import Details

REFRESH_SECONDS = 2
_MOST = 15


class Listed:
    def __init__(self, lists: TournamentLists) -> None:
        self._lists = lists
        self._latest: list[Details] = []
        self._asked_at = 0.0

    def summaries(self, now_ms: int) -> list[TournamentSummary]:
        return [details.summary(now_ms) for details in self._latest]

    async def refresh(self) -> None:
        with suppress(UnavailableError):
            asked_at = monotonic()
            found = await self._lists.listed(_MOST)
            if asked_at >= self._asked_at:  # reads overlap, and an older one may end last
                self._latest, self._asked_at = found, asked_at
