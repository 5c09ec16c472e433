"""The order in which a search between two pawns tries its moves."""

from hedgerun.bots.engine.codes import MOST_SEATS, MOVES, NO_MOVE, PASS, WHOLE_ROUTE, filled
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.moves import MOST_MOVES, Moves

MOST_MERIT = 4096
# What is added to a move's merit for its kind. Each kind is about as much likelier to refute than
# the next as a good record makes a move.
HINT, COUNTER, BEST_STEP, WALL_ACROSS = (
    100 * MOST_MERIT,
    2 * MOST_MERIT,
    MOST_MERIT,
    MOST_MERIT // 2,
)
MERIT_FOR_A_PLY = 32  # times the depth squared: about ten deep refutations give the most merit


class Record:
    """Which moves have refuted others so far in a search."""

    def __init__(self) -> None:
        self.merit = filled(0, MOST_SEATS * MOVES)  # by seat and move
        self.counter = filled(NO_MOVE, MOST_SEATS * MOVES)  # by seat, and the move that it answers

    def credit(self, seat: int, move: int, depth: int, sign: int) -> None:
        """Move the merit part of the way to its top or its bottom, so that old credit fades."""
        at, share = MOVES * seat + move, min(MERIT_FOR_A_PLY * depth * depth, MOST_MERIT >> 1)
        self.merit[at] += sign * (share * (MOST_MERIT - sign * self.merit[at]) // MOST_MERIT)


class Queue:
    """One position's moves, likeliest first. Its walls may shut a pawn in."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.moves = Moves(lenient=True)
        self.promise = filled(0, MOST_MOVES)
        self.taken = 0

    def fill(self, field: Field, last: int, hint: int, quiet_walls: bool) -> None:
        """List the answers to the move `last`. A quiet wall is one off the rival's routes."""
        moves, seat = self.moves, field.turn
        moves.clear()
        self.taken = 0
        moves.add_best_steps(field)
        self.rate(0, seat, BEST_STEP)
        first = moves.count
        moves.add_other_steps(field)
        self.rate(first, seat, 0)
        first = moves.count
        moves.add_walls_against(field, field.seat_after(seat), WHOLE_ROUTE)
        self.rate(first, seat, WALL_ACROSS)
        counter = self.record.counter[MOVES * seat + last]
        first = moves.count
        if quiet_walls:
            moves.add_walls_touching(field)
        moves.add_wall(field, hint)
        moves.add_wall(field, counter)
        self.rate(first, seat, 0)
        for index in range(moves.count):
            if moves.items[index] == hint:
                self.promise[index] += HINT
            elif moves.items[index] == counter:
                self.promise[index] += COUNTER

    def add_every_wall(self, field: Field) -> None:
        first = self.moves.count
        self.moves.add_every_wall(field)
        self.rate(first, field.turn, 0)

    def rate(self, first: int, seat: int, bonus: int) -> None:
        for index in range(first, self.moves.count):
            self.promise[index] = bonus + self.record.merit[MOVES * seat + self.moves.items[index]]

    def take(self) -> int:
        """The likeliest of the moves that are left, or `NO_MOVE`."""
        moves, place = self.moves, self.taken
        if place == moves.count:
            return NO_MOVE
        pick, most = place, self.promise[place]
        for index in range(place + 1, moves.count):
            if self.promise[index] > most:
                pick, most = index, self.promise[index]
        move = moves.items[pick]
        moves.items[pick], self.promise[pick] = moves.items[place], self.promise[place]
        moves.items[place] = move
        self.taken += 1
        return move

    def reward(self, seat: int, last: int, depth: int) -> None:
        """The move that was taken last has refuted `last`, and those before it failed to."""
        move = self.moves.items[self.taken - 1]
        self.record.credit(seat, move, depth, 1)
        for index in range(self.taken - 1):
            self.record.credit(seat, self.moves.items[index], depth, -1)
        if last != PASS:
            self.record.counter[MOVES * seat + last] = move
