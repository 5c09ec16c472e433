cimport cython

from hedgerun.bots.engine.budget cimport Budget
from hedgerun.bots.engine.field cimport Field
from hedgerun.bots.engine.moves cimport Moves
from hedgerun.bots.engine.search.playout cimport Playout

cdef int PASS, SQUARES, MOST_GAIN, GROW_AT, PLAYOUTS_TO_A_LOOK
cdef double CURIOSITY, UNTRIED_RATE, STEP_FORWARD, OTHER_STEP, HARMFUL_WALL, HARMLESS_WALL


@cython.final
@cython.no_gc
cdef class Node:
    cdef int move, visits
    cdef int[4] wins
    cdef double promise
    cdef list replies


@cython.final
cdef class Tree:
    cdef bint grows
    cdef Budget budget
    cdef Playout playout
    cdef Field field
    cdef Moves moves

    @cython.locals(move=int, root=Node, best=Node, node=Node, options=list)
    cpdef object choose(self, Field field, list moves)
    @cython.locals(best=Node, node=Node)
    cdef Node most_tried(self, list options)
    @cython.locals(first=int, second=int, node=Node, used=double)
    cdef bint settled(self, list options, int visits) except -1
    @cython.locals(reply=Node, winner=int)
    cdef int descend(self, Node node) except -1
    @cython.locals(curiosity=double, best=Node, most=double, node=Node, urgency=double, wins=int)
    cdef Node most_urgent(self, list replies, int visits)
    @cython.locals(rival=int)
    cdef void list_replies(self, Field field) noexcept
    @cython.locals(nodes=list, total=double, index=int, node=Node)
    cdef list nodes(self, Field field)
    @cython.locals(seat=int, leader=int, gain=int)
    cdef double promise(self, Field field, int move) except -1
