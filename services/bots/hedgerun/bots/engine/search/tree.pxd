cimport cython

from hedgerun.bots.engine.budget cimport Budget
from hedgerun.bots.engine.dice cimport Dice
from hedgerun.bots.engine.evaluation.net cimport Net
from hedgerun.bots.engine.field cimport Field
from hedgerun.bots.engine.moves cimport Moves

cdef int MOST_SEATS, NO_MOVE, SQUARES, DEEPEST, WIDEN_AT, MOST_REPLIES, ALARM
cdef double CURIOSITY, LEAST_SPREAD, TOLERANCE, LEAST_TOLERANCE, THRIFT


@cython.final
@cython.no_gc
cdef class Node:
    cdef int move, visits, trap
    cdef double worth, favour
    cdef bint decided
    cdef double[4] chances
    cdef list replies


cpdef double worth_of(Node node)


@cython.final
cdef class Tree:
    cdef Net net
    cdef Dice dice
    cdef int blur
    cdef Field field
    cdef Moves moves

    @cython.locals(move=int, root=Node, best=Node, node=Node)
    cpdef object choose(self, Field field, list moves, Budget budget, list repeated)
    @cython.locals(field=Field, seat=int, reply=Node)
    cdef void descend(self, Node node, int ply) except *
    @cython.locals(top=double, total=double, seat=int, reply=Node, weight=double)
    cdef void weigh(self, Node node, list replies) except *
    @cython.locals(top=double, reply=Node)
    cdef double top_worth(self, list replies) except? -2
    @cython.locals(nearness=double)
    cdef double weight(self, Node reply, double top) noexcept
    @cython.locals(curiosity=double, best=Node, most=double, node=Node, urgency=double)
    cdef Node most_urgent(self, list replies, int visits, double chance)
    @cython.locals(top=double, best=Node, reply=Node)
    cdef Node likeliest(self, list replies)
    @cython.locals(leader=int, rival=int)
    cdef void list_likely(self, Field field, int trap) noexcept
    cdef void widen(self, Field field, list replies) except *
    @cython.locals(known=int, index=int, move=int, other=int, node=Node)
    cdef void add_replies(self, Field field, list replies) except *
    @cython.locals(node=Node, after=Field, seat=int)
    cdef Node judged(self, Field field, int move)
