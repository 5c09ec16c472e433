cimport cython

from hedgerun.bots.engine.field cimport Field
from hedgerun.bots.engine.moves cimport Moves

cdef int MOVES, NO_MOVE, PASS, WHOLE_ROUTE
cdef int MOST_MERIT, HINT, COUNTER, BEST_STEP, WALL_ACROSS, MERIT_FOR_A_PLY


@cython.final
cdef class Record:
    cdef int[1540] merit, counter

    @cython.locals(at=int, share=int)
    cdef void credit(self, int seat, int move, int depth, int sign) noexcept


@cython.final
cdef class Queue:
    cdef Record record
    cdef Moves moves
    cdef int[208] promise
    cdef int taken

    @cython.locals(moves=Moves, seat=int, first=int, counter=int, index=int)
    cdef void fill(self, Field field, int last, int hint, bint quiet_walls) noexcept
    @cython.locals(first=int)
    cdef void add_every_wall(self, Field field) noexcept
    @cython.locals(index=int)
    cdef void rate(self, int first, int seat, int bonus) noexcept
    @cython.locals(moves=Moves, place=int, pick=int, most=int, index=int, move=int)
    cdef int take(self) noexcept
    @cython.locals(move=int, index=int)
    cdef void reward(self, int seat, int last, int depth) noexcept
