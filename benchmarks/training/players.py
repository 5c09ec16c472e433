"""The players at a table of several, in the games that the net learns from.

None of them searches far, which makes a game cheap: with so much luck in a result, many are needed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import exp, log
from random import Random

from hedgerun.bots.engine.budget import Budget
from hedgerun.bots.engine.codes import PASS, SQUARES, WHOLE_ROUTE
from hedgerun.bots.engine.dice import Dice
from hedgerun.bots.engine.evaluation.net import Net
from hedgerun.bots.engine.evaluation.policy import Policy
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.levels import TEMPERS
from hedgerun.bots.engine.moves import Moves
from hedgerun.bots.engine.search.lookahead import Lookahead
from hedgerun.bots.matches.sparring import move_by_habit

Player = Callable[[Field], int]

ALARMS = (0, 1, 1, 2, 2, 2, 2, 3, 3, 4, WHOLE_ROUTE)  # as the arena's test players have them
SAVERS_ALARM = 3  # steps from the goal, at which Normal begins to block
SPENDERS_WALL_WORTH, SPENDERS_BLUR = range(-50, 100), 150  # in hundredths of a step
# Errors in the logarithm of a chance: of any move, and the most by which a wall is overrated.
EXPERTS_BLUR, RIVALS_BLUR, MOST_ZEAL = 0.03, 0.08, 0.6
SIGHT = 0.4  # the share of the less likely walls that a player notices
THRIFTS, IMPATIENCE = (0.05, 0.35), 0.15  # in the logarithm of the odds
LEAST_CHANCE = 0.003  # below this, differences between the net's chances are only noise
FEW_MOVES = 8  # with no more than these, a player has no walls or must block


@dataclass
class Thinker:
    """Plays the move after which the net likes its chance best."""

    net: Net
    chance: Random
    is_expert: bool
    zeal: float = 0

    def __call__(self, board: Field) -> int:
        self.net.features.expert = board.turn
        return max(self._noticed(board), key=partial(self._worth, board))

    def _noticed(self, board: Field) -> list[int]:
        moves = Moves()
        moves.add_likely(board)
        likely = moves.listed()
        if len(likely) <= FEW_MOVES:
            return likely
        if self.is_expert:
            moves.add_walls_touching(board)
        sure = likely if self.is_expert else [move for move in likely if move < SQUARES]
        others = moves.listed()[len(sure) :]
        return sure + [move for move in others if self.chance.random() < SIGHT] or likely

    def _worth(self, board: Field, move: int) -> float:
        blur = EXPERTS_BLUR if self.is_expert else RIVALS_BLUR
        error = blur * (2 * self.chance.random() - 1) + self.zeal * (SQUARES <= move < PASS)
        return self.net.chance_after(board, move) * exp(error)


@dataclass
class Veteran:
    """Steps forward, unless one of the policy's likeliest moves is better by its `thrift`.

    Of many walls, the one that the net likes best is mostly one that it overrates. Players who
    trust it waste their walls, and from their games it learns that walls are worth little.
    """

    net: Net
    policy: Policy
    chance: Random
    thrift: float
    reluctance: float = 0  # to step back or aside. It grows, or nobody would ever take the lead.

    def __call__(self, board: Field) -> int:
        steps = Moves()
        steps.add_best_steps(board)
        costs = {
            move: self.thrift + self.reluctance * (move < SQUARES)
            for move in self._likeliest(board)
        } | dict.fromkeys(steps.listed(), 0)
        best = max(costs, key=lambda move: self._worth(board, move) - costs[move])
        if best < SQUARES and costs[best]:
            self.reluctance += IMPATIENCE
        return best

    def _likeliest(self, board: Field) -> list[int]:
        self.net.features.expert = board.turn
        self.net.weigh(board)
        self.policy.chances = self.net.chances
        self.policy.rate(board)
        ranked = sorted(zip(self.policy.scores, self.policy.moves.listed(), strict=False))
        return [move for _, move in ranked[-FEW_MOVES:]]

    def _worth(self, board: Field, move: int) -> float:
        return log_odds(self.net.chance_after(board, move)) + EXPERTS_BLUR * self.chance.random()


def log_odds(chance: float) -> float:
    return log((chance + LEAST_CHANCE) / (1 - chance + LEAST_CHANCE))


def table(seats: int, expert: int, net: Net, chance: Random) -> list[Player]:
    """The expert's rivals are all of one kind, or at some tables each of any kind.

    Only thinkers change as the net learns. With more, it learns tricks that work on nobody else.
    """
    kinds = [_spender, _spender, _saver, _creature_of_habit, partial(_thinker, net)]
    drawn = chance.choice([kinds, *([kind] for kind in kinds)])
    return [
        Thinker(net, chance, is_expert=True) if seat == expert else chance.choice(drawn)(chance)
        for seat in range(seats)
    ]


def equals(seats: int, net: Net, policy: Policy, chance: Random) -> list[Player]:
    return [Veteran(net, policy, chance, chance.uniform(*THRIFTS)) for _ in range(seats)]


def _thinker(net: Net, chance: Random) -> Player:
    return Thinker(net, chance, is_expert=False, zeal=chance.uniform(0, MOST_ZEAL))


def _creature_of_habit(chance: Random) -> Player:
    return partial(move_by_habit, alarm=chance.choice(ALARMS), chance=chance)


def _spender(chance: Random) -> Player:
    """Builds whenever that gains a little in the race."""
    return _looking_ahead(1, chance.choice(SPENDERS_WALL_WORTH), SPENDERS_BLUR, chance)


def _saver(chance: Random) -> Player:
    """Like Normal at a table of four, it keeps its walls for the finish and then uses them well."""
    normal = TEMPERS["normal"]
    think = _looking_ahead(4, 3 * normal.wall_worth, normal.blur, chance)

    def play(board: Field) -> int:
        is_alarmed = board.stock[board.turn] and board.distance(board.leader()) <= SAVERS_ALARM
        return think(board) if is_alarmed else move_by_habit(board, 0, chance)

    return play


def _looking_ahead(depth: int, wall_worth: int, blur: int, chance: Random) -> Player:
    search = Lookahead(depth, wall_worth, blur, Budget(None, None), Dice(chance.getrandbits(31)))

    def play(board: Field) -> int:
        moves = Moves()
        moves.add_likely(board)
        return search.choose(board, moves.listed())

    return play
