"""The moves that a search considers."""

from hedgerun.bots.engine.codes import FLAT, PASS, UPRIGHT, WHOLE_ROUTE, filled
from hedgerun.bots.engine.field import Field

MOST_MOVES = 208  # the 200 walls of the larger board, and the pawn moves


class Moves:
    """A list of legal moves for a field's mover, each listed once.

    A `lenient` list saves time by leaving it to its user to skip walls that shut a pawn in.
    """

    def __init__(self, lenient: bool = False) -> None:
        self.lenient = lenient
        self.count = 0
        self.items = filled(0, MOST_MOVES)
        self.flat = self.upright = 0  # the walls already looked at

    def listed(self) -> list[int]:
        return [self.items[index] for index in range(self.count)]

    def clear(self) -> None:
        self.count = 0
        self.flat = self.upright = 0

    def add(self, move: int) -> None:
        self.items[self.count] = move
        self.count += 1

    def add_likely(self, field: Field) -> None:
        """What a player at a table of several would consider. They take a win, and stop one."""
        if not field.can_win(field.turn):
            self.add_blocks(field)
            if self.count:
                return
        self.add_best_steps(field)
        if not field.can_win(field.turn):
            self.add_other_steps(field)
            self.add_walls_against_all(field)
            self.add_last_resort(field)

    def add_blocks(self, field: Field) -> None:
        """The walls in the way of the next rival who is one step from the goal."""
        rival = field.seat_after(field.turn)
        while rival != field.turn and not self.count:
            if field.distance(rival) == 1:
                self.add_walls_against(field, rival, 1)
            rival = field.seat_after(rival)

    def add_best_steps(self, field: Field) -> None:
        self.add_squares(field, field.best_landings(field.turn))

    def add_other_steps(self, field: Field) -> None:
        self.add_squares(field, field.landings(field.turn) & ~field.best_landings(field.turn))

    def add_walls_against(self, field: Field, seat: int, reach: int) -> None:
        """The walls across the first `reach` steps of a seat's shortest routes."""
        if field.stock[field.turn]:
            field.trace(seat, reach, True)
            self.add_walls(field, field.flat_across, field.upright_across)

    def add_walls_against_all(self, field: Field) -> None:
        rival = field.seat_after(field.turn)
        while rival != field.turn:
            self.add_walls_against(field, rival, WHOLE_ROUTE)
            rival = field.seat_after(rival)

    def add_walls_touching(self, field: Field) -> None:
        """The walls beside a pawn or joined to another wall, which can guard one's own route."""
        beside = field.taken | field.taken >> 1
        beside |= beside >> 11
        posts = field.junctions & ~field.loose
        flat = beside | posts | posts << 1 | posts >> 1
        upright = beside | posts | posts << 11 | posts >> 11
        self.add_walls(field, flat, upright)

    def add_wall(self, field: Field, move: int) -> None:
        """One move, if it is a wall that fits."""
        if FLAT <= move < UPRIGHT:
            self.add_walls(field, field.bit(move - FLAT), 0)
        elif UPRIGHT <= move < PASS:
            self.add_walls(field, 0, field.bit(move - UPRIGHT))

    def add_every_wall(self, field: Field) -> None:
        self.add_walls(field, field.flat, field.upright)

    def add_last_resort(self, field: Field) -> None:
        """With nothing listed, any wall will do; with no wall either, the mover passes."""
        if not self.count:
            self.add_every_wall(field)
        if not self.count:
            self.add(PASS)

    def add_squares(self, field: Field, squares: int) -> None:
        while squares:
            self.add(field.lowest(squares))
            squares &= squares - 1

    def add_walls(self, field: Field, flat: int, upright: int) -> None:
        if field.stock[field.turn]:
            self.add_legal(field, flat & field.flat & ~self.flat, FLAT)
            self.add_legal(field, upright & field.upright & ~self.upright, UPRIGHT)
            self.flat |= flat
            self.upright |= upright

    def add_legal(self, field: Field, squares: int, lie: int) -> None:
        while squares:
            wall = lie + field.lowest(squares)
            squares &= squares - 1
            if self.lenient or field.leaves_routes(wall):
                self.add(wall)
