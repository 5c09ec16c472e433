"""The archive's work that no stream entry asks for."""

import time
from typing import TYPE_CHECKING

import structlog

from hedgerun.settings import Settings
from hedgerun.storage.players import Players
from hedgerun.storage.ratings import Ratings

if TYPE_CHECKING:
    from hedgerun.storage.database.archive import Archive

_PASS_SECONDS = 24 * 3_600
_REST = 10  # times a pass's own length, so that a Redis in trouble is not read over and over
_ERASED_AT_ONCE = 1_000

log = structlog.get_logger()


class Upkeep:
    def __init__(
        self, archive: "Archive", ratings: Ratings, players: Players, settings: Settings
    ) -> None:
        self._archive, self._ratings, self._players = archive, ratings, players
        self._settings = settings
        self._due_at = self._rested_at = -float("inf")
        self._store_failures = 0

    async def bring_into_step_if_due(self) -> None:
        """At the start, once a day, and when Redis has been emptied or may have gone back."""
        started, failures = time.monotonic(), self._archive.store_failures
        may_have_gone_back = failures != self._store_failures and started > self._rested_at
        if started < self._due_at and not may_have_gone_back and await self._ratings.are_whole():
            return
        await self._ratings.refill()
        if found := await self._archive.copy_everything():
            log.info("the archive has all that Redis holds", **found)
        self._store_failures, ended = failures, time.monotonic()
        self._due_at, self._rested_at = ended + _PASS_SECONDS, ended + _REST * (ended - started)

    async def remove_what_is_too_old(self) -> None:
        await self._archive.empty_the_journal()  # in case a reader was in an erasure's way
        if self._settings.archived_games_ms:
            await self._archive.games.remove_old()
        # Only once the archive is in step, for until then it may not know of a visit.
        if (kept_ms := self._settings.archived_players_ms) and time.monotonic() < self._due_at:
            oldest_ms = round(time.time() * 1000) - kept_ms
            for player in await self._archive.players.unseen_since(oldest_ms, _ERASED_AT_ONCE):
                await self._players.erase_if_unseen_since(player, oldest_ms)
