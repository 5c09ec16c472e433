"""Rate limits, counted in the store so that they hold across nodes."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from weakref import WeakValueDictionary

from hedgerun.protocol import limits
from hedgerun.protocol.errors import ApiError, UnavailableError
from hedgerun.protocol.limits import Rate
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.runtime.redis.scripts import Script
from hedgerun.runtime.redis.store import Store

_TAKE = Script("hedgerun.runtime.http", "rate.lua")


@dataclass(slots=True)
class _Share:
    """What this node has taken of one window and not yet spent."""

    uses: int
    ends_at: float
    is_last: bool


class Limiter:
    """A node takes a high rate's uses a few at a time, so that most uses need no extra call."""

    def __init__(self, store: Store, key_of: Callable[[str, str], str], *, enabled: bool) -> None:
        self._store, self._key_of, self.enabled = store, key_of, enabled
        self._shares: dict[tuple[str, str], _Share] = {}
        self._debts: set[tuple[str, str]] = set()
        self._turns: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()

    async def spend(self, rate: Rate, whose: str, uses: int = 1) -> None:
        """Use some up, or raise `rate_limited`. It passes if any are left, even too few."""
        if not self.enabled:
            return
        if (share := self._usable(rate, whose, uses)) is None:
            # One at a time, or a burst would take a whole share for each of its requests.
            async with self._turns.setdefault((rate.name, whose), asyncio.Lock()):
                wanted = max(rate.most // 50 if rate.most > 1000 else 1, uses)
                share = self._usable(rate, whose, uses) or await self._take(rate, whose, wanted)
        if not share.uses:
            raise _refusal(rate, share)
        share.uses = max(share.uses - uses, 0)

    def spend_at_once(self, rate: Rate, whose: str, background: Tasks) -> bool:
        """Use one up without waiting for the store. If that cannot be, only `spend` can tell.

        While this node takes its next share, it allows one use in advance.
        """
        if not self.enabled:
            return True
        if (share := self._usable(rate, whose, 1)) is None:
            if (rate.name, whose) in self._debts:
                return False
            self._debts.add((rate.name, whose))
            background.start(self._pay_a_debt(rate, whose))
            return True
        if not share.uses:
            return False
        share.uses -= 1
        return True

    async def check(self, rate: Rate, whose: str) -> None:
        """Raise `rate_limited` if all are used up, without using one."""
        if self.enabled and (share := await self._take(rate, whose, 0)).is_last:
            raise _refusal(rate, share)

    async def forget(self, whose: str) -> None:
        """Remove someone's counts from the store."""
        if self.enabled:
            for rate in (value for value in vars(limits).values() if isinstance(value, Rate)):
                await self._store.call("DEL", self._key_of(rate.name, whose))

    async def forget_old_windows(self) -> None:
        now = time.monotonic()
        self._shares = {key: share for key, share in self._shares.items() if share.ends_at > now}

    async def _pay_a_debt(self, rate: Rate, whose: str) -> None:
        try:
            with suppress(ApiError):  # none were left, so the next use is refused
                await self.spend(rate, whose)
        finally:
            self._debts.remove((rate.name, whose))

    def _usable(self, rate: Rate, whose: str, uses: int) -> _Share | None:
        """A share that needs no call to the store: it has enough left, or the store has no more."""
        share = self._shares.get((rate.name, whose))
        if share and share.ends_at > time.monotonic() and (share.uses >= uses or share.is_last):
            return share
        return None

    async def _take(self, rate: Rate, whose: str, wanted: int) -> _Share:
        key, window_ms = self._key_of(rate.name, whose), rate.seconds * 1000
        try:
            left, ends_in_ms = await self._store.run(_TAKE, [key], [wanted, rate.most, window_ms])
            uses = max(min(wanted, left), 0)
        # Allow all for a second: a request that needs the store will fail anyway.
        except UnavailableError:
            uses, left, ends_in_ms = rate.most, rate.most, 1_000
        if unspent := self._usable(rate, whose, 0):
            uses += unspent.uses
        share = _Share(uses, time.monotonic() + ends_in_ms / 1000, is_last=left <= wanted)
        self._shares[rate.name, whose] = share
        return share


def _refusal(rate: Rate, share: _Share) -> ApiError:
    seconds = max(math.ceil(share.ends_at - time.monotonic()), 1)
    detail = f"Too many {rate.name}. Try again in {seconds} s."
    return ApiError("rate_limited", detail, retry_after=seconds)
