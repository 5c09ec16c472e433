"""Carrying out one service's rows of the outbox. Any number of processes may do so at once."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from itertools import compress

import structlog

from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.process.tasks import Tasks, until_the_next, wait_for_wakeup
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.redis.subscription import wake_on_entries
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.database import outbox
from hedgerun.storage.database.database import Database
from hedgerun.storage.live import keys

Act = Callable[[str, bool], Awaitable[None]]  # gets a player, and whether this is the last time

_POLL_SECONDS = 2  # for a row whose writer died, or could not reach Redis

log = structlog.get_logger()


class OutboxFollower:
    """It acts on a row when it first sees it, and again once the row has settled."""

    def __init__(
        self,
        store: Store,
        database: Database,
        service: outbox.Service,
        act: Act,
    ) -> None:
        self._store, self._database, self._service, self._act = store, database, service, act
        self._wakeup = asyncio.Event()
        self._begun: set[outbox.Entry] = set()
        self._started_ms = 0

    def start(self, tasks: Tasks) -> None:
        self._started_ms = wall_ms()
        tasks.repeat(lambda: wake_on_entries(self._store, keys.OUTBOX, self._wakeup))
        tasks.repeat(self._wait_and_act)

    async def _wait_and_act(self) -> None:
        settling = [(self._settles_ms(one) - wall_ms()) / 1000 for one in self._begun]
        await wait_for_wakeup(self._wakeup, min([until_the_next(_POLL_SECONDS), *settling]))
        begun, self._begun = self._begun, set()
        entries = await outbox.oldest(self._database, self._service)
        settled = {one for one in entries if self._settles_ms(one) <= wall_ms()}
        self._begun = begun.intersection(entries) - settled
        # After an outage, each node adds rows for the same many players. Each player is handled
        # once.
        due: dict[tuple[str, bool], list[outbox.Entry]] = defaultdict(list)
        for entry in entries:
            if entry not in self._begun:
                due[entry.player, entry in settled].append(entry)
        done: list[outbox.Entry] = []
        outcomes = await asyncio.gather(*(has_acted(self._act, *one) for one in due))
        for (_, is_settled), own in compress(due.items(), outcomes):
            if is_settled:
                done += own
            else:
                self._begun.update(own)
        if done:
            await outbox.finish(self._database, self._service, done)
        if len(done) == outbox.AT_ONCE:
            self._wakeup.set()

    def _settles_ms(self, entry: outbox.Entry) -> int:
        """Seatings wait for a service and a Redis that are away, so that time does not count."""
        return max(entry.added_ms, self._started_ms, self._store.failed_at_ms) + outbox.SETTLING_MS


async def has_acted(act: Act, player: str, is_settled: bool) -> bool:
    """It never raises: SQL has the change, and the row stays in the outbox for another try."""
    try:
        await act(player, is_settled)
    except UnavailableError:
        return False
    except Exception:
        log.exception("a revocation was left in the outbox", player=player)
        return False
    return True
