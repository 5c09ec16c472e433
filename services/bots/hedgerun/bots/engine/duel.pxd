cimport cython

from hedgerun.bots.engine.budget cimport Budget
from hedgerun.bots.engine.dice cimport Dice
from hedgerun.bots.engine.field cimport Field, bits
from hedgerun.bots.engine.moves cimport Moves

cdef long long[384] WALL_KEYS
cdef long long[512] PAWN_KEYS
cdef long long[4] SPENT_KEYS
cdef long long PLY_KEY


@cython.final
cdef class Duel:
    cdef Budget budget
    cdef Dice dice
    cdef int wall_worth
    cdef list lists
    cdef long long[1540] merit
    cdef long long[::1] keys
    cdef short[::1] findings

    @cython.locals(order=list, depth=int, best=int, index=int, score=int)
    cpdef object choose(self, Field field, list moves)
    cdef object finding(self, Field field, int move, int score)
    @cython.locals(seat=int)
    cdef long long key_after(self, Field field, long long key, int move) noexcept
    @cython.locals(after=Field, score=int, less=int)
    cdef int try_move(
        self, Field field, long long key, int move, int rank, int depth, int ply, int floor,
        int ceiling
    ) except? -1
    @cython.locals(slot=int, at=int, hint=int, best=int, moves=Moves, rank=int, move=int, score=int)
    cdef int search(
        self, Field field, long long key, int depth, int ply, int floor, int ceiling
    ) except? -1
    @cython.locals(moves=Moves)
    cdef Moves list_moves(self, Field field, int depth, int ply)
    @cython.locals(pick=int, most=cython.longlong, index=int, move=int)
    cdef int pull_forward(self, Moves moves, int rank, int seat, int hint) noexcept
    @cython.locals(
        seat=int, rival=int, ours=int, theirs=int, stock=int, their_stock=int, jumps=bint, best=int,
        lie=int, squares=bits, wall=int, delayed=int, hope=int, ours_then=int,
    )
    cdef int last_move(self, Field field, int floor, int ceiling) noexcept
    @cython.locals(gap=int, size=int, lead=int)
    cdef int judge(self, int ours, int theirs, int stock, int their_stock) noexcept
    cdef int worth(self, int walls) noexcept
