"""The engine's own position: bitboards that change in place.

Every board is laid out 11 squares wide, so that the shifts are constants: square
`11 * rank + file` is the bit of that number. A move is a number too:

    0-127    a pawn move to that square
    128-255  a flat wall (h) at square `move - 128`
    256-383  an upright wall (v) at square `move - 256`
    384      a pass

A pawn that is out is on square -1. A distance of 127 means that there is no route.
"""

# In C, `1 << n` is 32 bits wide, so single bits come from tables.
BIT = [1 << n for n in range(128)]
# For each wall, the two squares that it parts from those above or to the right,
CUTS = [0] * 128 + [(1 | 1 << step) << n & 2**128 - 1 for step in (1, 11) for n in range(128)]
# and the three groove junctions that it touches, each under the square to its lower left.
POSTS = [0] * 128 + [
    (1 | 1 << step | 1 << 2 * step) << n >> step & 2**128 - 1
    for step in (1, 11)
    for n in range(128)
]
# The powers of two below 2**64 all leave different remainders by 67.
EXPONENT = [{2**n % 67: n for n in range(64)}.get(remainder, 0) for remainder in range(67)]
LOW_HALF = 2**64 - 1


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
        self.taken = 0
        self.flat_across = self.upright_across = 0  # what `trace` found
        self.pawn = [-1] * 4
        self.stock = [0] * 4
        self.goal = [0] * 4
        self.steps = [-1] * 4  # each seat's distance, or -1 while unknown
        # `rings[128 * lane + n]` holds all within n steps of a goal. Seats with one goal share a
        # lane, of which the first `known[lane]` rings are up to date.
        self.lane = [0] * 4
        self.known = [0] * 4
        self.rings = [0] * 512
        self.scratch: Field | None = None

    def lay_out(self, up: int, right: int, turn: int) -> None:
        """Begin with a board that has no walls and no pawns."""
        self.up, self.right, self.turn = up, right, turn
        self.flat = self.upright = self.junctions = self.loose = up & right

    def add_seat(self, square: int, stock: int, goal: int) -> None:
        seat = self.players
        self.players += 1
        self.pawn[seat], self.stock[seat], self.goal[seat] = square, stock, goal
        self.lane[seat] = 0 if goal == self.goal[0] else seat
        if square >= 0:
            self.taken |= BIT[square]

    def become(self, other: "Field") -> None:
        self.players, self.turn, self.winner = other.players, other.turn, other.winner
        self.up, self.right, self.taken = other.up, other.right, other.taken
        self.flat, self.upright = other.flat, other.upright
        self.junctions, self.loose = other.junctions, other.loose
        for seat in range(4):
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
        if move < 128:
            self.taken ^= BIT[self.pawn[seat]] | BIT[move]
            self.pawn[seat] = move
            self.steps[seat] = -1
            if self.goal[seat] & BIT[move]:
                self.winner = seat
        elif move < 384:
            self.stock[seat] -= 1
            self.build(move)
        self.turn = self.seat_after(seat)

    def build(self, wall: int) -> None:
        if wall < 256:
            self.up &= ~CUTS[wall]
            self.flat &= ~POSTS[wall]
            self.upright &= ~BIT[wall & 127]
        else:
            self.right &= ~CUTS[wall]
            self.upright &= ~POSTS[wall]
            self.flat &= ~BIT[wall & 127]
        self.loose &= ~POSTS[wall]
        for seat in range(4):
            self.steps[seat] = -1
            self.known[seat] = 0

    def seat_after(self, seat: int) -> int:
        while True:
            seat = seat + 1 if seat + 1 < self.players else 0
            if self.pawn[seat] >= 0:
                return seat

    def lowest(self, squares: int) -> int:
        """The first square of a bitboard that is not empty."""
        half = squares & LOW_HALF
        if half:
            return EXPONENT[(half & ~(half - 1)) % 67]
        half = squares >> 64
        return 64 + EXPONENT[(half & ~(half - 1)) % 67]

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
            found |= BIT[behind] if 0 <= behind < 128 and free & BIT[behind] else free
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

    def ring(self, seat: int, steps: int) -> int:
        """All that lies within so many steps of a seat's goal."""
        lane = self.lane[seat]
        if self.known[lane] <= steps:
            self.flood(lane, 0, steps)
        return self.rings[128 * lane + steps]

    def distance(self, seat: int) -> int:
        if self.steps[seat] < 0:
            lane, pawn = self.lane[seat], BIT[self.pawn[seat]]
            steps = self.known[lane] - 1
            if steps >= 0 and self.rings[128 * lane + steps] & pawn:
                while steps and self.rings[128 * lane + steps - 1] & pawn:
                    steps -= 1
            else:
                steps = self.flood(lane, pawn, 127)
            self.steps[seat] = steps
        return self.steps[seat]

    def flood(self, lane: int, until: int, most: int) -> int:
        """Add rings up to number `most`, or to the first that meets `until`; return its number."""
        steps = max(self.known[lane] - 1, 0)
        self.rings[128 * lane] = self.goal[lane]
        reached = self.rings[128 * lane + steps]
        while steps < most and not reached & until:
            reached |= spread(reached, self.up, self.right)
            steps += 1
            self.rings[128 * lane + steps] = reached
        self.known[lane] = steps + 1
        return steps

    def distance_with(self, seat: int, wall: int) -> int:
        """What a seat's distance would be with one more wall."""
        up, right = self.up, self.right
        if wall < 256:
            up &= ~CUTS[wall]
        else:
            right &= ~CUTS[wall]
        reached, goal, steps = BIT[self.pawn[seat]], self.goal[seat], 0
        while not reached & goal:
            wider = reached | spread(reached, up, right)
            if wider == reached:
                return 127
            reached = wider
            steps += 1
        return steps

    def leaves_routes(self, wall: int) -> bool:
        """Whether every pawn could still reach its goal."""
        loose = self.loose & POSTS[wall]
        if loose & (loose - 1):  # it joins no two things that stand, so it shuts nothing in
            return True
        for seat in range(self.players):
            if self.pawn[seat] >= 0 and self.distance_with(seat, wall) == 127:
                return False
        return True

    def trace(self, seat: int, reach: int, every: bool) -> None:
        """Find the walls that lie across the first `reach` steps of a seat's shortest routes.

        Any wall that delays it lies across all of them, so one will do unless `every` is set.
        The walls are left in `flat_across` and `upright_across`.
        """
        steps = self.distance(seat)
        front = BIT[self.pawn[seat]]
        climbs = sidles = 0
        for left in range(steps - 1, max(steps - reach, 0) - 1, -1):
            ahead = spread(front, self.up, self.right) & self.ring(seat, left)
            if not every:
                ahead &= ~(ahead - 1)
            climbs |= front & ahead >> 11 | ahead & front >> 11
            sidles |= front & ahead >> 1 | ahead & front >> 1
            front = ahead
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
