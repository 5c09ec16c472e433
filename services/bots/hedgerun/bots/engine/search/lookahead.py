"""The strategy of Easy and Normal: a short look ahead, in which every rival is against us."""

from hedgerun.bots.engine.budget import Budget
from hedgerun.bots.engine.codes import NO_ROUTE
from hedgerun.bots.engine.dice import Dice
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.moves import Moves

STEP = 100  # the unit of a score
# These only have to be far apart: a win, a sooner win and a loss each outweigh what follows them.
BEYOND_ANY, WIN, LOSS, SOONER = 100_000, 50_000, 10_000, 1000
# Below the first move, only walls so many steps ahead of the leader. The levels were tuned with it.
REACH = 2


class Lookahead:
    """Alpha-beta over `depth` turns. A wall in stock is worth `wall_worth`.

    Each move's score is misjudged by up to `blur`, which is what makes these levels beatable.
    """

    def __init__(self, depth: int, wall_worth: int, blur: int, budget: Budget, dice: Dice) -> None:
        self.depth, self.wall_worth, self.blur = depth, wall_worth, blur
        self.budget, self.dice = budget, dice
        self.seat = 0
        self.lists = [Moves() for _ in range(depth)]

    def choose(self, field: Field, moves: list[int]) -> int:
        """The best of `moves` at the greatest depth that the budget lets it finish."""
        self.seat = field.turn
        errors = [self.dice.roll(self.blur + 1) for _ in moves]
        best = moves[0]
        for depth in range(self.depth):
            scores = [
                self.search(field.after(move), depth, -BEYOND_ANY, BEYOND_ANY) + error
                for move, error in zip(moves, errors, strict=True)
            ]
            if self.budget.over:
                break
            best = moves[scores.index(max(scores))]
        return best

    def search(self, field: Field, depth: int, floor: int, ceiling: int) -> int:
        if field.winner == self.seat:
            return WIN + SOONER * depth
        if not self.budget.take_position():
            return 0
        if field.winner >= 0:
            return self.judge(field) - LOSS
        if depth == 0:
            return self.judge(field)
        moves = self.lists[depth]
        moves.clear()
        moves.add_best_steps(field)
        ours = field.turn == self.seat
        moves.add_walls_against(field, field.leader(), REACH)
        moves.add_last_resort(field)
        for index in range(moves.count):
            score = self.search(field.after(moves.items[index]), depth - 1, floor, ceiling)
            if ours:
                floor = max(floor, score)
            else:
                ceiling = min(ceiling, score)
            if floor >= ceiling:
                break
        return floor if ours else ceiling

    def judge(self, field: Field) -> int:
        nearest = NO_ROUTE
        rival = field.seat_after(self.seat)
        while rival != self.seat:
            nearest = min(nearest, field.distance(rival))
            rival = field.seat_after(rival)
        lead = nearest - field.distance(self.seat)
        return STEP * lead + self.wall_worth * field.stock[self.seat]
