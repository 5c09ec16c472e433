"""Each player's games: the live ones, and the finished ones that are still kept.

These lists live with the player, not with the game, so no commit can write them. The live list
is a hint: written before the game, and checked against it when read.
"""

import asyncio

import structlog

from hedgerun.core.game import Game, Setup
from hedgerun.protocol.stored import UnreadableError
from hedgerun.runtime import keys
from hedgerun.runtime.readers import read_game
from hedgerun.runtime.scripts import Script
from hedgerun.runtime.settings import Settings
from hedgerun.runtime.store import Store
from hedgerun.runtime.transaction import Transaction

HISTORY_GAMES = 1_000
_CREATION_MS = 60_000  # a game that is still missing after this long was never created
_STRIKE = Script("hedgerun.game", "strike.lua")

log = structlog.get_logger()


class Rosters:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store, self._settings = store, settings

    async def enter(self, setup: Setup) -> None:
        async def enter_for(player: str) -> None:
            entry = Transaction()
            entry.write("ZADD", keys.playing(player), setup.started_ms, setup.id)
            entry.write("PEXPIRE", keys.playing(player), self._settings.guest_ms)
            await entry.commit(self._store)

        await asyncio.gather(*map(enter_for, setup.players))

    async def file(self, game: Game) -> None:
        """Move a finished game from each player's live list to their history."""
        kept_ms, ended_ms = self._settings.history_ms, game.turn_started_ms

        async def file_for(player: str) -> None:
            filing, history = Transaction(), keys.history(player)
            # With equal scores the members sort as text, and so each is also an exact cursor.
            filing.write("ZADD", history, 0, f"{ended_ms:013}.{game.setup.id}")
            filing.write("ZREMRANGEBYLEX", history, "-", f"({max(ended_ms - kept_ms, 0):013}")
            filing.write("ZREMRANGEBYRANK", history, 0, -HISTORY_GAMES - 1)
            filing.write("PEXPIRE", history, kept_ms)
            filing.write("ZREM", keys.playing(player), game.setup.id)
            await filing.commit(self._store)

        await asyncio.gather(*map(file_for, game.setup.players))

    async def count_unfiled(self, player: str) -> int:
        return int(await self._store.call("ZCARD", keys.playing(player)))

    async def unfiled(self, player: str) -> list[Game]:
        """The player's live games, newest first, and any that have only just ended."""
        listed = await self._store.call("ZREVRANGE", keys.playing(player), 0, -1)
        games = await self._read([game_id.decode() for game_id in listed])
        for game_id in (game_id for game_id in listed if game_id.decode() not in games):
            await self._store.run(_STRIKE, [keys.playing(player)], [game_id, _CREATION_MS])
        return [game for game in games.values() if game]

    async def history(
        self, player: str, before: str | None, limit: int
    ) -> tuple[list[Game], str | None]:
        """A page of finished games, newest first, and the cursor of the next page."""
        start = f"({before}" if before else "+"
        found = await self._store.call(
            "ZREVRANGEBYLEX", keys.history(player), start, "-", "LIMIT", 0, limit + 1
        )
        page = [entry.decode() for entry in found[:limit]]
        games = await self._read([entry.partition(".")[2] for entry in page])
        finished = [game for game in games.values() if game and game.result]
        return finished, page[-1] if len(found) > limit else None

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

        await asyncio.gather(*map(read, game_ids))
        return games
