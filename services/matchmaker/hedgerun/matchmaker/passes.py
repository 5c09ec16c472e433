"""The matchmaker's loop: seat whoever can be seated, and close the rooms whose time is up.

Any number of matchmakers may pass at once. Each table commits only if its tickets are unchanged.
"""

import asyncio
from functools import partial

import structlog

from hedgerun.core.variants import VARIANTS
from hedgerun.matchmaker.lobby import Lobby, LobbyEdit
from hedgerun.matchmaker.metrics import MatchmakerMetrics
from hedgerun.matchmaker.pairing import Table, tables_for
from hedgerun.protocol.stored import Ticket, UnreadableError
from hedgerun.runtime import keys
from hedgerun.runtime.clock import local_ms
from hedgerun.runtime.ids import new_game_id
from hedgerun.runtime.scripts import Script
from hedgerun.runtime.settings import Settings
from hedgerun.runtime.tasks import wait_for_bell
from hedgerun.runtime.transaction import Transaction, commit_each

# A ticket this far overdue waited while no matchmaker ran. Its player has probably gone.
_OVERDUE_MS = 30_000
_PAUSE_SECONDS = 0.1
_IDLE_PAUSE_SECONDS = 0.5  # with nobody waiting
_TABLES_A_CALL = 100
# A longer queue takes several passes, so its oldest need not wait for all of it to be read.
# Tables of 2, 3 and 4 divide this, so no table is left short while others wait behind.
TICKETS_A_PASS = 1_200

_SURVEY = Script("hedgerun.matchmaker", "survey.lua")
log = structlog.get_logger()


class Passes:
    def __init__(self, lobby: Lobby, settings: Settings, metrics: MatchmakerMetrics) -> None:
        self._lobby, self._settings, self._metrics = lobby, settings, metrics
        self._wait_ms = round(settings.quick_match_seconds * 1000)
        self.ticket_life_ms = self._wait_ms + _OVERDUE_MS
        self._has_tickets = False
        self.bell = asyncio.Event()  # rung when another pass may seat someone at once

    async def pause_and_pass(self) -> None:
        await wait_for_bell(self.bell, _PAUSE_SECONDS if self._has_tickets else _IDLE_PAUSE_SECONDS)
        await self.make_one()

    async def make_one(self) -> None:
        lobby, asked_at_ms = self._lobby, local_ms()
        now_ms, open_rooms, overdue_rooms, *queues = await lobby.store.run(
            _SURVEY,
            [keys.ROOM_DEADLINES, *map(keys.queue, VARIANTS)],
            [self.ticket_life_ms, TICKETS_A_PASS],
        )
        lobby.clock.set(now_ms, asked_at_ms)
        self._has_tickets = any(waiting for waiting, _ in queues)
        self._metrics.open_rooms.set(open_rooms)
        for variant, (waiting, queue) in zip(VARIANTS.values(), queues, strict=True):
            self._metrics.waiting.labels(variant.id).set(waiting)
            if waiting > len(queue):
                self.bell.set()
            tickets, packed = _unpacked(queue)
            tables = tables_for(tickets, variant.players, now_ms, self._wait_ms)
            for first in range(0, len(tables), _TABLES_A_CALL):
                if not await self._seat(tables[first : first + _TABLES_A_CALL], packed):
                    break  # another matchmaker is ahead of this one
        await asyncio.gather(*(self._expire(code.decode()) for code in overdue_rooms))

    async def _seat(self, tables: list[Table], packed: dict[str, bytes]) -> bool:
        transactions = [Transaction() for _ in tables]
        for transaction, table in zip(transactions, tables, strict=True):
            tickets = [(ticket, packed[ticket.player]) for ticket in table]
            game_id = new_game_id(self._settings.partitions)
            self._lobby.edit(transaction).seat_tickets(game_id, tickets)
        outcomes = await commit_each(self._lobby.store, transactions)
        for table, is_seated in zip(tables, outcomes, strict=True):
            if is_seated:
                self._metrics.count_quick_match(table, self._lobby.clock.now_ms())
            else:
                self.bell.set()
        return any(outcomes)

    async def _expire(self, code: str) -> None:
        try:
            await self._lobby.change(partial(LobbyEdit.expire_room, code=code))
        except UnreadableError as fault:
            log.error("a room cannot be read", cause=str(fault))
            await self._lobby.store.call("ZREM", keys.ROOM_DEADLINES, code)


def _unpacked(queue: list[bytes]) -> tuple[list[Ticket], dict[str, bytes]]:
    tickets, packed = [], {}
    for value in queue:
        try:
            ticket = Ticket.unpack(value)
        except UnreadableError:
            continue  # it holds nobody up, and goes when it is overdue
        tickets.append(ticket)
        packed[ticket.player] = value
    return tickets, packed
