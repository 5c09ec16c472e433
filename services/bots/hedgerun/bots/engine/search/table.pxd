cimport cython

cdef int NO_MOVE
cdef long long SCORE_MASK, SCORE_ZERO


@cython.final
cdef class Table:
    cdef long long mask
    cdef long long[::1] keys, judgements
    cdef short[::1] findings
    cdef int depth, move, least, most, judgement

    @cython.locals(slot=Py_ssize_t)
    cdef bint find(self, long long key) noexcept
    @cython.locals(slot=Py_ssize_t)
    cdef void keep(self, long long key, int depth, int move, int least, int most) noexcept
    @cython.locals(kept=cython.longlong)
    cdef bint find_judgement(self, long long key) noexcept
    cdef void keep_judgement(self, long long key, int score) noexcept
