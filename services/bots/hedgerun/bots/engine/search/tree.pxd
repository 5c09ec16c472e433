cimport cython

from hedgerun.bots.engine.budget cimport Budget
from hedgerun.bots.engine.evaluation.net cimport Net
from hedgerun.bots.engine.field cimport Field
from hedgerun.bots.engine.moves cimport Moves
from hedgerun.bots.engine.search cimport guesses
from hedgerun.bots.engine.search.playout cimport Playout

cdef int MOST_SEATS, PASS, SQUARES, GROW_AT, PLAYOUTS_TO_A_LOOK
cdef double NEARNESS_SHARE, HALF_STEPS_ODDS
cdef double CURIOSITY, RIVALS_CURIOSITY, STEP_FORWARD, UNTRIED_SHARE, WALLS_SHARE
cdef double FAITH, LEAST_SPREAD, LEAST_CHANCE


@cython.final
@cython.no_gc
cdef class Node:
    cdef int move, visits
    cdef double[4] wins
    cdef double promise
    cdef list replies


@cython.final
cdef class Tree:
    cdef Net net
    cdef Budget budget
    cdef Playout playout
    cdef Field field
    cdef Moves moves
    cdef int seat
    cdef double playouts_share
    cdef double[4] chances

    @cython.locals(move=int, root=Node, best=Node, node=Node, option=Node, options=list)
    cpdef object choose(self, Field field, list moves)
    @cython.locals(faith=double, node=Node)
    cdef Node first_move(self, Field field, int move)
    @cython.locals(best=Node, node=Node)
    cdef Node most_tried(self, list options)
    @cython.locals(field=Field, grows_at=int, reply=Node)
    cdef void descend(self, Node node) except *
    @cython.locals(
        seat=int, chance=double, curiosity=double, best=Node, most=double, reply=Node, worth=double,
        urgency=double,
    )
    cdef Node most_urgent(self, Node node, list replies)
    @cython.locals(replies=list, index=int, move=int)
    cdef list likely_replies(self, Field field)
    @cython.locals(total=double, reply=Node)
    cdef void share_out(self, list replies) noexcept
    @cython.locals(winner=int, total=double, seat=int, result=double)
    cdef void judge(self, Field field) noexcept
    cdef double nearness(self, Field field, int seat) noexcept
    @cython.locals(seat=int)
    cdef void ask_the_net(self, Field field) noexcept
    @cython.locals(seat=int)
    cdef void credit(self, Node node) noexcept
