"""Each player's games in Redis: those that SQL does not have yet, and those that stay a while.

These lists live with the player, not with the game, so no commit can write them. The live list may
be wrong: it is written before the game, and checked against it when read.
"""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from math import inf

import structlog

from hedgerun.core.game import Game, Setup
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.scripts import Script
from hedgerun.runtime.redis.store import Argument, Store
from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.live import keys
from hedgerun.storage.live.games.expiry import Expiry, expire
from hedgerun.storage.live.games.listing import CREATION_MS, STRIKE, Listing
from hedgerun.storage.live.games.reader import read_game
from hedgerun.storage.live.games.rewriting import rewrite_setup

_RECORDING_MS = 2_000  # long enough for another process to claim a result from a dead one
_LISTED_MS = 365 * 24 * 3_600_000  # a list of games that were never created goes in the end
_READS_AT_ONCE = 4  # so that a player with a hundred live games does not delay moves
_RECORDING_POLL_SECONDS = 0.005
_REWRITTEN_AT_ONCE = 50
_REPLACED_KEPT_MS = 3_600_000  # for a retry, and for a watcher who comes back to the old id

_RETIRE = Script("hedgerun.storage.live.lua", "retire.lua")

log = structlog.get_logger()


class PlayerGames:
    def __init__(self, store: Store, listing: Listing, is_sql_away: Callable[[], bool]) -> None:
        self._store, self._listing, self._is_sql_away = store, listing, is_sql_away

    async def enter(self, setup: Setup) -> None:
        kept_ms = _LISTED_MS + (setup.timing.turn_ms or 0) * setup.variant.move_limit

        async def enter_for(player: str) -> None:
            entry = Transaction()
            entry.write("ZADD", keys.playing(player), setup.started_ms, setup.id)
            entry.write("PEXPIRE", keys.playing(player), kept_ms, "NX")
            entry.write("PEXPIRE", keys.playing(player), kept_ms, "GT")
            await entry.commit(self._store)

        await asyncio.gather(self._listing.add(setup), *map(enter_for, setup.players_and_host))

    async def retire(self, setups: Sequence[Setup], until_ms: Mapping[str, int]) -> None:
        """Take games off the lists of live ones. Until each expires, an erasure must find it."""

        async def move(some: list[tuple[str, str]]) -> None:
            names, args = list[str](), list[Argument]([wall_ms() - _RECORDING_MS])
            for player, game_id in some:
                names += keys.playing(player), keys.ended(player)
                args += game_id, until_ms[game_id]
            await self._store.run(_RETIRE, names, args, durable=True)

        await self._listing.remove(setups)
        moves = [(player, setup.id) for setup in setups for player in setup.players_and_host]
        await asyncio.gather(*map(move, self._store.in_calls(moves)))

    async def discard(self, replaced: Setup) -> None:
        """Let a game that a takeback has replaced expire. It is nobody's result."""
        expiry_ms = wall_ms() + _REPLACED_KEPT_MS
        await expire(self._store, [Expiry(replaced.id, expiry_ms)])
        await self.retire([replaced], {replaced.id: expiry_ms})

    async def unrecorded_ids(self, player: str, started_by_ms: float = inf) -> list[str]:
        return await self._ids_in(keys.playing(player), started_by_ms)

    async def unrecorded(self, player: str) -> list[Game]:
        """The player's live games, hosted ones too, and those that are not yet recorded."""
        return [
            game for game in (await self._read(await self.unrecorded_ids(player))).values() if game
        ]

    async def live(self, player: str) -> list[Game]:
        """The player's live games, newest first.

        It waits a moment for those that have just ended to be recorded. So whoever has seen a game
        end then finds it in their history and their rating.
        """
        games = await self.unrecorded(player)
        for game in games:
            if game.result:
                await self.wait_until_recorded(player, game)
        return [game for game in games if not game.result and game.setup.seats_of(player)]

    async def has_played_since(self, player: str, time_ms: int, *, alone_ms: int) -> bool:
        """Whether they hold a seat in a live game, not a daily one, whose turn began since then.

        A game with no clock and no other person counts only if that was also since `alone_ms`.
        """

        def is_recent(game: Game) -> bool:
            can_wait = game.setup.timing.turn_ms is None and len(game.setup.players) == 1
            return game.turn_started_ms >= max(time_ms, alone_ms if can_wait else 0)

        return any(
            game.seats[seat].state == "playing"
            for game in await self.unrecorded(player)
            if not game.result and game.setup.terms.speed != "daily" and is_recent(game)
            for seat in game.setup.seats_of(player)
        )

    async def has_as_many_live(self, player: str, count: int) -> bool:
        """Whether the player has so many live games. It strikes off any that never began."""
        if await self._store.call("ZCARD", keys.playing(player)) < count:
            return False
        games = await self._read(listed := await self.unrecorded_ids(player))
        for game_id in set(listed) - set(games):
            await self._store.run(STRIKE, [keys.playing(player)], [game_id, CREATION_MS])
        live = (game for game in games.values() if game and not game.result)
        return sum(player in game.setup.players for game in live) >= count

    async def rewrite(self, player: str, edit: Callable[[Setup], Setup]) -> None:
        """Change all their games. It reads the lists in the order that a game enters them."""
        await self._rewrite(await self.unrecorded_ids(player), edit)
        await self._rewrite(await self._ids_in(keys.ended(player)), edit)

    async def forget(self, player: str) -> None:
        await self._store.call("DEL", keys.playing(player), keys.ended(player))

    async def wait_until_recorded(self, player: str, game: Game) -> None:
        pause_seconds = _RECORDING_POLL_SECONDS
        while await self._store.call("ZSCORE", keys.playing(player), game.setup.id) is not None:
            waited_ms = await self._store.now_ms(keys.playing(player)) - game.turn_started_ms
            if waited_ms > _RECORDING_MS or self._is_sql_away():
                return
            await asyncio.sleep(min(pause_seconds, (_RECORDING_MS - waited_ms) / 1000))
            pause_seconds *= 1.5

    async def _rewrite(self, game_ids: list[str], edit: Callable[[Setup], Setup]) -> None:
        async def rewrite(game_id: str) -> None:
            with suppress(UnreadableError):
                await rewrite_setup(self._store, game_id, edit)

        for first in range(0, len(game_ids), _REWRITTEN_AT_ONCE):
            await asyncio.gather(*map(rewrite, game_ids[first : first + _REWRITTEN_AT_ONCE]))

    async def _ids_in(self, key: str, latest_ms: float = inf) -> list[str]:
        oldest_first = await self._store.call("ZRANGEBYSCORE", key, "-inf", latest_ms)
        return [game_id.decode() for game_id in reversed(oldest_first)]

    async def _read(self, game_ids: list[str]) -> dict[str, Game | None]:
        """The games that exist, in order, with None for one that cannot be read."""
        games: dict[str, Game | None] = dict.fromkeys(game_ids)

        async def read(game_id: str) -> None:
            try:
                if stored := await read_game(self._store, game_id):
                    games[game_id] = stored.game
                else:
                    del games[game_id]
            except UnreadableError as fault:
                log.error("a game cannot be read", game=game_id, cause=str(fault))

        for first in range(0, len(game_ids), _READS_AT_ONCE):
            await asyncio.gather(*map(read, game_ids[first : first + _READS_AT_ONCE]))
        return games
