"""Recording finished games in SQL, and then letting them leave Redis. Each counts once."""

import asyncio
from collections.abc import Iterable
from functools import partial

from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.batches import Batches
from hedgerun.runtime.redis.store import Store
from hedgerun.storage.database.database import BULK_SECONDS, Database
from hedgerun.storage.database.results import save_results
from hedgerun.storage.formats.finished import FinishedGame
from hedgerun.storage.live.games.expiry import AT_ONCE_MS, Expiry, expire
from hedgerun.storage.live.games.player_games import PlayerGames
from hedgerun.storage.live.games.reader import read_finished
from hedgerun.storage.live.lobby.seatings import Seatings
from hedgerun.storage.player_cache import PlayerCache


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

    async def _record_all(self, ids: list[str]) -> list[UnreadableError | None]:
        read = await self._read_with_earlier_ones(ids)
        if found := {key: one for key, one in read.items() if isinstance(one, FinishedGame)}:
            saving = partial(save_results, finished=list(found.values()))
            await self._release(await self._database.write(saving, BULK_SECONDS), found)
        return [one if isinstance(one := read[key], UnreadableError) else None for key in ids]

    async def _read_with_earlier_ones(
        self, ids: list[str]
    ) -> dict[str, FinishedGame | UnreadableError | None]:
        """Results come in any order, and ratings must count them in the order that they ended.

        So a rated game brings along all of its players' that have ended and are not recorded.
        """
        read: dict[str, FinishedGame | UnreadableError | None] = {}
        wanted, asked = list(set(ids)), set[str]()
        while wanted:
            found = await asyncio.gather(*map(self._read, wanted))
            read.update(zip(wanted, found, strict=True))
            players = _rated_players(one for one in found if isinstance(one, FinishedGame)) - asked
            asked |= players
            theirs = await asyncio.gather(*map(self._player_games.unrecorded_ids, players))
            wanted = list(set[str]().union(*theirs) - read.keys())
        return read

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
            is_the_same = (
                log == in_redis[game.setup.id].log
            )  # else Redis went back, and it ended twice
            at_ms = game.turn_started_ms + self._hot_ms if is_the_same else AT_ONCE_MS
            expiries.append(Expiry(game.setup.id, at_ms, rating_changes))
        # Were a seating still there, whoever asks for its game would start it again.
        await self._seatings.remove(*in_redis)
        await asyncio.gather(*map(self._players.refresh, _rated_players(recorded)))
        await expire(self._store, expiries)
        until_ms = {expiry.game: expiry.at_ms for expiry in expiries}
        await self._player_games.retire([one.game.setup for one in recorded], until_ms)


def _rated_players(finished: Iterable[FinishedGame]) -> set[str]:
    return {player for one in finished if one.game.rated for player in one.game.setup.players}
