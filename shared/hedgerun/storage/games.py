"""What others need to know of a game, whether it is in Redis or by now only in SQL."""

import asyncio
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from hedgerun.core.game import Game, Setup
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.store import Store
from hedgerun.storage.database.games import FinishedGames
from hedgerun.storage.formats.games import pack_setup
from hedgerun.storage.live.games.reader import (
    ARCHIVED,
    StoredGame,
    connected_seats,
    is_in_redis,
    read_game,
)
from hedgerun.storage.live.keys import PartitionKeys
from hedgerun.storage.live.lobby.seatings import Seatings


class Attendee(NamedTuple):
    player: str
    has_left: bool
    is_watching: bool


class Attendance(NamedTuple):
    """Who played a game, and who of them is still there."""

    setup: Setup
    is_over: bool
    people: list[Attendee]  # in seat order


class Games:
    def __init__(self, store: Store, seatings: Seatings, finished: FinishedGames) -> None:
        self._store, self._seatings, self._finished = store, seatings, finished

    async def read(self, game_id: str) -> Game | None:
        """From Redis alone."""
        stored = await read_game(self._store, game_id)
        return stored.game if stored else None

    async def read_archived(self, game_id: str) -> tuple[StoredGame, bytes] | None:
        """From SQL alone: a game and its log, as Redis had them."""
        if (finished := await self._finished.read(game_id)) is None:
            return None
        game, rating_changes, log = finished
        revision = ARCHIVED + sha256(pack_setup(game.setup)).digest()  # an erasure changes it
        return StoredGame(game, revision, {}, rating_changes), log

    async def is_playing(self, player: str, game_id: str) -> bool:
        """Whether the player has their seat in a game that is live, or about to be."""
        # In this order, for a seating is removed only once its game exists.
        try:
            seating = await self._seatings.read(game_id)
            game = await self.read(game_id)
        except UnreadableError:
            return False  # a damaged game must not keep its players from another
        if game is None:
            return seating is not None
        seats = game.setup.seats_of(player)
        return not game.result and any(game.seats[seat].state == "playing" for seat in seats)

    async def is_live(self, game_id: str) -> bool:
        """Or about to be."""
        is_seated = await self._seatings.read(game_id) is not None  # first, as above
        return is_seated if (game := await self.read(game_id)) is None else not game.result

    async def is_about_to_begin(self, game_id: str) -> bool:
        """Whether its table is seated, for a game that is not daily and does not exist yet."""
        seating = await self._seatings.read(game_id)
        is_seated = seating is not None and seating.options.speed != "daily"
        return is_seated and not await is_in_redis(self._store, game_id)

    async def missing(self, game_ids: Sequence[str]) -> set[str]:
        """Those that are neither seated, in Redis nor recorded. A game passes in that order."""

        async def is_live(game_id: str) -> bool:
            return await self._seatings.has(game_id) or await is_in_redis(self._store, game_id)

        found = await asyncio.gather(*map(is_live, game_ids))
        others = {game_id for game_id, is_so in zip(game_ids, found, strict=True) if not is_so}
        return others - set(await self._finished.among(others))

    async def attendance(self, game_id: str) -> Attendance | None:
        if (stored := await read_game(self._store, game_id)) is None:
            if (archived := await self.read_archived(game_id)) is None:
                return None
            stored, _ = archived
        game, setup, leases = stored.game, stored.game.setup, PartitionKeys.of(game_id).nodes
        now_ms = await self._store.now_ms(leases)
        nodes = await self._store.call("ZRANGEBYSCORE", leases, now_ms, "+inf")
        connected = connected_seats(stored.audience, nodes)
        people = [
            Attendee(entrant.player, seat.has_left and not seat.stays, bool(connected >> index & 1))
            for index, (entrant, seat) in enumerate(zip(setup.entrants, game.seats, strict=True))
            if entrant.player
        ]
        return Attendance(setup, game.result is not None, people)
