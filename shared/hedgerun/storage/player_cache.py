"""Players in Redis, so that a request need not ask SQL. Any entry can be deleted at any time.

An entry is trusted for a minute, and not past a failure of Redis, which may have come back as an
older copy. An older entry is used only while SQL does not answer.
"""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from hedgerun.core.ladder import LEVELS
from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.process.batches import Batches
from hedgerun.runtime.redis.store import Store, StoreError
from hedgerun.runtime.redis.subscription import listen
from hedgerun.runtime.redis.transaction import Transaction, commit_across
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.player_rows import read_players
from hedgerun.storage.formats.players import CachedPlayer, Player
from hedgerun.storage.ids import is_player_id, mark
from hedgerun.storage.live import keys

_TRUSTED_MS = 60_000
KEPT_MS = 30 * 24 * 3_600_000  # whoever came in the last month can play while SQL is away
_PATIENCE_SECONDS = 0.5  # with SQL, when there is an older entry to go by
_CLEARED_MS = 3_000  # as long as a read of SQL may take


class PlayerCache:
    def __init__(self, store: Store, database: Database) -> None:
        self._store, self._database = store, database
        self._reads = Batches(self._read_and_keep)

    async def find(
        self, player: str, is_enough: Callable[[Player], bool] = lambda _: True
    ) -> Player | None:
        """If the cached entry is not enough, as when it lacks a token, SQL is asked."""
        if not is_player_id(player):
            return Player.of_a_level(LEVELS[player], wall_ms()) if player in LEVELS else None
        entry = _entry_in(await self._store.get(keys.player(player)))
        if entry is None or not is_enough(entry.player):
            return await self.refresh(player)
        if entry.read_ms > max(wall_ms() - _TRUSTED_MS, self._store.failed_at_ms):
            return entry.player
        try:
            async with asyncio.timeout(0 if self._database.is_away else _PATIENCE_SECONDS):
                return await self.refresh(player)
        except TimeoutError:
            self._database.is_away = True  # so that the next request does not wait too
        except UnavailableError:
            pass
        return replace(entry.player, is_unconfirmed=True)

    async def avoid_each_other(self, one_id: str, other_id: str) -> bool:
        """Whether either has blocked the other."""
        one, other = await asyncio.gather(self.find(one_id), self.find(other_id))
        return bool(one and other and one.avoids(other))

    async def has_blocked(self, player: str, other: str) -> bool:
        found = await self.find(player)
        return found is not None and mark(other) in found.blocks

    async def refresh(self, player: str) -> Player | None:
        """The player as SQL has them now."""
        found: Player | None = await self._reads.add(player)
        return found

    async def revoke(self, player: str) -> None:
        """Clear their entry, and tell whoever follows revocations or the outbox."""
        _clear(clearing := Transaction(), player)
        await clearing.commit(self._store)
        await asyncio.gather(self.announce(player), self._store.call("SPUBLISH", keys.OUTBOX, ""))

    async def announce(self, player: str) -> None:
        await self._store.call("SPUBLISH", keys.REVOCATIONS, player)

    async def hear_revocations(
        self, hear: Callable[[str], None], on_gap: Callable[[], None]
    ) -> None:
        await listen(self._store, keys.REVOCATIONS, lambda player: hear(player.decode()), on_gap)

    async def close(self) -> None:
        await self._reads.close()

    async def _read_and_keep(self, asked: list[str]) -> list[Player | None]:
        ids = list(set(asked))
        found, overtaken = await self._try_to_keep(ids)
        # The other writer may have asked SQL first. One that beats a second try has asked later.
        if overtaken:
            found |= (await self._try_to_keep(overtaken))[0]
        return [found[player] for player in asked]

    async def _try_to_keep(self, ids: list[str]) -> tuple[dict[str, Player | None], list[str]]:
        """Read players, and write each entry unless it has changed since before SQL was asked."""
        held = await self._store.get_all([keys.player(player) for player in ids])
        read_ms = wall_ms()
        found = await self._database.read(partial(read_players, ids=ids))
        changes: dict[str, Transaction] = {}
        for player_id, value in zip(ids, held, strict=True):
            (change := Transaction()).expect(key := keys.player(player_id), value)
            if player := found.get(player_id):
                entry = CachedPlayer(player=player, read_ms=read_ms)
                change.write("SET", key, entry.pack(), "PX", KEPT_MS)
            elif _entry_in(value):
                _clear(change, player_id)
            if change.writes:
                changes[player_id] = change
        overtaken = []
        with suppress(StoreError):  # such as a full one, which can still be read
            outcomes = await commit_across(self._store, list(changes.values()))
            overtaken = [
                one for one, has_held in zip(changes, outcomes, strict=True) if not has_held
            ]
        return {player: found.get(player) for player in ids}, overtaken


def _clear(change: Transaction, player: str) -> None:
    """With a value of its own, so that a read which is under way cannot put its answer back."""
    change.write("SET", keys.player(player), secrets.token_hex(8), "PX", _CLEARED_MS)


def _entry_in(value: bytes | None) -> CachedPlayer | None:
    with suppress(UnreadableError):
        return CachedPlayer.unpack(value) if value else None
    return None
