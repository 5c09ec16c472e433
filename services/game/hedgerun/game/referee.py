"""The one path of every command in a partition: decide, commit, and only then show."""

import time

from hedgerun.core.commands import Command, Move, Tick
from hedgerun.core.events import Event, Moved
from hedgerun.core.game import Game, Setup
from hedgerun.core.notation import read_move
from hedgerun.core.refusal import RuleError
from hedgerun.core.step import step
from hedgerun.game.change import NO_REVISION, Change
from hedgerun.game.metrics import GameMetrics
from hedgerun.game.partition import Partition
from hedgerun.game.rosters import Rosters
from hedgerun.game.setups import new_setup
from hedgerun.game.table import Table, Watcher
from hedgerun.game.tables import Tables
from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.context import Context
from hedgerun.runtime.readers import read_seating, unknown_game

_TRIES = 16


class Referee:
    def __init__(
        self, partition: Partition, rosters: Rosters, context: Context, metrics: GameMetrics
    ) -> None:
        self.partition = partition
        self.tables = Tables(partition)
        self._rosters, self._settings, self._metrics = rosters, context.settings, metrics
        self._capacity, self._kept_ms = context.capacity, context.settings.history_ms

    async def create(self, setup: Setup) -> Table:
        table = self.tables.get(setup.id)
        async with table.lock:
            await self._create(table, setup)
        return table

    async def read(self, game_id: str) -> Table:
        """A game as the store has it now."""
        table = self.tables.get(game_id)
        async with table.lock:
            await self._load(table)
        return table

    async def watch(self, game_id: str, watcher: Watcher, after: int | None) -> Table:
        table = self.tables.get(game_id)
        async with table.lock:
            if table.revision == NO_REVISION:
                await self._load(table)  # to learn which seats are the watcher's
            # A watch that is being replaced must not get what its successor is about to.
            table.watchers.pop(watcher.outbox, None)
            await self._load(table, watcher)
            table.admit(watcher, after)
        return table

    async def move(self, table: Table, command: Move) -> tuple[int, Moved]:
        """Play a player's move, or find that they already have. Returns its `seq` and event."""
        started = time.perf_counter()
        try:
            events = await self.submit(table, command)
        except RuleError:
            if (earlier := _played_before(table, command)) is None:
                raise
            await self.confirm(table)  # the first answer may have been for a lack of replicas
            if _played_before(table, command) is None:
                raise UnavailableError from None
            return earlier
        seconds = time.perf_counter() - started
        self._metrics.move_seconds.observe(seconds)
        self._capacity.observe_move(seconds)
        return _move_at(command.ply, table.game.seq - len(events), events)

    async def confirm(self, table: Table) -> None:
        """Return once the configured replicas hold the game. Reading it proves no such thing."""
        if self.partition.store.replicas:
            await self.submit(table, Tick())

    async def submit(self, table: Table, command: Command) -> list[Event]:
        """Carry out a command, and return its events. Only a commit proves the copy current."""
        partition = self.partition
        async with table.lock:
            for attempt in range(_TRIES):
                if is_fresh := attempt > 0 or table.revision == NO_REVISION:
                    await self._load(table)
                now_ms = partition.clock.now_ms()
                try:
                    game, events = step(table.game, command, now_ms, partition.resumed_ms)
                except RuleError:
                    if is_fresh:
                        raise
                    continue
                # A tick always commits, to put back the deadline that the sweep has moved.
                if game is table.game and not isinstance(command, Tick):
                    if is_fresh:
                        return []
                    continue
                change = self._change(table.game, game, events, table.revision, now_ms)
                try:
                    is_committed = await partition.commit(change)
                except BaseException:  # a cancellation too leaves the outcome unknown
                    self.tables.doubt(table)
                    raise
                if is_committed:
                    self._metrics.count_events(game, events)
                    table.advance(game, change.revision, events, change.events)
                    return events
        raise UnavailableError("The game is busy. Try again in a moment.")

    async def _load(self, table: Table, joining: Watcher | None = None) -> None:
        if await self.tables.reload(table, joining):
            return
        # A ticket can name a game before its hand-off is read. Then whoever is asked creates it.
        if seating := await read_seating(self.partition.store, table.id):
            now_ms = self.partition.clock.now_ms()
            await self._create(table, new_setup(seating, self._settings, now_ms, clocked=True))
        # With no seating, another node may just have created the game and removed it.
        if not await self.tables.reload(table, joining):
            raise unknown_game()

    async def _create(self, table: Table, setup: Setup) -> None:
        """Creating twice is creating once. Nobody watches yet, so a lost answer hides nothing."""
        await self._rosters.enter(setup)
        game = Game.start(setup)
        for _ in range(_TRIES):
            now_ms = self.partition.clock.now_ms()
            if await self.partition.commit(self._change(None, game, [], NO_REVISION, now_ms)):
                self._metrics.count_start(setup)
            if await self.tables.reload(table):
                return
        raise UnavailableError

    def _change(
        self, before: Game | None, game: Game, events: list[Event], expected: bytes, now_ms: int
    ) -> Change:
        return Change.of(
            before,
            game,
            events,
            expected=expected,
            decided_ms=now_ms,
            resumed_ms=self.partition.resumed_ms,
            kept_ms=self._kept_ms,
        )


def _move_at(ply: int, after: int, events: list[Event]) -> tuple[int, Moved]:
    """The `seq` and event of one ply, among the events that follow `seq` number `after`."""
    for seq, event in enumerate(events, after + 1):
        if isinstance(event, Moved) and event.ply == ply:
            return seq, event
    raise LookupError(f"no move at ply {ply}")


def _played_before(table: Table, command: Move) -> tuple[int, Moved] | None:
    if command.ply >= table.game.position.ply:
        return None
    seq, event = _move_at(command.ply, 0, table.history())
    is_theirs = event.by == "player" and event.seat in table.game.setup.seats_of(command.player)
    return (seq, event) if is_theirs and event.move == read_move(command.move) else None
