"""A second solver, written from the rules alone. It imports nothing of Hedgerun's.

A square is a number, and a set of squares is a number with those bits. A state is (walls, pawns,
stocks, mover), and a wall is (square, "h" or "v"). Every legal move is tried.
"""

from functools import cache, lru_cache

GAMES = {"wallrush-2": (9, 10), "pointrush-2": (11, 12)}  # the board's size, and walls each
LONGEST = 40  # turns
FAR = 999


class TooLongError(Exception):
    pass


class Solver:
    def __init__(self, variant, starter, moves, most_states):
        self.size, stock = GAMES[variant]
        size, self.states_left = self.size, most_states
        self.names = [f"{file}{rank + 1}" for rank in range(size) for file in "abcdefghijk"[:size]]
        self.corners = [at for at in range(size * size - size) if at % size < size - 1]
        row = (1 << size) - 1
        edges, centre = [row << size * (size - 1), row], [1 << size * size // 2] * 2
        self.goals = edges if variant == "wallrush-2" else centre
        self.openings, self.rings = lru_cache(99_999)(self.openings), lru_cache(99_999)(self.rings)
        self.wins = cache(self.wins)
        self.start = (
            frozenset(),
            (size // 2, size * size - size // 2 - 1),
            (stock, stock),
            starter,
        )
        for move in moves:
            self.start = self.after(self.start, self.read(move))

    def read(self, name):
        return (
            (self.names.index(name[:-1]), name[-1]) if name[-1] in "hv" else self.names.index(name)
        )

    def write(self, move):
        return self.names[move] if isinstance(move, int) else self.names[move[0]] + move[1]

    def openings(self, walls):
        """The squares from which one can step up, and those from which one can step right."""
        size = self.size
        if not walls:
            right = sum(1 << at for at in range(size * size) if at % size < size - 1)
            return (1 << size * size - size) - 1, right
        up, right = self.openings(frozenset())
        for at, lie in walls:
            if lie == "h":
                up &= ~(3 << at)
            else:
                right &= ~((1 + (1 << size)) << at)
        return up, right

    def rings(self, walls, goal):
        """All that is within 0, 1, 2… steps of the goal."""
        (up, right), size, rings = self.openings(walls), self.size, [0, goal]
        while (last := rings[-1]) != rings[-2]:
            upright = (last & up) << size | (last >> size) & up
            rings.append(last | upright | (last & right) << 1 | (last >> 1) & right)
        return rings[1:]

    def steps(self, walls, seat, square):
        for steps, ring in enumerate(self.rings(walls, self.goals[seat])):
            if ring >> square & 1:
                return steps
        return FAR

    def neighbours(self, walls, at):
        (up, right), size = self.openings(walls), self.size
        ways = ((at + size, up, at), (at - size, up, at - size), (at + 1, right, at))
        ways += ((at - 1, right, at - 1),)
        return {near for near, is_open, lower in ways if lower >= 0 and is_open >> lower & 1}

    def pawn_moves(self, state):
        """Each with the steps that it leaves, the nearest to the goal first."""
        walls, pawns, _, mover = state
        here, other = pawns[mover], pawns[1 - mover]
        squares = self.neighbours(walls, here)
        if other in squares:
            beyond, behind = self.neighbours(walls, other) - {here}, 2 * other - here
            squares = squares - {other} | ({behind} if behind in beyond else beyond)
        return sorted((self.steps(walls, mover, square), square) for square in squares)

    def nearest_moves(self, state):
        moves = self.pawn_moves(state)
        return [square for steps, square in moves if steps == moves[0][0]]

    def wall_moves(self, state):
        walls, pawns, stocks, mover = state
        for at in self.corners if stocks[mover] else ():
            for lie, along in (("h", 1), ("v", self.size)):
                if walls.isdisjoint([(at, "h"), (at, "v"), (at + along, lie), (at - along, lie)]):
                    more = walls | {(at, lie)}
                    if all(self.rings(more, self.goals[n])[-1] >> pawns[n] & 1 for n in (0, 1)):
                        yield at, lie

    def moves(self, state):
        (_, nearest), *others = self.pawn_moves(state)
        yield nearest
        yield from self.wall_moves(state)
        yield from (square for _, square in others)

    def after(self, state, move):
        walls, pawns, stocks, mover = state
        pawns, stocks = list(pawns), list(stocks)
        if isinstance(move, int):
            pawns[mover] = move
        else:
            walls |= {move}
            stocks[mover] -= 1
        return walls, tuple(pawns), tuple(stocks), 1 - mover

    def wins(self, state, seat, turns, walking=False):
        """Whether the seat can force its pawn to the goal within so many of its own turns."""
        walls, pawns, stocks, mover = state
        steps = [self.steps(walls, one, pawns[one]) for one in (0, 1)]
        if 0 in steps:
            return steps[seat] == 0
        if steps[seat] > 2 * turns:  # a jump gains two steps, and nothing gains more
            return False
        for runner, other in ((seat, 1 - seat), (1 - seat, seat)):
            # Nothing stops a leader whose rival has no wall, and can never get beside it.
            needed = steps[runner] + (runner != mover)
            leads = not stocks[other] and needed <= steps[other]
            is_clear = leads and needed < self.steps(walls, runner, pawns[other])
            if is_clear and (runner != seat or steps[seat] <= turns):
                return runner == seat
        self.states_left -= 1 + 20 * bool(stocks[mover])  # a node with walls costs that much more
        if self.states_left < 0:
            raise TooLongError
        if mover != seat:
            afterwards = (self.after(state, move) for move in self.moves(state))
            return all(self.wins(one, seat, turns, walking) for one in afterwards)
        moves = self.nearest_moves(state) if walking else self.moves(state)
        return any(self.wins(self.after(state, move), seat, turns - 1, walking) for move in moves)

    def fewest_turns(self, state, seat, most=LONGEST):
        return next((n for n in range(most + 1) if self.wins(state, seat, n)), None)

    def right_moves(self, state):
        """Those that keep the win, and are no slower by more than two turns."""
        seat = state[-1]
        rest = self.fewest_turns(state, seat) + 2 - 1
        return {
            self.write(move)
            for move in self.moves(state)
            if self.wins(self.after(state, move), seat, rest)
        }
