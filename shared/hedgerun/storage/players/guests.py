"""A player's record in Redis: reading it, from the archive if need be, and changing it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from hedgerun.protocol.errors import ApiError, UnavailableError
from hedgerun.runtime.redis.store import Store, StoreError
from hedgerun.runtime.redis.transaction import Transaction, until_committed
from hedgerun.runtime.streams.sending import send
from hedgerun.storage.formats.players import Guest
from hedgerun.storage.formats.stream_entries import Erasure, PlayerChanged, Sanction, SignOut
from hedgerun.storage.ids import is_player_id, new_player_id
from hedgerun.storage.live import keys
from hedgerun.storage.players.credentials import now_ms

if TYPE_CHECKING:
    from hedgerun.storage.database.copier import Copier
    from hedgerun.storage.database.players import ArchivedPlayers

LINK_MS = 600_000
_LEASE_MS = 10_000
_SIGN_OUT_MS = 60_000  # for a game node that was cut off from the store to catch up
_LANDING_MS = 60_000  # a change that was announced this long ago, and is not there, has failed
_SAVING_SECONDS = 2
_RESERVED = b"?"  # before the id of a user's player, until that player is written
_NOBODY = Guest(name="")


def wrong_token() -> ApiError:
    return ApiError("unauthorized", "That token is wrong, was removed or has expired.")


class Guests:
    def __init__(
        self,
        store: Store,
        lifetime_ms: int,
        archived: "ArchivedPlayers | None",
        copier: "Copier | None",
    ) -> None:
        self._store, self._lifetime_ms = store, lifetime_ms
        self._archived, self._copier = archived, copier

    async def read(self, player: str) -> Guest | None:
        """None for one who is unknown or erased."""
        if not is_player_id(player):
            return None
        if value := await self._store.get(keys.guest(player)):
            guest = Guest.unpack(value)
            return None if guest.is_erased else guest
        if self._archived is None or (archived := await self._archived.read(player)) is None:
            return None
        try:
            return await self._put_back(player, self._archived)
        except StoreError:  # such as a full one, which can still be read
            return archived

    async def add(self, player: str, guest: Guest) -> None:
        adding = Transaction()
        self._write(adding, player, _NOBODY, guest)
        await adding.commit(self._store)
        await self._make_it_last(player, is_urgent=False)

    async def add_user(self, guest: Guest) -> str:
        """The one player of `guest.user_hash`, who is added if there is none.

        The pointer and the record can be on two shards. So racing calls first agree on an id.
        """
        user_hash = guest.user_hash
        assert user_hash is not None
        pointer = keys.user_owner(user_hash)

        async def agree(reserving: Transaction) -> str:
            held = await reserving.read(self._store, pointer)
            if held and held.startswith(_RESERVED):
                return held.removeprefix(_RESERVED).decode()
            known = held.decode() if held else None
            if known is None and self._archived:
                known = await self._archived.of_user(user_hash)
            if known and await self.read(known):
                return known
            new = new_player_id()
            reserving.write("SET", pointer, _RESERVED + new.encode(), "PX", self._lifetime_ms)
            return new

        player = await until_committed(self._store, agree)
        adding = Transaction()
        adding.expect(keys.guest(player), None)
        self._write(adding, player, _NOBODY, guest)
        if await self.read(player) is None and await adding.commit(self._store):
            await self._make_it_last(player, is_urgent=True)
        return player

    async def change(
        self, player: str, edit: Callable[[Guest], Guest], *, is_a_visit: bool = False
    ) -> Guest:
        """Save what `edit` makes of the record. It is called again if the record changes first."""

        async def decide(change: Transaction) -> tuple[Guest, Guest]:
            if await self.read(player) is None:
                raise wrong_token()
            if (value := await change.read(self._store, keys.guest(player))) is None:
                raise UnavailableError
            if (before := Guest.unpack(value)).is_erased:
                raise wrong_token()
            if (after := edit(before)) != before:
                self._write(change, player, before, after)
            return before, after

        before, after = await until_committed(self._store, decide)
        if not is_a_visit:  # which may be a move's
            await self._make_it_last(player, is_urgent=_revokes(before, after))
        return after

    async def owner_of(self, code_hash: bytes, *, lasts: bool) -> str | None:
        """A hint only: the player's record says whether the code still holds."""
        if player := await self._store.get(keys.code_owner(code_hash)):
            return player.decode()
        if lasts and self._archived:
            return await self._archived.with_recovery_code(code_hash)
        return None

    async def landed(
        self, entry: PlayerChanged | Erasure | Sanction, store_ms: int
    ) -> Guest | None:
        """The record in Redis that an entry is about. On a cluster the entry can come first."""
        value = await self._store.get(keys.guest(entry.player))
        guest = Guest.unpack(value) if value else None
        can_still_come = self._store.is_cluster and store_ms < entry.revision + _LANDING_MS
        if can_still_come and await self._is_early(entry, guest):
            raise UnavailableError
        return guest

    async def remove_erased(self, player: str) -> None:
        """The last step of an erasure. Until now, the record has kept the archive's copy out."""
        if self._copier:
            await self._copier.copy_player(player)
        removal = Transaction()
        removal.write("DEL", keys.guest(player))
        removal.write("DEL", keys.return_lease(player))
        await removal.commit(self._store)

    async def _is_early(
        self, entry: PlayerChanged | Erasure | Sanction, guest: Guest | None
    ) -> bool:
        if guest:
            return guest.revision < entry.revision
        if not (isinstance(entry, PlayerChanged) and entry.is_new):
            return False
        # A new player's record may have come and gone already, as in an erasure.
        return not (self._archived and await self._archived.has_met(entry.player))

    def _write(self, change: Transaction, player: str, before: Guest, after: Guest) -> None:
        revision = max(before.revision + 1, now_ms())
        revoked_at = revision if _revokes(before, after) else before.revoked_at
        packed = after.model_copy(update={"revision": revision, "revoked_at": revoked_at}).pack()
        expiry = () if after.is_erased else ("PX", self._lifetime_ms)
        change.write("SET", keys.guest(player), packed, *expiry)

        old_codes, codes = _codes(before), _codes(after)
        for code_hash in codes - old_codes - {after.recovery_hash}:
            change.elsewhere(before=True).write(
                "SET", keys.code_owner(code_hash), player, "PX", LINK_MS
            )
        if after.recovery_hash:
            change.elsewhere(before=True).write(
                "SET", keys.code_owner(after.recovery_hash), player, *expiry
            )
        for code_hash in old_codes - codes:
            change.elsewhere(after=True).write("DEL", keys.code_owner(code_hash))

        if after.user_hash:
            pointer = keys.user_owner(after.user_hash)
            change.elsewhere(after=True).write("SET", pointer, player, *expiry)
        elif before.user_hash:
            change.elsewhere(after=True).write("DEL", keys.user_owner(before.user_hash))
        # Before, so that no crash loses the entry. After, so that nobody has to wait for it.
        if self._copier:
            changed = PlayerChanged(player=player, revision=revision, is_new=before is _NOBODY)
            send(change.elsewhere(before=True, after=True), keys.CHANGED_PLAYERS, changed)
        if after.is_erased:
            erasure = Erasure(player=player, revision=revision)
            send(change.elsewhere(before=True), keys.ERASURES, erasure)
        is_a_ban, is_a_rename = after.banned > before.banned, _is_a_forced_rename(before, after)
        if is_a_ban or is_a_rename:
            sanction = Sanction(player=player, revision=revision, is_a_rename=is_a_rename)
            send(change.elsewhere(before=True), keys.SANCTIONS, sanction)
        if removed := _removed_devices(before, _NOBODY if is_a_ban else after):
            to_nodes = change.elsewhere(before=True, after=True)
            sign_out = SignOut(devices=removed, is_a_ban=is_a_ban)
            send(to_nodes, keys.SIGN_OUTS, sign_out, oldest_ms=now_ms() - _SIGN_OUT_MS)

    async def _make_it_last(self, player: str, *, is_urgent: bool) -> None:
        """Copy a change at once, where losing Redis now would matter. Else its entry does so."""
        if self._copier and (is_urgent or self._copier.is_the_only_copy):
            with suppress(UnavailableError, TimeoutError):
                async with asyncio.timeout(_SAVING_SECONDS):
                    await self._copier.copy_player(player)

    async def _put_back(self, player: str, archived: "ArchivedPlayers") -> Guest | None:
        """An erasure ends the lease, so what SQL said before one is never put back after it."""
        held = await self._store.lease(lease := keys.return_lease(player), _LEASE_MS)
        if (guest := await archived.read(player)) is None:
            return None
        returning = Transaction()
        returning.expect(lease, held)
        returning.expect(keys.guest(player), None)
        returning.write("SET", keys.guest(player), guest.pack(), "PX", self._lifetime_ms)
        return guest if await returning.commit(self._store) else await self.read(player)


def _codes(guest: Guest) -> set[bytes]:
    return {code_hash for code_hash in (guest.recovery_hash, *guest.link_hashes) if code_hash}


def _removed_devices(before: Guest, after: Guest) -> list[str]:
    kept = {device.id for device in after.all_devices}
    return [device.id for device in before.all_devices if device.id not in kept]


def _is_a_forced_rename(before: Guest, after: Guest) -> bool:
    return after.forced_until_ms > before.forced_until_ms


def _revokes(before: Guest, after: Guest) -> bool:
    return (
        after.is_erased
        or before.recovery_hash != after.recovery_hash
        or before.banned != after.banned
        or _is_a_forced_rename(before, after)
        or bool(_removed_devices(before, after))
    )
