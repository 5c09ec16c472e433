"""The strategy of Hard among three or four pawns: playouts, steered to the moves that win most."""

from hedgerun.bots.engine.budget import Budget
from hedgerun.bots.engine.codes import PASS, SQUARES, filled
from hedgerun.bots.engine.dice import Dice
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.moves import MOST_MOVES
from hedgerun.bots.engine.search.playout import Playout

# The PUCT rule's two numbers, and a first guess at each kind of move. Hard's rates were measured
# with these, so to change one is to tune Hard again.
CURIOSITY = 1.7
UNTRIED_RATE = 0.3  # a little over a fair share, so that each move gets a try
STEP_FORWARD, OTHER_STEP, HARMFUL_WALL, HARMLESS_WALL = 16.0, 1.0, 0.2, 0.4
MOST_GAIN = 4  # a wall's promise grows by one for each step that it gains, up to this


class Trials:
    """Tries each move, and lets a playout decide what follows."""

    def __init__(self, budget: Budget, dice: Dice) -> None:
        self.budget = budget
        self.playout = Playout(dice)
        self.promise = filled(0.0, MOST_MOVES)  # each move's share of the first tries
        self.tries = filled(0, MOST_MOVES)
        self.wins = filled(0, MOST_MOVES)

    def choose(self, field: Field, moves: list[int]) -> int:
        """The move that earned the most tries."""
        count, total = len(moves), 0.0
        for index in range(count):
            self.promise[index] = self.guess(field, moves[index])
            total += self.promise[index]
        while self.budget.take_playout():
            index = self.most_urgent(count, CURIOSITY * (self.budget.spent + 0.0) ** 0.5 / total)
            self.tries[index] += 1
            self.wins[index] += self.playout.winner_from(field.after(moves[index])) == field.turn
        best = 0
        for index in range(count):
            if self.tries[index] > self.tries[best]:
                best = index
        return moves[best]

    def most_urgent(self, count: int, curiosity: float) -> int:
        """A high win rate, or much promise and few tries."""
        best, most = 0, -1.0
        for index in range(count):
            hope = self.wins[index] + UNTRIED_RATE + curiosity * self.promise[index]
            urgency = hope / (self.tries[index] + 1)
            if urgency > most:
                best, most = index, urgency
        return best

    def guess(self, field: Field, move: int) -> float:
        """Step forward, or else delay the leader more than oneself."""
        seat = field.turn
        if move < SQUARES and field.after(move).distance(seat) < field.distance(seat):
            return STEP_FORWARD
        if move < SQUARES or move == PASS:
            return OTHER_STEP
        leader = field.leader()
        gain = field.distance_with(leader, move) - field.distance(leader)
        gain -= field.distance_with(seat, move) - field.distance(seat)
        return HARMFUL_WALL if gain < 0 else HARMLESS_WALL + min(gain, MOST_GAIN)
