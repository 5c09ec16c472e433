cimport cython

from hedgerun.bots.engine.field cimport Field

cdef int PASS, SQUARES, MOST_GAIN
cdef double OTHER_STEP, HARMFUL_WALL, HARMLESS_WALL

@cython.locals(seat=int, leader=int, gain=int)
cdef double promise(Field field, int move, double step_forward) noexcept
