"""The four computer levels."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.machinery import EXTENSION_SUFFIXES
from random import Random

from hedgerun.bots.engine import field as field_module
from hedgerun.bots.engine.budget import Budget
from hedgerun.bots.engine.dice import Dice
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.moves import Moves
from hedgerun.bots.engine.search.lookahead import Lookahead
from hedgerun.bots.engine.search.trials import Trials
from hedgerun.bots.engine.searcher import Searcher, add_serious_walls, pawns_in, repeated
from hedgerun.bots.engine.tactics import danger_after, safest
from hedgerun.bots.engine.translation import field_of, name_of
from hedgerun.core.game import Level
from hedgerun.core.position import Position

COMPILED: bool = field_module.__file__.endswith(tuple(EXTENSION_SUFFIXES))
THINK_SECONDS: dict[Level, float] = {"easy": 0.07, "normal": 0.2, "hard": 0.3, "nightmare": 0.3}
# Hard errs as people do. It looks a short way, and sees only the walls just ahead of the leader.
# In a race to the centre among several pawns, it often gives a position only Normal's glance. That
# share puts the best test player near 23% in `wallrush-centre`: it wins 14% at 30, and 31% at 60.
# To the far edge, Normal is already that strong, and glances would make Hard the weaker of the two.
HARD_GLANCE_PERCENT = {"centre": 48, "edge": 0}
HARD_PLAYOUTS = {"centre": 300, "edge": 1000}
HARD_REACH = 4  # steps
# Between two pawns: playouts, and a blur, of which 30 is 3 points of chance. With 10 points it
# wastes walls, and falls to Normal. Each pair makes Hard beat Normal in about four games of five.
HARD_DUEL = {"centre": (100, 8), "edge": (40, 30)}
# Under a point of chance: enough that Nightmare does not play the same game every time.
NIGHTMARE_DUEL_BLUR = 8
# How often a computer meets a position again before it gives way: a few seconds of a stand-off.
PATIENCE = 6
_LAST_SHARE = 0.9  # of the move limit: from here it gives way, whatever it knows of the history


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
    history: Sequence[Position] = (),
) -> str:
    """A legal move for whoever is to move.

    Thinking ends after `seconds` or `playouts`, whichever comes first, and with neither after the
    level's own time. With a `seed` and no time, the answer is always the same. `history` is the
    game's earlier positions, or only those in which this seat was to move.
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
    rivals, goal = pawns_in(position) - 1, position.variant.goal
    if _may_hang_back(position, history, temper, field, steps):
        moves.add_other_steps(field)
    if level == "nightmare":
        add_serious_walls(moves, field, rivals + 1)
    elif level == "hard":
        moves.add_walls_against(field, field.leader(), HARD_REACH)
    else:
        moves.add_walls_against_all(field)
    moves.add_last_resort(field)
    options = moves.listed() if temper else safest(field, moves)
    if len(options) == 1:
        return name_of(options[0])
    if level == "hard" and rivals > 1 and dice.roll(100) < HARD_GLANCE_PERCENT[goal]:
        temper = TEMPERS["normal"]
    if temper:
        depth = 1 + rivals + temper.turns_past_a_round
        search = Lookahead(depth, temper.wall_worth * rivals, temper.blur, budget, dice)
        return name_of(search.choose(field, options))
    if level == "nightmare":
        searcher = Searcher(
            position, history, playouts, dice, NIGHTMARE_DUEL_BLUR, expects_mistakes=True
        )
    elif rivals == 1:
        most_playouts, blur = HARD_DUEL[goal]
        budget.limit(most_playouts)
        searcher = Searcher(position, history, most_playouts, dice, blur)
    else:
        budget.limit(HARD_PLAYOUTS[goal])
        return name_of(Trials(budget, dice).choose(field, options))
    return name_of(searcher.choose(options, budget).line[0])


def _bothers(temper: Temper, field: Field, dice: Dice) -> bool:
    behind = field.distance(field.turn) - field.distance(field.leader())
    return behind >= temper.steps_behind or dice.roll(100) < temper.percent_of_turns


def _may_hang_back(
    position: Position,
    history: Sequence[Position],
    temper: Temper | None,
    field: Field,
    best_steps: list[int],
) -> bool:
    """Whether to consider the pawn moves that do not end nearest to the goal.

    A stand-off has no end but the move limit, so a computer gives way. At first Hard and Nightmare
    still hang back so as not to lose at once, and then not even they.
    """
    repeats = sum(each.turn == position.turn for each in repeated(position, history))
    if repeats >= 2 * PATIENCE or position.ply >= _LAST_SHARE * position.variant.move_limit:
        return False
    if repeats < PATIENCE:
        return temper is None or temper.wanders
    return temper is None and all(danger_after(field, step) for step in best_steps)
