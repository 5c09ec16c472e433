cimport cython

from hedgerun.bots.engine.budget cimport Budget
from hedgerun.bots.engine.field cimport Field, bits
from hedgerun.bots.engine.moves cimport Moves
from hedgerun.bots.engine.search.table cimport Table

cdef int NO_MOVE, NO_ROUTE, SQUARES, WHOLE_ROUTE
cdef int _NEVER, _BEST_WALK, _EVERY_WALK, _GUESS, _STAGES, _GUESSED_WALLS


@cython.final
cdef class Prover:
    cdef Table table
    cdef public Budget budget
    cdef list lists
    cdef int seat, way
    cdef long long salt
    cdef int[128] killers
    cdef int[208] gains

    @cython.locals(
        seat=int, rival=int, mover=int, least=int, most=int, first=int, best=int, stage=int,
        index=int, move=int, square=int, found=int, cost=int, key=cython.longlong, moves=Moves,
        chooses=bint, only_blocks=bint, walks=bint,
    )
    cdef int search(self, Field field, int ply, int turns) except -1
    @cython.locals(seat=int, steps=int, here=int, there=int, apart=int, plain=int)
    cdef bint is_too_far(self, Field field, int turns) noexcept
    @cython.locals(mover=int, steps=int)
    cdef bint must_block(self, Field field) noexcept
    @cython.locals(mover=int, start=int, leads=bint)
    cdef void add_stage(self, Field field, Moves moves, int stage, int first, int ply, bint only_blocks) noexcept
    @cython.locals(mover=int, index=int, at=int, wall=int, gain=int)
    cdef void sort_walls(self, Field field, Moves moves, int start) noexcept
