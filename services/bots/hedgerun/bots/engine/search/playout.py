"""One quick game to the end, between players with habits drawn by lot."""

from hedgerun.bots.engine.codes import FLAT, MOST_SEATS, PASS, UPRIGHT, WHOLE_ROUTE, filled
from hedgerun.bots.engine.dice import Dice
from hedgerun.bots.engine.field import Field

# A habit is how near to the goal the leader must be before a player who is behind blocks them.
# Most tables save their walls for the finish, and draw from the first eight. The rest are livelier.
HABITS = [1, 1, 1, 1, 1, 1, 1, 2, 0, 1, 2, 2, 3, 3, 4, WHOLE_ROUTE]
HABITS_AT_A_TABLE = 8
ONE_LIVELY_TABLE_IN = 5
LONGEST = 200  # plies: four times a usual game, so that only jammed pawns get there
REACH = 4  # steps ahead of the leader in which a block is sought: the largest habit but the last
GRAINS = 8  # a gain is in these parts of a step, with chance in the low bits to break ties


class Playout:
    """Everyone walks a shortest route, except when their habit calls for a wall."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.habit = filled(0, MOST_SEATS)
        self.wall = self.gain = 0  # the best block so far

    def winner_from(self, field: Field) -> int:
        """Play a field out, in place. A pawn that cannot step passes, even with walls."""
        table = 0 if self.dice.roll(ONE_LIVELY_TABLE_IN) else HABITS_AT_A_TABLE
        for seat in range(field.players):
            self.habit[seat] = HABITS[table + self.dice.roll(HABITS_AT_A_TABLE)]
        for _ in range(LONGEST):
            if field.winner >= 0:
                return field.winner
            field.play(self.move(field))
        return field.leader()  # pawns are jammed in a corridor

    def move(self, field: Field) -> int:
        seat = field.turn
        if field.stock[seat]:
            leader = field.leader()
            steps = field.distance(leader)
            if (
                steps <= self.habit[seat]
                and steps < field.distance(seat)
                and not field.can_win(seat)
                and self.find_block(field, leader)
            ):
                return self.wall
        landings = field.best_landings(seat)
        if not landings:
            return PASS
        while landings & (landings - 1) and self.dice.roll(2):
            landings &= landings - 1
        return field.lowest(landings)

    def find_block(self, field: Field, leader: int) -> bool:
        """Look just ahead of the leader for the wall that delays them most."""
        self.wall, self.gain = 0, GRAINS - 1
        field.trace(leader, REACH, False)
        self.weigh(field, leader, field.flat_across, FLAT)
        self.weigh(field, leader, field.upright_across, UPRIGHT)
        return self.wall != 0

    def weigh(self, field: Field, leader: int, squares: int, lie: int) -> None:
        while squares:
            wall = lie + field.lowest(squares)
            squares &= squares - 1
            gain = GRAINS * (field.distance_with(leader, wall) - field.distance(leader))
            gain += self.dice.roll(GRAINS)
            if gain > self.gain and field.leaves_routes(wall):
                self.wall, self.gain = wall, gain
