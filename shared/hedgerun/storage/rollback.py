"""What Redis must not bring back when it is replaced by an older copy of itself."""

import asyncio
from functools import partial

import structlog

from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage import player_cache
from hedgerun.storage.database import outbox
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.games import FinishedGames
from hedgerun.storage.database.player_rows import revoked_among
from hedgerun.storage.live import keys
from hedgerun.storage.live.games.expiry import Expiry, expire
from hedgerun.storage.live.games.listing import Listing
from hedgerun.storage.live.lobby.seatings import Seatings

_KEYS_AT_ONCE = 1_000

log = structlog.get_logger()


class Rollback:
    def __init__(
        self,
        store: Store,
        database: Database,
        finished: FinishedGames,
        listing: Listing,
        seatings: Seatings,
    ) -> None:
        self._store, self._database, self._finished = store, database, finished
        self._listing, self._seatings = listing, seatings
        self._has_doubts = asyncio.Event()

    async def drop_reopened_games(self, partition: int) -> None:
        """Those that are seated or live in Redis, and that SQL has as finished."""
        if seated := await self._finished.among(await self._seatings.waiting()):
            await self._seatings.remove(*seated)
        deadlines = keys.PartitionKeys(partition).deadlines
        async for ids in self._listing.live_ids(partition):
            for game_id in await self._finished.among(ids):
                if await self._store.call("ZSCORE", deadlines, game_id):  # else it has just ended
                    log.warning("Redis had reopened a finished game", game=game_id)
                    await expire(self._store, [Expiry(game_id)])

    def doubt_the_players(self) -> None:
        self._has_doubts.set()

    async def repeat_revocations_when_in_doubt(self) -> None:
        await self._has_doubts.wait()
        self._has_doubts.clear()
        try:
            await self._repeat_revocations()
        except UnavailableError:
            self._has_doubts.set()
            raise

    async def _repeat_revocations(self) -> None:
        """For each revoked player whom Redis names, fill the outbox again."""
        find = partial(revoked_among, since_ms=wall_ms() - player_cache.KEPT_MS)
        async for names in self._store.scan("hr:*", _KEYS_AT_ONCE):
            ids = {match["player"] for match in map(keys.OF_A_PLAYER.match, names) if match}
            if revoked := ids and await self._database.read(partial(find, ids=ids)):
                await self._database.write(partial(outbox.add, players=revoked))
                await self._store.call("SPUBLISH", keys.OUTBOX, "")
