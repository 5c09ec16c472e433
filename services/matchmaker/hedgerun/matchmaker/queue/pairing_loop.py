"""The matchmaker's loop: seat whoever can be seated, and review the open rooms.

Any number of matchmakers may pass at once. Each table commits only if its tickets are unchanged.
"""

import asyncio
from functools import partial
from itertools import compress

from hedgerun.core.variants import VARIANTS
from hedgerun.matchmaker.lobby_changes import review_room
from hedgerun.matchmaker.metrics import MatchmakerMetrics
from hedgerun.matchmaker.queue.absences import Absences
from hedgerun.matchmaker.queue.pairing import Table, tables_for
from hedgerun.runtime.process.tasks import until_the_next, wait_for_wakeup
from hedgerun.settings import Settings
from hedgerun.storage.announcements import Announcements
from hedgerun.storage.formats.tickets_and_rooms import GameOptions, Seating, Ticket
from hedgerun.storage.ids import new_game_id
from hedgerun.storage.live.lobby.edit import LobbyEdit, Queue
from hedgerun.storage.live.lobby.lobby import Lobby, Survey

# A ticket this far overdue waited while no matchmaker ran. Its player has probably gone.
_OVERDUE_MS = 30_000
_PAUSE_SECONDS = 0.1
_IDLE_PAUSE_SECONDS = 0.5  # with nobody waiting
_TABLES_A_CALL = 100
# A longer queue takes several passes, so its oldest need not wait for all of it to be read.
TICKETS_A_PASS = 1_200


class PairingLoop:
    def __init__(
        self,
        lobby: Lobby,
        announcements: Announcements,
        settings: Settings,
        metrics: MatchmakerMetrics,
    ) -> None:
        self._lobby, self._settings, self._metrics = lobby, settings, metrics
        self._announcements = announcements
        self._wait_ms = round(settings.quick_match_seconds * 1000)
        self.ticket_life_ms = self._wait_ms + _OVERDUE_MS
        self._has_tickets = False
        self._absences = Absences()
        self.wakeup = asyncio.Event()  # set when another pass may seat someone at once

    async def pause_and_pass(self) -> None:
        await wait_for_wakeup(
            self.wakeup,
            _PAUSE_SECONDS if self._has_tickets else until_the_next(_IDLE_PAUSE_SECONDS),
        )
        await self.make_pass()

    async def make_pass(self) -> None:
        survey = await self._lobby.survey(self.ticket_life_ms, TICKETS_A_PASS)
        self._has_tickets = any(queue.length for queue in survey.queues.values())
        self._metrics.open_rooms.set(survey.open_rooms)
        absent = await self._absent_players(survey)
        for variant, queue in survey.queues.items():
            self._metrics.waiting.labels(variant).set(queue.length)
            if self._announcements.current.drain:
                continue
            seats = VARIANTS[variant].players
            present = [ticket for ticket in queue.tickets if ticket.player not in absent]
            tables = tables_for(present, seats, survey.now_ms, self._wait_ms)
            if not queue.is_whole:
                # More tickets may follow, so no table starts short.
                tables = [table for table in tables if len(table) == seats]
                if tables:
                    self.wakeup.set()
            for first in range(0, len(tables), _TABLES_A_CALL):
                if not await self._seat(tables[first : first + _TABLES_A_CALL], queue):
                    break  # another matchmaker is ahead of this one
        reviews = (partial(review_room, code=code) for code in survey.overdue_rooms)
        await asyncio.gather(*map(self._lobby.change, reviews))

    async def _absent_players(self, survey: Survey) -> set[str]:
        """Those who queued with a socket and have none now. After a while their tickets end."""
        waiting = [ticket for queue in survey.queues.values() for ticket in queue.tickets]
        with_sockets = [one for one in waiting if one.had_socket]
        # A wait for people is long, so one who only polls must go on polling.
        polling = [one for one in waiting if one.people_only and not one.had_socket]
        reader = self._lobby.reader()
        there = await reader.online([ticket.player for ticket in with_sockets])
        there |= await reader.present([ticket.player for ticket in polling])
        absent = [ticket for ticket in (*with_sockets, *polling) if ticket.player not in there]
        gone = self._absences.note(absent, survey.now_ms)
        await asyncio.gather(
            *(self._lobby.change(partial(_end_ticket, ticket=one)) for one in gone)
        )
        return {ticket.player for ticket in absent}

    async def _seat(self, tables: list[Table], queue: Queue) -> bool:
        rated = await self._rated_among(tables)

        def seat(table: Table, edit: LobbyEdit) -> None:
            seating = Seating.of(
                new_game_id(self._settings.partitions),
                table[0].variant,
                "quick",
                [ticket.entrant for ticket in table],
                GameOptions(),
                rated=table[0].player in rated,
            )
            edit.seat_tickets(table, queue, seating)

        outcomes = await self._lobby.try_each([partial(seat, table) for table in tables])
        for table, is_seated in zip(tables, outcomes, strict=True):
            if is_seated:
                self._metrics.count_quick_match(table, self._lobby.clock.now_ms())
            else:
                self.wakeup.set()
        return any(outcomes)

    async def _rated_among(self, tables: list[Table]) -> set[str]:
        """The first player of each table that plays a rated game."""
        duels = [table for table in tables if len(table) == VARIANTS[table[0].variant].players == 2]
        rated = await self._lobby.may_be_rated([[one.entrant for one in duel] for duel in duels])
        return {duel[0].player for duel in compress(duels, rated)}


async def _end_ticket(edit: LobbyEdit, ticket: Ticket) -> None:
    """Unless its player has taken another since."""
    if await edit.ticket(ticket.player) == ticket:
        await edit.leave_queue(ticket.player)
