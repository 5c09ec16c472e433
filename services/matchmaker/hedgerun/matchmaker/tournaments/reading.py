"""Reading tournaments for many pages at once. Those that ask together share one reading."""

import asyncio
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from hedgerun.matchmaker.tournaments.scoring import Row, standings
from hedgerun.matchmaker.tournaments.seating import Seater
from hedgerun.protocol.codes import read_tournament_id
from hedgerun.protocol.errors import WritesRefusedError
from hedgerun.runtime.process.batches import Batches
from hedgerun.storage.database.tournaments.tournaments import Tournaments
from hedgerun.storage.formats.tournaments import Tournament
from hedgerun.storage.live.lobby.lobby import Lobby

_SPACING_SECONDS = 0.02


class Reading(NamedTuple):
    tournament: Tournament
    standings: list[Row]
    online: set[str]


class Reader:
    def __init__(self, tournaments: Tournaments, seater: Seater, lobby: Lobby) -> None:
        self._tournaments, self._seater, self._lobby = tournaments, seater, lobby
        self._batches = Batches(self._read_each_once, lambda: _SPACING_SECONDS)
        self._standings: WeakKeyDictionary[Tournament, list[Row]] = WeakKeyDictionary()

    async def read(self, typed_id: str) -> Reading:
        """As SQL has it now. Every game that it names can be read."""
        tournament, rows, online = await self._batches.add(read_tournament_id(typed_id))
        with suppress(WritesRefusedError):
            await self._seater.seat(tournament)
        return Reading(tournament, rows, online)

    async def close(self) -> None:
        await self._batches.close()

    async def _read_each_once(self, ids: list[str]) -> list[Reading | BaseException]:
        distinct = list(set(ids))
        readings = await asyncio.gather(*map(self._read, distinct), return_exceptions=True)
        by_id = dict(zip(distinct, readings, strict=True))
        return [by_id[one] for one in ids]

    async def _read(self, tournament_id: str) -> Reading:
        tournament = await self._tournaments.read(tournament_id)
        if (rows := self._standings.get(tournament)) is None:
            rows = self._standings[tournament] = await asyncio.to_thread(standings, tournament)
        players = [entry.player for entry in tournament.entries if entry.player]
        return Reading(tournament, rows, await self._lobby.reader().online(players))
