"""The four computer levels."""

from dataclasses import dataclass
from importlib.machinery import EXTENSION_SUFFIXES
from random import Random

from hedgerun.bots.engine import field as field_module
from hedgerun.bots.engine.budget import Budget
from hedgerun.bots.engine.dice import Dice
from hedgerun.bots.engine.duel import Duel
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.lookahead import Lookahead
from hedgerun.bots.engine.moves import Moves
from hedgerun.bots.engine.tactics import danger_after, safest
from hedgerun.bots.engine.translation import field_of, name_of
from hedgerun.bots.engine.tree import Tree
from hedgerun.core.game import Level
from hedgerun.core.position import Position

COMPILED: bool = field_module.__file__.endswith(tuple(EXTENSION_SUFFIXES))
THINK_SECONDS: dict[Level, float] = {"easy": 0.07, "normal": 0.2, "hard": 0.3, "nightmare": 0.3}
# Hard stops well short of its time, to leave room for Nightmare above it.
HARD_PLAYOUTS = 1000
HARD_DUEL_PLAYOUTS = 40
_LATE_SHARE, _LAST_SHARE = 0.5, 0.9  # of the move limit


@dataclass(frozen=True, slots=True)
class Temper:
    """When a level that looks ahead bothers to, and how well it then sees."""

    percent_of_turns: int
    steps_behind: int
    turns_past_a_round: int  # it looks at one turn of every player, and then so many more
    wall_worth: int  # for each rival: a wall delays one of them, and costs a turn against all
    blur: int
    wanders: bool  # whether it considers steps that lead away from its goal


# The first two of each are rules of the game. The rest are tuned to the published win rates.
TEMPERS: dict[Level, Temper] = {
    "easy": Temper(22, 3, turns_past_a_round=0, wall_worth=50, blur=200, wanders=True),
    "normal": Temper(62, 1, turns_past_a_round=1, wall_worth=200, blur=60, wanders=False),
}


def choose_move(
    position: Position,
    level: Level,
    *,
    seconds: float | None = None,
    playouts: int | None = None,
    seed: int | None = None,
) -> str:
    """A legal move for whoever is to move.

    Thinking ends after `seconds` or `playouts`, whichever comes first, and with neither after the
    level's own time. With a `seed` and no time, the answer is always the same.
    """
    if seconds is None and playouts is None:
        seconds = THINK_SECONDS[level]
    budget = Budget(seconds, playouts)
    dice = Dice(Random(seed).getrandbits(31))
    field = field_of(position)
    moves = Moves()
    moves.add_best_steps(field)
    steps = moves.listed()
    temper = TEMPERS.get(level)
    if field.can_win(field.turn) or (steps and temper and not _bothers(temper, field, dice)):
        return name_of(steps[dice.roll(len(steps))])
    rivals = sum(square is not None for square in position.squares) - 1
    if _may_hang_back(position, temper, field, steps):
        moves.add_other_steps(field)
    if level == "hard":
        moves.add_walls_against(field, field.leader(), 127)
        budget.limit(HARD_DUEL_PLAYOUTS if rivals == 1 else HARD_PLAYOUTS)
    else:
        moves.add_walls_against_all(field)
    if level == "nightmare" and rivals == 1:
        moves.add_walls_touching(field)
    moves.add_last_resort(field)
    options = moves.listed() if temper else safest(field, moves)
    if len(options) == 1:
        return name_of(options[0])
    if temper:
        depth = 1 + rivals + temper.turns_past_a_round
        search = Lookahead(depth, temper.wall_worth * rivals, temper.blur, budget, dice)
        return name_of(search.choose(field, options))
    deep = Duel(budget, dice) if rivals == 1 else Tree(level == "nightmare", budget, dice)
    return name_of(deep.choose(field, options).line[0])


def _bothers(temper: Temper, field: Field, dice: Dice) -> bool:
    behind = field.distance(field.turn) - field.distance(field.leader())
    return behind >= temper.steps_behind or dice.roll(100) < temper.percent_of_turns


def _may_hang_back(
    position: Position, temper: Temper | None, field: Field, best_steps: list[int]
) -> bool:
    """Whether to consider the pawn moves that do not end nearest to the goal.

    A computer sees no history, so it cannot notice a stand-off. Late in a game only Hard and
    Nightmare hang back, so as not to lose at once, and just before the move limit not even they.
    """
    share_played = position.ply / position.variant.move_limit
    if share_played < _LATE_SHARE:
        return temper is None or temper.wanders
    if temper or share_played >= _LAST_SHARE:
        return False
    return all(danger_after(field, step) for step in best_steps)
