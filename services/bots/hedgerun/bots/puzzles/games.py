"""Games between computers of mixed levels, for a miner that has no games of people."""

from random import Random

from hedgerun.bots.engine.levels import choose_move
from hedgerun.bots.matches.openings import opening
from hedgerun.core.game import Level
from hedgerun.core.position import Position
from hedgerun.core.record import play_through

# Only a close game has puzzles. So the seat that is ahead plays at a lower level than the other.
_AHEAD: tuple[Level, ...] = ("easy", "normal", "normal", "normal")
_BEHIND: tuple[Level, ...] = ("normal", "hard", "nightmare", "nightmare")
_PLAYOUTS = 8  # for a move: about a millisecond
_OPENING_ROUNDS = 4
_MOST_PLIES = 120


def computers_game(variant: str, seed: int) -> list[Position]:
    """Its positions, until it ends or only a race is left. One seed always gives one game."""
    chance = Random(f"{variant} {seed}")
    start = Position.start(variant)
    if start.variant.policy.random_starter:
        start = Position.start(variant, chance.randrange(2))
    ahead, behind = chance.choice(_AHEAD), chance.choice(_BEHIND)
    line = play_through(start, opening(start, _OPENING_ROUNDS, chance))
    while (now := line[-1]).turn is not None and any(now.walls_left) and now.ply < _MOST_PLIES:
        level = ahead if _lead(now, now.turn) > 0 else behind
        move = choose_move(now, level, playouts=_PLAYOUTS, seed=chance.getrandbits(31))
        line.append(now.play(move))
    return line


def _lead(position: Position, seat: int) -> int:
    """In steps, with a wall in hand counted as one."""
    steps, walls = position.distances(), position.walls_left
    return (steps[1 - seat] or 0) - (steps[seat] or 0) + walls[seat] - walls[1 - seat]
