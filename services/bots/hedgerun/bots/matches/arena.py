"""Matches between computers, refereed by the rules core."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from math import sqrt
from multiprocessing import get_context
from random import Random
from statistics import NormalDist

from hedgerun.bots.engine.levels import THINK_SECONDS, choose_move
from hedgerun.bots.matches.sparring import TEST_PLAYERS, habitual_move
from hedgerun.core.position import Position

_LEVELS = {str(level): level for level in THINK_SECONDS}
PLAYERS = (*_LEVELS, *TEST_PLAYERS)


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None  # an index into the match's players; None at the move limit
    moves: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Match:
    """`players` has a name for each seat. With no budget, each level takes its own time."""

    variant: str
    players: tuple[str, ...]
    seed: int = 0
    seconds: float | None = None
    playouts: int | None = None

    def seating(self, game: int) -> tuple[list[int], int]:
        """Which player has each seat, and the seat that starts. Every pair comes up in turn."""
        seats = len(self.players)
        return [(seat - game) % seats for seat in range(seats)], game // seats % seats

    def play(self, game: int) -> Outcome:
        chance = Random(f"{self.seed}/{game}")
        seated, starter = self.seating(game)
        position, moves = Position.start(self.variant, starter), []
        while position.turn is not None:
            player = self.players[seated[position.turn]]
            moves.append(self._move(position, player, chance.getrandbits(64)))
            position = position.play(moves[-1])
        result = position.outcome()
        won = None if result is None else result.winner
        return Outcome(None if won is None else seated[won], tuple(moves))

    def outcomes(self, games: int, jobs: int = 1) -> Iterator[Outcome]:
        """Play games 0, 1, 2… on so many processes. Their order does not depend on `jobs`."""
        if jobs == 1:
            yield from map(self.play, range(games))
            return
        pool = ProcessPoolExecutor(min(jobs, games), get_context("spawn"))
        try:
            yield from pool.map(self.play, range(games))
        finally:
            pool.shutdown(cancel_futures=True)

    def _move(self, position: Position, player: str, seed: int) -> str:
        if player in TEST_PLAYERS:
            return habitual_move(position, player, seed)
        level = _LEVELS[player]
        return choose_move(position, level, seconds=self.seconds, playouts=self.playouts, seed=seed)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate, which stays honest near 0 and 1."""
    z = NormalDist().inv_cdf(0.975)
    middle = wins + z * z / 2
    margin = z * sqrt(wins * (games - wins) / games + z * z / 4)
    return max((middle - margin) / (games + z * z), 0), min((middle + margin) / (games + z * z), 1)
