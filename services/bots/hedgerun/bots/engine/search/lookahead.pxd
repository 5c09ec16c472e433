cimport cython

from hedgerun.bots.engine.budget cimport Budget
from hedgerun.bots.engine.dice cimport Dice
from hedgerun.bots.engine.field cimport Field
from hedgerun.bots.engine.moves cimport Moves

cdef int NO_ROUTE, STEP, BEYOND_ANY, WIN, LOSS, SOONER, REACH


@cython.final
cdef class Lookahead:
    cdef int depth, wall_worth, blur, seat
    cdef Budget budget
    cdef Dice dice
    cdef list lists

    @cython.locals(best=int, depth=int, move=int, error=int)
    cpdef int choose(self, Field field, list moves) except -1
    @cython.locals(moves=Moves, ours=bint, index=int, score=int)
    cdef int search(self, Field field, int depth, int floor, int ceiling) except? -1
    @cython.locals(nearest=int, rival=int, lead=int)
    cdef int judge(self, Field field) noexcept
