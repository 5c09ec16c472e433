"""Challenges, as part of one change to the lobby."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.runtime.streams.sending import send
from hedgerun.storage.formats.challenges import Challenge, LadderPlace, LadderPlaces
from hedgerun.storage.formats.stream_entries import Challenged
from hedgerun.storage.live import keys

_AFTERLIFE_MS = 3_600_000  # for which a closed challenge can still be read
_LAST_GAME_MS = _AFTERLIFE_MS  # longer than a challenge that it cancels could stay open


class ChallengeEdit:
    def __init__(self, store: Store, transaction: Transaction, now_ms: int) -> None:
        self._store, self._transaction, self._now_ms = store, transaction, now_ms
        self._open_ids: dict[str, list[str]] = {}

    async def read(self, challenge_id: str | None) -> Challenge | None:
        """As it was last written, which may be open past its end."""
        value = challenge_id and await self._read(keys.challenge(challenge_id))
        return Challenge.unpack(value) if value else None

    async def read_if_closed(self, challenge_id: str) -> Challenge | None:
        """As it is now, and not as this edit first read it."""
        value = await self._store.call("GET", keys.challenge(challenge_id))
        return found if value and (found := Challenge.unpack(value)).status != "open" else None

    async def made_by(self, player: str) -> list[Challenge]:
        """Those that were open when they were last written, oldest first."""
        return await self._read_all(await self._open_ids_of(player))

    async def involving(self, player: str, most: int | None = None) -> list[Challenge]:
        """Open and closed, those that last longest first."""
        ids = await self._store.call("ZREVRANGE", keys.challenges_of(player), 0, (most or 0) - 1)
        return await self._read_all([one.decode() for one in ids])

    async def listed(self, most: int) -> list[Challenge]:
        """The newest first."""
        ids = await self._store.call("ZREVRANGE", keys.LISTED_CHALLENGES, 0, most - 1)
        return await self._read_all([one.decode() for one in ids])

    async def rematch_of(self, game_id: str) -> Challenge | None:
        found = await self._read(keys.rematch_challenge(game_id))
        return await self.read(found.decode() if found else None)

    async def last_game(self, player: str) -> str | None:
        """The last game, not daily, at which the player was seated."""
        found = await self._read(keys.last_game(player))
        return found.decode() if found else None

    async def ladder_places(self, level: str) -> list[LadderPlace]:
        """Some may be free again."""
        found = await self._read(keys.ladder_places(level))
        return LadderPlaces.unpack(found).places if found else []

    def write_ladder_places(self, level: str, places: list[LadderPlace]) -> None:
        packed, kept_ms = LadderPlaces(places=places).pack(), places[-1].until_ms - self._now_ms
        self._transaction.write("SET", keys.ladder_places(level), packed, "PX", kept_ms)

    async def makers_to_review(self, most: int) -> list[str]:
        due = "ZRANGEBYSCORE", keys.CHALLENGE_REVIEWS, "-inf", self._now_ms, "LIMIT", 0, most
        return [player.decode() for player in await self._store.call(*due)]

    def note_seated(self, player: str, game_id: str) -> None:
        """This cancels their challenges without reading them. A review then tells everyone."""
        self._transaction.write("SET", keys.last_game(player), game_id, "PX", _LAST_GAME_MS)
        self._transaction.write("ZADD", keys.CHALLENGE_REVIEWS, "XX", 0, player)

    async def write(self, challenge: Challenge) -> None:
        write, is_open = self._transaction.write, challenge.status == "open"
        until_ms = (challenge.expires_ms if is_open else self._now_ms) + _AFTERLIFE_MS
        kept_ms = until_ms - self._now_ms
        write("SET", keys.challenge(challenge.id), challenge.pack(), "PX", kept_ms)
        for theirs in map(keys.challenges_of, challenge.people):
            write("ZADD", theirs, until_ms, challenge.id)
            write("ZREMRANGEBYSCORE", theirs, "-inf", self._now_ms)
            write("PEXPIRE", theirs, kept_ms, "NX")
            write("PEXPIRE", theirs, kept_ms, "GT")
        if challenge.rematch_of:
            write("SET", keys.rematch_challenge(challenge.rematch_of), challenge.id, "PX", kept_ms)
        others = [one for one in await self._open_ids_of(challenge.maker) if one != challenge.id]
        self._set_open_ids(challenge.maker, [*others, challenge.id] if is_open else others)
        if not is_open:
            write("ZREM", keys.LISTED_CHALLENGES, challenge.id)
            return
        write("ZADD", keys.CHALLENGE_REVIEWS, "LT", challenge.expires_ms, challenge.maker)
        if challenge.to:
            send(self._transaction, keys.NEW_CHALLENGES, Challenged(challenge=challenge.id))
        elif challenge.options.listed:
            write("ZADD", keys.LISTED_CHALLENGES, challenge.made_ms, challenge.id)

    async def plan_review(self, player: str, still_open: Sequence[Challenge]) -> None:
        """Of the challenges that they have made. Any that have gone from the store are dropped."""
        kept = [one.id for one in still_open]
        if gone := set(await self._open_ids_of(player)) - set(kept):
            self._transaction.write("ZREM", keys.LISTED_CHALLENGES, *gone)
        self._set_open_ids(player, kept)
        if still_open:
            at_ms = min(one.expires_ms for one in still_open)
            self._transaction.write("ZADD", keys.CHALLENGE_REVIEWS, at_ms, player)

    def remove(self, challenge: Challenge) -> None:
        self._transaction.write("DEL", keys.challenge(challenge.id))

    def forget(self, player: str) -> None:
        for key in (keys.challenges_of(player), keys.last_game(player)):
            self._transaction.write("DEL", key)

    async def _open_ids_of(self, player: str) -> list[str]:
        """One string, so that a transaction can expect it."""
        if player not in self._open_ids:
            found = await self._read(keys.challenges_by(player))
            self._open_ids[player] = (found or b"").decode().split()
        return self._open_ids[player]

    def _set_open_ids(self, player: str, ids: list[str]) -> None:
        self._open_ids[player] = ids
        if ids:
            self._transaction.write("SET", keys.challenges_by(player), " ".join(ids))
        else:
            self._transaction.write("DEL", keys.challenges_by(player))
            self._transaction.write("ZREM", keys.CHALLENGE_REVIEWS, player)

    async def _read_all(self, ids: list[str]) -> list[Challenge]:
        async def read(challenge_id: str) -> Challenge | None:
            with suppress(UnreadableError):  # one damaged challenge must not hide the others
                return await self.read(challenge_id)
            return None

        return [one for one in await asyncio.gather(*map(read, ids)) if one]

    async def _read(self, key: str) -> bytes | None:
        return await self._transaction.read(self._store, key)
