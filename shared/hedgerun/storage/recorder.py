"""Recording finished games in SQL, and then letting them leave Redis. Each counts once."""

import asyncio
from collections.abc import Iterable, Sequence
from functools import partial

from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.process.batches import Batches
from hedgerun.runtime.redis.store import Store
from hedgerun.storage.database.database import BULK_SECONDS, Database, DatabaseError
from hedgerun.storage.database.results import save_results
from hedgerun.storage.formats.finished import Cursor, FinishedGame
from hedgerun.storage.live.games.expiry import AT_ONCE_MS, Expiry, expire
from hedgerun.storage.live.games.player_games import PlayerGames
from hedgerun.storage.live.games.reader import read_finished
from hedgerun.storage.live.lobby.seatings import Seatings
from hedgerun.storage.player_cache import PlayerCache

_MOST_IN_A_TRANSACTION = 500  # others wait for it, and a statement takes only so many values


class Recorder:
    def __init__(
        self,
        store: Store,
        database: Database,
        seatings: Seatings,
        player_games: PlayerGames,
        players: PlayerCache,
        hot_ms: int,
    ) -> None:
        self._store, self._database, self._seatings = store, database, seatings
        self._player_games, self._players, self._hot_ms = player_games, players, hot_ms
        self._batches = Batches(self._record_all)

    async def record(self, game_id: str) -> None:
        """If Redis has it as finished. Games that come together share a transaction."""
        await self._batches.add(game_id)

    async def close(self) -> None:
        await self._batches.close()

    async def _record_all(self, ids: list[str]) -> Sequence[Exception | None]:
        """A game that cannot be recorded holds up no other: its batch is halved around it."""
        try:
            return await self._record_together(ids)
        except Exception as fault:
            if _may_pass(fault):
                raise
            if not (half := len(ids) // 2):
                return [fault]
        return [*await self._record_all(ids[:half]), *await self._record_all(ids[half:])]

    async def _record_together(self, ids: list[str]) -> list[UnreadableError | None]:
        read = dict(zip(ids, await asyncio.gather(*map(self._read, ids)), strict=True))
        found = [one for one in read.values() if isinstance(one, FinishedGame)]
        in_order = sorted([*found, *await self._earlier_ones(found)], key=_place)
        for first in range(0, len(in_order), _MOST_IN_A_TRANSACTION):
            some = in_order[first : first + _MOST_IN_A_TRANSACTION]
            saved = await self._database.write(partial(save_results, finished=some), BULK_SECONDS)
            await self._release(saved, {one.game.setup.id: one for one in some})
        return [one if isinstance(one := read[key], UnreadableError) else None for key in ids]

    async def _earlier_ones(self, found: list[FinishedGame]) -> list[FinishedGame]:
        """Results come in any order, and ratings must count them in the order that they ended.

        So a rated game brings along its players' earlier ones, and those bring theirs. Later ones
        wait for their turn: in a backlog, they would lead to every game in it.
        """
        if not found:
            return []
        earlier: list[FinishedGame] = []
        last, new = max(map(_place, found)), found
        seen, asked = {one.game.setup.id for one in found}, set[str]()
        while players := _rated_players(new) - asked:
            asked |= players
            listing = (self._player_games.unrecorded_ids(one, last.ended_ms) for one in players)
            wanted = set[str]().union(*await asyncio.gather(*listing)) - seen
            seen |= wanted
            read = await asyncio.gather(*map(self._read, wanted))
            new = [one for one in read if isinstance(one, FinishedGame) and _place(one) < last]
            earlier += new
        return earlier

    async def _read(self, game_id: str) -> FinishedGame | UnreadableError | None:
        try:
            return await read_finished(self._store, game_id)
        except UnreadableError as fault:  # it holds up no other
            return fault

    async def _release(
        self, recorded: list[FinishedGame], in_redis: dict[str, FinishedGame]
    ) -> None:
        """The lists come last: whoever waits for a result then finds all that follows from it."""
        expiries = []
        for game, rating_changes, log in recorded:
            # It differs if Redis went back, and the game ended twice.
            is_the_same = log == in_redis[game.setup.id].log
            at_ms = game.turn_started_ms + self._hot_ms if is_the_same else AT_ONCE_MS
            expiries.append(Expiry(game.setup.id, at_ms, rating_changes))
        # Were a seating still there, whoever asks for its game would start it again.
        await self._seatings.remove(*in_redis)
        await asyncio.gather(*map(self._players.refresh, _rated_players(recorded)))
        await expire(self._store, expiries)
        until_ms = {expiry.game: expiry.at_ms for expiry in expiries}
        # Use Redis's copies: they may still name a player whose erasure must find them.
        await self._player_games.retire([one.game.setup for one in in_redis.values()], until_ms)


def _may_pass(fault: Exception) -> bool:
    return (
        fault.may_pass if isinstance(fault, DatabaseError) else isinstance(fault, UnavailableError)
    )


def _place(finished: FinishedGame) -> Cursor:
    return Cursor.at(finished.game)


def _rated_players(finished: Iterable[FinishedGame]) -> set[str]:
    return {player for one in finished if one.game.rated for player in one.game.setup.players}
