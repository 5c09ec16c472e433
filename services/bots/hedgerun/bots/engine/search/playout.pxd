cimport cython

from hedgerun.bots.engine.dice cimport Dice
from hedgerun.bots.engine.field cimport Field, bits

cdef int FLAT, PASS, UPRIGHT, HABITS_AT_A_TABLE, ONE_LIVELY_TABLE_IN, LONGEST, REACH, GRAINS
cdef int[16] HABITS


@cython.final
cdef class Playout:
    cdef Dice dice
    cdef int[4] habit
    cdef int wall, gain

    @cython.locals(table=int, seat=int, _=int)
    cpdef int winner_from(self, Field field) noexcept
    @cython.locals(seat=int, leader=int, steps=int, landings=bits)
    cdef int move(self, Field field) noexcept
    cdef bint find_block(self, Field field, int leader) noexcept
    @cython.locals(wall=int, gain=int)
    cdef void weigh(self, Field field, int leader, bits squares, int lie) noexcept
