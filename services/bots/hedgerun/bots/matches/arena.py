"""Matches between computers, refereed by the rules core."""

import time
from collections import defaultdict
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from math import sqrt
from multiprocessing import get_context
from random import Random
from statistics import NormalDist

from hedgerun.bots.engine.levels import THINK_SECONDS, choose_move
from hedgerun.bots.matches.openings import opening
from hedgerun.bots.matches.outside import EngineError, OutsideEngine
from hedgerun.bots.matches.sparring import TEST_PLAYERS, habitual_move
from hedgerun.core.notation import OUT, PASS
from hedgerun.core.position import Position
from hedgerun.core.refusal import quoted

_LEVELS = {str(level): level for level in THINK_SECONDS}
PLAYERS = (*_LEVELS, *TEST_PLAYERS)
GRACE_SECONDS = 5.0  # long enough for a busy machine, and short enough to wait for


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None  # an index into the match's players; None at the move limit
    moves: tuple[str, ...]
    forfeits: tuple[str, ...] = ()  # why each outside engine that went out did
    # By player. Times differ from run to run, so they are left out of comparisons.
    cpu_seconds: Mapping[str, float] = field(default_factory=dict, compare=False)
    turn_seconds: Mapping[str, float] = field(default_factory=dict, compare=False)


@dataclass(frozen=True, slots=True)
class Match:
    """`players` has a name for each seat. With no budget, each level takes its own time.

    Games come in sets of one for each seat, which share an opening of `opening_rounds`.
    """

    variant: str
    players: tuple[str, ...]
    seed: int = 0
    seconds: float | None = None
    playouts: int | None = None
    opening_rounds: int = 0
    engines: Mapping[str, Sequence[str]] = field(default_factory=dict)  # commands, by player
    grace: float = GRACE_SECONDS

    def seating(self, game: int) -> tuple[list[int], int]:
        """Which player has each seat, and the seat that starts. Every pair comes up in turn.

        With outside engines seat 0 always starts, because most know no other way.
        """
        seats = len(self.players)
        starter = 0 if self.engines else game // seats % seats
        return [(seat - game) % seats for seat in range(seats)], starter

    def play(self, game: int) -> Outcome:
        chance = Random(f"{self.seed}/{game}")
        seated, starter = self.seating(game)
        position = Position.start(self.variant, starter)
        first = opening(position, self.opening_rounds, Random(f"{self.seed}:{game // len(seated)}"))
        forfeits = []
        with closing(_Game(self, starter)) as played:
            while position.turn is not None:
                player = self.players[seated[position.turn]]
                try:
                    seed = chance.getrandbits(64)
                    move = first.pop(0) if first else played.ask(player, position, seed)
                except EngineError as fault:
                    move = OUT
                    forfeits.append(f"{player} loses at move {position.ply + 1}: it {fault}.")
                position = played.record(position, move)
        result = position.outcome()
        won = None if result is None else result.winner
        winner = None if won is None else seated[won]
        times = played.cpu_seconds, played.turn_seconds
        return Outcome(winner, tuple(played.moves), tuple(forfeits), *times)

    def outcomes(self, games: int, jobs: int = 1) -> Generator[Outcome, None, None]:
        """Play games 0, 1, 2… on so many processes. Their order does not depend on `jobs`."""
        if jobs == 1:
            yield from map(self.play, range(games))
            return
        pool = ProcessPoolExecutor(min(jobs, games), get_context("spawn"))
        try:
            yield from pool.map(self.play, range(games))
        finally:
            pool.shutdown(cancel_futures=True)


class _Game:
    """One game's moves so far, and the processes of its outside engines."""

    def __init__(self, match: Match, starter: int) -> None:
        self._match, self._starter = match, starter
        self._engines: dict[str, OutsideEngine] = {}
        self._history: list[Position] = []
        self.moves: list[str] = []
        self.cpu_seconds: dict[str, float] = defaultdict(float)
        self.turn_seconds: dict[str, float] = defaultdict(float)

    def ask(self, player: str, position: Position, seed: int) -> str:
        started, cpu_at_start = time.perf_counter(), time.process_time()
        try:
            return self._ask(player, position, seed)
        finally:
            self.turn_seconds[player] += time.perf_counter() - started
            if player not in self._match.engines:
                self.cpu_seconds[player] += time.process_time() - cpu_at_start

    def record(self, position: Position, move: str) -> Position:
        self._history.append(position)
        self.moves.append(move)
        return position.play(move)

    def close(self) -> None:
        for player in list(self._engines):
            self._close_engine(player)

    def _close_engine(self, player: str) -> None:
        (engine := self._engines.pop(player)).close()
        self.cpu_seconds[player] += engine.cpu_seconds

    def _ask(self, player: str, position: Position, seed: int) -> str:
        match = self._match
        if player in match.engines:
            return self._ask_engine(player, position)
        if player in TEST_PLAYERS:
            return habitual_move(position, player, seed)
        level = _LEVELS[player]
        return choose_move(
            position,
            level,
            seconds=match.seconds,
            playouts=match.playouts,
            seed=seed,
            history=self._history,
        )

    def _ask_engine(self, player: str, position: Position) -> str:
        match = self._match
        if position.must_pass():
            return PASS
        if player not in self._engines:
            command = match.engines[player]
            self._engines[player] = OutsideEngine(
                command, match.variant, self._starter, match.grace
            )
        seconds = THINK_SECONDS["nightmare"] if match.seconds is None else match.seconds
        try:
            move = self._engines[player].choose(self.moves, seconds, match.playouts).lower()
            if move not in position.legal_moves():
                raise EngineError(f"played {quoted(move)}, which is not a legal move")
        except EngineError:
            self._close_engine(player)  # its other seats get a new process
            raise
        return move


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate, which stays honest near 0 and 1."""
    z = NormalDist().inv_cdf(0.975)
    middle = wins + z * z / 2
    margin = z * sqrt(wins * (games - wins) / games + z * z / 4)
    return max((middle - margin) / (games + z * z), 0), min((middle + margin) / (games + z * z), 1)
