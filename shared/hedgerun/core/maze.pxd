cimport cython

from hedgerun.core.board cimport Board, Wall, bits

cdef bits _ONE


@cython.final
cdef class Maze:
    cdef readonly Board board
    cdef readonly tuple walls
    cdef readonly bytes slots
    cdef readonly bits posts
    cdef readonly tuple fences
    cdef readonly bits up, right

    @cython.locals(fence=bits, joined=bits)
    cpdef Maze plus(self, Wall wall)
    @cython.locals(size=int)
    cpdef list neighbours(self, int square)
    cpdef distance(self, int square, bits goal)
    @cython.locals(placed=Wall, square=int, goal=bits)
    cpdef fault(self, Wall wall, list runners)
    @cython.locals(wall=Wall, square=int, goal=bits)
    cpdef dict faults(self, list runners)
    @cython.locals(size=int, here=int, ring=bits, up=bits, right=bits)
    cpdef list walls_across_a_route(self, int square, goal)
    @cython.locals(touched=bits, fence=bits)
    cdef bint _closes_a_loop(self, Wall wall) except -1
    @cython.locals(up=bits, right=bits)
    cdef bint _parts(self, Wall wall, int square, bits goal) except -1


cdef bint _has_several(bits mask) noexcept
@cython.locals(steps=int, before=bits, reached=bits)
cdef int _flood(int size, bits up, bits right, int square, bits goal, list rings) except -2
