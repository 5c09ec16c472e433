"""An exact search between two pawns: within how many of its own turns can a seat force a win?

It tries every legal move, and estimates nothing. It knows of no move limit, and of no pass: of two
pawns that both have a route, each can always move.
"""

from enum import IntEnum
from zlib import crc32

from hedgerun.bots.engine.budget import Budget
from hedgerun.bots.engine.codes import NO_MOVE, NO_ROUTE, SQUARES, WHOLE_ROUTE, filled
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.moves import MOST_MOVES, Moves
from hedgerun.bots.engine.search.table import Table

NEVER = 1000  # as a number of turns: the rival can force a win
LONGEST = 40  # the most turns that a search looks ahead
_TABLE_BITS = 18
_STAGES = 4
_GUESSED_WALLS = 4


class Way(IntEnum):
    """What the seat may play. To walk is to make a pawn move that ends nearest to the goal."""

    ANY_MOVE = 0
    BEST_WALK = 1  # it chooses among such moves
    EVERY_WALK = 2  # its rival chooses for it
    GUESS = 3  # both seats only walk or block. This proves nothing, and costs far less.


# Copied, to be C integers.
_NEVER, _BEST_WALK, _EVERY_WALK, _GUESS = NEVER, Way.BEST_WALK, Way.EVERY_WALK, Way.GUESS


class UndecidedError(Exception):
    """The budget ended before the proof did."""


class Prover:
    """It remembers what it has proven, so later questions about the same game cost less."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.table = Table(_TABLE_BITS)
        self.lists = [Moves(lenient=True) for _ in range(2 * LONGEST + 2)]
        self.killers = filled(NO_MOVE, 128)  # for each ply, the wall that last decided it
        self.gains = filled(0, MOST_MOVES)
        self.seat = self.way = self.salt = 0

    def bound(self, field: Field, seat: int, turns: int, way: Way = Way.ANY_MOVE) -> int:
        """A number up to `turns` is enough for the seat to win. A greater one is needed at least.

        Either seat may be to move. `NEVER` is proven too, but a lost position need not give it.
        """
        self.seat, self.way, self.salt = seat, way, crc32(bytes((seat, way)))
        return self.search(field, 0, min(turns, LONGEST))

    def fewest_turns(self, field: Field, seat: int, most: int) -> int | None:
        """In which the seat wins against the longest defence, unless that is over `most`."""
        turns = 0
        while turns <= most:
            if (found := self.bound(field, seat, turns)) <= turns:
                return found
            turns = found
        return None

    def search(self, field: Field, ply: int, turns: int) -> int:
        seat, rival, mover = self.seat, 1 - self.seat, field.turn
        if field.winner >= 0:
            return 0 if field.winner == seat else _NEVER
        if field.can_win(mover):
            return 1 if mover == seat else _NEVER
        if field.outruns(rival, seat):
            return _NEVER
        if field.outruns(seat, rival) and field.distance(seat) <= turns:
            return field.distance(seat)
        if mover == seat and self.is_too_far(field, turns):
            return turns + 1
        key = field.key ^ self.salt
        least, most, first = 0, _NEVER, NO_MOVE
        if self.table.find(key):
            least, most, first = self.table.least, self.table.most, self.table.move
            if most <= turns:
                return most
            if least > turns:
                return least
        if not self.budget.take_position():
            raise UndecidedError

        cost = mover == seat
        walks = mover == seat and (self.way == _BEST_WALK or self.way == _EVERY_WALK)
        chooses = mover == seat and self.way != _EVERY_WALK  # so one win is enough
        best = _NEVER if chooses else 0
        only_blocks = self.must_block(field) and (mover == seat or field.distance(seat) <= turns)
        if only_blocks and mover != seat:
            best = field.distance(seat)  # after any other wall
        moves = self.lists[ply]
        moves.clear()
        index = stage = 0
        while (best > turns) == chooses and (index < moves.count or stage < _STAGES):
            if index == moves.count:
                if walks:
                    moves.add_best_steps(field)
                    stage = _STAGES
                else:
                    self.add_stage(field, moves, stage, first, ply, only_blocks)
                    stage += 1
                continue
            move = moves.items[index]
            index += 1
            if move < SQUARES:
                square = field.pawn[mover]
                field.play(move)
                try:
                    found = self.search(field, ply + 1, turns - cost)
                finally:
                    field.take_back(mover, square)
            elif field.leaves_routes(move):
                found = self.search(field.after(move), ply + 1, turns - cost)
            else:
                continue
            found = min(found + cost, _NEVER)
            best = min(best, found) if chooses else max(best, found)
            if (best > turns) != chooses:
                first = move
                if move >= SQUARES:
                    self.killers[ply] = move
        if best <= turns:
            self.table.keep(key, 0, first, least, best)
        else:
            self.table.keep(key, 0, first, best, most)
        return best

    def is_too_far(self, field: Field, turns: int) -> bool:
        """Whether the seat, which is to move, cannot arrive in time even if its rival helps.

        No wall shortens a route. A turn gains one step until the pawns meet, and then two at most.
        They meet beside the rival, so that has to be near enough to the seat's goal too.
        """
        seat, steps = self.seat, field.distance(self.seat)
        if steps <= turns:
            return False
        here, there = field.pawn[seat], field.pawn[1 - seat]
        apart = abs(here // 11 - there // 11) + abs(here % 11 - there % 11)
        plain = apart // 2  # the turns before they can have met
        if steps > 2 * turns - plain:
            return True
        return not field.ring(seat, 2 * turns - plain + 1) & field.bit(there)

    def must_block(self, field: Field) -> bool:
        """Whether the mover has one wall, and is outrun if that does not delay the other pawn."""
        mover = field.turn
        if field.stock[mover] != 1:
            return False
        steps = field.distance(1 - mover)
        if steps > field.distance(mover):
            return False
        return not field.ring(1 - mover, steps) & field.bit(field.pawn[mover])

    def add_stage(
        self, field: Field, moves: Moves, stage: int, first: int, ply: int, only_blocks: bool
    ) -> None:
        """The next few of the mover's moves, the likeliest first. Most searches need no more."""
        mover = field.turn
        leads = field.distance(mover) <= field.distance(1 - mover)
        if stage == 0:
            moves.add_wall(field, first)
            if leads:
                moves.add_best_steps(field)
            moves.add_wall(field, self.killers[ply])
        elif stage == 1:
            start = moves.count
            moves.add_walls_against(field, 1 - mover, WHOLE_ROUTE)
            self.sort_walls(field, moves, start)
            if self.way == _GUESS:
                moves.count = min(moves.count, start + _GUESSED_WALLS)
        elif stage == 2:
            if not leads:
                moves.add_best_steps(field)
            if self.way != _GUESS:
                moves.add_other_steps(field)
        elif not only_blocks and self.way != _GUESS:
            moves.add_walls_touching(field)
            moves.add_every_wall(field)

    def sort_walls(self, field: Field, moves: Moves, start: int) -> None:
        """From `start` on, by how far each leaves the other pawn from its goal."""
        mover = field.turn
        for index in range(start, moves.count):
            wall = moves.items[index]
            gain = field.distance_with(1 - mover, wall) % NO_ROUTE  # an illegal one goes last
            at = index
            while at > start and self.gains[at - 1] < gain:
                self.gains[at], moves.items[at] = self.gains[at - 1], moves.items[at - 1]
                at -= 1
            self.gains[at], moves.items[at] = gain, wall
