cimport cython

from hedgerun.bots.engine.field cimport Field, bits

cdef int FLAT, PASS, UPRIGHT, WHOLE_ROUTE


@cython.final
cdef class Moves:
    cdef bits flat, upright
    cdef bint lenient
    cdef readonly int count
    cdef int[208] items

    cpdef void clear(self) noexcept
    cpdef void add(self, int move) noexcept
    cpdef void add_likely(self, Field field) noexcept
    @cython.locals(rival=int)
    cdef void add_blocks(self, Field field) noexcept
    cpdef void add_best_steps(self, Field field) noexcept
    cpdef void add_other_steps(self, Field field) noexcept
    cpdef void add_walls_against(self, Field field, int seat, int reach) noexcept
    @cython.locals(rival=int)
    cpdef void add_walls_against_all(self, Field field) noexcept
    @cython.locals(beside=bits, posts=bits, flat=bits, upright=bits)
    cpdef void add_walls_touching(self, Field field) noexcept
    cdef void add_wall(self, Field field, int move) noexcept
    cpdef void add_every_wall(self, Field field) noexcept
    cpdef void add_last_resort(self, Field field) noexcept
    cdef void add_squares(self, Field field, bits squares) noexcept
    cdef void add_walls(self, Field field, bits flat, bits upright) noexcept
    @cython.locals(wall=int)
    cdef void add_legal(self, Field field, bits squares, int lie) noexcept
