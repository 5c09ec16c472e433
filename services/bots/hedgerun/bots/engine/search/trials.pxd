cimport cython

from hedgerun.bots.engine.budget cimport Budget
from hedgerun.bots.engine.field cimport Field
from hedgerun.bots.engine.search cimport guesses
from hedgerun.bots.engine.search.playout cimport Playout

cdef int PLAYOUTS_TO_A_LOOK
cdef double CURIOSITY, STEP_FORWARD, UNTRIED_RATE


@cython.final
cdef class Trials:
    cdef Budget budget
    cdef Playout playout
    cdef int count
    cdef double[208] promises
    cdef int[208] tries, wins

    @cython.locals(total=double, index=int, made=int, tries=list)
    cpdef int choose(self, Field field, list moves) except -1
    @cython.locals(curiosity=double, best=int, most=double, index=int, hope=double)
    cdef int most_urgent(self, int made) noexcept
    cdef list tries_so_far(self)
