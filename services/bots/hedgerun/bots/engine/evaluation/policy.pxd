cimport cython

from hedgerun.bots.engine.evaluation.features cimport Features
from hedgerun.bots.engine.field cimport Field, bits
from hedgerun.bots.engine.moves cimport Moves

cdef int FLAT, NO_MOVE, NO_ROUTE, PASS, SQUARES, UPRIGHT, PAWN, LONGEST_DELAY, TURNED_INPUTS
cdef int STEP_BY_CHANCE, STEP_BY_DISTANCE, STEP_BY_STOCK, STEP_BY_TRAP, ARRIVAL, MEETING
cdef int BLOCK_BY_CHANCE, BLOCK_BY_DISTANCE, BLOCK_BY_LEAD, BLOCK_BY_STOCK, BLOCK_BY_RANGE
cdef int BESIDE, TRAP, SPENDING, RACE, URGENCY, WALL_BY_PAWN, WALL_ON_BOARD, POLICY_TABLES
cdef bits[384] POSTS
cdef int[10] EFFECTS


@cython.final
cdef class Policy:
    cdef const short[::1] weights
    cdef const unsigned short[::1] turned
    cdef public double[4] chances
    cdef readonly Moves moves
    cdef readonly int[208] scores
    cdef Features features
    cdef bits[4] route, flat_across, upright_across
    cdef int[4] hope, lead
    cdef int[64] noted
    cdef int count, place

    @cython.locals(moves=Moves, kept=int, index=int, one=int)
    cpdef void rate(self, Field field) noexcept
    @cython.locals(one=int)
    cpdef list inputs(self, Field field, int move)
    @cython.locals(mover=int, walls=int, seat=int, whole=double)
    cdef void read(self, Field field) noexcept
    @cython.locals(moves=Moves, mover=int, is_urgent=bint)
    cdef void list_moves(self, Field field) noexcept
    cdef bint read_move(self, Field field, int move) noexcept
    @cython.locals(
        mover=int, left=int, gain=int, to=int, place=int, seat=int, apart=int,
        is_in_its_way=bint,
    )
    cdef void read_step(self, Field field, int square) noexcept
    @cython.locals(
        mover=int, own_delay=int, least_lead=int, joined=int, place=int, seat=int, delay=int,
        rivals_walls=int,
    )
    cdef bint read_wall(self, Field field, int wall) noexcept
    @cython.locals(
        corner=bits, across=bits, turned=int, lie=int, at=int, pawn=int, files=int, ranks=int,
        delay=int, effect=int, steps=int, trap=int, shared=int, crosses=bint,
    )
    cdef int read_effect(self, Field field, int wall, int seat, int joined) noexcept
    @cython.locals(seat=int)
    cdef int seat_at(self, Field field, int place) noexcept
    cdef int turn(self, int seat, int given) noexcept
    cdef void note(self, int table, int row, int column) noexcept
