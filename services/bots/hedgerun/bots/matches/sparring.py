"""Test players with fixed habits, against which the levels are calibrated."""

from random import Random

from hedgerun.bots.engine.codes import WHOLE_ROUTE
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.moves import Moves
from hedgerun.bots.engine.tactics import danger_after
from hedgerun.bots.engine.translation import field_of, name_of
from hedgerun.core.position import Position

# How near to the goal a rival who is ahead must be before the player spends a wall on them.
TEST_PLAYERS = {"racer": 0, "keeper-1": 1, "keeper-2": 2, "keeper-3": 3, "blocker": WHOLE_ROUTE}


def habitual_move(position: Position, player: str, seed: int) -> str:
    return name_of(move_by_habit(field_of(position), TEST_PLAYERS[player], Random(seed)))


def move_by_habit(field: Field, alarm: int, chance: Random) -> int:
    """The best block if the player's habit calls for one, or else the best step."""
    leader = field.leader()
    steps = 1 if field.can_win(leader) else field.distance(leader)
    alarmed = steps <= alarm and steps < field.distance(field.turn)
    blocks = _best_blocks(field, leader) if alarmed and not field.can_win(field.turn) else []
    return chance.choice(blocks or _best_steps(field))


def _best_blocks(field: Field, leader: int) -> list[int]:
    """Of the walls that delay the leader, those that do most for our place in the race."""
    moves = Moves()
    moves.add_walls_against(field, leader, WHOLE_ROUTE)
    merits = {}
    for wall in moves.listed():
        delay = field.distance_with(leader, wall) - field.distance(leader)
        cost = field.distance_with(field.turn, wall) - field.distance(field.turn)
        if delay > 0:
            merits[wall] = (-danger_after(field, wall), delay - cost, delay)
    best = max(merits.values(), default=None)
    return [wall for wall, merit in merits.items() if merit == best]


def _best_steps(field: Field) -> list[int]:
    """The pawn moves that gain most, and if possible give no rival a jump onto the goal."""
    moves = Moves()
    moves.add_best_steps(field)
    moves.add_last_resort(field)
    dangers = {move: danger_after(field, move) for move in moves.listed()}
    least = min(dangers.values())
    return [move for move, danger in dangers.items() if danger == least]
