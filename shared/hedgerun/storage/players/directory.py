"""Finding players by name. Only the operator can, for it may have to look at all of them."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from hedgerun.protocol.names import folded
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.store import Store
from hedgerun.storage.formats.players import Guest
from hedgerun.storage.formats.stream_entries import PlayerChanged
from hedgerun.storage.live import keys
from hedgerun.storage.players.guests import Guests

if TYPE_CHECKING:
    from hedgerun.storage.database.players import ArchivedPlayers

_READ_AT_ONCE = 50  # about a millisecond of work
_SCANNED_AT_ONCE = 500
_LATEST_CHANGES = 200  # an archive that is further behind than this has an alert


class Page(NamedTuple):
    players: dict[str, Guest]  # in the order of their ids
    next: str | None


class Directory:
    def __init__(self, store: Store, guests: Guests, archived: "ArchivedPlayers | None") -> None:
        self._store, self._guests, self._archived = store, guests, archived

    async def find(self, name: str, banned: bool | None, after: str, limit: int) -> Page:
        part, last = folded(name), None
        if self._archived:
            # Redis first: a change that leaves its stream meanwhile is then in the archive.
            ids = await self._not_yet_archived()
            archived = await self._archived.matching(part, banned, after, limit + 1)
            ids.update(archived)
            last = archived[-1] if len(archived) > limit else None
        else:
            ids = await self._all_in_redis()
        candidates = sorted(one for one in ids if after < one <= (last or one))
        found: list[tuple[str, Guest]] = []
        for first in range(0, len(candidates), _READ_AT_ONCE):
            batch = candidates[first : first + _READ_AT_ONCE]
            found += [
                (player, guest)
                for player, guest in zip(
                    batch, await asyncio.gather(*map(self._read, batch)), strict=True
                )
                if guest and part in folded(guest.name) and banned in (None, guest.banned)
            ]
            if len(found) > limit:
                return Page(dict(found[:limit]), found[limit - 1][0])
        return Page(dict(found), last)

    async def _read(self, player: str) -> Guest | None:
        with suppress(UnreadableError):  # one damaged record must not hide the others
            return await self._guests.read(player)
        return None

    async def _not_yet_archived(self) -> set[str]:
        entries = await self._store.call(
            "XREVRANGE", keys.CHANGED_PLAYERS, "+", "-", "COUNT", _LATEST_CHANGES
        )
        return {PlayerChanged.unpack(fields[b"m"]).player for _, fields in entries}

    async def _all_in_redis(self) -> set[str]:
        return {
            match["player"]
            async for names in self._store.scan(keys.guest("*"), _SCANNED_AT_ONCE)
            for name in names
            if (match := keys.GUEST.fullmatch(name))
        }
