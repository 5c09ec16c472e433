cimport cython

from hedgerun.bots.engine.budget cimport Budget
from hedgerun.bots.engine.dice cimport Dice
from hedgerun.bots.engine.evaluation.net cimport Net
from hedgerun.bots.engine.field cimport Field
from hedgerun.bots.engine.moves cimport Moves
from hedgerun.bots.engine.search.ordering cimport Queue, Record
from hedgerun.bots.engine.search.table cimport Table

cdef int NO_MOVE, NO_ROUTE, PASS, SQUARES, PROVEN, WIN, BEYOND_ANY, ILLEGAL, DEEPEST
cdef int ASPIRATION, ASPIRATION_DEPTH, SAFE_MARGIN, SAFE_DEPTH, FUTILE_MARGIN, FUTILE_DEPTH
cdef int PASS_DEPTH, PASS_SAVING, QUIET_WALLS_DEPTH, LATE_FIRST, LATE_GROWTH
cdef int REDUCTION_PERCENT, LOG_GRAINS, STRONG_GAIN
cdef int[256] LOGS

cdef int shifted(int score, int plies) noexcept


@cython.final
cdef class Duel:
    cdef Net net
    cdef Table table
    cdef Dice dice
    cdef Budget budget
    cdef Record record
    cdef list queues
    cdef int blur, score, root
    cdef int[385] favour
    cdef long long[96] trail
    cdef int[64] calm_from

    @cython.locals(index=int, order=list, move=int, proofs=int, depth=int)
    cpdef object choose(self, Field field, list moves, Budget budget, list repeated)
    @cython.locals(score=int, rank=int, move=int, floor=int)
    cdef void deepen(self, Field field, list order, int depth) except *
    @cython.locals(floor=int, ceiling=int, score=int)
    cdef int first_score(self, Field field, int move, int depth) except? -1
    cdef object finding(self, Field field, int move)
    @cython.locals(steps=Moves)
    cdef int expected(self, Field field) except? -2
    @cython.locals(
        seat=int, rival=int, square=int, steps=int, score=int, less=int, after=Field, delay=int,
        gain=int,
    )
    cdef int try_move(
        self, Field field, int move, int rank, int depth, int ply, int floor, int ceiling,
        bint must_delay
    ) except? -1
    cdef int reduction(self, int rank, int depth) noexcept
    @cython.locals(score=int)
    cdef int scout(
        self, Field after, int move, int rank, int depth, int less, int ply, int floor, int ceiling
    ) except? -1
    @cython.locals(score=int, pressed=bint, scouting=bint, hint=int, futile=bint, queue=Queue)
    cdef int search(
        self, Field field, int last, int depth, int ply, int floor, int ceiling
    ) except? -1
    @cython.locals(
        best=int, rank=int, late=int, move=int, must_delay=bint, bar=int, score=int, least=int,
        most=int,
    )
    cdef int search_moves(
        self, Field field, Queue queue, int last, int hint, int depth, int ply, int floor,
        int ceiling, bint futile
    ) except? -1
    @cython.locals(rival=int)
    cdef bint beyond_quiet_walls(self, Field field) noexcept
    @cython.locals(seat=int, rival=int)
    cdef int known_result(self, Field field, int ply) noexcept
    @cython.locals(index=int)
    cdef bint repeats(self, long long key, int ply) noexcept
    @cython.locals(score=int)
    cdef int judge(self, Field field) noexcept
    @cython.locals(seat=int, score=int)
    cdef bint holds_after_a_pass(
        self, Field field, int last, int depth, int ply, int ceiling
    ) except -1
