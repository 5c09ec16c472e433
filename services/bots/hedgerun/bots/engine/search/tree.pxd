cimport cython

from hedgerun.bots.engine.budget cimport Budget
from hedgerun.bots.engine.evaluation.net cimport Net
from hedgerun.bots.engine.evaluation.policy cimport Policy
from hedgerun.bots.engine.field cimport Field
from hedgerun.bots.engine.search.playout cimport Playout

cdef int MOST_SEATS, PASS, SQUARES, PLAYOUTS_TO_A_LOOK
cdef double NEARNESS_SHARE, HALF_STEPS_ODDS
cdef double CURIOSITY, RIVALS_CURIOSITY, UNTRIED_SHARE, THRIFT
cdef double FIRST_STEP_FORWARD, STEP_FORWARD, HALVING_SCORE, LEAST_PROMISE
cdef double FAITH, LEAST_SPREAD, LEAST_CHANCE


@cython.final
@cython.no_gc
cdef class Node:
    cdef int move, visits
    cdef double[4] wins
    cdef double promise
    cdef bint advances
    cdef list replies


@cython.final
cdef class Tree:
    cdef Net net
    cdef Budget budget
    cdef Playout playout
    cdef Field field
    cdef Policy policy
    cdef int seat
    cdef double playouts_share
    cdef double[4] chances

    @cython.locals(move=int, root=Node, best=Node, node=Node, option=Node, options=list)
    cpdef object choose(self, Field field, list moves)
    @cython.locals(chance=double, faith=double, advances=bint, node=Node)
    cdef Node first_move(self, Field field, int move)
    @cython.locals(best=Node, node=Node)
    cdef Node most_tried(self, list options)
    @cython.locals(field=Field, reply=Node)
    cdef void descend(self, Node node) except *
    @cython.locals(
        seat=int, chance=double, curiosity=double, best=Node, most=double, reply=Node, worth=double,
        urgency=double,
    )
    cdef Node most_urgent(self, Node node, list replies)
    @cython.locals(
        policy=Policy, seat=int, top=int, replies=list, index=int, move=int, promise=double,
    )
    cdef list likely_replies(self, Node node)
    cdef bint advances(self, Field field, int move) noexcept
    @cython.locals(total=double, reply=Node)
    cdef void share_out(self, list replies) noexcept
    @cython.locals(winner=int, total=double, seat=int, result=double)
    cdef void judge(self, Field field) noexcept
    cdef double nearness(self, Field field, int seat) noexcept
    @cython.locals(seat=int)
    cdef void ask_the_net(self, Field field) noexcept
    @cython.locals(seat=int)
    cdef void credit(self, Node node) noexcept
