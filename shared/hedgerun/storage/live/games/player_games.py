"""Each player's games: the live ones, and the finished ones that are not in an archive.

These lists live with the player, not with the game, so no commit can write them. The live list
is a hint: written before the game, and checked against it when read.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

import structlog

from hedgerun.core.game import Game, Setup
from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.runtime.streams.sending import send
from hedgerun.storage.formats.finished import Cursor
from hedgerun.storage.formats.stream_entries import Filed
from hedgerun.storage.ids import partition_of
from hedgerun.storage.live import keys
from hedgerun.storage.live.games.listing import CREATION_MS, STRIKE, Listing
from hedgerun.storage.live.games.reader import read_game
from hedgerun.storage.live.games.results import add_to_the_order
from hedgerun.storage.live.games.rewriting import rewrite_setup

if TYPE_CHECKING:
    from hedgerun.storage.database.copier import Copier

_FILING_MS = 2_000  # long enough for another node to claim a result that a dead one had taken
_READS_AT_ONCE = 4  # so that a hundred live games weigh on the loop no more at a time than a few
_FILING_POLL_SECONDS = 0.005
_REWRITTEN_AT_ONCE = 50
_REPLACED_KEPT_MS = 3_600_000  # for a retry, and for a watcher who comes back to the old id

log = structlog.get_logger()


class PlayerGames:
    def __init__(
        self,
        store: Store,
        player_ms: int,
        history_ms: int,
        listing: Listing,
        copier: "Copier | None",
    ) -> None:
        self._store, self._player_ms, self._history_ms = store, player_ms, history_ms
        self._listing, self._copier = listing, copier

    async def enter(self, setup: Setup) -> None:
        # With days for a move, a game can go on for longer than an absent player is kept.
        kept_ms = self._player_ms + (setup.timing.turn_ms or 0) * setup.variant.move_limit

        async def enter_for(player: str) -> None:
            entry = Transaction()
            entry.write("ZADD", keys.playing(player), setup.started_ms, setup.id)
            entry.write("PEXPIRE", keys.playing(player), kept_ms, "NX")
            entry.write("PEXPIRE", keys.playing(player), kept_ms, "GT")
            await entry.commit(self._store)

        await asyncio.gather(self._listing.add(setup), *map(enter_for, setup.players))

    async def file(self, game: Game) -> None:
        """Move a finished game from each player's live list to their history."""
        game_id, oldest = game.setup.id, Cursor(max(game.turn_started_ms - self._history_ms, 0), "")

        async def file_for(player: str) -> None:
            filing, history = Transaction(), keys.history(player)
            # With equal scores the members sort as text, and so each is also an exact cursor.
            filing.write("ZADD", history, 0, str(Cursor.at(game)))
            if self._copier:
                filing.write("PERSIST", history)  # each game is struck off once SQL has it
            else:
                filing.write("ZREMRANGEBYLEX", history, "-", f"({oldest}")
                filing.write("PEXPIRE", history, self._history_ms)
            filing.write("ZREM", keys.playing(player), game_id)
            await filing.commit(self._store)

        if self._copier and self._copier.is_the_only_copy:
            with suppress(UnavailableError):  # so that a game which shows in a history is on disk
                await self._copier.copy_game(game_id)
        await asyncio.gather(self._listing.remove(game.setup), *map(file_for, game.setup.players))
        if self._copier:
            send(telling := Transaction(), keys.FILED_GAMES, Filed(game=game_id))
            await telling.commit(self._store)
        else:
            await add_to_the_order(self._store, game_id, self._history_ms)

    async def discard(self, game: Game) -> None:
        """Let a game that a takeback has replaced expire, with no trace in any history."""
        game_id, names = game.setup.id, keys.PartitionKeys(partition_of(game.setup.id) or 0)
        now_ms = await self._store.now_ms(names.game(game_id))
        for key in (names.game(game_id), names.log(game_id)):
            await self._store.call("PEXPIREAT", key, now_ms + _REPLACED_KEPT_MS, "NX")
        for player in game.setup.players:
            # Until it has expired, an erasure must be able to find it.
            moving, replaced = Transaction(), keys.replaced(player)
            moving.write("ZADD", replaced, now_ms, game_id)
            moving.write("ZREMRANGEBYSCORE", replaced, "-inf", now_ms - _REPLACED_KEPT_MS)
            moving.write("PEXPIRE", replaced, _REPLACED_KEPT_MS)
            moving.write("ZREM", keys.playing(player), game_id)
            await moving.commit(self._store)

    async def unfiled(self, player: str) -> list[Game]:
        """The player's live games, and those that have ended and are not yet filed."""
        return [game for game in (await self._read(await self._listed(player))).values() if game]

    async def live(self, player: str) -> list[Game]:
        """The player's live games, newest first.

        It waits a moment for those that have just ended to be filed. So whoever has seen a game
        end then finds it in their history and their rating.
        """
        games = await self.unfiled(player)
        for game in games:
            if game.result:
                await self.wait_until_filed(player, game)
        return [game for game in games if not game.result]

    async def has_played_since(self, player: str, time_ms: int, *, alone_ms: int) -> bool:
        """Whether they hold a seat in a live game whose turn began since then.

        A game with no clock and no other person counts only if that was also since `alone_ms`.
        """

        def is_recent(game: Game) -> bool:
            can_wait = game.setup.timing.turn_ms is None and len(game.setup.players) == 1
            return game.turn_started_ms >= max(time_ms, alone_ms if can_wait else 0)

        return any(
            game.seats[seat].state == "playing"
            for game in await self.unfiled(player)
            if not game.result and is_recent(game)
            for seat in game.setup.seats_of(player)
        )

    async def has_as_many_live(self, player: str, count: int) -> bool:
        """Whether the player has so many live games. It strikes off any that never began."""
        if await self._store.call("ZCARD", keys.playing(player)) < count:
            return False
        games = await self._read(listed := await self._listed(player))
        for game_id in set(listed) - set(games):
            await self._store.run(STRIKE, [keys.playing(player)], [game_id, CREATION_MS])
        return sum(1 for game in games.values() if game and not game.result) >= count

    async def erase(self, player: str) -> None:
        """Take a player out of each of these games, and then remove the lists."""

        def without_them(setup: Setup) -> Setup:
            return setup.without({player})

        await self._rewrite(await self._listed(player), without_them)
        await self._rewrite(await self._ids_in(keys.replaced(player)), without_them)
        await self._store.call("DEL", keys.playing(player), keys.replaced(player))
        history = keys.history(player)
        while page := await self._store.call("ZRANGE", history, 0, _REWRITTEN_AT_ONCE - 1):
            await self._rewrite([Cursor.read(one.decode()).game for one in page], without_them)
            await self._store.call("ZREM", history, *page)

    async def rename(self, player: str, name: str) -> None:
        """In all their games in Redis. It reads the lists in the order that a game passes them."""

        def renamed(setup: Setup) -> Setup:
            return setup.renamed(player, name)

        await self._rewrite(await self._listed(player), renamed)
        await self._rewrite(await self._ids_in(keys.replaced(player)), renamed)
        filed = await self._store.call("ZREVRANGE", keys.history(player), 0, -1)
        await self._rewrite([Cursor.read(one.decode()).game for one in filed], renamed)
        if self._copier:
            await self._rewrite(await self._copier.games_of(player), renamed)

    async def wait_until_filed(self, player: str, game: Game) -> None:
        pause_seconds = _FILING_POLL_SECONDS
        while await self._store.call("ZSCORE", keys.playing(player), game.setup.id) is not None:
            if await self._store.now_ms(keys.playing(player)) > game.turn_started_ms + _FILING_MS:
                return
            await asyncio.sleep(pause_seconds)
            pause_seconds *= 1.5

    async def _rewrite(self, game_ids: list[str], edit: Callable[[Setup], Setup]) -> None:
        async def rewrite(game_id: str) -> None:
            with suppress(UnreadableError):
                await rewrite_setup(self._store, game_id, edit)

        for first in range(0, len(game_ids), _REWRITTEN_AT_ONCE):
            await asyncio.gather(*map(rewrite, game_ids[first : first + _REWRITTEN_AT_ONCE]))

    async def _listed(self, player: str) -> list[str]:
        return await self._ids_in(keys.playing(player))

    async def _ids_in(self, key: str) -> list[str]:
        return [game_id.decode() for game_id in await self._store.call("ZREVRANGE", key, 0, -1)]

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
