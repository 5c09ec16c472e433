"""Copying games and players from Redis into SQL, in batches. Copying twice is copying once.

What is copied is whatever Redis holds now, so the order in which anyone asks does not matter.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.core.game import Game
from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.batches import Batches
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.redis.transaction import Transaction, until_committed
from hedgerun.runtime.streams.sending import send
from hedgerun.storage.database import engines
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.games import games_of, known_among, save_games
from hedgerun.storage.database.players import (
    erase_player,
    erased_among,
    forced_names_among,
    save_players,
)
from hedgerun.storage.database.ratings import save_ratings
from hedgerun.storage.formats.finished import Cursor, FinishedGame
from hedgerun.storage.formats.games import count_events
from hedgerun.storage.formats.players import Guest
from hedgerun.storage.formats.ratings import Rating, RatingKey
from hedgerun.storage.formats.stream_entries import Erasure
from hedgerun.storage.ids import partition_of
from hedgerun.storage.live import keys
from hedgerun.storage.live.games.reader import read_finished
from hedgerun.storage.live.keys import PartitionKeys

K = TypeVar("K")
T = TypeVar("T")

# A rated game's mark outlives it by more than the clocks of two shards differ.
_MARK_MARGIN_MS = 5_000
_EVICTED_AT_ONCE = 100
_SEATED_MODES = ("quick", "room")
_LONG_AGO_MS = 1  # a key that is to expire then goes at once


class Copier:
    def __init__(
        self, store: Store, database: Database, hot_ms: int, *, is_the_only_copy: bool
    ) -> None:
        self._store, self._database, self._hot_ms = store, database, hot_ms
        self.is_the_only_copy = is_the_only_copy  # Redis is in this process's memory
        self._games, self._players = Batches(self._copy_games), Batches(self._copy_players)
        self._ratings = Batches(self._copy_ratings)

    async def copy_game(self, game_id: str) -> None:
        """Copy a finished game with its players' ratings, and then let it leave Redis."""
        await self._games.add(game_id)

    async def copy_player(self, player: str) -> None:
        await self._players.add(player)

    async def copy_rating(self, key: RatingKey) -> None:
        await self._ratings.add(key)

    async def games_of(self, player: str) -> list[str]:
        """The ids of a player's archived games, newest first."""
        by_number = await self._database.read(partial(games_of, player=player))
        return [by_number[number] for number in sorted(by_number, reverse=True)]

    async def drop_reopened(self, unfinished: list[str]) -> None:
        """If SQL has one of these games, Redis has gone back. It must not end, and count, twice."""
        await self._evict(await self._database.read(partial(known_among, ids=unfinished)))

    async def close(self) -> None:
        for batches in (self._games, self._players, self._ratings):
            await batches.close()

    async def _copy_games(self, ids: list[str]) -> list[UnreadableError | None]:
        found, faults = await _read_each(self._read_game, ids)
        games = [finished.game for finished in found.values()]
        rated = [
            RatingKey(player, game.setup.variant.id)
            for game in games
            if game.rated
            for player in game.setup.players
        ]
        ratings, _ = await _read_each(self._read_rating, rated)

        async def save(connection: AsyncConnection) -> set[str]:
            people = {player for game in games for player in game.setup.players}
            erased = await erased_among(connection, people)
            # A game may have been read before an erasure or a rename that SQL already has.
            saved = [one.without(erased) if erased else one for one in found.values()]
            if forced := await forced_names_among(connection, people):
                saved = [one.renamed(forced) for one in saved]
            await save_games(connection, saved)
            await save_ratings(connection, ratings, erased)
            return erased

        if games:
            await self._release(games, await self._database.write(save))
        return faults

    async def _copy_players(self, ids: list[str]) -> list[UnreadableError | None]:
        found, faults = await _read_each(self._read_guest, ids)
        guests = {player: guest for player, (guest, _) in found.items() if not guest.is_erased}
        for player in found.keys() - guests.keys():
            await self._erase(player)

        async def save(connection: AsyncConnection) -> tuple[set[str], list[str]]:
            erased = await erased_among(connection, guests)
            others = {player: guest for player, guest in guests.items() if player not in erased}
            return erased, await save_players(connection, others)

        if guests:
            erased, outdated = await self._database.write(save)
            for player in (*erased, *outdated):
                await self._drop_outdated(player, found[player][1], is_erased=player in erased)
        return faults

    async def _erase(self, player: str) -> None:
        """Their games leave Redis first, for afterwards nothing says which games those are."""
        known = await self._database.read(partial(games_of, player=player))
        await self._evict(list(known.values()))  # most of them, before other writers have to wait

        async def erase(connection: AsyncConnection) -> None:
            since = await games_of(connection, player, after=max(known, default=0))
            await self._evict(list(since.values()))
            await erase_player(connection, player)

        await self._database.write(erase)
        await self._database.read(engines.empty_the_journal)

    async def _drop_outdated(self, player: str, record: bytes, *, is_erased: bool) -> None:
        """Redis has gone back, as after a restore. Without its record, the archive's counts."""
        dropping = Transaction()
        dropping.expect(keys.guest(player), record)
        dropping.write("DEL", keys.guest(player))
        if is_erased:
            send(dropping.elsewhere(after=True), keys.ERASURES, Erasure(player=player, revision=0))
        await dropping.commit(self._store)

    async def _copy_ratings(self, wanted: list[RatingKey]) -> list[UnreadableError | None]:
        found, faults = await _read_each(self._read_rating, wanted)

        async def save(connection: AsyncConnection) -> None:
            erased = await erased_among(connection, (key.player for key in found))
            await save_ratings(connection, found, erased)

        await self._database.write(save)
        return faults

    async def _read_game(self, game_id: str) -> FinishedGame | None:
        finished = await read_finished(self._store, game_id)
        if finished and count_events(finished.log) != finished.game.seq:
            raise UnreadableError(f"the log of game {game_id} does not match its state")
        if finished and self._store.replicas:
            log = PartitionKeys(partition_of(game_id) or 0).log(game_id)
            if await self._read_replicated(log) != finished.log:
                raise UnavailableError
        return finished

    async def _read_guest(self, player: str) -> tuple[Guest, bytes] | None:
        value = await self._read_replicated(keys.guest(player))
        return (Guest.unpack(value), value) if value else None

    async def _read_rating(self, key: RatingKey) -> Rating | None:
        value = await self._read_replicated(keys.rating(key.variant, key.player))
        return Rating.unpack(value) if value else None

    async def _read_replicated(self, key: str) -> bytes | None:
        """A failover may take back what only the primary has, and SQL would keep it for good."""
        if not self._store.replicas:
            return await self._store.get(key)
        return await until_committed(self._store, lambda reading: reading.read(self._store, key))

    async def _release(self, games: list[Game], erased: set[str]) -> None:
        """SQL has the games. Redis keeps each for a while, unless it names an erased player."""
        expiries = {
            game.setup.id: game.turn_started_ms + self._hot_ms
            if erased.isdisjoint(game.setup.players)
            else _LONG_AGO_MS
            for game in games
        }
        call, now_ms = self._store.call, await self._store.now_ms(keys.ARCHIVE)
        # Were a seating still there, whoever asks for its game would start it again.
        seated = [keys.seating(one.setup.id) for one in games if one.setup.mode in _SEATED_MODES]
        if seated:
            await call("DEL", *seated)
        await self._expire(expiries)
        calls = []
        for game in games:
            setup, entry = game.setup, str(Cursor.at(game))
            calls += [call("ZREM", keys.history(player), entry) for player in setup.players]
            if game.rated:
                mark_ms = max(expiries[setup.id], now_ms) + _MARK_MARGIN_MS
                calls.append(call("PEXPIREAT", keys.rated(setup.variant.id, setup.id), mark_ms))
        await asyncio.gather(*calls)

    async def _evict(self, ids: Sequence[str]) -> None:
        for first in range(0, len(ids), _EVICTED_AT_ONCE):
            await self._expire(dict.fromkeys(ids[first : first + _EVICTED_AT_ONCE], _LONG_AGO_MS))

    async def _expire(self, times_ms: Mapping[str, int]) -> None:
        by_partition: dict[int, Transaction] = defaultdict(Transaction)
        for game_id, at_ms in times_ms.items():
            names = PartitionKeys(number := partition_of(game_id) or 0)
            by_partition[number].write("PEXPIREAT", names.game(game_id), at_ms)
            by_partition[number].write("PEXPIREAT", names.log(game_id), at_ms)
        await asyncio.gather(*(one.commit(self._store) for one in by_partition.values()))


async def _read_each(
    read: Callable[[K], Awaitable[T | None]], wanted: Iterable[K]
) -> tuple[dict[K, T], list[UnreadableError | None]]:
    """What is there, and for each one its fault. One that is damaged holds up no other."""
    found: dict[K, T] = {}

    async def read_one(key: K) -> UnreadableError | None:
        try:
            if (value := await read(key)) is not None:
                found[key] = value
        except UnreadableError as fault:
            return fault
        return None

    return found, await asyncio.gather(*map(read_one, wanted))
