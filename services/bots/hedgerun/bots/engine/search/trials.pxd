cimport cython

from hedgerun.bots.engine.budget cimport Budget
from hedgerun.bots.engine.field cimport Field
from hedgerun.bots.engine.search.playout cimport Playout

cdef int PASS, SQUARES, MOST_GAIN
cdef double CURIOSITY, UNTRIED_RATE, STEP_FORWARD, OTHER_STEP, HARMFUL_WALL, HARMLESS_WALL


@cython.final
cdef class Trials:
    cdef Budget budget
    cdef Playout playout
    cdef double[208] promise
    cdef int[208] tries, wins

    @cython.locals(count=int, total=double, index=int, best=int)
    cpdef int choose(self, Field field, list moves) except -1
    @cython.locals(best=int, most=double, index=int, hope=double, urgency=double)
    cdef int most_urgent(self, int count, double curiosity) noexcept
    @cython.locals(seat=int, leader=int, gain=int)
    cdef double guess(self, Field field, int move) except -1
