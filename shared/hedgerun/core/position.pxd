cimport cython

from hedgerun.core.board cimport Board
from hedgerun.core.maze cimport Maze


cdef class Result:
    cdef readonly object winner
    cdef readonly str reason, cause


cdef class Position:
    cdef readonly object variant, ply, turn
    cdef readonly tuple squares, walls_left
    cdef readonly Maze maze

    cpdef Result outcome(self)
    cpdef bint must_pass(self) except -1
    cpdef spelled(self, move)
    @cython.locals(board=Board)
    cpdef Position play(self, move)
    cpdef _mover(self)
    cdef list _runners(self)
    cdef set _landings(self)
    cdef Maze _maze_with(self, name, seat)


cpdef tuple with_item(tuple items, Py_ssize_t index, item)
cdef _next_standing(tuple squares, Py_ssize_t seat)
