"""How likely each move is to be the best, among three or four pawns.

A move's score is a sum of learned weights. Each comes from a table that is looked up by two small
numbers, such as the delay that a wall causes to a seat and that seat's chance. There is a set of
tables for each place in the order of play. To score a move is far quicker than to ask the net
about it.
"""

from array import array

from hedgerun.bots.engine import lookups
from hedgerun.bots.engine.codes import (
    FLAT,
    MOST_SEATS,
    NO_MOVE,
    NO_ROUTE,
    PASS,
    SQUARES,
    UPRIGHT,
    filled,
)
from hedgerun.bots.engine.evaluation.features import Features
from hedgerun.bots.engine.evaluation.layout import (
    ARRIVAL,
    BESIDE,
    BLOCK_BY_CHANCE,
    BLOCK_BY_DISTANCE,
    BLOCK_BY_LEAD,
    BLOCK_BY_RANGE,
    BLOCK_BY_STOCK,
    MEETING,
    PAWN,
    POLICY_TABLES,
    RACE,
    SPENDING,
    STEP_BY_CHANCE,
    STEP_BY_DISTANCE,
    STEP_BY_STOCK,
    STEP_BY_TRAP,
    TRAP,
    URGENCY,
    WALL_BY_PAWN,
    WALL_ON_BOARD,
)
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.moves import MOST_MOVES, Moves

POSTS = lookups.POSTS
MOST_INPUTS = 64  # of one move
# A wall's effect on a seat, by the steps that it adds. Effect 0 is a wall off the seat's routes.
EFFECTS = [1, 2, 3, 4, 5, 6, 6, 7, 7, 8]
LONGEST_DELAY = 9
TURNED_INPUTS = 384  # for each seat: those of the two kinds of wall and of the pawn


class Policy:
    """Lists and scores the moves of a position. Set `chances`, which are by seat, before that."""

    def __init__(self, weights: "array[int]", turned: "array[int]") -> None:
        self.weights, self.turned = weights, turned
        self.chances = filled(0.0, MOST_SEATS)
        self.moves = Moves()
        self.scores = filled(0, MOST_MOVES)  # in the order of `moves`
        self.features = Features()
        # By seat: the squares of its shortest routes and the walls across them, its chance as a
        # number from 0 to 15, and the steps by which the mover leads it.
        self.route = filled(0, MOST_SEATS)
        self.flat_across = filled(0, MOST_SEATS)
        self.upright_across = filled(0, MOST_SEATS)
        self.hope = filled(0, MOST_SEATS)
        self.lead = filled(0, MOST_SEATS)
        self.noted = filled(0, MOST_INPUTS)  # the inputs of the move that was read last
        self.count = self.place = 0

    def rate(self, field: Field) -> None:
        """Fill in `moves` with legal moves, and their `scores`."""
        self.read(field)
        self.list_moves(field)
        moves, kept = self.moves, 0
        for index in range(moves.count):
            if self.read_move(field, moves.items[index]):
                moves.items[kept], self.scores[kept] = moves.items[index], 0
                for one in range(self.count):
                    self.scores[kept] += self.weights[self.noted[one]]
                kept += 1
        moves.count = kept

    def inputs(self, field: Field, move: int) -> list[int]:
        """The numbers of a move's weights, for training. `rate` must have read the field."""
        self.read_move(field, move)
        return [self.noted[one] for one in range(self.count)]

    def read(self, field: Field) -> None:
        mover, walls = field.turn, field.walls_in_hand()
        for seat in range(field.players):
            if field.pawn[seat] >= 0:
                self.features.read_route(field, seat, walls > field.stock[seat])
                self.route[seat] = field.route
                self.flat_across[seat] = field.flat_across
                self.upright_across[seat] = field.upright_across
        for seat in range(field.players):
            if field.pawn[seat] >= 0:
                self.lead[seat] = self.features.lead(field, mover, seat)
                # A rival's chance is taken as a share of what the mover stands to gain.
                whole = 1.0 if seat == mover else 1.001 - self.chances[mover]
                self.hope[seat] = int(15.9 * (self.chances[seat] / whole) ** 0.5)

    def list_moves(self, field: Field) -> None:
        """If a pawn move is sure to be listed, `read_wall` is left to find the illegal walls."""
        moves, mover = self.moves, field.turn
        is_urgent = field.can_win(mover) or field.distance(field.leader()) == 1
        moves.clear()
        moves.lenient = not is_urgent and field.landings(mover) != 0
        moves.add_likely(field)
        if not is_urgent:
            moves.add_walls_touching(field)

    def read_move(self, field: Field, move: int) -> bool:
        """Whether it is legal."""
        self.count = 0
        if move < SQUARES:
            self.read_step(field, move)
        return move < SQUARES or move == PASS or self.read_wall(field, move)

    def read_step(self, field: Field, square: int) -> None:
        mover = field.turn
        left = max(field.distance(mover) - 2, 0)
        while not field.ring(mover, left) & field.bit(square):
            left += 1
        gain = field.distance(mover) - left + 2
        if field.best_landings(mover) & field.bit(square):
            gain += 5
        self.place = 0
        self.note(STEP_BY_CHANCE, gain, self.hope[mover])
        self.note(STEP_BY_DISTANCE, gain, left)
        self.note(STEP_BY_TRAP, gain, self.features.detour[mover])
        to = self.turn(mover, SQUARES * PAWN + square) % 128
        self.note(ARRIVAL, to % 11, to // 11)
        for place in range(field.players):
            self.place, seat = place, self.seat_at(field, place)
            if field.pawn[seat] >= 0:
                self.note(STEP_BY_STOCK, gain, field.stock[seat])
                apart = abs(square % 11 - field.pawn[seat] % 11)
                apart += abs(square // 11 - field.pawn[seat] // 11)
                if seat != mover and apart < 4:
                    is_in_its_way = self.route[seat] & field.bit(square) != 0
                    self.note(MEETING, 2 * apart + is_in_its_way, left - field.distance(seat) + 8)

    def read_wall(self, field: Field, wall: int) -> bool:
        mover, own_delay, least_lead = field.turn, 0, NO_ROUTE
        joined = 3 - field.count(field.loose & POSTS[wall])
        for place in range(field.players):
            self.place, seat = place, self.seat_at(field, place)
            if field.pawn[seat] >= 0:
                delay = self.read_effect(field, wall, seat, joined)
                if delay == NO_ROUTE:
                    return False
                if seat == mover:
                    own_delay = delay
                else:
                    least_lead = min(least_lead, self.lead[seat] + delay - own_delay)
        self.place = 0
        rivals_walls = field.walls_in_hand() - field.stock[mover]
        self.note(SPENDING, field.stock[mover], rivals_walls)
        self.note(RACE, least_lead + 8, rivals_walls)
        self.note(URGENCY, self.hope[mover], field.distance(field.leader()))
        return True

    def read_effect(self, field: Field, wall: int, seat: int, joined: int) -> int:
        """Note what a wall does to one seat. Return the steps that it adds, or `NO_ROUTE`."""
        corner = field.bit(wall % 128)
        across = self.flat_across[seat] if wall < UPRIGHT else self.upright_across[seat]
        turned = self.turn(seat, wall - FLAT)
        lie, at = turned // 128, turned % 128
        pawn = self.turn(seat, SQUARES * PAWN + field.pawn[seat]) % 128
        files, ranks = at % 11 - pawn % 11, at // 11 - pawn // 11
        delay = effect = 0
        if across & corner:
            steps = field.distance_with(seat, wall)
            if steps == NO_ROUTE:
                return NO_ROUTE
            delay = steps - field.distance(seat)
            effect = EFFECTS[min(delay, LONGEST_DELAY)]
            self.note(BLOCK_BY_CHANCE, effect, self.hope[seat])
            self.note(BLOCK_BY_DISTANCE, effect, field.distance(seat))
            self.note(BLOCK_BY_LEAD, effect, self.lead[seat] + 8)
            self.note(BLOCK_BY_STOCK, effect, field.stock[seat])
            self.note(BLOCK_BY_RANGE, effect, (abs(2 * files + 1) + abs(2 * ranks + 1)) // 2)
        corner |= corner << 1
        if (corner | corner << 11) & self.route[seat]:
            self.note(BESIDE, 4 * min(effect, 3) + joined, self.hope[seat])
            self.note(WALL_BY_PAWN + lie + 2 * (delay > 0), files + 8, ranks + 8)
            self.note(WALL_ON_BOARD + lie + 2 * (delay > 0), at % 11, at // 11)
        trap = self.features.trap[seat]
        if trap != NO_MOVE and POSTS[trap] & POSTS[wall]:
            shared = field.count(POSTS[trap] & POSTS[wall])
            crosses = trap % 128 == wall % 128
            self.note(TRAP, 4 * shared + 2 * crosses + (delay > 0), self.features.detour[seat])
        return delay

    def seat_at(self, field: Field, place: int) -> int:
        seat = field.turn + place
        return seat if seat < field.players else seat - field.players

    def turn(self, seat: int, given: int) -> int:
        """One of the net's inputs, on a board that is turned so that the seat starts below."""
        return self.turned[TURNED_INPUTS * seat + given]

    def note(self, table: int, row: int, column: int) -> None:
        row, column = max(0, min(row, 15)), max(0, min(column, 15))
        self.noted[self.count] = 256 * (POLICY_TABLES * self.place + table) + 16 * row + column
        self.count += 1
