"""The engine's own position: bitboards that change in place.

Every board is laid out 11 squares wide: square `11 * rank + file` is the bit of that number. The
11 is written out, because C shifts 128 bits quickly only by a constant. A move is a number too
(see `codes`), and a pawn that is out is on square -1.
"""

from hedgerun.bots.engine import lookups
from hedgerun.bots.engine.codes import FLAT, MOST_SEATS, NO_ROUTE, PASS, SQUARES, UPRIGHT, filled

# Assigned, not imported, so that they are copied into C arrays.
BIT, CUTS, POSTS = lookups.BIT, lookups.CUTS, lookups.POSTS
EXPONENT, LOW_HALF = lookups.EXPONENT, lookups.LOW_HALF
WALL_KEYS, PAWN_KEYS = lookups.WALL_KEYS, lookups.PAWN_KEYS
STOCK_KEYS, TURN_KEYS = lookups.STOCK_KEYS, lookups.TURN_KEYS


def spread(squares: int, up: int, right: int) -> int:
    """All that is one step from any of `squares`."""
    return (squares & up) << 11 | squares >> 11 & up | (squares & right) << 1 | squares >> 1 & right


class Field:
    """Pawns and walls. Distances are worked out when asked for, and kept until a wall falls."""

    def __init__(self) -> None:
        self.players = self.turn = 0
        self.winner = -1
        self.up = self.right = 0  # the squares that are open in that direction
        self.flat = self.upright = 0  # where a wall would neither overlap nor cross
        self.junctions = self.loose = 0  # of the grooves: all, and those that no wall touches
        self.flats = self.uprights = 0  # the walls that stand
        self.taken = 0
        self.key = 0
        self.route = self.flat_across = self.upright_across = 0  # what `trace` found
        self.pawn = filled(-1, MOST_SEATS)
        self.stock = filled(0, MOST_SEATS)
        self.goal = filled(0, MOST_SEATS)
        self.steps = filled(-1, MOST_SEATS)  # each seat's distance; -1 if unknown
        # `rings[SQUARES * lane + n]` holds all within n steps of a goal. Seats with one goal share
        # a lane, of which the first `known[lane]` rings are up to date.
        self.lane = filled(0, MOST_SEATS)
        self.known = filled(0, MOST_SEATS)
        self.rings = filled(0, MOST_SEATS * SQUARES)
        self.scratch: Field | None = None

    def lay_out(self, up: int, right: int, turn: int, key: int) -> None:
        """Begin with a board that has no walls and no pawns. Its `key` tells variants apart."""
        self.key = key ^ TURN_KEYS[turn]
        self.up, self.right, self.turn = up, right, turn
        self.flat = self.upright = self.junctions = self.loose = up & right

    def add_seat(self, square: int, stock: int, goal: int) -> None:
        seat = self.players
        self.players += 1
        self.pawn[seat], self.stock[seat], self.goal[seat] = square, stock, goal
        self.lane[seat] = 0 if goal == self.goal[0] else seat
        if square >= 0:
            self.taken |= BIT[square]
            self.key ^= PAWN_KEYS[SQUARES * seat + square] ^ STOCK_KEYS[SQUARES * seat + stock]

    def become(self, other: "Field") -> None:
        self.players, self.turn, self.winner = other.players, other.turn, other.winner
        self.up, self.right, self.taken = other.up, other.right, other.taken
        self.flat, self.upright = other.flat, other.upright
        self.junctions, self.loose = other.junctions, other.loose
        self.flats, self.uprights, self.key = other.flats, other.uprights, other.key
        for seat in range(other.players):
            self.pawn[seat] = other.pawn[seat]
            self.stock[seat] = other.stock[seat]
            self.goal[seat] = other.goal[seat]
            self.steps[seat] = other.steps[seat]
            self.lane[seat] = other.lane[seat]
            self.known[seat] = 0

    def after(self, move: int) -> "Field":
        """The field after a move. It is good until the next call, which reuses it."""
        if self.scratch is None:
            self.scratch = Field()
        self.scratch.become(self)
        self.scratch.play(move)
        return self.scratch

    def play(self, move: int) -> None:
        seat = self.turn
        if move < SQUARES:
            self.put(seat, move)
            if self.goal[seat] & BIT[move]:
                self.winner = seat
        elif move < PASS:
            self.stock[seat] -= 1
            left = SQUARES * seat + self.stock[seat]
            self.key ^= STOCK_KEYS[left + 1] ^ STOCK_KEYS[left]
            self.build(move)
        self.give_turn(self.seat_after(seat))

    def take_back(self, seat: int, square: int) -> None:
        """Undo a pawn move or a pass. Unlike a copy, this keeps the distances that are known."""
        self.put(seat, square)
        self.give_turn(seat)
        self.winner = -1

    def put(self, seat: int, square: int) -> None:
        start = self.pawn[seat]
        self.taken ^= BIT[start] ^ BIT[square]
        self.key ^= PAWN_KEYS[SQUARES * seat + start] ^ PAWN_KEYS[SQUARES * seat + square]
        self.pawn[seat] = square
        self.steps[seat] = -1

    def give_turn(self, seat: int) -> None:
        self.key ^= TURN_KEYS[self.turn] ^ TURN_KEYS[seat]
        self.turn = seat

    def build(self, wall: int) -> None:
        if wall < UPRIGHT:
            self.up &= ~CUTS[wall]
            self.flat &= ~POSTS[wall]
            self.upright &= ~BIT[wall - FLAT]
            self.flats |= BIT[wall - FLAT]
        else:
            self.right &= ~CUTS[wall]
            self.upright &= ~POSTS[wall]
            self.flat &= ~BIT[wall - UPRIGHT]
            self.uprights |= BIT[wall - UPRIGHT]
        self.key ^= WALL_KEYS[wall]
        self.loose &= ~POSTS[wall]
        for seat in range(self.players):
            self.steps[seat] = -1
            self.known[seat] = 0

    def seat_after(self, seat: int) -> int:
        while True:
            seat = seat + 1 if seat + 1 < self.players else 0
            if self.pawn[seat] >= 0:
                return seat

    def walls_in_hand(self) -> int:
        walls = 0
        for seat in range(self.players):
            walls += self.stock[seat] if self.pawn[seat] >= 0 else 0
        return walls

    def lowest(self, squares: int) -> int:
        """The first square of a bitboard that is not empty."""
        half = squares & LOW_HALF
        if half:
            return EXPONENT[(half & ~(half - 1)) % 67]
        half = squares >> 64
        return 64 + EXPONENT[(half & ~(half - 1)) % 67]

    def count(self, squares: int) -> int:
        found = 0
        while squares:
            squares &= squares - 1
            found += 1
        return found

    def bit(self, square: int) -> int:
        return BIT[square]

    def landings(self, seat: int) -> int:
        """Where a pawn can step, jump or side-step to."""
        start = self.pawn[seat]
        near = spread(BIT[start], self.up, self.right)
        found, faced = near & ~self.taken, near & self.taken
        while faced:
            square = self.lowest(faced)
            faced &= faced - 1
            free = spread(BIT[square], self.up, self.right) & ~self.taken
            behind = 2 * square - start
            found |= BIT[behind] if 0 <= behind < SQUARES and free & BIT[behind] else free
        return found

    def best_landings(self, seat: int) -> int:
        """Those of the landings that are nearest to the goal."""
        landings = self.landings(seat)
        if not landings:
            return 0
        steps = max(self.distance(seat) - 2, 0)
        while not landings & self.ring(seat, steps):
            steps += 1
        return landings & self.ring(seat, steps)

    def can_win(self, seat: int) -> bool:
        return self.landings(seat) & self.goal[seat] != 0

    def outruns(self, seat: int, rival: int) -> bool:
        """Whether, of two pawns, this one is sure to arrive first by just walking.

        That is so if its rival has no walls, is no nearer to its own goal, and is too far back
        on this pawn's way ever to block it or jump it.
        """
        if self.stock[rival]:
            return False
        steps = self.distance(seat) + (seat != self.turn)
        return steps <= self.distance(rival) and not self.ring(seat, steps) & BIT[self.pawn[rival]]

    def ring(self, seat: int, steps: int) -> int:
        """All that lies within so many steps of a seat's goal."""
        lane = self.lane[seat]
        if self.known[lane] <= steps:
            self.flood(lane, 0, steps)
        return self.rings[SQUARES * lane + steps]

    def distance(self, seat: int) -> int:
        if self.steps[seat] < 0:
            lane, pawn = self.lane[seat], BIT[self.pawn[seat]]
            steps = self.known[lane] - 1
            if steps >= 0 and self.rings[SQUARES * lane + steps] & pawn:
                while steps and self.rings[SQUARES * lane + steps - 1] & pawn:
                    steps -= 1
            else:
                steps = self.flood(lane, pawn, NO_ROUTE)
            self.steps[seat] = steps
        return self.steps[seat]

    def flood(self, lane: int, until: int, most: int) -> int:
        """Add rings up to number `most`, or to the first that meets `until`; return its number."""
        steps = max(self.known[lane] - 1, 0)
        self.rings[SQUARES * lane] = self.goal[lane]
        reached = self.rings[SQUARES * lane + steps]
        up, right = self.up, self.right
        while steps < most and not reached & until:
            wider = reached | spread(reached, up, right)
            if wider == reached and until:
                return NO_ROUTE
            reached = wider
            steps += 1
            self.rings[SQUARES * lane + steps] = reached
        self.known[lane] = steps + 1
        return steps

    def distance_with(self, seat: int, wall: int) -> int:
        """What a seat's distance would be with one more wall."""
        up, right = self.up, self.right
        if wall < UPRIGHT:
            up &= ~CUTS[wall]
        else:
            right &= ~CUTS[wall]
        reached, goal, steps = BIT[self.pawn[seat]], self.goal[seat], 0
        while not reached & goal:
            wider = reached | spread(reached, up, right)
            if wider == reached:
                return NO_ROUTE
            reached = wider
            steps += 1
        return steps

    def leaves_routes(self, wall: int) -> bool:
        """Whether every pawn could still reach its goal."""
        loose = self.loose & POSTS[wall]
        if loose & (loose - 1):  # it joins no two things that stand, so it shuts nothing in
            return True
        for seat in range(self.players):
            if self.pawn[seat] >= 0 and self.distance_with(seat, wall) == NO_ROUTE:
                return False
        return True

    def trace(self, seat: int, reach: int, every: bool) -> None:
        """Find the walls that lie across the first `reach` steps of a seat's shortest routes.

        Any wall that delays it lies across all of them, so one will do unless `every` is set.
        The walls are left in `flat_across` and `upright_across`, and the squares in `route`.
        """
        steps = self.distance(seat)
        front = BIT[self.pawn[seat]]
        climbs = sidles = route = 0
        up, right, rings = self.up, self.right, SQUARES * self.lane[seat]
        self.ring(seat, steps)
        for left in range(steps - 1, max(steps - reach, 0) - 1, -1):
            ahead = spread(front, up, right) & self.rings[rings + left]
            if not every:
                ahead &= ~(ahead - 1)
            climbs |= front & ahead >> 11 | ahead & front >> 11
            sidles |= front & ahead >> 1 | ahead & front >> 1
            route |= ahead
            front = ahead
        self.route = route
        climbs &= self.up
        sidles &= self.right
        self.flat_across = (climbs | climbs >> 1) & self.flat
        self.upright_across = (sidles | sidles >> 11) & self.upright

    def leader(self) -> int:
        """The mover's rival who would arrive first if everyone only walked."""
        first = rival = self.seat_after(self.turn)
        while rival != self.turn:
            if self.distance(rival) < self.distance(first):
                first = rival
            rival = self.seat_after(rival)
        return first
