"""Games worked out beforehand, so that choosing a move costs no CPU during a run."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from math import inf
from random import Random

from hedgerun.core.notation import PASS
from hedgerun.core.position import Position
from hedgerun.core.refusal import RuleError
from hedgerun.core.variants import VARIANTS

_SCRIPTS_FOR_EACH_STARTER = 25
_WALL_SHARE = 0.5  # of the turns of a player who has walls
_STRAY_SHARE = 0.15  # of steps, which go anywhere: pawns that only race can block each other


@dataclass(frozen=True, slots=True)
class Script:
    """A whole legal game. It has no `pass`, which a server would play by itself."""

    variant: str
    starter: int
    moves: tuple[str, ...]


def hindering_wall(position: Position, chance: Random) -> str | None:
    """A legal wall across the leading rival's route, if the mover has one that fits."""
    if position.turn is None or not position.walls_left[position.turn]:
        return None
    distances, variant = position.distances(), position.variant
    _, square, goal = min(
        (distances[seat], square, variant.goals[seat])
        for seat, square in enumerate(position.squares)
        if square is not None and seat != position.turn
    )
    walls = position.maze.walls_across_a_route(square, goal)
    chance.shuffle(walls)
    for wall in walls:
        with suppress(RuleError):
            position.play(wall.name)
            return wall.name
    return None


def casual_move(position: Position, chance: Random, most_walls: float = inf) -> str:
    """A wall in a rival's way, or a step that is mostly toward the goal."""
    wants_a_wall = chance.random() < _WALL_SHARE and len(position.maze.walls) < most_walls
    if wants_a_wall and (wall := hindering_wall(position, chance)):
        return wall
    if not (steps := position.pawn_moves()):
        return position.legal_moves()[0]
    return chance.choice(steps) if chance.random() < _STRAY_SHARE else position.nearest_step()


def casual_game(variant: str, starter: int, chance: Random, most_walls: float = inf) -> Script:
    while True:
        position, moves = Position.start(variant, starter), []
        while position.turn is not None:
            moves.append(casual_move(position, chance, most_walls))
            position = position.play(moves[-1])
        if PASS not in moves:
            return Script(variant, starter, tuple(moves))


@cache
def repertoire(variant: str) -> list[list[Script]]:
    """The scripts for each seat that may start. They are the same in every run."""
    chance = Random(variant)
    return [
        [casual_game(variant, starter, chance) for _ in range(_SCRIPTS_FOR_EACH_STARTER)]
        for starter in range(VARIANTS[variant].players)
    ]


@cache
def first_games(variant: str) -> list[list[Script]]:
    """Scripts of every length, from a bare race to a game with all its walls."""
    chance, seats = Random(variant), VARIANTS[variant].players
    all_walls = seats * VARIANTS[variant].walls
    return [
        [casual_game(variant, starter, chance, walls) for walls in range(all_walls + 1)]
        for starter in range(seats)
    ]
