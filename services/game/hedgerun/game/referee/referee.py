"""The one path of every command in a partition: decide, commit, and only then show."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from hedgerun.core.commands import Command, Move, Return, Tick
from hedgerun.core.events import Event, Moved
from hedgerun.core.game import Game
from hedgerun.core.notation import read_move
from hedgerun.core.refusal import RuleError
from hedgerun.core.step import step
from hedgerun.game.metrics import GameMetrics
from hedgerun.game.play.setups import Setups
from hedgerun.game.referee.cache import GameCache
from hedgerun.game.referee.cached_game import CachedGame, Watcher
from hedgerun.game.referee.commits import Commits
from hedgerun.game.referee.rollback_check import RollbackCheck
from hedgerun.protocol.errors import ApiError, UnavailableError, unknown_game
from hedgerun.runtime.errors import UnreadableError
from hedgerun.storage.games import Games
from hedgerun.storage.live.games.change import NO_REVISION
from hedgerun.storage.live.games.partition import Partition
from hedgerun.storage.live.games.player_games import PlayerGames
from hedgerun.storage.rollback import Rollback

_TRIES = 16


class Referee:
    def __init__(
        self,
        partition: Partition,
        games: Games,
        rollback: Rollback,
        player_games: PlayerGames,
        setups: Setups,
        metrics: GameMetrics,
    ) -> None:
        self.partition = partition
        self.rollback_check = RollbackCheck(partition, rollback)
        self.cache = GameCache(partition, games, self.rollback_check)
        self.commits = Commits(partition, self.cache, metrics)
        self._player_games, self._setups = player_games, setups
        self._metrics = metrics

    async def create(self, game: Game, events: list[Event]) -> CachedGame:
        """`events` are those that led to the game, if it does not begin at the start."""
        cached = self.cache.get(game.setup.id)
        async with cached.lock:
            await self._create(cached, game, events)
        return cached

    async def read(self, game_id: str) -> CachedGame:
        """A game as the store has it now."""
        cached = self.cache.get(game_id)
        loads_before = cached.loads
        async with cached.lock:
            if not cached.was_loaded_since(loads_before):
                await self._load(cached)
        return cached

    async def find(self, game_id: str) -> CachedGame | None:
        """`read`, for a game that may not exist."""
        try:
            return await self.read(game_id)
        except ApiError as refusal:
            if refusal.code != "unknown_game":
                raise
            return None

    async def watch(self, cached: CachedGame, watcher: Watcher, after: int | None) -> None:
        """Start a watch. If the clocks were waiting for its player, they start first."""
        if watcher.player and not cached.revision:
            await self.read(cached.id)
        if watcher.player and watcher.player == cached.awaited_player():
            await self.end_the_wait(cached)
        loads_before = cached.loads
        async with cached.lock:
            if cached.revision == NO_REVISION:
                await self._load(cached)  # to learn which seats are the watcher's
            # Remove the old watch first, or the socket would get the same events from both.
            cached.dismiss(watcher.outbox)
            if not cached.was_loaded_since(loads_before, watcher):
                await self._load(cached, watcher)
            cached.admit(watcher, after)

    async def end_the_wait(self, cached: CachedGame) -> None:
        """The player whom the clocks wait for is here. If that cannot be stored, they wait on."""
        if player := cached.awaited_player():
            with suppress(ApiError, UnreadableError):
                await self.submit(cached, Return(player))

    async def move(self, cached: CachedGame, command: Move) -> tuple[int, Moved]:
        """Play a player's move, or find that they already have. Returns its `seq` and event."""
        started = time.perf_counter()
        try:
            events = await self.submit(cached, command)
        except RuleError:
            if (earlier := _played_before(cached, command)) is None:
                raise
            await self.confirm(cached)  # the first answer may have been for a lack of replicas
            if _played_before(cached, command) is None:
                raise UnavailableError from None
            return earlier
        self._metrics.moves.observe(time.perf_counter() - started)
        return _move_at(command.ply, cached.game.seq - len(events), events)

    async def confirm(self, cached: CachedGame) -> None:
        """Return once the configured replicas hold the game. Reading it proves no such thing."""
        if self.partition.is_replicated:
            await self.submit(cached, Tick())

    async def submit(self, cached: CachedGame, command: Command) -> list[Event]:
        """Carry out a command, and return its events. Only a commit proves the copy current."""
        partition = self.partition
        async with cached.lock:
            for attempt in range(_TRIES):
                if is_fresh := attempt > 0 or cached.revision == NO_REVISION:
                    await self._load(cached)
                now_ms, refusal = partition.clock.now_ms(), None
                try:
                    game, events = step(cached.game, command, now_ms, partition.outages)
                except RuleError as fault:
                    if not is_fresh:
                        continue
                    # "Too late" is said only once the timeout that came first is committed.
                    game, events = step(cached.game, Tick(), now_ms, partition.outages)
                    if not events:
                        raise
                    refusal = fault
                # A tick always commits, to put back the deadline that the sweep has moved.
                if cached.is_archived or (game is cached.game and not isinstance(command, Tick)):
                    if is_fresh:
                        return []
                    continue
                change = self.commits.change(cached.game, game, events, cached.revision, now_ms)
                try:
                    is_committed = await partition.commit(change)
                except BaseException:  # a cancellation too leaves the outcome unknown
                    self.cache.doubt(cached)
                    raise
                if is_committed:
                    self.commits.show(cached, game, events, change)
                    if refusal:
                        raise refusal
                    return events
        raise UnavailableError("The game is busy. Try again in a moment.")

    async def _load(self, cached: CachedGame, joining: Watcher | None = None) -> None:
        if await self.cache.reload(cached, joining):
            return
        # A ticket can name a game before its hand-off is read. Then whoever is asked creates it.
        if setup := await self._setups.seated(cached.id, self.partition.clock.now_ms()):
            await self._create(cached, Game.start(setup), [])
        # With no seating, another node may just have created the game and removed it.
        if not (
            await self.cache.reload(cached, joining) or await self.cache.reload_archived(cached)
        ):
            raise unknown_game()

    async def _create(self, cached: CachedGame, game: Game, events: list[Event]) -> None:
        """Safe to repeat. Nobody watches yet, so nobody misses an event if an answer is lost."""
        await self._player_games.enter(game.setup)
        for _ in range(_TRIES):
            now_ms = self.partition.clock.now_ms()
            # Earlier outages give a new game no time.
            game = replace(game, outages_ms=self.partition.outages.total_ms)
            if await self.partition.commit(
                self.commits.change(None, game, events, NO_REVISION, now_ms)
            ):
                self._metrics.count_start(game.setup)
            if await self.cache.reload(cached):
                return
        raise UnavailableError


def _move_at(ply: int, after: int, events: Sequence[Event]) -> tuple[int, Moved]:
    """The `seq` and event of one ply, among the events that follow `seq` number `after`."""
    for seq, event in enumerate(events, after + 1):
        if isinstance(event, Moved) and event.ply == ply:
            return seq, event
    raise LookupError(f"no move at ply {ply}")


def _played_before(cached: CachedGame, command: Move) -> tuple[int, Moved] | None:
    if command.ply >= cached.game.position.ply:
        return None
    seq, event = _move_at(command.ply, 0, cached.history())
    is_theirs = event.by == "player" and event.seat in cached.game.setup.seats_of(command.player)
    return (seq, event) if is_theirs and event.move == read_move(command.move) else None
