"""Hard's search among three or four pawns: playouts after each of its own moves."""

from hedgerun.bots.engine.budget import PLAYOUTS_TO_A_LOOK, Budget
from hedgerun.bots.engine.codes import filled
from hedgerun.bots.engine.dice import Dice
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.moves import MOST_MOVES
from hedgerun.bots.engine.search import guesses
from hedgerun.bots.engine.search.playout import Playout

# The PUCT rule's numbers. Hard's rates were measured with these, so to change one is to tune again.
CURIOSITY, STEP_FORWARD = 1.7, 16.0
UNTRIED_RATE = 0.3  # a little over a fair share, so that each move gets a try


class Trials:
    """One position's moves, of which those that win most are tried most."""

    def __init__(self, budget: Budget, dice: Dice) -> None:
        self.budget, self.playout = budget, Playout(dice)
        self.count = 0
        self.promises = filled(0.0, MOST_MOVES)
        self.tries, self.wins = filled(0, MOST_MOVES), filled(0, MOST_MOVES)

    def choose(self, field: Field, moves: list[int]) -> int:
        self.count = len(moves)
        total = 0.0
        for index in range(self.count):
            self.promises[index] = guesses.promise(field, moves[index], STEP_FORWARD)
            total += self.promises[index]
        for index in range(self.count):
            self.promises[index] /= total
        made = 0
        while self.budget.take_playout():
            index = self.most_urgent(made)
            self.wins[index] += self.playout.winner_from(field.after(moves[index])) == field.turn
            self.tries[index] += 1
            made += 1
            if made % PLAYOUTS_TO_A_LOOK == 0 and self.budget.is_settled(self.tries_so_far()):
                break
        tries = self.tries_so_far()
        return moves[tries.index(max(tries))]

    def most_urgent(self, made: int) -> int:
        """A high win rate, or much promise and few tries."""
        curiosity = CURIOSITY * (made + 1.0) ** 0.5
        best, most = 0, -1.0
        for index in range(self.count):
            hope = self.wins[index] + UNTRIED_RATE + curiosity * self.promises[index]
            if hope / (self.tries[index] + 1) > most:
                best, most = index, hope / (self.tries[index] + 1)
        return best

    def tries_so_far(self) -> list[int]:
        return [self.tries[index] for index in range(self.count)]
